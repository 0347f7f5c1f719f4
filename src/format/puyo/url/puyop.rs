//! `puyop.com/s/FIELD_MOVES`.

use super::{Decoded, UrlError, cells, malformed, page_and_query, pairs, unsupported};
use crate::words::say;

/// A move with this second character is a garbage drop. Its first is then a mask of columns.
const GARBAGE_DROP: char = 'U';
/// The position code of an unplaced pair. Records of real games end with two such pairs.
const NOT_PLACED: usize = 0;

pub(super) fn decode(path: &str) -> Result<Decoded, UrlError> {
    let code = path.strip_prefix("s/").ok_or_else(|| malformed(say!("url-path-puyop")))?;
    let (code, _) = page_and_query(code);
    let (field, moves) = code.split_once('_').unwrap_or((code, ""));
    let cells = field.strip_prefix('=').map_or_else(|| cells::unpack(field), cells::from_digits)?;
    if moves.chars().skip(1).step_by(2).any(|second| second == GARBAGE_DROP) {
        return Err(unsupported(say!("url-garbage-drop")));
    }
    let mut queue = pairs::Queue::default();
    for (number, [low, high]) in (1..).zip(pairs::digits(moves)?) {
        let value = low + 64 * high;
        let (colours, place) = (value % 128, value / 128);
        let place = match (place / 4).checked_sub(1) {
            Some(x) => Some((x, place % 4)),
            None if place == NOT_PLACED => None,
            None => return Err(pairs::invalid(number)),
        };
        queue.push([colours / 5, colours % 5], place)?;
    }
    Ok(queue.finish(cells::field(&cells)?))
}
