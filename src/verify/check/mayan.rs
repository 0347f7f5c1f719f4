//! Checking one Mayan case: its answer, the search for it, and the moves on and near its board.

use super::{Checked, Column, Coverage, rng_for};
use crate::lanes::Backend;
use crate::model::RuleSet;
use crate::model::mayan::{
    Answer, Board, Case, Direction, HEIGHT, MAX_COLOUR, Move, Rules, Trace, WIDTH,
};
use crate::oracle::{self, Oracle};
use crate::verify::audit::{Audit, Setup};
use crate::verify::compare::{Disagreement, FastEngine, guarded};
use crate::verify::play;

/// The literal port is the oracle if its search has at most this many leaves, by estimate.
const PORT_LEAVES: u64 = 20_000;
/// The memo alone is tried on boards of up to this many blocks.
const MEMO_BLOCKS: usize = 13;
/// The oracles' budgets, in moves rather than time so that runs are deterministic.
const MEMO_MOVES: u64 = 100_000;
const BOUNDED_MOVES: u64 = 200_000;

impl Checked for Rules {
    const BATCH: u64 = 1;
    const COLUMNS: &'static [Column] = &[
        ("cases", |coverage| coverage.cases),
        ("solvable", |coverage| coverage.solved),
        ("by port", |coverage| coverage.by_port),
        ("by memo", |coverage| coverage.by_memo),
        ("by bound", |coverage| coverage.by_bound),
        ("by laws", |coverage| coverage.by_laws),
        ("audited", |coverage| coverage.audited),
        ("moves", |coverage| coverage.moves),
        ("cascade", |coverage| coverage.longest),
    ];

    fn check(
        self,
        engine: &FastEngine<Self>,
        case: &Case,
        coverage: &mut Coverage,
    ) -> Result<Answer, Disagreement> {
        let mut rng = rng_for(case);
        let mut nearby = compare_moves(engine, &case.board, coverage)?;
        rng.shuffle(&mut nearby);
        for board in nearby.iter().take(3) {
            compare_moves(engine, board, coverage)?;
        }

        let direction = rng.pick(&[Direction::Right, Direction::Left]);
        if let Some(played) = Move::new(rng.below(WIDTH), rng.below(HEIGHT), direction) {
            play::mayan_turn(self, &case.board, played)?;
        }

        let audit = Audit::new(self, case, BOUNDED_MOVES);
        let expected = expected_trace(self, engine, case, &audit, coverage)?;
        engine.compare_case(self, case, &expected)?;
        coverage.solved += u64::from(expected.turns.is_some());
        coverage.audited += audit.boards() as u64;
        for setup in [
            Setup::Shipped,
            Setup::Cramped,
            Setup::Cramped,
            Setup::Threaded,
            Setup::CrampedThreaded,
        ] {
            audit.run(engine.search, setup, &mut rng)?;
        }

        // The tail of an answer is the answer of the board after its first moves.
        let turns = expected.turns.as_deref().unwrap_or_default();
        for (played, turn) in (1..).zip(turns) {
            let case = Case { board: *turn.after(), moves: case.moves - played as u8 };
            let tail = Trace { rules: self, case, turns: Some(turns[played..].to_vec()) };
            engine.compare_case(self, &case, &tail).map_err(|mut fault| {
                fault.detail += &format!("on this tail of the solution:\n{case}");
                fault
            })?;
        }
        Ok(Self::answer_of(&expected))
    }
}

/// The trace of the oracle that assumes least, among those that can afford the case.
fn expected_trace(
    rules: Rules,
    engine: &FastEngine<Rules>,
    case: &Case,
    audit: &Audit,
    coverage: &mut Coverage,
) -> Result<Trace, Disagreement> {
    let branches = oracle::mayan::moves(&case.board, rules).count() as u64 + 2;
    if branches.saturating_pow(case.moves.into()) <= PORT_LEAVES {
        coverage.by_port += 1;
        Ok(rules.reference_trace(case))
    } else if case.board.blocks().count() <= MEMO_BLOCKS
        && let Some(trace) = oracle::mayan::memo_trace_within(case, rules, MEMO_MOVES)
    {
        coverage.by_memo += 1;
        Ok(trace)
    } else if let Some(trace) = &audit.trace {
        coverage.by_bound += 1;
        Ok(trace.clone())
    } else {
        coverage.by_laws += 1;
        lawful_trace(rules, engine, case)
    }
}

/// Compares every move of `board` on every back end, and returns the boards after them.
fn compare_moves(
    engine: &FastEngine<Rules>,
    board: &Board,
    coverage: &mut Coverage,
) -> Result<Vec<Board>, Disagreement> {
    let mut boards = Vec::new();
    for played in oracle::mayan::moves(board, Rules::Statement) {
        let expected = engine.compare_move(board, played)?;
        coverage.moves += 1;
        coverage.count_chain(expected.links.len());
        boards.push(*expected.after());
    }
    Ok(boards)
}

/// The fast engine's own answer, replayed by the oracle, if it obeys three laws. It is n legal
/// moves that clear the board. No earlier first move has a solution when it is searched by
/// itself. And the mirrored board, with other colours, has a solution exactly when this one does.
fn lawful_trace(
    rules: Rules,
    engine: &FastEngine<Rules>,
    case: &Case,
) -> Result<Trace, Disagreement> {
    let backend = Backend::current();
    let solve =
        |board, moves| guarded(backend, || (engine.answer)(rules, &Case { board, moves }, backend));
    let answer = solve(case.board, case.moves)?;
    let broken = |law: String| {
        Err(Disagreement { backend, detail: format!("{law}; the answer is\n{answer}\n") })
    };

    let turns =
        answer.moves().map(|moves| oracle::mayan::replay(&case.board, moves.iter().copied()));
    if let Some(turns) = &turns {
        let end = turns.iter().try_fold(&case.board, |board, turn| {
            oracle::mayan::moves(board, rules)
                .any(|legal| legal == turn.played)
                .then(|| turn.after())
        });
        if turns.len() != case.moves() || !end.is_some_and(Board::is_empty) {
            return broken("these are not n legal moves that clear the board".into());
        }
    }
    let first = answer.moves().and_then(|moves| moves.first().copied());
    for earlier in
        oracle::mayan::moves(&case.board, rules).take_while(|&other| Some(other) != first)
    {
        if solve(oracle::mayan::after(&case.board, earlier), case.moves - 1)?.moves().is_some() {
            return broken(format!("a solution starts with {earlier}"));
        }
    }
    let rename = |colour: u8| if colour == 0 { 0 } else { MAX_COLOUR + 1 - colour };
    let mut mirrored = Board { cells: case.board.cells.map(|column| column.map(rename)) };
    mirrored.cells.reverse();
    if solve(mirrored, case.moves)?.moves().is_some() != turns.is_some() {
        return broken("only one of the board and its mirror image has a solution".into());
    }
    Ok(Trace { rules, case: *case, turns })
}
