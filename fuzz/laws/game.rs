//! Whole games against their reference.

use chainfall::game::{Game, HiddenGarbage, Player, Row14, Rules, Turn};
use chainfall::internals::Rng;
use chainfall::puyo::{Field, Pair, Placement, Puyo, Tsu};

use super::engines;

/// Every reading of the rules.
pub fn readings() -> impl Iterator<Item = Rules> {
    let each = |row_14| {
        [HiddenGarbage::Stays, HiddenGarbage::Pops].map(|hidden_garbage| {
            let mut rules = Rules::default();
            (rules.row_14, rules.hidden_garbage) = (row_14, hidden_garbage);
            rules
        })
    };
    [Row14::Delete, Row14::Keep, Row14::Refuse].into_iter().flat_map(each)
}

/// Plays random turns from the field. Some are out of reach, and both engines must stop there.
pub fn agrees(mut field: Field<Tsu>, rng: &mut Rng) {
    field.settle();
    let (mut player, mut turns) = (Player::new(field), Vec::new());
    player.rules = rng.pick(&Vec::from_iter(readings()));
    for _ in 0..rng.between(1, 4) {
        let open = Vec::from_iter(player.placements().iter());
        let at = rng.pick(if open.is_empty() || rng.clone().one_in(8) {
            &Placement::ALL[..]
        } else {
            &open
        });
        let mut turn =
            Turn::new(Pair::new(rng.pick(&Puyo::COLOURS), rng.pick(&Puyo::COLOURS)).unwrap(), at);
        turn.garbage[rng.below(6)] = rng.pick(&[0, 0, 1, 2, 14, 255]);
        player.play(turn);
        turns.push(turn);
    }
    engines::agree(player.rules, &Game::new(field, &turns).unwrap());
}
