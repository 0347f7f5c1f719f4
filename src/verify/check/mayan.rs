//! Checking one Mayan case: the moves on and near its board, and its answer.

use super::{Checked, Column, Coverage};
use crate::lanes::Backend;
use crate::model::RuleSet;
use crate::model::mayan::{Answer, Board, Case, Rules, Trace};
use crate::oracle::{self, Oracle};
use crate::verify::compare::{Disagreement, FastEngine, guarded};

/// The literal port is the oracle if its search has at most this many leaves, by estimate.
const PORT_LEAVES: u64 = 20_000;
/// The memoised oracle's budget, in moves rather than time so that runs are deterministic.
const MEMO_MOVES: u64 = 200_000;

impl Checked for Rules {
    const BATCH: u64 = 1;
    const COLUMNS: &'static [Column] = &[
        ("cases", |coverage| coverage.cases),
        ("solvable", |coverage| coverage.solved),
        ("by port", |coverage| coverage.by_port),
        ("by memo", |coverage| coverage.by_memo),
        ("beyond both", |coverage| coverage.beyond),
        ("moves", |coverage| coverage.moves),
        ("longest cascade", |coverage| coverage.longest),
    ];

    fn check(
        self,
        engine: &FastEngine<Self>,
        case: &Case,
        coverage: &mut Coverage,
    ) -> Result<Answer, Disagreement> {
        let mut seen = vec![*case.board()];
        for next in compare_moves(engine, case.board(), coverage)? {
            if !seen.contains(&next) {
                seen.push(next);
                compare_moves(engine, &next, coverage)?;
            }
        }

        let branches = oracle::mayan::moves(case.board(), self).count() as u64 + 2;
        let expected = if branches.saturating_pow(case.moves() as u32) <= PORT_LEAVES {
            coverage.by_port += 1;
            self.reference_trace(case)
        } else if let Some(trace) = oracle::mayan::memo_trace_within(case, self, MEMO_MOVES) {
            coverage.by_memo += 1;
            trace
        } else {
            coverage.beyond += 1;
            replayed(self, engine, case)?
        };
        coverage.solved += u64::from(expected.turns.is_some());
        engine.compare_case(self, case, &expected).map(|()| Self::answer_of(&expected))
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

/// Replays the fast engine's solution with the oracle, and fails if it is not a valid one.
fn replayed(rules: Rules, engine: &FastEngine<Rules>, case: &Case) -> Result<Trace, Disagreement> {
    let backend = Backend::current();
    let claimed = guarded(backend, || (engine.trace)(rules, case, backend))?.turns;
    let turns = claimed
        .map(|turns| oracle::mayan::replay(case.board(), turns.iter().map(|turn| turn.played)));
    let trace = Trace { rules, case: *case, turns };
    if let Some(turns) = &trace.turns {
        let end = turns.iter().try_fold(case.board(), |board, turn| {
            oracle::mayan::moves(board, rules)
                .any(|allowed| allowed == turn.played)
                .then(|| turn.after())
        });
        if turns.len() != case.moves() || !end.is_some_and(Board::is_empty) {
            let answer = Rules::answer_of(&trace);
            let detail = format!("these are not n legal moves that clear the board:\n{answer}\n");
            return Err(Disagreement { backend, detail });
        }
    }
    Ok(trace)
}
