//! Checking one Mayan case: the moves on and near its board, and its answer.

use super::subject::guarded;
use super::{Checked, Column, Subject, Tally};
use crate::Puzzle;
use crate::differential::compare::Disagreement;
use crate::lanes::Backend;
use crate::mayan::{Answer, Board, Case, Rules, Trace, Turn, deep_reference, reference};

/// The literal port answers if its search looks no larger than this many leaves.
const PORT_LEAVES: u64 = 20_000;
/// The moves that the memo oracle may play. Not a time, so that a run repeats exactly.
const MEMO_MOVES: u64 = 200_000;

impl Checked for Rules {
    const BATCH: u64 = 1;
    const COLUMNS: &'static [Column] = &[
        ("cases", |tally| tally.cases),
        ("solvable", |tally| tally.solved),
        ("by port", |tally| tally.by_port),
        ("by memo", |tally| tally.by_memo),
        ("beyond both", |tally| tally.beyond),
        ("moves", |tally| tally.moves),
        ("longest cascade", |tally| tally.longest),
    ];

    fn check(
        self,
        subject: &Subject<Self>,
        case: &Case,
        tally: &mut Tally,
    ) -> Result<Answer, Disagreement> {
        let mut seen = vec![*case.board()];
        for next in compare_moves(subject, case.board(), tally)? {
            if !seen.contains(&next) {
                seen.push(next);
                compare_moves(subject, &next, tally)?;
            }
        }

        let branches = deep_reference::moves(case.board(), self).count() as u64 + 2;
        let expected = if branches.saturating_pow(case.moves() as u32) <= PORT_LEAVES {
            tally.by_port += 1;
            reference::solve(case, self)
        } else if let Some(trace) = deep_reference::solve_within(case, self, MEMO_MOVES) {
            tally.by_memo += 1;
            trace
        } else {
            tally.beyond += 1;
            replayed(self, subject, case)?
        };
        tally.solved += u64::from(expected.turns.is_some());
        subject.compare_case(self, case, &expected)
    }
}

/// Compares every move of `board` on every back end, and returns the boards after them.
fn compare_moves(
    subject: &Subject<Rules>,
    board: &Board,
    tally: &mut Tally,
) -> Result<Vec<Board>, Disagreement> {
    let mut boards = Vec::new();
    for played in deep_reference::moves(board, Rules::Statement) {
        let expected = reference::play(board, played);
        for backend in Backend::available() {
            let got = guarded(backend, || (subject.play)(board, played, backend))?;
            if got != expected {
                let (expected, got) = (steps(&expected), steps(&got));
                let detail = format!(
                    "the move {played} differs on {board:?}\nreference:\n{expected}fast:\n{got}"
                );
                return Err(Disagreement { backend, detail });
            }
        }
        tally.moves += 1;
        tally.count_chain(expected.links.len());
        boards.push(*expected.after());
    }
    Ok(boards)
}

fn steps(turn: &Turn) -> String {
    let links = turn.links.iter().map(|link| {
        let cells: Vec<_> = link.popped.iter().map(|at| (at.x, at.y)).collect();
        format!("  clears {cells:?}, leaving {:?}\n", link.after)
    });
    format!("  lands as {:?}\n{}", turn.landed, links.collect::<String>())
}

/// The reference's trace of the fast engine's own solution, if that is a valid one.
fn replayed(rules: Rules, subject: &Subject<Rules>, case: &Case) -> Result<Trace, Disagreement> {
    let backend = Backend::current();
    let claimed = guarded(backend, || (subject.trace)(rules, case, backend))?.turns;
    let turns =
        claimed.map(|turns| reference::replay(case.board(), turns.iter().map(|turn| turn.played)));
    let trace = Trace { rules, case: *case, turns };
    if let Some(turns) = &trace.turns {
        let end = turns.iter().try_fold(case.board(), |board, turn| {
            deep_reference::moves(board, rules)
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
