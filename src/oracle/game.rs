//! The game's reference on the model's types.

use super::Oracle;
use super::puyo::{columns_of, field_of, tsu_link};
use crate::model::game::{
    Game, HiddenGarbage, Outcome, Placements, Played, Row14, Rules, Trace, Turn,
};
use crate::model::puyo::{Chain, Field, Puyo, Tsu};
use crate::reference::game::{Player, Reading};

impl Oracle for Rules {
    fn reference_trace(self, game: &Game) -> Trace {
        let mut player = player(self, game.start());
        let turns = game.turns().iter().map_while(|&turn| play(&mut player, turn)).collect();
        Trace { rules: self, game: *game, turns }
    }
}

fn player(rules: Rules, field: &Field<Tsu>) -> Player {
    let reading = Reading {
        keeps_row_14: rules.row_14 == Row14::Keep,
        refuses_row_14: rules.row_14 == Row14::Refuse,
        pops_hidden_garbage: rules.hidden_garbage == HiddenGarbage::Pops,
    };
    Player::new(columns_of(field), reading)
}

fn placements(player: &Player) -> Placements {
    let reached = player.reachable();
    Placements::of(|at| reached[at.rotation() as usize][at.x()])
}

/// The placements that a player can reach, while row 14 is empty.
pub fn reachable(field: &Field<Tsu>) -> Placements {
    placements(&player(Rules::default(), field))
}

/// The first turn on this field, if it is possible.
pub fn first_turn(field: &Field<Tsu>, turn: Turn) -> Option<Played> {
    play(&mut player(Rules::default(), field), turn)
}

fn play(player: &mut Player, Turn { pair, placement, garbage }: Turn) -> Option<Played> {
    let placements = Some(placements(player)).filter(|all| all.contains(placement))?;
    let letters = [pair.pivot(), pair.partner()].map(Puyo::letter);
    let played = player.play(
        letters,
        placement.x(),
        placement.rotation() as usize,
        garbage.map(usize::from),
    );
    let chain = Chain {
        links: played.links.len() as u8,
        score: played.links.iter().map(|link| link.1).sum(),
    };
    Some(Played {
        placements,
        landed: field_of(|x, y| played.landed[x][y]),
        links: played.links.into_iter().map(tsu_link).collect(),
        after: field_of(|x, y| player.field[x][y]),
        outcome: Outcome {
            chain,
            sent: played.sent,
            is_all_clear: played.is_all_clear,
            is_dead: player.is_dead(),
        },
    })
}
