//! The play API against its references, for `check`, the property tests and the fuzz targets.

use std::fmt::Debug;

use super::compare::{Disagreement, guarded};
use crate::cases::Rng;
use crate::fast::puyo::{PlayOut, link};
use crate::lanes::Backend;
use crate::model::BoardErrorKind;
use crate::model::mayan::{self, Board, Move};
use crate::model::puyo::{Chain, Field, Pair, Placement, Puyo, Rotation, Tsu, Variant, WIDTH};
use crate::oracle::{self, puyo_play};

/// Compares the result of `call`, which `what` describes.
fn same<T: Debug + PartialEq>(
    backend: Backend,
    expected: &T,
    call: impl FnOnce() -> T,
    what: impl FnOnce() -> String,
) -> Result<(), Disagreement> {
    let got = guarded(backend, call)?;
    if got == *expected {
        return Ok(());
    }
    let detail = format!("{} differs\nreference: {expected:?}\nfast: {got:?}\n", what());
    Err(Disagreement { backend, detail })
}

/// What `call` returns on a copy of `field`, and the copy after it.
fn on_copy<R: Variant, T>(
    field: &Field<R>,
    call: impl FnOnce(&mut Field<R>) -> T,
) -> (T, Field<R>) {
    let mut copy = *field;
    (call(&mut copy), copy)
}

/// Compares the heights, the fall, each link and the whole chain. Returns the field after it.
pub fn chain<R: PlayOut>(start: &Field<R>) -> Result<Field<R>, Disagreement> {
    let top = |x| (0..R::HEIGHT).rfind(|&y| start.get(x, y).is_some()).map_or(0, |y| y + 1);
    let what = |call| move || format!("{call} on {start:?}");
    same(Backend::current(), &std::array::from_fn(top), || start.heights(), what("heights"))?;

    let (mut chain, mut end) = (Chain::default(), *start);
    while let Some((score, after)) = one_link(&end, chain.links)? {
        (chain.links, chain.score, end) = (chain.links + 1, chain.score + score, after);
    }
    let settled = ((), puyo_play::settled(start));
    for backend in Backend::available() {
        let settle = || on_copy(start, |field| link::settle(field, backend));
        same(backend, &settled, settle, what("settle"))?;
        let play_out = || on_copy(start, |field| R::play_out(field, backend));
        same(backend, &(chain, end), play_out, what("play_out"))?;
    }
    Ok(end)
}

/// Compares one link. Returns its score and the field after it, if anything pops.
fn one_link<R: Variant>(
    field: &Field<R>,
    earlier: u8,
) -> Result<Option<(u32, Field<R>)>, Disagreement> {
    let (pop, after) = puyo_play::link(field, earlier.into()).unzip();
    let expected = (pop, after.unwrap_or(*field));
    for backend in Backend::available() {
        let play = || on_copy(field, |field| link::play_link(field, earlier, backend));
        same(backend, &expected, play, || format!("play_link({earlier}) on {field:?}"))?;
    }
    Ok(expected.0.map(|pop| pop.score.unwrap_or(0)).zip(after))
}

/// Compares a pair's drop, which may be refused and then changes nothing. Returns the field after it.
pub fn pair(field: &Field<Tsu>, pair: Pair, at: Placement) -> Result<Field<Tsu>, Disagreement> {
    let expected = match puyo_play::with_pair(field, pair, at) {
        Some(after) => (Ok(()), after),
        None => (Err(BoardErrorKind::ColumnFull), *field),
    };
    let drop = || on_copy(field, |field| field.drop_pair(pair, at).map_err(|error| error.kind()));
    same(Backend::current(), &expected, drop, || format!("{pair:?} at {at:?} on {field:?}"))?;
    Ok(expected.1)
}

/// Compares a pair's placements.
pub fn placements(field: &Field<Tsu>, pair: Pair) -> Result<(), Disagreement> {
    let what = || format!("the list of placements of {pair:?} on {field:?}");
    let expected = puyo_play::placements(field, pair);
    same(Backend::current(), &expected, || field.placements(pair).collect(), what)
}

/// Compares a drop of garbage. Returns the field after it.
pub fn garbage(field: &Field<Tsu>, counts: [usize; WIDTH]) -> Result<Field<Tsu>, Disagreement> {
    let expected = ((), puyo_play::with_garbage(field, counts));
    let drop = || on_copy(field, |field| field.drop_garbage(counts));
    same(Backend::current(), &expected, drop, || format!("garbage {counts:?} on {field:?}"))?;
    Ok(expected.1)
}

/// Compares a few turns of a game from `field`: a pair or garbage, and then any chain.
pub fn game(mut field: Field<Tsu>, turns: usize, rng: &mut Rng) -> Result<(), Disagreement> {
    // A caller may give any link number, though no chain from this field would reach it.
    one_link(&field, rng.below(19) as u8)?;
    for _ in 0..turns {
        let colours = &Puyo::COLOURS[rng.below(4)..];
        let next = Pair::new(rng.pick(colours), rng.pick(colours)).expect("two colours");
        field = match Placement::new(rng.below(WIDTH), rng.pick(&Rotation::ALL)) {
            Some(at) => pair(&field, next, at)?,
            None => garbage(&field, std::array::from_fn(|_| garbage_count(rng)))?,
        };
        if rng.one_in(4) {
            placements(&field, next)?;
        }
        field = chain(&field)?;
    }
    Ok(())
}

/// Mostly a few, and now and then a number beside a power of two, where a narrow integer wraps.
fn garbage_count(rng: &mut Rng) -> usize {
    let power = 1u64.unbounded_shl(rng.between(1, 64) as u32);
    let large = usize::try_from(power.wrapping_add(rng.below(3) as u64).wrapping_sub(1));
    let any_height = rng.below(16);
    rng.pick(&[0, 0, 1, 2, any_height, large.unwrap_or(usize::MAX)])
}

/// Compares the legal moves, and `played`, which is refused unless it is one of them.
pub fn mayan_turn(rules: mayan::Rules, board: &Board, played: Move) -> Result<(), Disagreement> {
    let (backend, legal) = (Backend::current(), Vec::from_iter(oracle::mayan::moves(board, rules)));
    same(
        backend,
        &legal,
        || rules.legal_moves(board),
        || format!("the list of moves on {board:?}"),
    )?;
    let turn = legal.contains(&played).then(|| oracle::mayan::play(board, played));
    let play = || rules.play(board, played).map_err(|error| error.kind());
    let what = || format!("the move {played} on {board:?}");
    same(backend, &turn.ok_or(BoardErrorKind::IllegalMove), play, what)
}
