//! The lenient parser of fields. It finds where each starts and ends. A share URL is one field.

use std::str::FromStr;

use super::rows::{RowReader, thirteen_rows_error};
use super::{joined, title, url};
use crate::format::ParseErrorKind::{Incomplete, Malformed, Unsupported};
use crate::format::extra_text::is_label;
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
    Url(String),
}

pub(super) fn read_field<R: Variant>(
    scanner: &mut Scanner<'_>,
    layout: Layout,
) -> Result<Field<R>, ParseError> {
    let start = scanner.location();
    let text = read_rows(scanner, layout).or_else(|error| {
        let url = scanner.whole_line(start).and_then(title::labelled_url).ok_or(error)?;
        Ok(FieldText::Url(url.into()))
    })?;
    match text {
        FieldText::Rows(field) => Ok(field),
        FieldText::Url(url) => {
            let (field, notes) =
                url::decode(&url).map_err(|(kind, cause)| start.error(kind, cause))?;
            notes.into_iter().for_each(|note| scanner.note(start, note));
            scanner.context.doubtful_cases = 0;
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
    let has_no_gap_above = start.line <= scanner.context.next_row_line;
    if let Some(word) = reader.read_rows(scanner)? {
        // Return the error here, so that the caller can skip another site's URL as a title.
        if !url::is_share_url(&word) {
            return Err(start.error(Unsupported, url::unknown_site()));
        }
        return Ok(FieldText::Url(word));
    }
    let (mut end, mut gaps) = (scanner.location(), Gaps::new(start));
    while reader.rows() < R::HEIGHT && scanner.skip_to_word()? {
        let (row, rows_above) = (scanner.location(), reader.rows());
        if let Err(error) = reader.read_rows(scanner) {
            let ends_field =
                |line: &&str| is_label::<R>(line, layout) && !title::starts_like_row(line);
            scanner.whole_line(row).filter(ends_field).ok_or(error)?;
            reader.truncate(rows_above);
            break;
        }
        gaps.add(row.line - end.line, rows_above, end);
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
    let field = reader.field();
    if !is_complete && !may_be_short {
        if has_no_gap_above
            && let Some(error) = joined::leftover_error(scanner, &field, reader.rows(), start)
        {
            return Err(error);
        }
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
    if layout == Layout::Batch {
        joined::add(scanner, &field, start, has_no_gap_above)?;
    }
    // The end of its line parts a field of one line from the next.
    let is_one_line = start.line == end.line && layout == Layout::Batch;
    let step = if is_one_line { 0 } else { gaps.narrowest.min(gaps.widest) };
    scanner.context.next_row_line = end.line + step;
    Ok(FieldText::Rows(field))
}

fn too_few_rows<R: Variant>(rows: usize, end: Location) -> ParseError {
    let cause = match R::KIND {
        Kind::Boj => say!("input-too-few-rows", rows, height = R::HEIGHT),
        Kind::Tsu => say!("input-too-few-rows-in-batch", rows, height = R::HEIGHT),
    };
    let error = end.error(Incomplete, cause);
    if rows == VISIBLE_ROWS { error.fitting_boj() } else { error }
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
        error.with_finding(NearbyCase::DoubtfulCasesMisread)
    }
}
