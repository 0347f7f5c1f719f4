//! Judging Puyo programs.

use std::cmp::Ordering;
use std::time::Duration;

use super::difference::{Columns, Difference};
use super::output;
use super::rules::{Judged, Limits, Reading};
use super::switches::Switches;
use crate::fast::Fast;
use crate::format::Format;
use crate::format::scene::Piece;
use crate::model::Position;
use crate::model::game::HiddenGarbage;
use crate::model::parts::{Part, Parts, Played};
use crate::model::puyo::{Field, Kind, Puyo, Trace, VISIBLE_ROWS, Variant, WIDTH};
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

    fn refuses(switches: Switches, parts: Parts) -> Option<Message> {
        match switches {
            Switches { reach: Some(_), .. } | Switches { row_14: Some(_), .. } => {
                Some(say!("switch-needs-game"))
            }
            Switches { hidden_garbage: None, .. } => None,
            _ if !R::HAS_GARBAGE => Some(say!("switch-needs-garbage")),
            _ => (!parts.iter().any(Part::is_board)).then(|| say!("switch-needs-boards")),
        }
    }

    /// Garbage in row 13 has nothing above it and joins no group, so only the boards can show it.
    fn disputes(switches: Switches, parts: Parts) -> Vec<Switches> {
        let is_shown = R::HAS_GARBAGE && parts.iter().any(Part::is_board);
        if is_shown { switches.each_hidden_garbage() } else { Vec::new() }
    }

    fn admits(self, field: &Field<R>, switches: Switches) -> bool {
        !(switches.has_no_garbage && has_garbage(field))
    }

    fn size(_field: &Field<R>, answer: &R::Printed) -> (&'static str, usize) {
        ("by-links", R::links_in(*answer).into())
    }

    fn looks_like_answer(numbers: &[i64]) -> bool {
        numbers.len() == Self::CONTEST_PARTS.len()
    }

    fn describe(reading: Reading<R>, boards: usize) -> Vec<Message> {
        let Reading::Disputed(switches) = reading else { return Vec::new() };
        Vec::from_iter(describe_hidden_garbage(switches, boards))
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

    fn printed(Trace { start, links }: &Trace<R>, parts: Parts, _: Switches) -> String {
        let steps: Vec<_> = links.iter().map(|link| link.after).collect();
        let score = links.iter().filter_map(|link| link.score).map(u64::from).sum();
        parts.text(&Played { links: links.len(), score, moves: &"", start, steps: &steps })
    }

    fn replayed(self, field: &Field<R>, _answer: &R::Printed) -> Trace<R> {
        Trace { start: *field, links: oracle::puyo::links(field) }
    }

    fn reread(trace: Trace<R>, switches: Switches) -> Trace<R> {
        // Most chains pop nothing under such garbage, and need not wait for the reference.
        let is_below_garbage = |at: &Position| {
            at.y + 1 == VISIBLE_ROWS && trace.start.get(at.x, VISIBLE_ROWS) == Some(Puyo::Garbage)
        };
        let may_differ = || trace.links.iter().flat_map(|link| &link.popped).any(is_below_garbage);
        match switches.hidden_garbage {
            Some(pops @ HiddenGarbage::Pops) if may_differ() => {
                Trace { links: oracle::puyo::tsu_links(&trace.start, pops), ..trace }
            }
            _ => trace,
        }
    }

    fn difference(
        self,
        trace: &Trace<R>,
        parts: Parts,
        _: Switches,
        printed: &[u8],
    ) -> Option<Difference> {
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

pub(super) fn has_garbage<R: Variant>(field: &Field<R>) -> bool {
    (0..WIDTH).any(|x| (0..R::HEIGHT).any(|y| field.get(x, y) == Some(Puyo::Garbage)))
}

pub(super) fn describe_hidden_garbage(switches: Switches, boards: usize) -> Option<Message> {
    Some(match switches.hidden_garbage? {
        HiddenGarbage::Stays => say!("keeps-hidden-garbage", boards),
        HiddenGarbage::Pops => say!("clears-hidden-garbage", boards),
    })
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

pub(super) fn board<R: Variant>(rows: &[&[u8]]) -> Option<Columns> {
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
