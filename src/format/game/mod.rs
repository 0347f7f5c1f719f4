//! The text of a game, and its trace as a series of boards.

#[cfg(feature = "json")]
mod json;
mod text;

use super::extra_text::{Line, has_text};
use super::scanner::Scanner;
use super::scene::{Event, Frame, Scene};
use super::{Format, Layout, ParseError};
use crate::model::game::{Game, Rules, Trace};
use crate::model::puyo::{self, Field, Tsu, Variant, WIDTH};
use crate::model::{Position, counted};
use crate::words::{Message, say};

impl Format for Rules {
    fn read_case(scanner: &mut Scanner<'_>, _layout: Layout) -> Result<Game, ParseError> {
        text::read_game(scanner)
    }

    fn classify(line: &str, layout: Layout) -> Line {
        let is_turn = line.split(' ').any(|word| text::pair(word).is_some() || text::placement(1, word).is_some());
        if !is_turn && has_text(line) && Tsu::classify(line, layout) == Line::Title { Line::Title } else { Line::Case }
    }

    fn extra_input(_last_line: &str) -> Message {
        say!("game-extra-text")
    }

    fn share_url(game: &Game) -> Option<String> {
        Some(super::puyo::url::encode_game(game))
    }

    fn scene(trace: &Trace) -> Scene {
        let chain = |start: &Field<Tsu>, links| Tsu::scene(&puyo::Trace { start: *start, links });
        let frame = |caption, field: &Field<Tsu>, event| Frame {
            caption,
            event,
            ..chain(field, Vec::new()).frames.remove(0)
        };
        let added = |caption, before: &Field<Tsu>, after: &Field<Tsu>| {
            let cells = (0..WIDTH).flat_map(|x| (0..Tsu::HEIGHT).map(move |y| Position { x, y }));
            let new = cells.filter(|at| before.get(at.x, at.y) != after.get(at.x, at.y));
            frame(caption, after, Event::Differ(new.collect()))
        };
        let mut frames = vec![added("start".into(), trace.game.start(), trace.game.start())];
        let turns = trace.game.turns().iter().zip(&trace.turns).zip(trace.fields());
        for (((turn, played), before), number) in turns.zip(1..) {
            frames.push(added(format!("turn {number}: {}", turn.placed()), before, &played.landed));
            let after_chain = played.links.last().map_or(&played.landed, |link| &link.after);
            if !played.links.is_empty() {
                frames.extend(
                    chain(&played.landed, played.links.clone())
                        .frames
                        .into_iter()
                        .take(played.links.len()),
                );
                let all_clear = if played.outcome.is_all_clear { ", all clear" } else { "" };
                frames.push(added(
                    format!("sends {}{all_clear}", played.outcome.sent),
                    after_chain,
                    after_chain,
                ));
            }
            if turn.garbage != [0; WIDTH] {
                let count: usize = turn.garbage.into_iter().map(usize::from).sum();
                frames.push(added(format!("garbage: {count}"), after_chain, &played.after));
            }
        }
        let outcomes = || trace.turns.iter().map(|played| played.outcome);
        let end = match outcomes().any(|outcome| outcome.is_dead) {
            true => "dead",
            false if trace.is_complete() => "end",
            false => "the next turn is impossible",
        };
        frames.push(frame(
            end.into(),
            trace.fields().last().expect("there is the start"),
            Event::End,
        ));
        let score: u64 = outcomes().map(|outcome| u64::from(outcome.chain.score)).sum();
        let sent: u32 = outcomes().map(|outcome| outcome.sent).sum();
        let outcome =
            format!("{}, score {score}, sends {sent}", counted(trace.turns.len(), "turn"));
        Scene {
            title: "game, tsu rules".into(),
            outcome,
            frames,
            ..chain(&Field::EMPTY, Vec::new())
        }
    }
}
