//! The lenient parser of fields. It finds where each starts and ends. A share URL is one field.

use std::str::FromStr;

use super::rows::{RowReader, thirteen_rows_error};
use super::{title, url};
use crate::format::ParseErrorKind::{Incomplete, Malformed, Unsupported};
use crate::format::extra_text::{expect_end, read_after_titles};
use crate::format::read::{Layout, read_single};
use crate::format::scanner::Scanner;
use crate::format::{Location, NearbyCase, ParseError};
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
enum FieldText<R> {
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
            Ok(FieldText::Url(start, url.into()))
        })
    };
    match read_after_titles(scanner, |line| title::is_title(line, layout), read)? {
        FieldText::Rows(field) => {
            if layout == Layout::Single {
                expect_end::<R>(scanner, || say!("input-after-field", rows = R::HEIGHT))?;
            }
            Ok(field)
        }
        FieldText::Url(start, url) => {
            let (field, notes) =
                url::decode(&url).map_err(|(kind, cause)| start.error(kind, cause))?;
            notes.into_iter().for_each(|note| scanner.note(start, note));
            if layout == Layout::Single {
                expect_end::<R>(scanner, || say!("input-after-url"))?;
            }
            Ok(field)
        }
    }
}

fn read_rows<R: Variant>(
    scanner: &mut Scanner<'_>,
    layout: Layout,
) -> Result<FieldText<R>, ParseError> {
    // The arcade game's fields are usually written without their empty top rows.
    let may_be_short = layout == Layout::Single && R::KIND == Kind::Tsu;
    let mut reader = RowReader::<R>::new(if may_be_short { 1 } else { R::HEIGHT });
    let start = scanner.location();
    let has_no_gap_above = start.line <= scanner.next_row_line;
    if let Some(word) = reader.read_rows(scanner)? {
        // Return the error here, so that the caller can skip another site's URL as a title.
        if !url::is_share_url(&word) {
            return Err(start.error(Unsupported, url::unknown_site()));
        }
        return Ok(FieldText::Url(start, word));
    }
    let (mut end, mut gaps) = (scanner.location(), Gaps::new(start));
    while reader.rows() < R::HEIGHT && scanner.skip_to_word()? {
        gaps.add(scanner.location().line - end.line, reader.rows(), end);
        reader.read_rows(scanner)?;
        end = scanner.location();
    }

    let is_complete = reader.rows() == R::HEIGHT;
    if layout == Layout::Batch && gaps.widest > 1 {
        // A gap between two rows that is wider than the gap between fields ends the field early.
        if gaps.is_uneven() && (has_no_gap_above || !is_complete)
            || is_complete
                && scanner.skip_to_word()?
                && scanner.location().line - end.line < gaps.widest
        {
            return Err(gaps.row_count_error::<R>(has_no_gap_above));
        }
    }
    if !is_complete && !may_be_short {
        if has_no_gap_above && reader.rows() == 1 && R::KIND == Kind::Boj {
            return Err(thirteen_rows_error(start));
        }
        return Err(too_few_rows::<R>(reader.rows(), end));
    }
    // These rows could also be two short fields, so tell the user how they were read.
    if gaps.is_uneven() && (layout == Layout::Batch || may_be_short)
        || gaps.widest > 1 && reader.rows() < VISIBLE_ROWS
    {
        scanner.note(gaps.above_widest, say!("input-blank-line-in-field"));
    }
    scanner.next_row_line = end.line + gaps.narrowest.min(gaps.widest);
    Ok(FieldText::Rows(reader.field()))
}

fn too_few_rows<R: Variant>(rows: usize, end: Location) -> ParseError {
    let cause = match R::KIND {
        Kind::Boj => say!("input-too-few-rows", rows, height = R::HEIGHT),
        Kind::Tsu => say!("input-too-few-rows-in-batch", rows, height = R::HEIGHT),
    };
    end.error(Incomplete, cause)
}

/// The distances in lines between a field's rows. Two rows on the same line have distance 1.
struct Gaps {
    narrowest: u64,
    widest: u64,
    /// The end of the row just above the first widest gap.
    above_widest: Location,
    /// The number of rows above that gap.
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
    fn row_count_error<R: Variant>(&self, has_no_gap_above: bool) -> ParseError {
        let (end, rows) = (self.above_widest, R::HEIGHT + self.rows_above);
        if !has_no_gap_above || self.rows_above > R::HEIGHT / 2 {
            return too_few_rows::<R>(self.rows_above, end);
        }
        let error = match rows == VISIBLE_ROWS + 1 {
            true => thirteen_rows_error(end),
            false => end.error(Malformed, say!("input-too-many-rows", rows, height = R::HEIGHT)),
        };
        error.with_finding(NearbyCase::LastCaseCutShort)
    }
}
