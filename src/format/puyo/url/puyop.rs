//! `puyop.com/s/FIELD_MOVES`.

use super::{Shared, UrlError, cells, malformed, pairs};

pub(super) fn decode(path: &str) -> Result<Shared, UrlError> {
    let code =
        path.strip_prefix("s/").ok_or_else(|| malformed("a puyop.com URL goes on with /s/"))?;
    // Ignore a query that another site appended, as for tracking.
    let code = code.split('?').next().unwrap_or_default();
    let (field, moves) = code.split_once('_').unwrap_or((code, ""));
    let cells = field.strip_prefix('=').map_or_else(|| cells::unpack(field), cells::plain)?;
    let mut pairs = Vec::new();
    for (number, [low, high]) in (1..).zip(pairs::digits(moves)?) {
        let value = low + 64 * high;
        let (colours, place) = (value % 128, value / 128);
        let pair = (place / 4)
            .checked_sub(1)
            .and_then(|x| pairs::numbered([colours / 5, colours % 5], x, place % 4));
        pairs.push(pair.ok_or_else(|| pairs::invalid(number))?);
    }
    Ok(Shared { field: cells::field(&cells)?, pairs, notes: Vec::new() })
}
