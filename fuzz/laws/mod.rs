//! The laws that the fuzz targets check. The property tests include this folder too.
//! Each one panics on a fault, and names the case.

pub mod encoding;
pub mod engines;
pub mod game;
pub mod mutate;
pub mod text;

use std::sync::LazyLock;

use chainfall::internals::audit::{Audit, Setup};
use chainfall::internals::check::{Checked, Solved};
use chainfall::internals::{Rng, Variant, Verified, mayan_oracle, play_api};
use chainfall::mayan;
use chainfall::puyo::{Boj, Field, Trace, Tsu};

/// Both of Mayan's rule sets.
pub const MAYAN_RULES: [mayan::Rules; 2] = [mayan::Rules::Original, mayan::Rules::Statement];

/// The choices that an input does not spell out. Costly checks are picked this way and
/// not by a byte of the input, which its mutants would inherit.
fn rng_for(bytes: &[u8]) -> Rng {
    Rng::new(
        bytes.iter().fold(0, |hash: u64, &byte| hash.wrapping_mul(257).wrapping_add(byte.into())),
    )
}

/// Whole chains under both rule sets, alone and in a batch.
pub fn puyo_chain(bytes: &[u8]) {
    let mut rng = rng_for(bytes);
    chain_and_batch(Boj, &encoding::field(bytes), &mut rng);
    chain_and_batch(Tsu, &encoding::field(bytes), &mut rng);
    // Copies of one field seldom fill a queue to just the level at which it could overflow.
    static FILLERS: LazyLock<Vec<Vec<Solved<Tsu>>>> =
        LazyLock::new(|| Tsu.queue_fillers().collect());
    if rng.one_in(64) {
        engines::batch_agrees(Tsu, FILLERS[rng.below(FILLERS.len())].iter().copied());
    }
}

fn chain_and_batch<R>(rules: R, field: &Field<R>, rng: &mut Rng)
where
    R: Variant + Verified<Case = Field<R>, Trace = Trace<R>>,
{
    let trace = engines::agree(rules, field);
    if !rng.one_in(4) {
        return;
    }
    // A field from along the chain ends after fewer links, and so leaves a batch sooner.
    let later =
        trace.links.get(rng.below(trace.links.len() + 1)).map_or(Field::EMPTY, |link| link.after);
    let solved =
        [(*field, R::answer_of(&trace)), (later, R::answer_of(&rules.reference_trace(&later)))];
    let most = if rng.one_in(16) { 700 } else { 40 };
    let (length, mix) = (rng.between(2, most), rng.between(1, 8));
    engines::batch_agrees(
        rules,
        (0..length).map(|_| solved[usize::from(rng.below(8) >= mix)].clone()),
    );
}

/// The play API, from any field.
pub fn puyo_play(bytes: &[u8]) {
    let mut rng = rng_for(bytes);
    match rng.below(4) {
        0 => _ = engines::agreed(play_api::chain::<Boj>(&encoding::field(bytes))),
        turns => engines::agreed(play_api::game(encoding::field(bytes), turns, &mut rng)),
    }
}

/// The turns of a game, from any field.
pub fn game_turns(bytes: &[u8]) {
    game::agrees(encoding::field(bytes), &mut rng_for(bytes));
}

/// Mayan moves and their cascades.
pub fn mayan_move(bytes: &[u8]) {
    let (board, mut rng) = (*encoding::case(bytes).board(), rng_for(bytes));
    let moves: Vec<_> = mayan_oracle::moves(&board, mayan::Rules::Statement).collect();
    for _ in 0..moves.len().min(4) {
        engines::move_agrees(&board, rng.pick(&moves));
    }
    let direction = rng.pick(&[mayan::Direction::Right, mayan::Direction::Left]);
    if let Some(played) = mayan::Move::new(rng.below(5), rng.below(7), direction) {
        engines::agreed(play_api::mayan_turn(rng.pick(&MAYAN_RULES), &board, played));
    }
}

/// The first Mayan solution, and the search for it, as far as a small budget reaches.
pub fn mayan_answer(bytes: &[u8]) {
    let (case, mut rng) = (encoding::case(bytes), rng_for(bytes));
    let rules = rng.pick(&MAYAN_RULES);
    let audit = Audit::new(rules, &case, if rng.one_in(128) { 20_000 } else { 600 });
    engines::passes(&audit, Setup::Shipped, &case, &mut rng);
    let setup = if rng.one_in(64) { Setup::CrampedThreaded } else { Setup::Cramped };
    engines::passes(&audit, setup, &case, &mut rng);

    let branches = mayan_oracle::moves(case.board(), rules).count();
    if branches.saturating_pow(case.moves() as u32) <= 500 && rng.one_in(8) {
        engines::agree(rules, &case);
    }
    // Counting the solution's moves one by one gives the fuzzer a reason to keep deep ones.
    for turn in audit.trace.iter().flat_map(|trace| trace.turns.iter().flatten()) {
        std::hint::black_box(turn);
    }
}

/// Puyo's readers and URL decoders.
pub fn puyo_text(text: &[u8]) {
    let mut rng = rng_for(text);
    let chunk = 1 + rng.below(40).pow(2);
    if rng.one_in(2) {
        text::puyo_readers_agree::<Boj>(text, chunk);
    } else {
        text::puyo_readers_agree::<Tsu>(text, chunk);
    }
}

/// Mayan's reader.
pub fn mayan_text(text: &[u8]) {
    text::readers_agree::<mayan::Rules>(text, rng_for(text).between(1, 200));
    text::case_is_as_written(text);
}
