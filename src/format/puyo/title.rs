//! Decides whether a line is a title or a mistyped row.

use std::collections::BTreeSet;

use super::rows::is_cell;
use super::url;
use crate::format::read::Layout;
use crate::model::puyo::{VISIBLE_ROWS, WIDTH};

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
    // A row is all upper case or all lower case, unlike a word such as `Puyo`.
    let count_cells_in_one_letter_case = |is_other_case: fn(&char) -> bool| {
        text.chars().filter(|c| is_cell(*c) && !is_other_case(c)).count()
    };
    let cells = count_cells_in_one_letter_case(char::is_ascii_lowercase)
        .max(count_cells_in_one_letter_case(char::is_ascii_uppercase));
    let other_letters: BTreeSet<char> =
        text.chars().filter(|&c| c.is_alphabetic() && !is_cell(c)).collect();
    let has_row_width =
        [1, VISIBLE_ROWS, VISIBLE_ROWS + 1].iter().any(|rows| width == rows * WIDTH);
    let word_widths: BTreeSet<usize> = line.split(' ').map(|word| word.chars().count()).collect();
    2 * cells > width
        || contains_row(&text)
        || has_row_width && word_widths.len() == 1 && other_letters.len() < MIN_OTHER_LETTERS
}

fn contains_row(text: &str) -> bool {
    text.split(|c| !is_cell(c)).any(|cells| cells.len() >= WIDTH)
}
