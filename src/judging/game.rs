//! Judging programs that play whole games.

use std::time::Duration;

use super::difference::Difference;
use super::output::{self, EITHER_DIGIT};
use super::puyo::{board, describe_hidden_garbage, has_garbage};
use super::rules::{Judged, Limits, Reading};
use super::switches::{Reach, Switches};
use crate::fast::Fast;
use crate::lanes::Backend;
use crate::model::game::{Answer, Game, Played, Row14, Rules, Trace};
use crate::model::parts::{Part, Parts, one_line};
use crate::model::puyo::{Field, Placement, Rotation, Tsu, VISIBLE_ROWS, Variant};
use crate::oracle::Oracle;
use crate::words::{Message, say};

impl Judged for Rules {
    const TIME_LIMIT: Duration = Duration::from_secs(5);
    const CONTEST_LIMITS: Option<Limits> = None;
    const PARTS: &'static [Part] = &[
        Part::Placements,
        Part::Links,
        Part::Score,
        Part::Sent,
        Part::AllClear,
        Part::Field,
        Part::Dead,
    ];
    const CONTEST_PARTS: &'static [Part] = &[Part::Links, Part::Score, Part::Field];
    const MUST_KEEP_TO_ONE_READING: bool = true;

    fn switched(self, switches: Switches) -> Self {
        let hidden_garbage = switches.hidden_garbage.unwrap_or(self.hidden_garbage);
        Self { row_14: switches.row_14.unwrap_or(self.row_14), hidden_garbage }
    }

    fn refuses(_switches: Switches, _parts: Parts) -> Option<Message> {
        None
    }

    /// A partner that is deleted and one that is kept differ only after a placement that `refuse` forbids.
    fn disputes(switches: Switches, parts: Parts) -> Vec<Switches> {
        let shows_row_14 = switches.reach == Some(Reach::Exact) && parts.has(Part::Placements);
        let row_14: &[_] = match switches.row_14 {
            None if shows_row_14 => &[Some(Row14::Delete), Some(Row14::Refuse)],
            set => &[set],
        };
        let each = row_14.iter().map(|&row_14| Switches { row_14, ..switches });
        each.flat_map(|it| if it.has_no_garbage { vec![it] } else { it.each_hidden_garbage() })
            .collect()
    }

    fn admits(self, game: &Game, switches: Switches) -> bool {
        let strictest = Switches { row_14: switches.row_14.or(Some(Row14::Refuse)), ..switches };
        let is_allowed = |switches: Switches| {
            let trace = self.switched(switches).fast_trace(game, Backend::current());
            let may_climb = switches.reach.unwrap_or_default() != Reach::Bounds;
            let mut turns = trace.fields().zip(game.turns());
            trace.is_complete()
                && turns.all(|(field, turn)| may_climb || !is_climb(field, turn.placement))
        };
        let has_garbage =
            has_garbage(game.start()) || game.turns().iter().any(|turn| turn.garbage != [0; 6]);
        !(switches.has_no_garbage && has_garbage)
            && strictest.each_hidden_garbage().into_iter().all(is_allowed)
    }

    fn printed(trace: &Trace, parts: Parts, switches: Switches) -> String {
        let line = |(before, played)| {
            Vec::from_iter(parts.iter().map(|part| text(part, before, played, switches))).join(" ")
        };
        Vec::from_iter(trace.fields().zip(&trace.turns).map(line)).join("\n")
    }

    fn replayed(self, game: &Game, _answer: &Answer) -> Trace {
        self.reference_trace(game)
    }

    fn difference(
        self,
        trace: &Trace,
        parts: Parts,
        switches: Switches,
        printed: &[u8],
    ) -> Option<Difference> {
        let mut words = output::words(printed);
        for ((before, played), turn) in trace.fields().zip(&trace.turns).zip(1..) {
            let size = |part| if part == Part::Field { Tsu::HEIGHT } else { 1 };
            let own = Vec::from_iter(
                parts.iter().map(|part| (part, Vec::from_iter(words.by_ref().take(size(part))))),
            );
            let right = |part| text(part, before, played, switches);
            let Some((part, found)) = own
                .iter()
                .find(|(part, found)| !output::matches(&found.join(&b' '), &right(*part)))
            else {
                continue;
            };
            let (expected, actual) = (right(*part), output::shown(&found.join(&b' '), 60));
            let what = match part {
                _ if found.is_empty() => say!("turn-part-missing", turn, part),
                Part::Field => say!("turn-field-wrong", turn),
                Part::Placements if actual.len() == expected.len() => {
                    wrong_placement(turn, &expected, &actual)?
                }
                _ => say!("turn-part-wrong", turn, part, expected, actual),
            };
            let after = right(Part::Field);
            let after = board::<Tsu>(&Vec::from_iter(output::words(after.as_bytes())));
            let field = own
                .iter()
                .find(|(part, _)| *part == Part::Field)
                .and_then(|(_, rows)| board::<Tsu>(rows));
            let difference = match after.zip(field) {
                Some(boards) => Difference::new(Some(turn), what, boards.into(), 1),
                None => Difference::without_boards(Some(turn), what),
            };
            return Some(Difference { part: Some(*part), ..difference });
        }
        Some(Difference::without_boards(None, say!("text-after-last-turn")))
    }

    fn size(game: &Game, _answer: &Answer) -> (&'static str, usize) {
        ("by-turns", game.turns().len())
    }

    fn describe(reading: Reading<Self>, boards: usize) -> Vec<Message> {
        let Reading::Disputed(switches) = reading else { return Vec::new() };
        let row_14 = switches.row_14.map(|row_14| match row_14 {
            Row14::Delete | Row14::Keep => say!("allows-row-14"),
            Row14::Refuse => say!("refuses-row-14"),
        });
        describe_hidden_garbage(switches, boards).into_iter().chain(row_14).collect()
    }
}

/// Whether a placement lies between the two bounds: a pair has to get over a column of 12, and may.
fn is_climb(field: &Field<Tsu>, at: Placement) -> bool {
    let heights = field.heights();
    let is_too_high = at.rotation() == Rotation::Down && heights[at.x()] == VISIBLE_ROWS;
    at.span().map(|x| heights[x]).max() == Some(VISIBLE_ROWS) && !is_too_high
}

fn text(part: Part, before: &Field<Tsu>, played: &Played, switches: Switches) -> String {
    let digit = |at: Placement| {
        let is_reached = played.placements.contains(at);
        let needs_row_14 =
            is_reached && at.rotation() == Rotation::Up && before.heights()[at.x()] == VISIBLE_ROWS;
        let is_free = match switches.reach.unwrap_or_default() {
            Reach::Exact => needs_row_14 && switches.row_14.is_none(),
            Reach::Bounds => is_climb(before, at),
            Reach::Unchecked => true,
        };
        char::from(if is_free { EITHER_DIGIT } else { b'0' + u8::from(is_reached) })
    };
    match part {
        Part::Placements => Placement::ALL.into_iter().map(digit).collect(),
        Part::Links => played.outcome.chain.links.to_string(),
        Part::Score => played.outcome.chain.score.to_string(),
        Part::Sent => played.outcome.sent.to_string(),
        Part::AllClear => u8::from(played.outcome.is_all_clear).to_string(),
        Part::Dead => u8::from(played.outcome.is_dead).to_string(),
        Part::Field => one_line(played.after.to_string()).trim_end().into(),
        Part::Moves | Part::Steps => unreachable!("a game has no such part"),
    }
}

fn wrong_placement(turn: usize, expected: &str, actual: &str) -> Option<Message> {
    let mut digits = Placement::ALL.iter().zip(expected.bytes().zip(actual.bytes()));
    let (at, (right, _)) = digits.find(|(_, (right, own))| !output::is_word(&[*own], &[*right]))?;
    let (x, side) = (at.x(), at.rotation().name());
    Some(match right {
        b'1' => say!("turn-placement-refused", turn, x, side),
        b'0' => say!("turn-placement-allowed", turn, x, side),
        _ => say!("turn-part-wrong", turn, part = Part::Placements, expected, actual),
    })
}
