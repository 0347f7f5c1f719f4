//! The vector reader, against the forgiving one.

use chainfall::internals::Backend;
use chainfall::internals::read::{Batch, Layout};
use chainfall::internals::scanner::Scanner;
use chainfall::internals::{Format, clean_text};
use chainfall::puyo::{Boj, Field, Puyo};

use crate::assert_batch_refused;

/// The most fields in a register.
const GROUP: usize = 4;

/// Over six fields in a row, every cell holds everything that it can.
fn fields(count: usize) -> Vec<Field> {
    let cell = |i, x, y| Puyo::COLOURS.get((i + x * (y + 1) + y * y / 3) % 6).copied();
    (0..count).map(|i| Field::from_fn(|x, y| cell(i, x, y)).unwrap()).collect()
}

fn text(fields: &[Field], parting: &str) -> String {
    fields.iter().map(|field| format!("{field}{parting}")).collect()
}

/// The fields that the vector reader takes, the line then reached, and the bytes left.
fn vector(mut text: &[u8], backend: Backend) -> (Vec<Field>, u64, usize) {
    let (mut scanner, mut fields) = (Scanner::new(&mut text, 2048), Vec::new());
    if scanner.skip_blanks() == Ok(true) {
        clean_text::read(&mut scanner, &mut fields, backend);
    }
    (fields, scanner.location().line, scanner.buffered_lines().len())
}

fn forgiving(mut text: &[u8], count: usize) -> Vec<Field> {
    let mut scanner = Scanner::new(&mut text, 2048);
    let mut next = || {
        scanner.skip_blanks().unwrap();
        Boj::read_case(&mut scanner, Layout::Batch).unwrap()
    };
    (0..count).map(|_| next()).collect()
}

#[test]
fn it_takes_clean_fields_on_every_back_end() {
    let (all, count) = (fields(3 * GROUP + 1), 3 * GROUP);
    for backend in Backend::available() {
        for parting in ["", "\n"] {
            let lines = (count * (12 + parting.len())) as u64;
            let expected = (all[..count].to_vec(), 1 + lines, 84 + parting.len());
            assert_eq!(vector(text(&all, parting).as_bytes(), backend), expected, "{backend}");
        }
    }
}

#[test]
fn it_reads_nothing_past_the_text_wherever_that_ends() {
    let all = fields(GROUP + 1);
    for parting in ["", "\n"] {
        let text = text(&all, parting);
        for (end, backend) in
            (0..text.len()).flat_map(|end| Backend::available().map(move |b| (end, b)))
        {
            let (got, ..) = vector(&text.as_bytes()[..end], backend);
            assert!(all.starts_with(&got) && 84 * got.len() <= end, "{backend}, {end}");
        }
    }
}

#[test]
fn it_agrees_with_the_forgiving_reader_whatever_one_byte_becomes() {
    let all = fields(GROUP + 1);
    for parting in ["", "\n"] {
        let clean = text(&all, parting).into_bytes();
        let (stride, mut taken) = (84 + parting.len(), 0);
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
        // Six of the bytes make a cell.
        assert!(taken >= GROUP * 72 * 6 * Backend::available().count(), "{taken}");
    }
}

#[test]
fn two_like_mistakes_do_not_cancel() {
    let mut text = "......\n".repeat(12 * (GROUP + 1)).into_bytes();
    (text[0], text[14]) = (b'r', b'r');
    for backend in Backend::available() {
        assert_eq!(vector(&text, backend).0, [], "{backend}");
    }
}

#[test]
fn it_adds_to_the_fields_that_it_is_given() {
    let (all, mut got) = (fields(GROUP + 1), vec![Field::EMPTY]);
    let text = text(&all, "");
    let mut source = text.as_bytes();
    let mut scanner = Scanner::new(&mut source, 2048);
    scanner.skip_blanks().unwrap();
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
