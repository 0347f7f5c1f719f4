//! The Mayan references on a [`Board`].

use super::Oracle;
use crate::model::mayan::{Answer, Board, Case, Link, Move, Rules, Trace, Turn};
use crate::model::{Position, RuleSet};
use crate::reference::mayan::{self as port, Line};
use crate::reference::{bound, memo};

impl Oracle for Rules {
    fn reference_trace(self, case: &Case) -> Trace {
        trace_of(self, case, port::solve(case.moves(), &case.board.cells, self.allows_every_swap()))
    }

    fn affordable_answer(self, case: &Case) -> Option<Answer> {
        // The search that assumes less goes first.
        let trace = memo_trace_within(case, self, 20_000)
            .or_else(|| bounded_trace_within(case, self, 10_000_000, |_, _| {}));
        trace.as_ref().map(Self::answer_of)
    }
}

/// The port's trace, found by the memoised search.
pub fn memo_trace(case: &Case, rules: Rules) -> Trace {
    memo_trace_within(case, rules, u64::MAX).expect("no search plays 2^64 moves")
}

/// Like [`memo_trace`], but gives up after playing `budget` moves.
pub fn memo_trace_within(case: &Case, rules: Rules, budget: u64) -> Option<Trace> {
    let lines =
        memo::solve(case.moves(), &case.board.cells, rules.allows_every_swap(), budget, |_, _| {
            true
        });
    Some(trace_of(rules, case, lines.ok()?))
}

/// Like [`memo_trace_within`], but also prunes by the plain lower bound. `on_open` is shown
/// each board, with its moves left, that the bound does not rule out.
pub fn bounded_trace_within(
    case: &Case,
    rules: Rules,
    budget: u64,
    mut on_open: impl FnMut(Board, usize),
) -> Option<Trace> {
    let is_open = |&cells: &port::Columns, left| {
        bound::allows(&cells, left).then(|| on_open(Board { cells }, left)).is_some()
    };
    let lines =
        memo::solve(case.moves(), &case.board.cells, rules.allows_every_swap(), budget, is_open);
    Some(trace_of(rules, case, lines.ok()?))
}

/// How far a board is from cleared: the steps across columns that its blocks need at least.
pub fn steps_needed(board: &Board) -> usize {
    bound::total_steps(&board.cells)
}

/// The moves that the port tries on `board`, in its order.
pub fn moves(board: &Board, rules: Rules) -> impl Iterator<Item = Move> {
    memo::moves(&board.cells, rules.allows_every_swap()).map(move_of)
}

/// The turns of `moves`, played one after another.
pub fn replay(start: &Board, moves: impl IntoIterator<Item = Move>) -> Vec<Turn> {
    let mut turns: Vec<Turn> = Vec::new();
    for played in moves {
        turns.push(play(turns.last().map_or(start, Turn::after), played));
    }
    turns
}

/// Plays and traces one move, even one that the rule set would skip.
pub fn play(board: &Board, played: Move) -> Turn {
    let mut scans = Vec::new();
    port::play(&board.cells, played.line(), |cells, rest| scans.push((Board { cells }, rest)));
    let link = |pair: &[(Board, port::Columns)]| {
        let (landed, rest) = &pair[0];
        let cleared = landed.blocks().filter(|&(x, y, _)| rest[x][y] == 0);
        Link { popped: cleared.map(|(x, y, _)| Position { x, y }).collect(), after: pair[1].0 }
    };
    Turn { played, landed: scans[0].0, links: scans.windows(2).map(link).collect() }
}

/// The board after one move: [`play`] without the cost of a trace.
pub fn after(board: &Board, played: Move) -> Board {
    Board { cells: port::play(&board.cells, played.line(), |_, _| {}) }
}

fn trace_of(rules: Rules, case: &Case, lines: Option<Vec<Line>>) -> Trace {
    let turns = lines.map(|lines| replay(&case.board, lines.into_iter().map(move_of)));
    Trace { rules, case: *case, turns }
}

fn move_of(line: Line) -> Move {
    Move::from_line(line).expect("the port's moves stay on the board")
}
