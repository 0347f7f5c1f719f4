//! The vector reader, against the forgiving one.

use chainfall::internals::Backend;
use chainfall::internals::read::{Batch, Layout};
use chainfall::internals::scanner::Scanner;
use chainfall::internals::{Format, Variant, clean_text};
use chainfall::puyo::{Boj, Field, Puyo, Tsu};

use crate::assert_batch_refused;

/// The most fields in a register.
const GROUP: usize = 4;

fn letters<R: Variant>() -> &'static [u8] {
    if R::HAS_GARBAGE { b"RGBPYO." } else { b"RGBPY." }
}

/// Over seven fields in a row, every cell holds everything that it can.
fn fields<R: Variant>(count: usize) -> Vec<Field<R>> {
    let letter = |number: usize| char::from(letters::<R>()[number % letters::<R>().len()]);
    let cell = |i, x, y| Puyo::from_letter(letter(i + x * (y + 1) + y * y / 3));
    (0..count).map(|i| Field::from_fn(|x, y| cell(i, x, y)).unwrap()).collect()
}

fn text<R: Variant>(fields: &[Field<R>], parting: &str) -> String {
    fields.iter().map(|field| format!("{field}{parting}")).collect()
}

/// The fields that the vector reader takes, the line then reached, and the bytes left.
fn vector<R: Variant>(mut text: &[u8], backend: Backend) -> (Vec<Field<R>>, u64, usize) {
    let (mut scanner, mut fields) = (Scanner::new(&mut text, 2048), Vec::new());
    if scanner.skip_to_word() == Ok(true) {
        clean_text::read(&mut scanner, &mut fields, backend);
    }
    (fields, scanner.location().line, scanner.buffered_lines().len())
}

fn forgiving<R: Variant>(mut text: &[u8], count: usize) -> Vec<Field<R>> {
    let mut scanner = Scanner::new(&mut text, 2048);
    let mut next = || {
        scanner.skip_to_word().unwrap();
        R::read_case(&mut scanner, Layout::Batch).unwrap()
    };
    (0..count).map(|_| next()).collect()
}

#[test]
fn it_takes_clean_fields_on_every_back_end() {
    takes_clean_fields::<Boj>();
    takes_clean_fields::<Tsu>();
}

fn takes_clean_fields<R: Variant>() {
    let (all, count) = (fields::<R>(3 * GROUP + 1), 3 * GROUP);
    for backend in Backend::available() {
        for parting in ["", "\n"] {
            let lines = (count * (R::HEIGHT + parting.len())) as u64;
            let expected = (all[..count].to_vec(), 1 + lines, 7 * R::HEIGHT + parting.len());
            assert_eq!(vector(text(&all, parting).as_bytes(), backend), expected, "{backend}");
        }
    }
}

#[test]
fn it_reads_nothing_past_the_text_wherever_that_ends() {
    stays_within_the_text::<Boj>();
    stays_within_the_text::<Tsu>();
}

fn stays_within_the_text<R: Variant>() {
    let all = fields::<R>(GROUP + 1);
    for parting in ["", "\n"] {
        let text = text(&all, parting);
        for (end, backend) in
            (0..text.len()).flat_map(|end| Backend::available().map(move |b| (end, b)))
        {
            let (got, ..) = vector(&text.as_bytes()[..end], backend);
            assert!(all.starts_with(&got) && 7 * R::HEIGHT * got.len() <= end, "{backend}, {end}");
        }
    }
}

#[test]
fn it_agrees_with_the_forgiving_reader_whatever_one_byte_becomes() {
    agrees_on_any_byte::<Boj>();
    agrees_on_any_byte::<Tsu>();
}

fn agrees_on_any_byte<R: Variant>() {
    let all = fields::<R>(GROUP + 1);
    for parting in ["", "\n"] {
        let clean = text(&all, parting).into_bytes();
        let (stride, mut taken) = (7 * R::HEIGHT + parting.len(), 0);
        for (at, byte) in (0..GROUP * stride).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
            let mut text = clean.clone();
            text[at] = byte;
            for backend in Backend::available() {
                let (got, ..) = vector(&text, backend);
                if got.len() * stride > at {
                    assert_eq!(got, forgiving(&text, got.len()), "{backend}: {byte} at {at}");
                    taken += 1;
                } else {
                    assert!(all.starts_with(&got), "{backend}: {byte} at {at}");
                }
            }
        }
        assert!(
            taken >= GROUP * 6 * R::HEIGHT * letters::<R>().len() * Backend::available().count(),
            "{taken}"
        );
    }
}

#[test]
fn two_like_mistakes_do_not_cancel() {
    let mut text = "......\n".repeat(12 * (GROUP + 1)).into_bytes();
    (text[0], text[14]) = (b'r', b'r');
    for backend in Backend::available() {
        assert_eq!(vector::<Boj>(&text, backend).0, [], "{backend}");
    }
}

#[test]
fn it_adds_to_the_fields_that_it_is_given() {
    let (all, mut got) = (fields::<Boj>(GROUP + 1), vec![Field::EMPTY]);
    let text = text(&all, "");
    let mut source = text.as_bytes();
    let mut scanner = Scanner::new(&mut source, 2048);
    scanner.skip_to_word().unwrap();
    clean_text::read(&mut scanner, &mut got, Backend::current());
    assert_eq!((&got[1..], scanner.location().line), (&all[..GROUP], 1 + 12 * GROUP as u64));
}

#[test]
fn a_batch_uses_it_and_keeps_count_of_lines() {
    let all = fields(2000);
    let clean = text(&all, "");
    let mut source = clean.as_bytes();
    assert!(Batch::<Boj>::new(&mut source).next_cases().unwrap().len() > 1000);
    assert_eq!(crate::batch::<Boj>(clean.as_bytes()), (all, None));
    let cause = "this row has 5 cells; it needs 6";
    assert_batch_refused::<Boj>(&(clean + "......\n.....\n"), 2000, 24_002, 1, cause);
}
