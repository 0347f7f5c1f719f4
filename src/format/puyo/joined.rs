//! Checks the height of fields that have nothing between them.
//!
//! A field's bottom row stands above the next field's top row, which is mostly empty. So if the
//! rows are cut into fields at the wrong places, puyos seem to float.

use crate::format::ParseErrorKind::{Malformed, NeedsTsu};
use crate::format::context::JoinedFields;
use crate::format::scanner::Scanner;
use crate::format::{Location, NearbyCase, ParseError};
use crate::model::puyo::{Boj, Field, Kind, Tsu, Variant};
use crate::words::say;

/// After this many rows, fields of both heights are whole. The height is judged only there, so
/// one floating puyo in an unlucky place does not refuse a batch.
const COMMON_ROWS: u64 = (Boj::HEIGHT * Tsu::HEIGHT) as u64;
/// Bit 0 of each column's 16 bits.
const BOTTOM_ROW: u128 = u128::MAX / 0xFFFF;

const fn other_height<R: Variant>() -> u64 {
    (Boj::HEIGHT + Tsu::HEIGHT - R::HEIGHT) as u64
}

/// The filled cells, with 16 bits for each column.
fn filled<R: Variant>(field: &Field<R>) -> u128 {
    let [a, b, c] = field.planes;
    bytemuck::cast::<[u16; 8], u128>(std::array::from_fn(|x| a[x] | b[x] | c[x]))
}

/// The empty cells that are directly below a puyo.
fn holes<R: Variant>(filled: u128) -> u128 {
    filled >> 1 & !filled & (BOTTOM_ROW * ((1 << (R::HEIGHT - 1)) - 1))
}

/// The state after `rows` more rows, which are at the bottom of `field`.
fn extended<R: Variant>(joined: JoinedFields, field: &Field<R>, rows: usize) -> JoinedFields {
    let filled = filled(field);
    // A puyo may be above an empty cell only where a field of the other height starts.
    let other = other_height::<R>();
    let first = joined.rows.next_multiple_of(other) - joined.rows;
    let row_at = |depth: u64| (rows as u64 - 1).checked_sub(depth).map_or(0, |y| BOTTOM_ROW << y);
    let top_of_other = row_at(first) | row_at(first + other);
    let holes_in_top_row = joined.last_row << (rows - 1) & !filled;
    let fits = (holes::<R>(filled) | holes_in_top_row) & !top_of_other == 0;
    JoinedFields {
        rows: joined.rows + rows as u64,
        last_row: filled & BOTTOM_ROW,
        fits_other_height: joined.fits_other_height && fits,
        ..joined
    }
}

/// Records the field that starts at `start`. After an error, the scanner is as it was.
pub(super) fn add<R: Variant>(
    scanner: &mut Scanner<'_>,
    field: &Field<R>,
    start: Location,
    is_joined: bool,
) -> Result<(), ParseError> {
    let mut joined = scanner.context.joined;
    if !is_joined {
        let is_noted = joined.is_noted;
        joined = JoinedFields { fits_other_height: true, is_noted, ..JoinedFields::default() };
    }
    joined = extended(joined, field, R::HEIGHT);
    joined.floating = joined.floating.or((holes::<R>(filled(field)) != 0).then_some(start));
    if let Some(floating) = joined.floating.filter(|_| is_joined) {
        if joined.fits_other_height && joined.rows.is_multiple_of(COMMON_ROWS) {
            return Err(other_height_error::<R>(floating));
        }
        if !std::mem::replace(&mut joined.is_noted, true) {
            scanner.note(floating, say!("input-floating-in-batch", height = R::HEIGHT));
        }
    }
    let unjudged = if joined.fits_other_height { joined.rows % COMMON_ROWS } else { 0 };
    scanner.context.doubtful_cases = unjudged as usize / R::HEIGHT;
    scanner.context.joined = joined;
    Ok(())
}

/// Records fields in the contest's exact form, which start where the scanner is and have nothing
/// between them. Returns how many come before an error.
pub(super) fn add_all<R: Variant>(
    scanner: &mut Scanner<'_>,
    fields: &[Field<R>],
    may_float: bool,
) -> usize {
    let (first, mut index) = (scanner.location(), 0);
    while let Some(field) = fields.get(index) {
        let start = Location { line: first.line + (index * R::HEIGHT) as u64, ..first };
        let is_joined = index > 0 || first.line <= scanner.context.next_row_line;
        if add(scanner, field, start, is_joined).is_err() {
            return index;
        }
        index += 1;
        // The second field nearly always rules out the other height, and little is left to check.
        let joined = &mut scanner.context.joined;
        if !joined.fits_other_height && (joined.is_noted || !may_float) {
            break;
        }
        if joined.floating.is_none() {
            // Fields whose rows are all like the last row tell nothing, so only count them.
            let alike = joined.last_row * ((1 << R::HEIGHT) - 1);
            let later = &fields[index..index.max(fields.len() - 1)];
            let count = later.iter().take_while(|field| filled(field) == alike).count();
            joined.rows += (count * R::HEIGHT) as u64;
            index += count;
        }
    }
    fields.len()
}

/// The error for `rows` last rows, at the bottom of `rest`, if they end a field of the other height.
pub(super) fn leftover_error<R: Variant>(
    scanner: &Scanner<'_>,
    rest: &Field<R>,
    rows: usize,
    start: Location,
) -> Option<ParseError> {
    let joined = extended(scanner.context.joined, rest, rows);
    let floating = joined.floating.or((holes::<R>(filled(rest)) != 0).then_some(start));
    let is_whole = joined.fits_other_height && joined.rows.is_multiple_of(other_height::<R>());
    floating.filter(|_| is_whole).map(other_height_error::<R>)
}

fn other_height_error<R: Variant>(at: Location) -> ParseError {
    let error = match R::KIND {
        Kind::Boj => at.error(NeedsTsu, say!("input-fields-of-thirteen")),
        Kind::Tsu => at.error(Malformed, say!("input-fields-of-twelve")).fitting_boj(),
    };
    error.with_finding(NearbyCase::DoubtfulCasesMisread)
}
