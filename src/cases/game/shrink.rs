//! Shrink candidates for a game: fewer turns first, and then a smaller field.

use crate::cases::Cases;
use crate::cases::shrink::{Reach, Weight};
use crate::model::game::{Game, Rules, Turn};
use crate::model::puyo::{Field, Pair, Puyo, Tsu, WIDTH};
use crate::oracle::Oracle;

pub(super) fn weight(game: &Game) -> Weight {
    let ([puyos, kinds, places, colours], turns) = (Tsu::weight(game.start()), game.turns());
    let garbage: usize = turns.iter().flat_map(|turn| turn.garbage).map(usize::from).sum();
    let of_pairs: usize =
        turns.iter().map(|turn| turn.pair.pivot() as usize + turn.pair.partner() as usize).sum();
    [puyos + 2 * turns.len() + garbage, turns.len(), kinds + places, colours + of_pairs]
}

pub(super) fn candidates(game: &Game, reach: Reach) -> Vec<Game> {
    let (start, turns) = (*game.start(), game.turns());
    let mut found: Vec<(Field<Tsu>, Vec<Turn>)> = Vec::new();
    if reach == Reach::Near {
        // A few turns, played from the field that they met.
        let trace = Rules::default().reference_trace(game);
        for length in 1..turns.len() {
            let parts = trace.fields().zip(turns.windows(length)).take(if length <= 3 {
                usize::MAX
            } else {
                2
            });
            found.extend(parts.map(|(&field, part)| (field, part.into())));
        }
        for (place, &turn) in turns.iter().enumerate() {
            let replaced =
                |new: &[Turn]| (start, [&turns[..place], new, &turns[place + 1..]].concat());
            found.extend((turns.len() > 1).then(|| replaced(&[])));
            let less =
                |x| std::array::from_fn(|own| turn.garbage[own] / if own == x { 2 } else { 1 });
            let garbage = [[0; WIDTH]].into_iter().chain((0..WIDTH).map(less));
            found.extend(garbage.map(|garbage| replaced(&[Turn { garbage, ..turn }])));
        }
        for (from, to) in
            Puyo::COLOURS.into_iter().flat_map(|from| Puyo::COLOURS.map(|to| (from, to)))
        {
            let painted = |puyo| if puyo == from { to } else { puyo };
            let field =
                Field::from_fn(|x, y| start.get(x, y).map(painted)).expect("Tsu has every puyo");
            let pair = |old: Pair| {
                Pair::new(painted(old.pivot()), painted(old.partner())).expect("they are colours")
            };
            found.push((
                field,
                turns.iter().map(|turn| Turn { pair: pair(turn.pair), ..*turn }).collect(),
            ));
        }
        found.extend(
            Tsu::shrink_candidates(&start, reach).into_iter().map(|field| (field, turns.into())),
        );
    }
    found.into_iter().flat_map(|(field, turns)| Game::new(field, &turns)).collect()
}
