use std::cmp::Ordering;
use std::time::Duration;

use super::difference::{Columns, Difference};
use super::{ContestLimits, Dispute, Verified, features, output};
use crate::fast::Fast;
use crate::format::Format;
use crate::format::scene::Piece;
use crate::lanes::Backend;
use crate::model::parts::{Part, Parts, Played};
use crate::model::puyo::{Field, Link, Puyo, Trace, VISIBLE_ROWS, Variant, WIDTH};
use crate::oracle;

impl<R: Variant + Fast<Case = Field<R>, Answer = R::Printed, Trace = Trace<R>>> Verified for R {
    const TIME_LIMIT: Duration = Duration::from_secs(5);
    const CONTEST_LIMITS: Option<ContestLimits> = match R::HAS_SCORE {
        true => None,
        false => Some(ContestLimits { time: Duration::from_secs(1), memory_mib: 256 }),
    };
    const PARTS: &'static [Part] = match R::HAS_SCORE {
        true => &[Part::Links, Part::Score, Part::Field, Part::Steps],
        false => &[Part::Links, Part::Field, Part::Steps],
    };
    const CONTEST_PARTS: &'static [Part] =
        if R::HAS_SCORE { &[Part::Links, Part::Score] } else { &[Part::Links] };
    const DISPUTE: Option<Dispute> = match R::HAS_GARBAGE {
        true => Some(Dispute {
            about: "garbage in row 13 lies above a puyo that pops",
            ours: "keeps that garbage, as chainfall and puyoai do",
            theirs: "clears that garbage, as some simulators do; chainfall keeps it",
        }),
        false => None,
    };

    fn measure(_field: &Field<R>, answer: &R::Printed) -> (&'static str, usize) {
        ("links", R::links_in(*answer).into())
    }

    fn is_answer_shaped(numbers: &[i64]) -> bool {
        numbers.len() == 1 + usize::from(R::HAS_SCORE)
    }

    fn features(trace: &Trace<R>) -> Vec<String> {
        features::puyo::of(trace)
    }

    fn after_first_step(trace: &Trace<R>) -> Option<Field<R>> {
        let [first, _, ..] = &trace.links[..] else { return None };
        Some(first.after)
    }

    fn locate_fault(trace: &Trace<R>, numbers: &[i64], passes_rest: bool) -> Option<String> {
        let right = trace.links.len();
        let printed = numbers.first().and_then(|&links| usize::try_from(links).ok())?;
        let by_count = match printed.cmp(&right) {
            Ordering::Less => Some(format!(
                "It stops before link {}, so it goes wrong there or earlier.",
                printed + 1
            )),
            _ if right == 0 && printed > 0 => {
                Some("Nothing pops here, but it counts a link.".into())
            }
            Ordering::Greater => Some(format!(
                "The chain ends after link {right}, so it counts a link twice or pops one too many."
            )),
            Ordering::Equal => None,
        };
        let by_rest = passes_rest.then(|| {
            "Given the field after link 1, it is right. So look at how it pops that link and lets \
             the puyos fall, and at what it keeps from one link to the next."
                .into()
        });
        by_count.into_iter().chain(by_rest).reduce(|first, second| format!("{first}\n{second}"))
    }

    fn printed(Trace { start, links }: &Trace<R>, parts: Parts) -> String {
        let steps: Vec<_> = links.iter().map(|link| link.after).collect();
        let score = links.iter().filter_map(|link| link.score).map(u64::from).sum();
        parts.text(&Played { links: links.len(), score, moves: &"", start, steps: &steps })
    }

    fn replayed(self, field: &Field<R>, _answer: &R::Printed) -> Trace<R> {
        Trace { start: *field, links: oracle::puyo::links(field) }
    }

    /// Such garbage tops its column and joins no group, so only the boards change.
    fn dissenting_trace(self, trace: &Trace<R>) -> Option<Trace<R>> {
        let (mut dissent, mut before) = (None, trace.start);
        for number in 0..trace.links.len() {
            let link = &dissent.as_ref().unwrap_or(trace).links[number];
            let mut after = link.after;
            if let Some(bared) = without_disputed_garbage(&before, link) {
                let later = self.fast_trace(&bared, Backend::current()).links;
                let links = &mut dissent.get_or_insert_with(|| trace.clone()).links[number..];
                for (link, new) in links.iter_mut().zip(later) {
                    (link.popped, link.after) = (new.popped, new.after);
                }
                after = links[0].after;
            }
            before = after;
        }
        dissent
    }

    fn difference(self, trace: &Trace<R>, parts: Parts, printed: &[u8]) -> Option<Difference> {
        if !parts.iter().any(Part::is_board) {
            return None;
        }
        let Some((steps, field)) = read_boards::<R>(parts, printed) else {
            let summary = format!(
                "The output's boards cannot be read: each is {} words of {WIDTH} cells, top row first.",
                R::HEIGHT
            );
            return Some(Difference::without_boards(None, summary));
        };
        let scene = <R as Format>::scene(trace);
        let right: Vec<Columns> = scene.frames.into_iter().map(|frame| frame.columns).collect();
        let (links, hidden_rows) = (right.len() - 1, scene.hidden_rows);
        let of_steps = |steps: &[Columns]| {
            Difference::of_steps("link", &right[0], [&right[1..], steps], hidden_rows)
        };
        if let Some(found) = of_steps(&steps).filter(|_| parts.has(Part::Steps)) {
            return Some(found);
        }
        let Some(field) = field.filter(|field| *field != right[links]) else {
            let summary = "The boards are right; only a number differs.".into();
            return Some(Difference::without_boards(None, summary));
        };
        let (step, what) = match right.iter().position(|board| *board == field) {
            _ if parts.has(Part::Steps) => {
                (None, "Every link is right, but not the final field".into())
            }
            Some(played) => return of_steps(&right[1..=played]),
            None if links == 0 => (None, "Nothing pops, but the program's field changes".into()),
            None if links == 1 => (Some(1), "The board after link 1, the last, is wrong".into()),
            None => (None, format!("The board after all {links} links is wrong")),
        };
        Some(Difference::new(step, &what, [right[links].clone(), field], hidden_rows))
    }
}

/// The field less any garbage in the hidden row above a puyo that `link` pops, if it has some.
fn without_disputed_garbage<R: Variant>(before: &Field<R>, link: &Link<R>) -> Option<Field<R>> {
    let is_garbage = |x, y| before.get(x, y) == Some(Puyo::Garbage);
    let mut bared = *before;
    for at in link.popped.iter().filter(|at| at.y + 1 == VISIBLE_ROWS) {
        if is_garbage(at.x, VISIBLE_ROWS) && !is_garbage(at.x, at.y) {
            bared.put(at.x, VISIBLE_ROWS, None);
        }
    }
    (bared != *before).then_some(bared)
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
