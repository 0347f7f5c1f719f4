//! `puyop.com/s/FIELD_MOVES`.

use super::{COLOURS, Decoded, UrlError, cells, malformed, page_and_query, pairs};
use crate::model::game::Turn;
use crate::words::say;

/// A move whose second digit is this, `U`, drops one garbage puyo in each column of the mask in its first.
const GARBAGE_DROP: usize = 56;
/// The position code of an unplaced pair. Records of real games end with two such pairs.
const NOT_PLACED: usize = 0;

pub(super) fn decode(path: &str) -> Result<Decoded, UrlError> {
    let code = path.strip_prefix("s/").ok_or_else(|| malformed(say!("url-path-puyop")))?;
    let (code, _) = page_and_query(code);
    let (field, moves) = code.split_once('_').unwrap_or((code, ""));
    let cells = field.strip_prefix('=').map_or_else(|| cells::unpack(field), cells::from_digits)?;
    let mut queue = pairs::Queue::default();
    for (number, [low, high]) in (1..).zip(pairs::digits(moves)?) {
        if high == GARBAGE_DROP {
            queue.push_garbage(|x| low >> x & 1)?;
            continue;
        }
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

pub(super) fn encode_turn(Turn { pair, placement, garbage }: &Turn) -> String {
    let number =
        |puyo| COLOURS.iter().position(|&colour| colour == puyo).expect("a pair has colours");
    let place = 4 * (placement.x() + 1) + placement.rotation() as usize;
    let value = 5 * number(pair.pivot()) + number(pair.partner()) + 128 * place;
    let mask =
        |row| garbage.iter().enumerate().map(|(x, &count)| usize::from(count > row) << x).sum();
    let drops =
        (0..garbage.iter().copied().max().unwrap_or(0)).flat_map(|row| [mask(row), GARBAGE_DROP]);
    [value % 64, value / 64].into_iter().chain(drops).map(cells::symbol).collect()
}
