//! The play API against its references.

use chainfall::internals::{Backend, Rng, link, mayan_oracle, puyo_oracle};
use chainfall::mayan::{self, Board, Move};
use chainfall::puyo::{Chain, Field, Pair, Placement, Puyo, Rotation, Rules, Tsu};
use chainfall::{BoardErrorKind, Engine};

/// Heights, the fall, each link and the whole chain, on every back end.
pub fn chain_agrees<R: Rules>(start: &Field<R>) {
    let top = |x| (0..R::HEIGHT).rfind(|&y| start.get(x, y).is_some()).map_or(0, |y| y + 1);
    assert_eq!(start.heights(), std::array::from_fn(top), "{start:?}");

    let (settled, mut end) = (puyo_oracle::settled(start), *start);
    let mut chain = Chain::default();
    loop {
        let expected = puyo_oracle::link(&end, chain.links.into());
        for backend in Backend::available() {
            let mut got = end;
            let pop = link::play_link(&mut got, chain.links, backend);
            let after = expected.as_ref().map_or(end, |(_, after)| *after);
            assert_eq!(pop.as_ref(), expected.as_ref().map(|(pop, _)| pop), "{backend}: {end:?}");
            assert_eq!(got, after, "{backend}: {end:?}");
        }
        let Some((pop, after)) = expected else { break };
        chain.links += 1;
        chain.score += pop.score.unwrap_or(0);
        end = after;
    }
    for backend in Backend::available() {
        let [mut fallen, mut played] = [*start; 2];
        link::settle(&mut fallen, backend);
        assert_eq!(fallen, settled, "{backend}: {start:?}");
        assert_eq!(
            (R::play_out(&mut played, backend), played),
            (chain, end),
            "{backend}: {start:?}"
        );
    }
    assert_eq!(R::printed(chain).to_string(), R::default().solve(start, Engine::Fast).to_string());
}

/// A pair lands as the reference has it, or is refused and changes nothing.
pub fn pair_agrees(field: &Field<Tsu>, pair: Pair, at: Placement) -> Field<Tsu> {
    let mut got = *field;
    let outcome = got.drop_pair(pair, at).map_err(|error| error.kind());
    let expected = match puyo_oracle::with_pair(field, pair, at) {
        Some(after) => (Ok(()), after),
        None => (Err(BoardErrorKind::ColumnFull), *field),
    };
    assert_eq!((outcome, got), expected, "{pair:?} at {at:?} on {field:?}");
    got
}

/// A pair's placements are the reference's.
pub fn placements_agree(field: &Field<Tsu>, pair: Pair) {
    let got: Vec<_> = field.placements(pair).collect();
    assert_eq!(got, puyo_oracle::placements(field, pair), "{pair:?} on {field:?}");
}

/// Garbage lands as the reference has it.
pub fn garbage_agrees(field: &Field<Tsu>, counts: [usize; 6]) -> Field<Tsu> {
    let mut got = *field;
    got.drop_garbage(counts);
    assert_eq!(got, puyo_oracle::with_garbage(field, counts), "{counts:?} on {field:?}");
    got
}

/// A few turns of a game from `field`: a pair or garbage, and then any chain.
pub fn game_agrees(mut field: Field<Tsu>, turns: usize, rng: &mut Rng) {
    for _ in 0..turns {
        let colours = &Puyo::COLOURS[rng.below(4)..];
        let pair = Pair::new(rng.pick(colours), rng.pick(colours)).expect("two colours");
        field = match Placement::new(rng.below(6), rng.pick(&Rotation::ALL)) {
            Some(at) => pair_agrees(&field, pair, at),
            None => garbage_agrees(&field, std::array::from_fn(|_| rng.pick(&[0, 0, 1, 2, 15]))),
        };
        if rng.one_in(4) {
            placements_agree(&field, pair);
        }
        chain_agrees(&field);
        field.play_out();
    }
}

/// The legal moves are the port's, and `played` is played as by the port or refused.
pub fn mayan_turn_agrees(rules: mayan::Rules, board: &Board, played: Move) {
    let legal: Vec<_> = mayan_oracle::moves(board, rules).collect();
    assert_eq!(rules.legal_moves(board), legal, "{rules:?}: {board:?}");
    let expected = legal.contains(&played).then(|| mayan_oracle::play(board, played));
    let got = rules.play(board, played).map_err(|error| error.kind());
    assert_eq!(
        got,
        expected.ok_or(BoardErrorKind::IllegalMove),
        "{rules:?}: {played} on {board:?}"
    );
}
