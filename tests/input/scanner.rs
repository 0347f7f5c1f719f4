//! Locations and limits, which both puzzles share.

use std::io::{self, ErrorKind, Read};

use chainfall::internals::Location;
use chainfall::internals::read::{Batch, read_single};
use chainfall::internals::scanner::Scanner;
use chainfall::mayan::Rules;
use chainfall::puyo::Boj;

use crate::{assert_refused, batch, single};

const CASE: &str = "0 0 0 0 0 0";
const CASE_LIMIT: usize = 1 << 20;
const NOT_TEXT: &str = "bytes that are not UTF-8 or UTF-16 text; save the file as UTF-8";

/// Each word as `text line:column`, read through the smallest buffer.
fn words(mut bytes: &[u8]) -> Vec<String> {
    let (mut scanner, mut words) = (Scanner::new(&mut bytes, 4), Vec::new());
    while let Some(word) = scanner.word().unwrap() {
        words.push(format!("{} {}:{}", word.text, word.location.line, word.location.column));
        assert!(words.len() < 100);
    }
    words
}

#[test]
fn locations_count_characters_and_every_kind_of_line_end() {
    let text = "\u{FEFF}a é😀 b\r\nc\rd\n\ne\n\r\u{3000}f";
    let expected = ["a 1:1", "é😀 1:3", "b 1:6", "c 2:1", "d 3:1", "e 5:1", "f 7:2"];
    assert_eq!(words(text.as_bytes()), expected);
}

#[test]
fn bytes_that_are_not_text_are_refused() {
    assert_refused(single::<Rules>(b"1\n2 \xE9 0"), 2, 3, NOT_TEXT);
    assert_refused(single::<Rules>(b"1 \xE3\x80"), 1, 3, NOT_TEXT);
}

#[test]
fn nothing_is_no_case_but_an_empty_batch() {
    assert_refused(single::<Boj>(""), 1, 1, "no input");
    assert_refused(single::<Rules>("\n  "), 2, 3, "no input");
    assert_eq!(batch::<Boj>(&b" \n"[..]), (vec![], None));
}

#[test]
fn a_word_has_4096_characters_at_most() {
    let padded = |zeros| format!(" {}{CASE}", "0".repeat(zeros));
    assert_eq!(single::<Rules>(padded(4095)), Ok(CASE.parse().unwrap()));
    assert_refused(single::<Rules>(padded(4096)), 1, 2, "over 4096 characters without a blank");
}

#[test]
fn each_case_has_its_own_allowance_of_characters() {
    let full = format!("\n{}{CASE}", " ".repeat(CASE_LIMIT - 1 - CASE.len()));
    assert_eq!(batch::<Rules>(full.repeat(2).as_bytes()).0.len(), 2);
    let cause = "no whole case in 1048576 characters";
    assert_refused(single::<Rules>(full + " "), 2, CASE_LIMIT as u64, cause);
}

#[test]
fn endless_input_is_refused() {
    let cause = "over 4096 characters without a blank";
    assert_refused(read_single::<Boj>(io::repeat(b'.')), 1, 1, cause);
    let cause = "no whole case in 1048576 characters";
    assert_refused(read_single::<Boj>(io::repeat(b'\n')), CASE_LIMIT as u64 + 1, 1, cause);
}

/// Fails once, and then is at its end.
struct Fails(Option<ErrorKind>);

impl Read for Fails {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), |kind| Err(io::Error::new(kind, "the disk broke")))
    }
}

#[test]
fn a_failed_read_is_an_error_but_an_interrupted_one_is_tried_again() {
    let read = |kind| read_single::<Rules>(b"0 0 ".chain(Fails(Some(kind))).chain(&b"0 0 0 0"[..]));
    assert_refused(read(ErrorKind::Other), 1, 5, "cannot read: the disk broke");
    assert_eq!(read(ErrorKind::Interrupted), Ok(CASE.parse().unwrap()));
}

#[test]
fn a_batch_gives_a_case_without_waiting_for_the_next() {
    let text = "......\n".repeat(12);
    let mut source = text.as_bytes().chain(Fails(Some(ErrorKind::Other)));
    assert_eq!(Batch::<Boj>::new(&mut source).next_cases().unwrap().len(), 1);
}

#[test]
fn a_batch_is_drained_below_1024_bytes() {
    for (left, expected) in [(1023, true), (1024, false), (100_000, false)] {
        let text = CASE.to_owned() + &"\n".repeat(left);
        let mut source = text.as_bytes();
        let mut batch = Batch::<Rules>::new(&mut source);
        batch.next_cases().unwrap();
        assert_eq!(batch.may_wait_for_input(), expected, "{left}");
    }
}

#[test]
fn only_text_at_the_start_of_a_line_is_lent_as_lines() {
    let lent = |mut bytes: &[u8]| {
        let mut scanner = Scanner::new(&mut bytes, 64);
        scanner.skip_to_word().unwrap();
        scanner.buffered_lines().to_vec()
    };
    assert_eq!(lent(b"\na\n"), b"a\n");
    assert_eq!(lent(b" a\n"), b"");

    let mut bytes = &b"\ra\nb\n\nc"[..];
    let mut scanner = Scanner::new(&mut bytes, 64);
    scanner.skip_to_word().unwrap();
    scanner.skip_lines(4, 2);
    assert_eq!(scanner.word().unwrap().unwrap().location, Location { line: 5, column: 1 });
}
