//! Judging Puyo programs.

use std::cmp::Ordering;
use std::time::Duration;

use super::difference::{Columns, Difference};
use super::output;
use super::rules::{Judged, Limits, Reading};
use crate::fast::Fast;
use crate::format::Format;
use crate::format::scene::Piece;
use crate::lanes::Backend;
use crate::model::parts::{Part, Parts, Played};
use crate::model::puyo::{Field, Kind, Link, Puyo, Trace, VISIBLE_ROWS, Variant, WIDTH};
use crate::oracle;
use crate::words::{Message, say};

impl<R: Variant + Fast<Case = Field<R>, Answer = R::Printed, Trace = Trace<R>>> Judged for R {
    const TIME_LIMIT: Duration = Duration::from_secs(5);
    const CONTEST_LIMITS: Option<Limits> = match R::KIND {
        Kind::Boj => Some(Limits { time: Duration::from_secs(1), memory_mib: 256 }),
        Kind::Tsu => None,
    };
    const PARTS: &'static [Part] = match R::KIND {
        Kind::Boj => &[Part::Links, Part::Field, Part::Steps],
        Kind::Tsu => &[Part::Links, Part::Score, Part::Field, Part::Steps],
    };
    const CONTEST_PARTS: &'static [Part] = match R::KIND {
        Kind::Boj => &[Part::Links],
        Kind::Tsu => &[Part::Links, Part::Score],
    };
    /// Some simulators clear garbage in row 13 when the puyo below it pops.
    const HAS_DISPUTE: bool = matches!(R::KIND, Kind::Tsu);

    fn size(_field: &Field<R>, answer: &R::Printed) -> (&'static str, usize) {
        ("by-links", R::links_in(*answer).into())
    }

    fn looks_like_answer(numbers: &[i64]) -> bool {
        numbers.len() == Self::CONTEST_PARTS.len()
    }

    fn describe(reading: Reading<R>, boards: usize) -> Message {
        match reading {
            Reading::Rules(_) => say!("keeps-hidden-garbage", boards),
            Reading::Disputed => say!("clears-hidden-garbage", boards),
        }
    }

    fn after_first_step(trace: &Trace<R>) -> Option<Field<R>> {
        let [first, _, ..] = &trace.links[..] else { return None };
        Some(first.after)
    }

    fn guess_wrong_step(trace: &Trace<R>, numbers: &[i64], passes_rest: bool) -> Vec<Message> {
        let (links, Ok(printed)) = (trace.links.len(), usize::try_from(numbers[0])) else {
            return Vec::new();
        };
        let by_count = match printed.cmp(&links) {
            Ordering::Less => Some(say!("too-few-links", printed, links)),
            Ordering::Greater => Some(say!("too-many-links", printed, links)),
            Ordering::Equal => None,
        };
        by_count.into_iter().chain(passes_rest.then(|| say!("right-after-first-link"))).collect()
    }

    fn printed(Trace { start, links }: &Trace<R>, parts: Parts) -> String {
        let steps: Vec<_> = links.iter().map(|link| link.after).collect();
        let score = links.iter().filter_map(|link| link.score).map(u64::from).sum();
        parts.text(&Played { links: links.len(), score, moves: &"", start, steps: &steps })
    }

    fn replayed(self, field: &Field<R>, _answer: &R::Printed) -> Trace<R> {
        Trace { start: *field, links: oracle::puyo::links(field) }
    }

    /// Garbage in row 13 has nothing above it and joins no group, so only the boards change.
    fn disputed_trace(self, trace: &Trace<R>) -> Option<Trace<R>> {
        let (mut disputed, mut before) = (None, trace.start);
        for number in 0..trace.links.len() {
            let link = &disputed.as_ref().unwrap_or(trace).links[number];
            let mut after = link.after;
            if let Some(cleared) = without_disputed_garbage(&before, link) {
                let later = self.fast_trace(&cleared, Backend::current()).links;
                let links = &mut disputed.get_or_insert_with(|| trace.clone()).links[number..];
                for (link, new) in links.iter_mut().zip(later) {
                    (link.popped, link.after) = (new.popped, new.after);
                }
                after = links[0].after;
            }
            before = after;
        }
        disputed
    }

    fn difference(self, trace: &Trace<R>, parts: Parts, printed: &[u8]) -> Option<Difference> {
        if !parts.iter().any(Part::is_board) {
            return None;
        }
        let Some((steps, field)) = read_boards::<R>(parts, printed) else {
            let what = say!("fields-unreadable", rows = R::HEIGHT, cells = WIDTH);
            return Some(Difference::without_boards(None, what));
        };
        let scene = <R as Format>::scene(trace);
        let right: Vec<Columns> = scene.frames.into_iter().map(|frame| frame.columns).collect();
        let (links, hidden_rows) = (right.len() - 1, scene.hidden_rows);
        let of_steps = |steps: &[Columns]| {
            Difference::of_steps(R::PUZZLE, &right[0], [&right[1..], steps], hidden_rows)
        };
        if let Some(found) = of_steps(&steps).filter(|_| parts.has(Part::Steps)) {
            return Some(found);
        }
        let Some(field) = field.filter(|field| *field != right[links]) else {
            return Some(Difference::without_boards(None, say!("only-a-number-differs")));
        };
        let (step, what) = match right.iter().position(|board| *board == field) {
            _ if parts.has(Part::Steps) => (None, say!("only-final-field-wrong")),
            Some(played) => return of_steps(&right[1..=played]),
            None => ((links == 1).then_some(1), say!("final-field-wrong", links)),
        };
        Some(Difference::new(step, what, [right[links].clone(), field], hidden_rows))
    }
}

/// The field without the garbage in row 13 that lies on a puyo that `link` pops, if there is any.
fn without_disputed_garbage<R: Variant>(before: &Field<R>, link: &Link<R>) -> Option<Field<R>> {
    let is_garbage = |x, y| before.get(x, y) == Some(Puyo::Garbage);
    let mut cleared = *before;
    for at in link.popped.iter().filter(|at| at.y + 1 == VISIBLE_ROWS) {
        if is_garbage(at.x, VISIBLE_ROWS) && !is_garbage(at.x, at.y) {
            cleared.put(at.x, VISIBLE_ROWS, None);
        }
    }
    (cleared != *before).then_some(cleared)
}

/// The steps and the final field in a program's output, if it has the shape that `parts` give.
fn read_boards<R: Variant>(
    parts: Parts,
    printed: &[u8],
) -> Option<(Vec<Columns>, Option<Columns>)> {
    let words: Vec<&[u8]> = output::words(printed).collect();
    let size = |part| match part {
        Part::Field => R::HEIGHT,
        Part::Steps => 0,
        _ => 1,
    };
    let spare = words.len().checked_sub(parts.iter().map(size).sum())?;
    let (mut rest, mut steps, mut field) = (&words[..], Vec::new(), None);
    for part in parts.iter() {
        let own = rest.split_off(..if part == Part::Steps { spare } else { size(part) })?;
        match part {
            Part::Steps => steps = own.chunks(R::HEIGHT).map(board::<R>).collect::<Option<_>>()?,
            Part::Field => field = Some(board::<R>(own)?),
            _ => {}
        }
    }
    rest.is_empty().then_some((steps, field))
}

fn board<R: Variant>(rows: &[&[u8]]) -> Option<Columns> {
    let cell = |byte: u8| {
        (byte != b'.').then_some(Piece::Puyo(if byte.is_ascii_graphic() {
            byte.into()
        } else {
            '?'
        }))
    };
    let column = |x: usize| rows.iter().rev().map(|row| cell(row[x])).collect();
    let is_board = rows.len() == R::HEIGHT && rows.iter().all(|row| row.len() == WIDTH);
    is_board.then(|| (0..WIDTH).map(column).collect())
}
