//! Telling a title from a mistyped row.

use std::collections::BTreeSet;

use super::draft::is_cell;
use super::url;
use crate::format::read::Layout;
use crate::model::puyo::{VISIBLE_ROWS, WIDTH};

/// A title as wide as a row needs this many different letters that are not cells. Fewer could be
/// other signs for an empty cell or a colour.
const FEWEST_OTHER_LETTERS: usize = 3;

/// Whether a line's words could not be a mistyped row, field or share URL.
pub(super) fn is_title(line: &str, layout: Layout) -> bool {
    // In a batch, skipping a mistyped URL would give its answer's place to the next field.
    let is_address = |word: &str| match layout {
        Layout::Single => url::is_share_url(word),
        Layout::Batch => word.contains('/') && word.contains('.'),
    };
    !line.split(' ').any(is_address) && !could_be_cells(line)
}

/// The share URL in a line such as `[my chain](URL)`, whose first words only label it.
pub(super) fn labelled_url(line: &str) -> Option<&str> {
    let (urls, label): (Vec<_>, Vec<_>) = line.split(' ').partition(|word| url::is_share_url(word));
    let [url] = urls[..] else { return None };
    (!line.starts_with(url) && !holds_row(&label.concat())).then_some(url)
}

fn could_be_cells(line: &str) -> bool {
    let text = line.replace(' ', "");
    let width = text.chars().count();
    // Rows keep to one case, which tells them from a word such as `Puyo`.
    let cells_unless = |is_other_case: fn(&char) -> bool| {
        text.chars().filter(|c| is_cell(*c) && !is_other_case(c)).count()
    };
    let cells = cells_unless(char::is_ascii_lowercase).max(cells_unless(char::is_ascii_uppercase));
    let other_letters: BTreeSet<char> =
        text.chars().filter(|&c| c.is_alphabetic() && !is_cell(c)).collect();
    let is_as_wide = [1, VISIBLE_ROWS, VISIBLE_ROWS + 1].iter().any(|rows| width == rows * WIDTH);
    let word_widths: BTreeSet<usize> = line.split(' ').map(|word| word.chars().count()).collect();
    2 * cells > width
        || holds_row(&text)
        || is_as_wide && word_widths.len() == 1 && other_letters.len() < FEWEST_OTHER_LETTERS
}

fn holds_row(text: &str) -> bool {
    text.split(|c| !is_cell(c)).any(|cells| cells.len() >= WIDTH)
}
