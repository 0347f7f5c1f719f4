//! The text of a game, and its trace as a series of boards.

#[cfg(feature = "json")]
mod json;
mod text;

use super::extra_text::{Line, has_text};
use super::scanner::Scanner;
use super::scene::{Event, Frame, Scene};
use super::{Format, Layout, ParseError};
use crate::model::Position;
use crate::model::game::{Game, Rules, Trace};
use crate::model::puyo::{self, Field, Tsu, Variant, WIDTH};
use crate::words::{Message, say};

impl Format for Rules {
    fn read_case(scanner: &mut Scanner<'_>, _layout: Layout) -> Result<Game, ParseError> {
        text::read_game(scanner)
    }

    fn classify(line: &str, layout: Layout) -> Line {
        let is_turn = line
            .split(' ')
            .any(|word| text::pair(word).is_some() || text::placement(1, word).is_some());
        if !is_turn && has_text(line) && Tsu::classify(line, layout) == Line::Title {
            Line::Title
        } else {
            Line::Case
        }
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
        let mut frames = vec![added(say!("trace-start"), trace.game.start(), trace.game.start())];
        let turns = trace.game.turns().iter().zip(&trace.turns).zip(trace.fields());
        for (((turn, played), before), number) in turns.zip(1..) {
            frames.push(added(
                say!("trace-turn", number, placed = turn.placed()),
                before,
                &played.landed,
            ));
            let after_chain = played.links.last().map_or(&played.landed, |link| &link.after);
            if !played.links.is_empty() {
                frames.extend(
                    chain(&played.landed, played.links.clone())
                        .frames
                        .into_iter()
                        .take(played.links.len()),
                );
                let sent = played.outcome.sent;
                let caption = if played.outcome.is_all_clear {
                    say!("trace-all-clear", sent)
                } else {
                    say!("trace-sends", sent)
                };
                frames.push(added(caption, after_chain, after_chain));
            }
            if turn.garbage != [0; WIDTH] {
                let count: usize = turn.garbage.into_iter().map(usize::from).sum();
                frames.push(added(say!("trace-garbage", count), after_chain, &played.after));
            }
        }
        let outcomes = || trace.turns.iter().map(|played| played.outcome);
        let end = match outcomes().any(|outcome| outcome.is_dead) {
            true => say!("trace-dead"),
            false if trace.is_complete() => say!("trace-end"),
            false => say!("trace-impossible"),
        };
        frames.push(frame(end, trace.fields().last().expect("there is the start"), Event::End));
        let score: u64 = outcomes().map(|outcome| u64::from(outcome.chain.score)).sum();
        let sent: u32 = outcomes().map(|outcome| outcome.sent).sum();
        let outcome = say!("trace-turns", turns = trace.turns.len(), score, sent);
        Scene {
            title: say!("trace-title", puzzle = "game", rules = "tsu"),
            outcome,
            frames,
            ..chain(&Field::EMPTY, Vec::new())
        }
    }
}
