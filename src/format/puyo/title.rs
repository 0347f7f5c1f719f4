//! Decides whether a line is a title or a mistyped row.

use std::collections::BTreeSet;

use super::rows::is_cell;
use super::url;
use crate::format::read::Layout;
use crate::model::puyo::{Puyo, VISIBLE_ROWS, WIDTH};

/// A line as wide as a row is a title only if it has this many different letters that are not
/// cells. With fewer, they could be the user's own symbols for an empty cell or a colour.
const MIN_OTHER_LETTERS: usize = 3;

/// Whether a line can be skipped as a title. A mistyped row, field or share URL cannot.
pub(super) fn is_title(line: &str, layout: Layout) -> bool {
    // In a batch, skipping a mistyped URL would shift all later answers by one.
    let looks_like_url = |word: &str| match layout {
        Layout::Single => url::is_share_url(word),
        Layout::Batch => word.contains('/') && word.contains('.'),
    };
    !line.split(' ').any(looks_like_url) && !could_be_cells(line)
}

/// The share URL in a line such as `[my chain](URL)`, where a label comes before the URL.
pub(super) fn labelled_url(line: &str) -> Option<&str> {
    let (urls, label): (Vec<_>, Vec<_>) = line.split(' ').partition(|word| url::is_share_url(word));
    let [url] = urls[..] else { return None };
    (!line.starts_with(url) && !contains_row(&label.concat())).then_some(url)
}

fn could_be_cells(line: &str) -> bool {
    let text = line.replace(' ', "");
    let width = text.chars().count();
    let cells = line.split(' ').filter(|word| !is_ordinary_word(word)).flat_map(str::chars);
    let cells = cells.filter(|&c| is_cell(c)).count();
    let other_letters: BTreeSet<char> =
        text.chars().filter(|&c| c.is_alphabetic() && !is_cell(c)).collect();
    let has_row_width =
        [1, VISIBLE_ROWS, VISIBLE_ROWS + 1].iter().any(|rows| width == rows * WIDTH);
    let word_widths: BTreeSet<usize> = line.split(' ').map(|word| word.chars().count()).collect();
    let has_own_symbols = word_widths.len() == 1
        && other_letters.len() < MIN_OTHER_LETTERS
        && !(other_letters.len() > 1 && is_spelt_like_word(line))
        && !is_number_or_legacy_text(&text);
    2 * cells > width || contains_row(&text) || has_row_width && has_own_symbols
}

/// Whether `word` is like `Copy` or `problem`, which have many letters that are cells.
fn is_ordinary_word(word: &str) -> bool {
    let rest = word.strip_prefix(|c: char| c.is_ascii_uppercase());
    let letters = rest.unwrap_or(word);
    // A row is all upper case or all lower case, and a vowel in it is a slip of one key.
    let is_unlike_row =
        rest.is_some() || word.len() != WIDTH && word.contains(['a', 'e', 'i', 'u']);
    is_unlike_row && letters.len() > 1 && letters.chars().all(|c| c.is_ascii_lowercase())
}

/// Whether `line` is letters with no two equal ones together, as `Output` is and few rows are.
fn is_spelt_like_word(line: &str) -> bool {
    line.chars().all(char::is_alphabetic)
        && line.chars().zip(line.chars().skip(1)).all(|(a, b)| a != b)
}

/// Whether a line starts with two cells. Below other rows, it is then a mistyped row.
pub(super) fn starts_like_row(line: &str) -> bool {
    let starts_with = |cells: &str| line.chars().take(2).all(|c| cells.contains(c));
    starts_with(".RGBPY") || starts_with(".rgbpy")
}

/// Whether `text` names no colour, and is a marked number such as `#11559`, or is not UTF-8.
fn is_number_or_legacy_text(text: &str) -> bool {
    let is_colour = |c: char| Puyo::COLOURS.iter().any(|it| it.letter().eq_ignore_ascii_case(&c));
    let is_mark = |c: char| !c.is_ascii_digit() && !is_cell(c);
    let is_number = text.contains(|c: char| c.is_ascii_digit()) && text.contains(is_mark);
    !text.contains(is_colour) && (is_number || text.contains(char::REPLACEMENT_CHARACTER))
}

fn contains_row(text: &str) -> bool {
    text.split(|c| !is_cell(c)).any(|cells| cells.len() >= WIDTH)
}
