//! Batches of fields with nothing between them.

use chainfall::internals::Verified;
use chainfall::internals::read::Layout::Batch;
use chainfall::puyo::{Boj, Tsu};
use chainfall::{ParseErrorKind, Puzzle};

use crate::{Trickle, batch, told};

const FLOATS: &str = "a puyo floats in this field";

fn field(rows: usize) -> String {
    "......\n".repeat(rows - 4) + ".Y....\n.YG...\nRRYG..\nRRYGG.\n"
}

/// The forms that the vector reader takes, and some that only the forgiving one does.
fn forms(text: &str) -> [String; 3] {
    [text.into(), text.replace('\n', "\r\n"), text.replace('\n', "\n\n")]
}

#[track_caller]
fn assert_other_height<P: Verified>(text: &str, cause: &str) {
    for (form, size) in forms(text).iter().flat_map(|form| [(form, 50), (form, usize::MAX)]) {
        let error = batch::<P>(Trickle(form.as_bytes(), size)).1.expect(form);
        assert!(error.cause().starts_with(cause), "{error}");
    }
}

#[test]
fn fields_of_the_other_height_are_refused_whatever_their_number() {
    let (thirteen, twelve) = ("these fields have 13 rows each", "these fields have 12 rows each");
    for count in [2, 5, 12, 13, 24, 26, 156] {
        assert_other_height::<Boj>(&field(13).repeat(count), thirteen);
        assert_other_height::<Tsu>(&field(12).repeat(count), twelve);
    }
    let late = "......\n".repeat(13 * 100) + &field(13).repeat(20);
    assert_other_height::<Boj>(&late, thirteen);
    assert_eq!(batch::<Boj>(late.as_bytes()).1.unwrap().kind(), ParseErrorKind::NeedsTsu);
}

#[test]
fn the_library_yields_no_field_of_the_other_height() {
    for count in [2, 5, 12, 13, 24] {
        for form in forms(&field(13).repeat(count)) {
            let items = Vec::from_iter(chainfall::read_batch(Boj, &mut form.as_bytes()));
            assert!(matches!(items[..], [Err(_)]), "{count} fields: {items:?}");
        }
        assert_eq!(
            chainfall::read_batch(Tsu, &mut field(13).repeat(count).as_bytes()).count(),
            count
        );
    }
}

#[test]
fn the_library_yields_a_field_before_it_waits_for_the_next() {
    let text = field(12);
    let mut pipe = Trickle(&text.repeat(3).into_bytes(), text.len());
    assert!(chainfall::read_batch(Boj, &mut pipe).next().unwrap().is_ok());
    assert_eq!(pipe.0.len(), 2 * text.len());
}

#[test]
fn a_lost_row_is_noted_once() {
    for before in [0, 1, 2, 30] {
        let text = field(12).repeat(before) + &field(11) + &field(12).repeat(30) + &field(13);
        for (form, step) in forms(&text).iter().zip([1, 1, 2]) {
            let (fields, messages) = told::<Boj>(form, Batch);
            let [note] = &messages[..] else { panic!("{messages:?}") };
            assert!(
                note.starts_with(&format!("line {}: {FLOATS}", 12 * before * step + 1)),
                "{note}"
            );
            assert_eq!(fields.len(), before + 32);
        }
    }
}

#[test]
fn floating_fields_are_read_and_need_no_note_if_they_are_parted() {
    fn check<P: Verified>(puzzle: P) {
        let families = puzzle.all_families();
        let family = families.iter().find(|family| family.name() == "floating").unwrap();
        let fields = Vec::from_iter((0..312).map(|index| family.case(1, index)));
        let texts = Vec::from_iter(fields.iter().map(ToString::to_string));
        let one_line = Vec::from_iter(texts.iter().map(|text| text.replace('\n', "")));
        for (text, notes) in [(texts.concat(), 1), (texts.join("\n"), 0), (one_line.join("\n"), 0)]
        {
            let (read, messages) = told::<P>(&text, Batch);
            assert!(read == fields && messages.len() == notes, "{messages:?}");
        }
    }
    check(Boj);
    check(Tsu);
}

#[test]
fn a_puyo_that_floats_where_the_other_height_ends_is_no_error() {
    let floating = "......\n".repeat(11) + "RRRR..\n......\n";
    for text in [floating.clone(), floating + &field(13).repeat(23)] {
        let (fields, error) = batch::<Tsu>(text.as_bytes());
        assert_eq!((fields.len(), error), (text.lines().count() / 13, None));
    }
}

#[test]
fn settled_fields_get_no_note() {
    for family in Boj.families().iter().filter(|family| family.is_in_contest()) {
        let text: String = (0..30).map(|index| family.case(1, index).to_string()).collect();
        assert_eq!(told::<Boj>(&text, Batch).1, [""; 0], "{}", family.name());
    }
}
