//! The lenient parser of fields: where one starts and ends. A share URL stands for a whole field.

use std::str::FromStr;

use super::draft::{Draft, thirteen_rows};
use super::{title, url};
use crate::format::ParseErrorKind::{Incomplete, Malformed, Unsupported};
use crate::format::read::{Layout, read_single};
use crate::format::scanner::Scanner;
use crate::format::surroundings::{below_titles, nothing_after};
use crate::format::{Finding, Location, ParseError};
use crate::model::puyo::{Field, Kind, VISIBLE_ROWS, Variant};
use crate::words::say;

/// Reads one field, as `chainfall puyo` does.
impl<R: Variant> FromStr for Field<R> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read_single::<R>(text.as_bytes())
    }
}

/// How a field is written.
enum Written<R> {
    Rows(Field<R>),
    Url(Location, String),
}

pub(super) fn read_field<R: Variant>(
    scanner: &mut Scanner<'_>,
    layout: Layout,
) -> Result<Field<R>, ParseError> {
    let read = |scanner: &mut Scanner<'_>| {
        let start = scanner.location();
        read_rows(scanner, layout).or_else(|error| {
            let url = scanner.whole_line(start).and_then(title::labelled_url).ok_or(error)?;
            Ok(Written::Url(start, url.into()))
        })
    };
    match below_titles(scanner, |line| title::is_title(line, layout), read)? {
        Written::Rows(field) => {
            if layout == Layout::Single {
                nothing_after::<R>(scanner, || say!("input-after-field", rows = R::HEIGHT))?;
            }
            Ok(field)
        }
        Written::Url(start, url) => {
            let (field, notes) =
                url::decode(&url).map_err(|(kind, cause)| start.error(kind, cause))?;
            notes.into_iter().for_each(|note| scanner.note(start, note));
            if layout == Layout::Single {
                nothing_after::<R>(scanner, || say!("input-after-url"))?;
            }
            Ok(field)
        }
    }
}

fn read_rows<R: Variant>(
    scanner: &mut Scanner<'_>,
    layout: Layout,
) -> Result<Written<R>, ParseError> {
    // The arcade game's fields are usually written without their empty top rows.
    let may_be_short = layout == Layout::Single && R::KIND == Kind::Tsu;
    let mut draft = Draft::<R>::new(if may_be_short { 1 } else { R::HEIGHT });
    let start = scanner.location();
    let joins_last_field = start.line <= scanner.next_row_line;
    if let Some(word) = draft.read_rows(scanner)? {
        // Another site's URL may be a title, so it has to be refused here.
        if !url::is_share_url(&word) {
            return Err(start.error(Unsupported, url::unknown_site()));
        }
        return Ok(Written::Url(start, word));
    }
    let (mut end, mut gaps) = (scanner.location(), Gaps::new(start));
    while draft.rows() < R::HEIGHT && scanner.skip_blanks()? {
        gaps.add(scanner.location().line - end.line, draft.rows(), end);
        draft.read_rows(scanner)?;
        end = scanner.location();
    }

    let is_whole = draft.rows() == R::HEIGHT;
    if layout == Layout::Batch && gaps.widest > 1 {
        // Blank lines that part the rows more than they part the fields are where a field ends.
        if gaps.is_uneven() && (joins_last_field || !is_whole)
            || is_whole
                && scanner.skip_blanks()?
                && scanner.location().line - end.line < gaps.widest
        {
            return Err(gaps.misfit::<R>(joins_last_field));
        }
    }
    if !is_whole && !may_be_short {
        let is_thirteenth = joins_last_field && draft.rows() == 1 && R::KIND == Kind::Boj;
        return Err(if is_thirteenth {
            thirteen_rows(start)
        } else {
            too_few::<R>(draft.rows(), end)
        });
    }
    // Here the rows could also be two short fields.
    if gaps.is_uneven() && (layout == Layout::Batch || may_be_short)
        || gaps.widest > 1 && draft.rows() < VISIBLE_ROWS
    {
        scanner.note(gaps.above_widest, say!("input-blank-line-in-field"));
    }
    scanner.next_row_line = end.line + gaps.narrowest.min(gaps.widest);
    Ok(Written::Rows(draft.field()))
}

fn too_few<R: Variant>(rows: usize, end: Location) -> ParseError {
    let cause = match R::KIND {
        Kind::Boj => say!("input-too-few-rows", rows, height = R::HEIGHT),
        Kind::Tsu => say!("input-too-few-rows-in-batch", rows, height = R::HEIGHT),
    };
    end.error(Incomplete, cause)
}

/// How many lines apart a field's rows are. Rows on one line count as 1 apart.
struct Gaps {
    narrowest: u64,
    widest: u64,
    /// The end of the row above the first of the widest gaps, and the number of rows up to there.
    above_widest: Location,
    rows_above: usize,
}

impl Gaps {
    fn new(start: Location) -> Self {
        Self { narrowest: u64::MAX, widest: 1, above_widest: start, rows_above: 0 }
    }

    fn add(&mut self, lines: u64, rows_above: usize, end_above: Location) {
        self.narrowest = self.narrowest.min(lines.max(1));
        if lines > self.widest {
            (self.widest, self.above_widest, self.rows_above) = (lines, end_above, rows_above);
        }
    }

    fn is_uneven(&self) -> bool {
        self.narrowest < self.widest
    }

    /// The error for a field that ends at the widest gap.
    fn misfit<R: Variant>(&self, joins_last_field: bool) -> ParseError {
        let (end, rows) = (self.above_widest, R::HEIGHT + self.rows_above);
        if !joins_last_field || self.rows_above > R::HEIGHT / 2 {
            return too_few::<R>(self.rows_above, end);
        }
        let error = if rows == VISIBLE_ROWS + 1 {
            thirteen_rows(end)
        } else {
            end.error(Malformed, say!("input-too-many-rows", rows, height = R::HEIGHT))
        };
        error.showing(Finding::LastCaseCutShort)
    }
}
