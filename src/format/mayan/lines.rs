//! Checks the lines of a Mayan case. Any whitespace separates two numbers, so a text with an
//! extra, missing or numbered line may still parse. Only its line breaks show the mistake.

use crate::format::ParseErrorKind::{self, Incomplete, Malformed};
use crate::format::extra_text::{Line, has_text};
use crate::model::mayan::{Case, MAX_MOVES, WIDTH};
use crate::words::{Message, say};

pub(super) fn classify(line: &str) -> Line {
    let words: Vec<&str> = line.split(' ').collect();
    let is_number = |word: &str| word.parse::<u8>().is_ok();
    let has_whole_case = words.iter().filter(|&&word| word == "0").count() >= WIDTH;
    match words[..] {
        _ if has_whole_case => Line::Case,
        ["0"] => Line::Case,
        [.., top, "0"] if is_number(top) => Line::Case,
        ["-1"] => Line::Output,
        [x, y, "1" | "-1"] if is_number(x) && is_number(y) => Line::Output,
        [word] if word.strip_suffix(['.', ':']).is_some_and(is_number) => Line::Title,
        _ if has_text(line) => Line::Title,
        _ => Line::Unclear,
    }
}

/// Whether a title ends as `Case: 3` does, or has a number and one of the usual words for n.
pub(super) fn may_give_n(title: &str) -> bool {
    let name = title.strip_suffix(|c: char| c.is_ascii_digit()).unwrap_or_default();
    let names_n = title
        .to_lowercase()
        .split(|c: char| !c.is_alphabetic())
        .any(|word| ["n", "step", "steps", "move", "moves"].contains(&word) || word.contains('步'));
    name.trim_end().ends_with([':', '=']) || names_n && title.contains(|c: char| c.is_ascii_digit())
}

/// What the line breaks of a case show.
pub(super) enum Shape {
    /// The numbers are the case, however they are laid out.
    Sound,
    /// One number above one line: n and its columns, or else a count and a whole case.
    NumberAboveLine,
    /// The numbers make a case, but not the one that was meant.
    Damaged(ParseErrorKind, Message),
}

/// Bit masks of the numbers that start a column, a line or a list item. Bit `i` stands for the
/// `i`th number after n.
#[derive(Default)]
pub(super) struct Breaks {
    numbers: u32,
    columns: u64,
    lines: u64,
    items: u64,
}

impl Breaks {
    pub(super) fn add(&mut self, starts_column: bool, starts_line: bool, starts_item: bool) {
        self.columns |= u64::from(starts_column) << self.numbers;
        self.lines |= u64::from(starts_line) << self.numbers;
        self.items |= u64::from(starts_item) << self.numbers;
        self.numbers += 1;
    }

    pub(super) fn is_one_line(&self) -> bool {
        self.lines == 0
    }

    /// Whether a line or a list item starts right after n.
    pub(super) fn has_n_apart(&self) -> bool {
        (self.lines | self.items) & 1 == 1
    }

    /// Whether a block is alone on its line, as n is.
    pub(super) fn has_lone_block(&self) -> bool {
        self.lines & (self.lines & !self.columns) >> 1 != 0
    }

    pub(super) fn shape(&self, case: &Case) -> Shape {
        let numbered = || Shape::Damaged(Malformed, say!("input-lines-numbered"));
        // A bracket follows the first number of each column, as in `1) 2 1 0`.
        if self.lines == self.columns && self.items == self.columns << 1 {
            return numbered();
        }
        let is_flat_list = self.items == (1 << self.numbers) - 1;
        let breaks = if self.lines != 0 || is_flat_list { self.lines } else { self.items };
        if breaks == 0 || breaks == self.columns || self.items == self.columns {
            return Shape::Sound;
        }
        let lines = split(case, breaks);
        if lines.len() > WIDTH && lines.windows(2).all(|two| two[1][0] == two[0][0] + 1) {
            return numbered();
        }
        let is_closed = |line: &Vec<u8>| line.ends_with(&[0]);
        // A 0 that is alone on the first line closes no column.
        let first = usize::from(lines[0].len() == 1);
        let open = lines[first..].iter().take_while(|line| !is_closed(line)).count();
        let (head, columns) = lines.split_at(first + open);
        let has_line_per_column = columns.len() == WIDTH;
        let head = Vec::from_iter(head.iter().map(Vec::len));
        match head[..] {
            _ if !columns.iter().all(is_closed) => Shape::Sound,
            [] if has_line_per_column => Shape::Damaged(Incomplete, say!("input-lines-without-n")),
            [_, .., 1] => Shape::Damaged(Malformed, say!("input-lines-above-n")),
            [2] if has_line_per_column => Shape::Damaged(Malformed, say!("input-lines-beside-n")),
            [1] if columns.len() == 1 && could_be_n(columns[0][0]) => Shape::NumberAboveLine,
            _ => Shape::Sound,
        }
    }
}

/// A line that starts with 0 would have too few zeros left for five columns.
fn could_be_n(number: u8) -> bool {
    (1..=MAX_MOVES).contains(&number)
}

/// The numbers of a case, in the lines that `breaks` gives.
fn split(case: &Case, breaks: u64) -> Vec<Vec<u8>> {
    let text = case.to_string();
    let mut numbers = text.split_whitespace().flat_map(str::parse::<u8>);
    let mut lines = vec![Vec::from_iter(numbers.next())];
    for (index, number) in numbers.enumerate() {
        match lines.last_mut() {
            Some(line) if breaks >> index & 1 == 0 => line.push(number),
            _ => lines.push(vec![number]),
        }
    }
    lines
}
