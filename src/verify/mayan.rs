use std::time::Duration;

use super::difference::{Columns, Difference};
use super::{ContestLimits, Verified, features, output};
use crate::cases::shrink::Reach;
use crate::format::scene::Piece;
use crate::model::mayan::{
    Answer, Board, Case, Direction, HEIGHT, MAX_MOVES, Move, Rules, Trace, WIDTH,
};
use crate::model::parts::{Part, Parts, Played};
use crate::model::{RuleSet, counted};
use crate::oracle;

impl Verified for Rules {
    const TIME_LIMIT: Duration = Duration::from_secs(10);
    const CONTEST_LIMITS: Option<ContestLimits> =
        Some(ContestLimits { time: Duration::from_secs(3), memory_mib: 128 });
    const PARTS: &'static [Part] = &[Part::Moves, Part::Steps];
    const CONTEST_PARTS: &'static [Part] = &[Part::Moves];

    fn measure(case: &Case, answer: &Answer) -> (&'static str, usize) {
        let kind = if answer.moves().is_some() { "n, with a solution" } else { "n, with none" };
        (kind, case.moves())
    }

    fn is_answer_shaped(numbers: &[i64]) -> bool {
        numbers == [-1] || numbers.len().is_multiple_of(3)
    }

    fn printed(trace: &Trace, parts: Parts) -> String {
        let steps: Vec<_> = trace.turns.iter().flatten().map(|turn| *turn.after()).collect();
        let (moves, start) = (&Self::answer_of(trace), &trace.case.board);
        parts.text(&Played { links: 0, score: 0, moves, start, steps: &steps })
    }

    fn replayed(self, case: &Case, answer: &Answer) -> Trace {
        let replay = |moves: &[Move]| oracle::mayan::replay(&case.board, moves.iter().copied());
        Trace { rules: self, case: *case, turns: answer.moves().map(replay) }
    }

    fn difference(self, trace: &Trace, parts: Parts, printed: &[u8]) -> Option<Difference> {
        let (numbers, turns) = (output::numbers(printed).ok()?, trace.turns.as_deref());
        let Some((moves, steps)) = read_parts(parts, &numbers) else {
            let summary = format!(
                "The output cannot be read: each move has a board of {WIDTH} columns, each ended by 0."
            );
            return parts.has(Part::Steps).then(|| Difference::without_boards(None, summary));
        };
        let (turns, start) = (turns.unwrap_or_default(), &trace.case.board);
        let right: Vec<_> = turns.iter().map(|turn| columns(turn.after())).collect();
        let of_steps = Difference::of_steps("move", &columns(start), [&right, &steps], 0)
            .filter(|_| parts.has(Part::Steps));
        // Past the shorter list of moves, `explain_wrong` or the steps say all that is known.
        let wrong_move = turns.iter().zip(moves).position(|(turn, &line)| {
            let (x, y, g) = turn.played.line();
            line != [x as i64, y as i64, g.into()]
        });
        let is_first = |&place: &usize| of_steps.as_ref().is_none_or(|it| it.step > Some(place));
        let Some(place) = wrong_move.filter(is_first) else { return of_steps };
        let ([x, y, g], step) = (moves[place], place + 1);
        let what = format!("The program's move {step} is {x} {y} {g}, not {}", turns[place].played);
        let before = turns[..place].last().map_or(start, |turn| turn.after());
        let played = legal_move(self, before, moves[place]).ok();
        let replayed = played.map(|played| columns(&oracle::mayan::after(before, played)));
        Some(match steps.get(place).cloned().or(replayed) {
            Some(board) => Difference::new(Some(step), &what, [right[place].clone(), board], 0),
            None => Difference::without_boards(Some(step), what + "."),
        })
    }

    fn explain_wrong(self, case: &Case, numbers: &[i64]) -> Option<String> {
        Some(explain_wrong(self, case, numbers))
    }

    fn features(trace: &Trace) -> Vec<String> {
        features::mayan::of(trace)
    }

    fn after_first_step(trace: &Trace) -> Option<Case> {
        let [first, _, ..] = trace.turns.as_deref()? else { return None };
        Some(Case { board: *first.after(), moves: trace.case.moves - 1 })
    }

    /// Other wrong answers have a move to point at, which `difference` and `explain_wrong` do.
    fn locate_fault(trace: &Trace, numbers: &[i64], passes_rest: bool) -> Option<String> {
        let turns = trace.turns.as_deref().filter(|_| numbers == [-1])?;
        let first = turns.first()?.played;
        match (turns.len(), passes_rest) {
            (1, _) => Some(format!("It never tries the move {first}, or plays it wrongly.")),
            (_, true) => Some(format!(
                "Given the board after move 1, {first}, it is right. So it never tries that move, \
                 plays it wrongly, or gives up on the way."
            )),
            _ => None,
        }
    }

    fn is_quick_to_predict(case: &Case) -> bool {
        case.moves() <= 3 || case.board.blocks().count() <= 12
    }

    /// Far candidates are many, so skip the unsolvable ones, which few programs get wrong.
    fn is_worth_running(case: &Case, reach: Reach) -> bool {
        !case.board.is_empty()
            && (reach == Reach::Near || Self::Statement.expected(case).moves().is_some())
    }

    fn how_to_follow(self) -> Option<&'static str> {
        Some(match self.allows_every_swap() {
            true => {
                "To follow the statement, remove the test that skips a swap of two blocks of one \
                 colour. Such a swap changes nothing, but it is legal and uses up a move."
            }
            false => "To follow the original, skip every swap of two blocks of one colour.",
        })
    }

    fn caveat(self) -> Option<&'static str> {
        let caveat = "it never swaps two blocks of one colour. Luogu may reject that";
        (!self.allows_every_swap()).then_some(caveat)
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

/// Explains what is wrong with `numbers`, an output already known to differ from the answer.
fn explain_wrong(rules: Rules, case: &Case, numbers: &[i64]) -> String {
    if numbers == [-1] {
        return "-1, but there is a solution".into();
    }
    let (moves, rest) = numbers.as_chunks::<3>();
    if !rest.is_empty() {
        return format!(
            "{}, which is neither -1 nor three a move",
            counted(numbers.len(), "number")
        );
    }
    if moves.len() != case.moves() {
        return format!("wrong number of moves: {}, but n is {}", moves.len(), case.moves);
    }
    let mut board = case.board;
    for (number, &[x, y, g]) in (1..).zip(moves) {
        match legal_move(rules, &board, [x, y, g]) {
            Ok(played) => board = oracle::mayan::after(&board, played),
            Err(cause) => return format!("move {number} ({x} {y} {g}) is illegal: {cause}"),
        }
    }
    match board.blocks().count() {
        0 => "a valid solution, but not the first in order".into(),
        left => format!("{} left after the last move", counted(left, "block")),
    }
}

fn legal_move(rules: Rules, board: &Board, [x, y, g]: [i64; 3]) -> Result<Move, &'static str> {
    let direction = match g {
        1 => Direction::Right,
        -1 => Direction::Left,
        _ => return Err("the direction is neither 1 nor -1"),
    };
    let place = usize::try_from(x).ok().zip(usize::try_from(y).ok());
    let played =
        place.and_then(|(x, y)| Move::new(x, y, direction)).ok_or("it leaves the board")?;
    let colour = board.get(played.x, played.y).ok_or("no block is there")?;
    if !rules.allows_every_swap() && board.get(played.target_x(), played.y) == Some(colour) {
        return Err("the original rules never swap two blocks of one colour");
    }
    Ok(played)
}
