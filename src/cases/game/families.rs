//! The generator families of games.
//!
//! A test leaves out the games that its readings of the rules do not allow. So in each family some
//! games have no climb, no garbage and few colours.

use super::is_still;
use crate::cases::family::{Family, in_turn};
use crate::cases::puyo::COLOURS;
use crate::cases::{Cases, Rng};
use crate::model::game::{Game, Played, SPAWN_COLUMN, Turn};
use crate::model::puyo::{Field, Pair, Placement, Puyo, Rotation, Tsu, VISIBLE_ROWS, WIDTH};
use crate::oracle;

pub(super) fn all() -> Vec<Family<Game>> {
    let family = Family::new;
    vec![
        family("remainders", "chains in a row, whose points leave a remainder", remainders),
        family("all-clears", "an all clear or a near miss, and the chains after it", all_clears),
        family("climbs", "columns of 9 to 13, with steps and walls", climbs),
        family(
            "last-chance",
            "a pair that fills the third column, and a chain that may save it",
            last_chance,
        ),
        family("overflow", "garbage on high columns, more than fits", overflow),
        family("quick-turns", "a pair that appears between two walls", quick_turns),
        family("row-14", "pairs that stand on columns of 12", row_14).splitting_rule_sets(),
        family("hidden-garbage", "a pop below garbage in the 13th row", hidden_garbage)
            .splitting_rule_sets(),
        family("long-chains", "a long chain that the pair sets off", long_chains),
        family("comebacks", "a full column that falls, and is filled again", comebacks)
            .splitting_rule_sets(),
        family("turns", "up to 20 turns on a low field", turns),
    ]
}

/// A game that grows by one turn at a time.
struct Draft<'a> {
    rng: &'a mut Rng,
    colours: &'static [Puyo],
    has_garbage: bool,
    /// Whether pairs may pass over columns of 12, or land on them.
    climbs: bool,
    start: Field<Tsu>,
    field: Field<Tsu>,
    turns: Vec<Turn>,
}

impl<'a> Draft<'a> {
    /// A still field of random puyos. The third column has room for a pair.
    fn new(rng: &'a mut Rng, mut height: impl FnMut(&mut Rng, usize) -> usize) -> Self {
        let (colours, has_garbage, climbs) =
            (&COLOURS[..rng.pick(&[2, 3, 3, 4, 4, 5])], rng.one_in(2), rng.one_in(2));
        let mut draft = Self {
            rng,
            colours,
            has_garbage,
            climbs,
            start: Field::EMPTY,
            field: Field::EMPTY,
            turns: Vec::new(),
        };
        let mut field = Field::EMPTY;
        for x in 0..WIDTH {
            let most = if x == SPAWN_COLUMN { VISIBLE_ROWS - 1 } else { VISIBLE_ROWS + 1 };
            (0..height(draft.rng, x).min(most)).for_each(|y| field.put(x, y, Some(draft.puyo())));
        }
        while let cells @ [_, ..] = &oracle::puyo::popping(&field)[..] {
            let at = draft.rng.pick(cells);
            field.put(at.x, at.y, Some(draft.puyo()));
        }
        draft.starting_on(field)
    }

    fn starting_on(self, field: Field<Tsu>) -> Self {
        Self { start: field, field, turns: Vec::new(), ..self }
    }

    fn puyo(&mut self) -> Puyo {
        if self.has_garbage && self.rng.one_in(8) {
            Puyo::Garbage
        } else {
            self.rng.pick(self.colours)
        }
    }

    /// Adds the best of a few random turns, with up to `most_garbage` on each column. A dead player gets none.
    fn add(
        &mut self,
        tries: usize,
        most_garbage: usize,
        worth: impl Fn(Placement, &Played) -> u32,
    ) -> Option<Played> {
        let heights = self.field.heights();
        let is_low = |at: &Placement| at.span().all(|x| heights[x] < VISIBLE_ROWS);
        let open = Vec::from_iter(
            oracle::game::reachable(&self.field).iter().filter(|at| self.climbs || is_low(at)),
        );
        let most_garbage = if self.has_garbage { most_garbage } else { 0 };
        let garbage = std::array::from_fn(|_| self.rng.between(0, most_garbage) as u8);
        let tried = (0..if open.is_empty() { 0 } else { tries }).filter_map(|_| {
            let pair = Pair::new(self.rng.pick(self.colours), self.rng.pick(self.colours))?;
            let turn = Turn { garbage, ..Turn::new(pair, self.rng.pick(&open)) };
            Some((turn, oracle::game::first_turn(&self.field, turn)?))
        });
        let (turn, played) = tried.max_by_key(|(turn, played)| worth(turn.placement, played))?;
        self.field = played.after;
        self.turns.push(turn);
        Some(played)
    }

    /// Adds from `least` to `most` such turns, and ends the game.
    fn ending(
        mut self,
        [least, most]: [usize; 2],
        tries: usize,
        worth: impl Fn(Placement, &Played) -> u32,
    ) -> Game {
        for _ in 0..self.rng.between(least, most) {
            let most_garbage = usize::from(self.rng.one_in(4));
            self.add(tries, most_garbage, &worth);
        }
        Game::new(self.start, &self.turns).expect("the field is settled, and the turns are few")
    }
}

fn pops(_at: Placement, played: &Played) -> u32 {
    played.outcome.chain.links.min(1).into()
}

fn is_high(at: Placement, played: &Played) -> u32 {
    at.span().map(|x| played.landed.height(x) as u32).max().unwrap_or(0)
}

fn turns(rng: &mut Rng, _index: u64) -> Game {
    let most = rng.below(5);
    Draft::new(rng, |rng, _| rng.between(0, most))
        .ending([4, 20], 2, |_, played| played.outcome.chain.score)
}

fn remainders(rng: &mut Rng, _index: u64) -> Game {
    Draft::new(rng, |rng, _| rng.between(3, 8)).ending([2, 3], 10, pops)
}

fn all_clears(rng: &mut Rng, index: u64) -> Game {
    let mut draft = Draft::new(rng, |_, _| 0);
    draft.colours = &COLOURS[..draft.rng.between(1, 2)];
    // The game starts just before the turn that first empties the field.
    let before = loop {
        let before = draft.field;
        let played = draft.add(6, 0, |_, played| played.outcome.chain.links.into());
        if played.is_some_and(|played| played.outcome.is_all_clear) {
            break before;
        } else if draft.turns.len() >= 6 {
            draft = draft.starting_on(Field::EMPTY);
        }
    };
    let (last, mut start) = (draft.turns[draft.turns.len() - 1], before);
    // In a near miss, one garbage puyo or one of another colour is left.
    if let Some(extra) = in_turn(&[None, Some(Puyo::Garbage), None, Some(Puyo::Blue)], index) {
        let columns = [last.placement.x(), last.placement.partner_x()];
        let distance = |x: &usize| columns.iter().map(|own| own.abs_diff(*x)).min();
        let x = (0..WIDTH).max_by_key(distance).expect("there are columns");
        start.put(x, start.height(x), Some(extra));
    }
    let falls = u8::from(draft.has_garbage && draft.rng.one_in(3));
    let last = Turn { garbage: [0, 0, 0, 0, 0, falls], ..last };
    let mut draft = draft.starting_on(start);
    draft.field = oracle::game::first_turn(&start, last).expect("the field is low").after;
    draft.turns.push(last);
    draft.colours = &COLOURS[..1];
    let most = draft.rng.pick(&[2, 2, 6]);
    draft.ending([2, most], 10, pops)
}

fn climbs(rng: &mut Rng, _index: u64) -> Game {
    Draft::new(rng, |rng, _| rng.pick(&[9, 10, 10, 11, 11, 12, 12, 13])).ending([1, 3], 2, is_high)
}

fn quick_turns(rng: &mut Rng, _index: u64) -> Game {
    let height = |rng: &mut Rng, x: usize| match x.abs_diff(SPAWN_COLUMN) {
        1 => rng.pick(&[12, 12, 12, 13]),
        _ => rng.pick(&[0, 5, 10, 11, 12, 13]),
    };
    Draft::new(rng, height).ending([1, 3], 2, is_high)
}

/// A pair stands on a column of 12 beside the third. A pop then lowers that column, so that a partner
/// which was kept above it is in the way of the next pair.
fn row_14(rng: &mut Rng, _index: u64) -> Game {
    let height = |rng: &mut Rng, x: usize| match x.abs_diff(SPAWN_COLUMN) {
        0 => rng.between(6, 9),
        1 => VISIBLE_ROWS,
        _ => rng.pick(&[11, 12, 12]),
    };
    let (climbs, mut attempts) = (!rng.one_in(4), 8);
    loop {
        let mut draft = Draft { climbs, ..Draft::new(rng, height) };
        draft.add(30, 0, |at, _| {
            u32::from(at.rotation() == Rotation::Up && at.x().abs_diff(SPAWN_COLUMN) == 1)
        });
        let x = draft.turns[0].placement.x();
        draft.add(40, 0, |_, played| u32::from(played.after.height(x) == VISIBLE_ROWS));
        attempts -= 1;
        if !climbs || draft.field.height(x) == VISIBLE_ROWS || attempts == 0 {
            return draft.ending([1, 1], 2, pops);
        }
    }
}

/// A pair stands on a column of 12, pops bring the whole field down, and garbage fills that column again.
/// So a partner that was kept in row 14 has to be remembered while it is out of reach.
fn comebacks(rng: &mut Rng, _index: u64) -> Game {
    let (wall, climbs, mut attempts) = (rng.pick(&[1, 3]), !rng.one_in(4), 8);
    let height = |rng: &mut Rng, x: usize| match x {
        SPAWN_COLUMN => VISIBLE_ROWS - 1,
        _ if x == wall => VISIBLE_ROWS,
        _ => rng.between(8, 10),
    };
    let is_low = |field: &Field<Tsu>| field.heights().iter().all(|&it| it < VISIBLE_ROWS);
    let mut draft = loop {
        let mut draft = Draft { climbs, ..Draft::new(rng, height) };
        draft.add(40, 0, |at, _| u32::from(at.rotation() == Rotation::Up && at.x() == wall));
        if !is_low(&draft.field) {
            draft.add(40, 0, |_, played| u32::from(is_low(&played.after)));
        }
        attempts -= 1;
        if is_low(&draft.field) || attempts == 0 {
            break draft;
        }
    };
    let before = draft.field;
    let keeps_low = draft.add(10, 0, |_, played| u32::from(is_low(&played.after)));
    if let Some(turn) = draft.turns.last_mut().filter(|_| climbs && keeps_low.is_some()) {
        for x in [wall, SPAWN_COLUMN] {
            turn.garbage[x] = height(draft.rng, x).saturating_sub(draft.field.height(x)) as u8;
        }
        draft.field = oracle::game::first_turn(&before, *turn).expect("it has been played").after;
    }
    draft.ending([1, 1], 2, pops)
}

fn last_chance(rng: &mut Rng, _index: u64) -> Game {
    let mut draft =
        Draft::new(
            rng,
            |rng, x| if x == SPAWN_COLUMN { rng.between(10, 11) } else { rng.between(8, 11) },
        );
    let wants_rescue = !draft.rng.one_in(3);
    draft.add(30, 0, |_, played| {
        let is_dying = played.landed.height(SPAWN_COLUMN) >= VISIBLE_ROWS;
        2 * u32::from(is_dying) + u32::from(played.outcome.is_dead != wants_rescue)
    });
    draft.ending([0, 1], 1, pops)
}

fn overflow(rng: &mut Rng, _index: u64) -> Game {
    let mut draft =
        Draft::new(
            rng,
            |rng, x| if x == SPAWN_COLUMN { rng.between(6, 11) } else { rng.between(7, 13) },
        );
    draft.has_garbage = true;
    draft.add(4, 5, pops);
    draft.ending([0, 2], 6, pops)
}

fn hidden_garbage(rng: &mut Rng, _index: u64) -> Game {
    let wall = rng.pick(&[0, 1, 3, 4, 5]);
    let pops_below = |_, played: &Played| {
        let first = played.links.first().map_or(&[][..], |link| &link.popped);
        u32::from(first.iter().any(|at| (at.x, at.y) == (wall, VISIBLE_ROWS - 1)))
    };
    let mut attempts = rng.pick(&[1, 20, 20]);
    loop {
        let draft =
            Draft::new(rng, |rng, x| if x == wall { VISIBLE_ROWS } else { rng.between(9, 10) });
        let mut field = draft.field;
        field.put(wall, VISIBLE_ROWS, Some(Puyo::Garbage));
        let mut draft = draft.starting_on(field);
        attempts -= 1;
        if draft
            .add(12, 0, pops_below)
            .is_some_and(|played| pops_below(Placement::ALL[0], &played) > 0)
            || attempts == 0
        {
            return draft.ending([0, 2], 4, pops);
        }
    }
}

/// Takes from the field of a chain the two top puyos that set it off.
fn long_chains(rng: &mut Rng, index: u64) -> Game {
    let chains = Tsu.all_families()[0];
    for attempt in 0..8 {
        let whole = chains.case(rng.next_u64(), index + attempt * 5);
        for at in Placement::ALL.into_iter().filter(|at| at.rotation() != Rotation::Down) {
            let mut start = whole;
            let mut lift = |x: usize| {
                let y = start.height(x).checked_sub(1)?;
                start.get(x, y).inspect(|_| start.put(x, y, None))
            };
            let (partner, pivot) = (lift(at.partner_x()), lift(at.x()));
            let Some(pair) =
                pivot.zip(partner).and_then(|(pivot, partner)| Pair::new(pivot, partner))
            else {
                continue;
            };
            if is_still(&start) && oracle::game::reachable(&start).contains(at) {
                return Game::new(start, &[Turn::new(pair, at)]).expect("the field is settled");
            }
        }
    }
    Draft::new(rng, |rng, _| rng.between(8, 11))
        .ending([1, 1], 40, |_, played| played.outcome.chain.score)
}
