//! proptest: what is written is read back.

use std::str::FromStr;

use chainfall::ParseError;
use chainfall::internals::Verified;
use chainfall::mayan::Rules;
use chainfall::puyo::{Boj, Field, Tsu};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::laws::text::{read_batch, url_leads_back, vector_reader_agrees};
use crate::runners::for_all;

fn text_round_trips<P: Verified<Case: Arbitrary + FromStr<Err = ParseError>>>() {
    let layouts = (select(&["", "\n"][..]), select(&["\n", "\n", "\r\n", "\r"][..]));
    for_all(
        60,
        (vec(any::<P::Case>(), 0..12), layouts, 1..2000usize),
        |(cases, (gap, end), chunk)| {
            let mut text = String::new();
            for case in &cases {
                assert_eq!(case.to_string().parse().as_ref(), Ok(case));
                text += &format!("{case}{gap}").replace('\n', end);
            }
            assert_eq!(read_batch::<P>(text.as_bytes(), chunk), (cases, None));
        },
    );
}

#[test]
fn boj_text_round_trips() {
    text_round_trips::<Boj>();
}

#[test]
fn tsu_text_round_trips() {
    text_round_trips::<Tsu>();
}

#[test]
fn mayan_text_round_trips() {
    text_round_trips::<Rules>();
}

#[test]
fn urls_round_trip() {
    for_all(300, any::<(Field<Boj>, Field<Tsu>)>(), |(boj, tsu)| {
        url_leads_back(&boj);
        url_leads_back(&tsu);
    });
}

#[test]
fn the_vector_reader_is_the_forgiving_one_whichever_byte_is_changed() {
    for_all(
        8,
        (any::<[Field; 6]>(), any::<bool>(), any::<Index>()),
        |(fields, is_separated, place)| {
            let gap = if is_separated { "\n" } else { "" };
            let mut text = fields.map(|field| format!("{field}{gap}")).concat().into_bytes();
            let place = place.index(text.len());
            vector_reader_agrees::<Boj>(&text, 1000);
            for byte in 0..=u8::MAX {
                text[place] = byte;
                vector_reader_agrees::<Boj>(&text, 1000);
            }
        },
    );
}
