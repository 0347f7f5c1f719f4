//! Checks the line breaks of a Mayan case. Any whitespace separates two numbers, so a text with an
//! extra, missing or numbered line may still parse. Only its line breaks show the mistake.

use crate::model::mayan::{Case, WIDTH};
use crate::words::{Message, say};

/// Whether a line can be skipped as a title. A mistyped n, column or one-line case cannot.
pub(super) fn is_title(line: &str) -> bool {
    let characters: Vec<char> = line.chars().collect();
    let has_word = characters.windows(2).any(|two| two.iter().all(|c| c.is_alphabetic()));
    let is_divider =
        characters.len() >= 3 && !characters.iter().any(|&c| c.is_alphanumeric() || c == '.');
    let numbers: Vec<u8> = line.split(' ').filter_map(|word| word.parse::<u8>().ok()).collect();
    let has_column = numbers.len() >= 2 && numbers.contains(&0);
    (has_word || is_divider) && !has_column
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

    /// A note with the likely mistake, unless the text is one line or has one line per column.
    pub(super) fn mismatch_note(&self, case: &Case) -> Option<Message> {
        let is_flat_list = self.items == (1 << self.numbers) - 1;
        let breaks = if self.lines != 0 || is_flat_list { self.lines } else { self.items };
        if breaks == 0 || breaks == self.columns || self.items == self.columns {
            return None;
        }
        let text = case.to_string();
        let mut numbers = text.split_whitespace().flat_map(str::parse::<u8>);
        let mut lines = vec![Vec::from_iter(numbers.next())];
        for (index, number) in numbers.enumerate() {
            match lines.last_mut() {
                Some(line) if breaks >> index & 1 == 0 => line.push(number),
                _ => lines.push(vec![number]),
            }
        }
        let columns = Vec::from_iter(text.lines().skip(1)).join(" / ");
        let second = say!("input-read-as-case", moves = case.moves, columns);
        Some(say!("input-two-messages", first = likely_mistake(&lines), second))
    }
}

fn likely_mistake(lines: &[Vec<u8>]) -> Message {
    let is_numbered = lines.windows(2).all(|two| two[0].len() > 1 && two[1][0] == two[0][0] + 1);
    let is_column = |line: &Vec<u8>| line.ends_with(&[0]);
    match lines {
        [_, columns @ ..] if columns.len() == WIDTH && is_numbered => say!("input-lines-numbered"),
        _ if lines.len() == WIDTH && lines.iter().all(is_column) => say!("input-lines-without-n"),
        [count, n, columns @ ..]
            if count.len() == 1 && n.len() == 1 && columns.iter().all(is_column) =>
        {
            say!("input-lines-count-and-n")
        }
        [count, _] if count.len() == 1 => say!("input-lines-count-and-case"),
        _ => say!("input-lines-mismatch"),
    }
}
