//! The fast engine for whole turns. Nothing here allocates, apart from a trace.

use super::{PlayOut, drop, kernels, loaded, positions, score, steering, stored};
use crate::fast::Fast;
use crate::lanes::{Backend, Cpu, GridRegister, Lanes, Task};
use crate::model::game::{
    Answer, Game, HiddenGarbage, Outcome, Placements, Played, Row14, Rules, SPAWN_COLUMN, Trace,
    Turn,
};
use crate::model::puyo::{Chain, Field, Link, Rotation, Tsu, VISIBLE_ROWS};

const POINTS_PER_GARBAGE: u32 = 70;
const ALL_CLEAR_GARBAGE: u32 = 30;

/// One player between two turns. It is small and `Copy`, so a search can try each placement on a copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Player {
    /// The field. No puyo should float.
    pub field: Field<Tsu>,
    /// The points that have not become garbage yet. Points for a fast drop can be added here.
    pub remainder: u32,
    /// Whether the next chain sends 30 more, for an all clear.
    pub has_all_clear_bonus: bool,
    /// The reading of the rules.
    pub rules: Rules,
    /// The columns in which a partner has been kept in row 14, with a bit for each.
    row_14: u8,
}

impl Player {
    /// A player with this field, under chainfall's reading of the rules.
    pub fn new(field: Field<Tsu>) -> Self {
        Self { field, remainder: 0, has_all_clear_bonus: false, rules: Rules::default(), row_14: 0 }
    }

    /// Whether the cell in which a pair appears is taken.
    #[inline]
    pub fn is_dead(&self) -> bool {
        self.field.height(SPAWN_COLUMN) >= VISIBLE_ROWS
    }

    /// The placements to which a pair can be steered: 22 on a low field, and none for a dead player.
    #[inline]
    pub fn placements(&self) -> Placements {
        match self.rules.row_14 {
            // The first six placements are the upright ones.
            Row14::Refuse => Placements(
                steering::closed_form(&self.field).0 & !steering::at_least(&self.field, 12),
            ),
            _ if self.row_14 == 0 => steering::closed_form(&self.field),
            _ => steering::search(&self.field, self.row_14.into()),
        }
    }

    /// Plays a turn: the pair lands, its chain runs, and the garbage falls. If the placement is not among
    /// [`Self::placements`], it returns `None` and changes nothing.
    #[inline]
    pub fn play(&mut self, turn: Turn) -> Option<Outcome> {
        self.play_on(turn, Backend::current())
    }

    #[inline]
    fn play_on(&mut self, turn: Turn, backend: Backend) -> Option<Outcome> {
        self.land(turn)?;
        let chain = match self.rules.hidden_garbage {
            HiddenGarbage::Stays => Tsu::play_out(&mut self.field, backend),
            HiddenGarbage::Pops => backend.run(Links { player: self, record: |_, _, _| {} }),
        };
        Some(self.finish(turn, chain))
    }

    #[inline(always)]
    fn land(&mut self, Turn { pair, placement, .. }: Turn) -> Option<()> {
        // Most fields are far from the top, where every placement is reachable.
        let [a, b, c] = self.field.planes.map(score::joined);
        let is_low =
            (a | b | c) & score::joined([!0 << (VISIBLE_ROWS - 1); 8]) == 0 && self.row_14 == 0;
        if !is_low {
            self.placements().contains(placement).then_some(())?;
            let is_in_row_14 = placement.rotation() == Rotation::Up
                && self.field.height(placement.x()) == VISIBLE_ROWS;
            self.row_14 |=
                u8::from(is_in_row_14 && self.rules.row_14 == Row14::Keep) << placement.x();
        }
        drop::drop_pair(&mut self.field, pair, placement).then_some(())
    }

    #[inline(always)]
    fn finish(&mut self, turn: Turn, chain: Chain) -> Outcome {
        let mut outcome = Outcome { chain, ..Outcome::default() };
        if chain.links > 0 {
            let points = self.remainder.saturating_add(chain.score);
            outcome.sent = points / POINTS_PER_GARBAGE
                + ALL_CLEAR_GARBAGE * u32::from(self.has_all_clear_bonus);
            outcome.is_all_clear = self.field == Field::EMPTY;
            (self.remainder, self.has_all_clear_bonus) =
                (points % POINTS_PER_GARBAGE, outcome.is_all_clear);
        }
        if turn.garbage != [0; 6] {
            drop::drop_garbage(&mut self.field, turn.garbage.map(usize::from));
        }
        Outcome { is_dead: self.is_dead(), ..outcome }
    }
}

/// Plays a chain under either reading of hidden garbage, and passes each link's cells, field and score to `record`.
struct Links<'a, F> {
    player: &'a mut Player,
    record: F,
}

impl<F: FnMut([u16; 8], Field<Tsu>, u32)> Task for Links<'_, F> {
    type Output = Chain;

    #[inline(always)]
    fn run<C: Cpu>(mut self) -> Chain {
        let (Player { field, rules, .. }, mut chain) = (self.player, Chain::default());
        let hidden_row =
            C::Grid::splat(u16::from(rules.hidden_garbage == HiddenGarbage::Pops) << VISIBLE_ROWS);
        loop {
            let planes @ [a, b, c] = loaded::<C::Grid>(&field.planes);
            let popped = kernels::Groups::of::<Tsu>(planes).cells();
            if popped.is_zero() {
                return chain;
            }
            let removed = kernels::with_garbage::<Tsu, _>(planes, popped)
                | (popped << 1) & hidden_row & !a & b & c;
            let score = score::link_score(chain.links, stored(kernels::without(planes, !popped)));
            field.planes = stored(kernels::fall_alone::<Tsu, _>(kernels::without(planes, removed)));
            (self.record)(removed.to_array(), *field, score);
            chain = Chain { links: chain.links + 1, score: chain.score + score };
        }
    }
}

impl Fast for Rules {
    fn fast_answer(self, game: &Game, backend: Backend) -> Answer {
        let mut player = Player { rules: self, ..Player::new(*game.start()) };
        let turns = game.turns().iter().map_while(|&turn| {
            Some((player.placements(), player.play_on(turn, backend)?, player.field))
        });
        Answer { turns: turns.collect() }
    }

    fn fast_trace(self, game: &Game, backend: Backend) -> Trace {
        let mut player = Player { rules: self, ..Player::new(*game.start()) };
        let turns = game.turns().iter().map_while(|&turn| {
            let (placements, mut links) = (player.placements(), Vec::new());
            player.land(turn)?;
            let landed = player.field;
            let record = |cells, after, score| {
                links.push(Link {
                    popped: positions(score::joined(cells)),
                    after,
                    score: Some(score),
                });
            };
            let chain = backend.run(Links { player: &mut player, record });
            let outcome = player.finish(turn, chain);
            Some(Played { placements, landed, links, after: player.field, outcome })
        });
        Trace { rules: self, game: *game, turns: turns.collect() }
    }
}
