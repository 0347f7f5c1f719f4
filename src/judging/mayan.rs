//! Judging Mayan programs.

use std::time::Duration;

use super::difference::{Columns, Difference};
use super::output;
use super::own_play::{OwnPlay, Step};
use super::rules::{Judged, Limits, Reading};
use super::switches::Switches;
use crate::cases::shrink::Reach;
use crate::format::scene::Piece;
use crate::model::RuleSet;
use crate::model::mayan::{
    Answer, Board, Case, Direction, HEIGHT, MAX_MOVES, Move, Rules, Trace, WIDTH,
};
use crate::model::parts::{Part, Parts, Played};
use crate::oracle::{self, Oracle};
use crate::words::{Message, say};

impl Judged for Rules {
    const TIME_LIMIT: Duration = Duration::from_secs(10);
    const CONTEST_LIMITS: Option<Limits> =
        Some(Limits { time: Duration::from_secs(3), memory_mib: 128 });
    const PARTS: &'static [Part] = &[Part::Moves, Part::Steps];
    const CONTEST_PARTS: &'static [Part] = &[Part::Moves];

    fn size(case: &Case, answer: &Answer) -> (&'static str, usize) {
        (
            if answer.moves().is_some() { "by-moves-solved" } else { "by-moves-unsolved" },
            case.moves(),
        )
    }

    fn looks_like_answer(numbers: &[i64]) -> bool {
        let (moves, rest) = numbers.as_chunks::<3>();
        numbers == [-1] || rest.is_empty() && moves.iter().all(|[_, _, g]| matches!(g, 1 | -1))
    }

    /// With every swap allowed, the port would take minutes on a large board.
    fn run_port(self, case: &Case) {
        std::hint::black_box(Self::Original.reference_trace(case));
    }

    fn printed(trace: &Trace, parts: Parts, _: Switches) -> String {
        let steps: Vec<_> = trace.turns.iter().flatten().map(|turn| *turn.after()).collect();
        let (moves, start) = (&Self::answer_of(trace), &trace.case.board);
        parts.text(&Played { links: 0, score: 0, moves, start, steps: &steps })
    }

    fn replayed(self, case: &Case, answer: &Answer) -> Trace {
        let replay = |moves: &[Move]| oracle::mayan::replay(&case.board, moves.iter().copied());
        Trace { rules: self, case: *case, turns: answer.moves().map(replay) }
    }

    fn difference(
        self,
        trace: &Trace,
        parts: Parts,
        _: Switches,
        printed: &[u8],
    ) -> Option<Difference> {
        let (numbers, turns) = (output::numbers(printed).ok()?, trace.turns.as_deref());
        let Some((moves, steps)) = read_parts(parts, &numbers) else {
            let what = say!("boards-unreadable", columns = WIDTH);
            return parts.has(Part::Steps).then(|| Difference::without_boards(None, what));
        };
        let (turns, start) = (turns.unwrap_or_default(), &trace.case.board);
        let right: Vec<_> = turns.iter().map(|turn| columns(turn.after())).collect();
        let of_steps = Difference::of_steps(Self::PUZZLE, &columns(start), [&right, &steps], 0)
            .filter(|_| parts.has(Part::Steps));
        // Past the shorter list of moves, `explain_wrong` or the steps say all that is known.
        let wrong_move = turns.iter().zip(moves).position(|(turn, &line)| {
            let (x, y, g) = turn.played.line();
            line != [x as i64, y as i64, g.into()]
        });
        let is_first = |&place: &usize| of_steps.as_ref().is_none_or(|it| it.step > Some(place));
        let are_moves = parts.has(Part::Steps)
            || moves.len() == turns.len()
            || Self::looks_like_answer(&numbers);
        let Some(place) = wrong_move.filter(is_first).filter(|_| are_moves) else {
            return of_steps;
        };
        let ([x, y, g], step) = (moves[place], place + 1);
        let what = say!(
            "move-differs",
            step,
            actual = format!("{x} {y} {g}"),
            expected = turns[place].played
        );
        let before = turns[..place].last().map_or(start, |turn| turn.after());
        let played = legal_move(self, before, moves[place], step).ok();
        let replayed = played.map(|played| columns(&oracle::mayan::after(before, played)));
        Some(match steps.get(place).cloned().or(replayed) {
            Some(board) => Difference::new(Some(step), what, [right[place].clone(), board], 0),
            None => Difference::without_boards(Some(step), what),
        })
    }

    fn explain_wrong(self, case: &Case, numbers: &[i64]) -> Option<Message> {
        let (moves, rest) = numbers.as_chunks::<3>();
        if numbers == [-1] {
            return Some(say!("solution-missed"));
        } else if !rest.is_empty() {
            return Some(say!("not-moves", numbers = numbers.len()));
        } else if moves.len() != case.moves() {
            // Other numbers, as from debugging, are not moves.
            let count = say!("wrong-move-count", moves = moves.len(), n = case.moves);
            return Self::looks_like_answer(numbers).then_some(count);
        }
        let mut board = case.board;
        for (step, &line) in (1..).zip(moves) {
            match legal_move(self, &board, line, step) {
                Ok(played) => board = oracle::mayan::after(&board, played),
                Err(why) => return Some(why),
            }
        }
        Some(match board.blocks().count() {
            0 => say!("solution-not-first"),
            blocks => say!("blocks-left", blocks),
        })
    }

    fn own_play(self, trace: &Trace, numbers: &[i64]) -> Option<OwnPlay> {
        let (mut own, mut right) = (trace.case.board, trace.case.board);
        let step = |caption, own: &Board, right: &Board| Step {
            caption,
            place: None,
            own: columns(own),
            right: columns(right),
            marked: Vec::new(),
        };
        let mut steps = vec![step(say!("step-input"), &own, &right)];
        for (number, &line) in (1..=usize::from(MAX_MOVES)).zip(numbers.as_chunks().0) {
            let Ok(played) = legal_move(self, &own, line, number) else { break };
            own = oracle::mayan::after(&own, played);
            right =
                trace.turns.iter().flatten().nth(number - 1).map_or(right, |turn| *turn.after());
            steps.push(step(say!("step-move", number, played), &own, &right));
        }
        (steps.len() > 1).then_some(OwnPlay { steps, departure: None })
    }

    fn after_first_step(trace: &Trace) -> Option<Case> {
        let [first, _, ..] = trace.turns.as_deref()? else { return None };
        Some(Case { board: *first.after(), moves: trace.case.moves - 1 })
    }

    /// Other wrong answers have a move to point at, which `difference` and `explain_wrong` do.
    fn guess_wrong_step(trace: &Trace, numbers: &[i64], passes_rest: bool) -> Vec<Message> {
        match trace.turns.as_deref().filter(|_| numbers == [-1]) {
            Some([only]) => vec![say!("misses-only-move", played = only.played)],
            Some([first, ..]) if passes_rest => {
                vec![say!("misses-first-move", played = first.played)]
            }
            _ => Vec::new(),
        }
    }

    /// Far candidates are many, so skip the unsolvable ones, which few programs get wrong.
    fn is_worth_running(case: &Case, reach: Reach) -> bool {
        !case.board.is_empty()
            && (reach == Reach::Near || Self::Statement.expected(case).moves().is_some())
    }

    fn forbids_some_moves(self) -> bool {
        !self.allows_every_swap()
    }

    fn describe(reading: Reading<Self>, boards: usize) -> Vec<Message> {
        let rules = if let Reading::Rules(rules) = reading { rules } else { Self::default() };
        vec![say!("follows-rules", rules = rules.name(), boards)]
    }

    fn warning(self) -> Option<Message> {
        (self == Self::Original).then(|| say!("luogu-may-reject"))
    }

    fn how_to_follow(self) -> Option<Message> {
        Some(say!("how-to-follow", rules = self.name()))
    }
}

fn columns(board: &Board) -> Columns {
    (0..WIDTH).map(|x| (0..HEIGHT).map(|y| board.get(x, y).map(Piece::Block)).collect()).collect()
}

/// The moves and the boards among a program's numbers, if they have the shape that `parts` give.
fn read_parts(parts: Parts, numbers: &[i64]) -> Option<(&[[i64; 3]], Vec<Columns>)> {
    let split = |moves: usize| {
        let (lines, boards) = if parts.iter().next() == Some(Part::Moves) {
            numbers.split_at(3 * moves)
        } else {
            let (boards, lines) = numbers.split_at(numbers.len() - 3 * moves);
            (lines, boards)
        };
        Some((lines.as_chunks().0, read_boards(boards)?))
    };
    // No answer has more moves, and trying every count of a flood would take long.
    let most = (numbers.len() / 3).min(2 * usize::from(MAX_MOVES));
    match (parts.has(Part::Moves), parts.has(Part::Steps)) {
        (true, _) if numbers == [-1] => Some((&[], Vec::new())),
        (true, true) => (0..=most).find_map(|count| split(count).filter(|it| it.1.len() == count)),
        (true, false) => split(most).filter(|(_, boards)| boards.is_empty()),
        (false, _) => split(0),
    }
}

fn read_boards(numbers: &[i64]) -> Option<Vec<Columns>> {
    let column = |numbers: &[i64]| {
        let (&0, colours) = numbers.split_last()? else { return None };
        let block = |&colour| u8::try_from(colour).ok().map(|colour| Some(Piece::Block(colour)));
        let mut cells: Vec<_> = colours.iter().map(block).collect::<Option<_>>()?;
        cells.resize(HEIGHT, None);
        (colours.len() <= HEIGHT).then_some(cells)
    };
    let all: Columns = numbers.split_inclusive(|&n| n == 0).map(column).collect::<Option<_>>()?;
    all.len().is_multiple_of(WIDTH).then(|| all.chunks(WIDTH).map(<[_]>::to_vec).collect())
}

/// The move that a program printed as its move number `step`, or why that is illegal.
fn legal_move(
    rules: Rules,
    board: &Board,
    [x, y, g]: [i64; 3],
    step: usize,
) -> Result<Move, Message> {
    let illegal = |why: &str| say!("illegal-move", why, step, played = format!("{x} {y} {g}"));
    let direction = match g {
        1 => Direction::Right,
        -1 => Direction::Left,
        _ => return Err(illegal("direction")),
    };
    let place = usize::try_from(x).ok().zip(usize::try_from(y).ok());
    let played =
        place.and_then(|(x, y)| Move::new(x, y, direction)).ok_or_else(|| illegal("outside"))?;
    let colour = board.get(played.x, played.y).ok_or_else(|| illegal("empty"))?;
    if !rules.allows_every_swap() && board.get(played.target_x(), played.y) == Some(colour) {
        return Err(illegal("equal"));
    }
    Ok(played)
}
