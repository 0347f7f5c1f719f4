mod lines;
mod text;

use super::extra_text::Line;
use super::scanner::Scanner;
use super::scene::{Event, Frame, Piece, Scene};
use super::{Format, Layout, ParseError};
use crate::model::mayan::{Board, Case, HEIGHT, Rules, WIDTH};
use crate::model::{Position, RuleSet, counted};
use crate::words::{Message, say};

impl Format for Rules {
    fn read_case(scanner: &mut Scanner<'_>, layout: Layout) -> Result<Case, ParseError> {
        text::read_case(scanner, layout)
    }

    fn classify(line: &str, _layout: Layout) -> Line {
        lines::classify(line)
    }

    fn extra_input(_last_line: &str) -> Message {
        say!("input-after-columns", width = WIDTH)
    }

    fn scene(trace: &Self::Trace) -> Scene {
        let frame = |caption: String, board: &Board, event: Event| {
            let cell = |x, y| board.get(x, y).map(Piece::Block);
            let columns = (0..WIDTH).map(|x| (0..HEIGHT).map(|y| cell(x, y)).collect()).collect();
            Frame { caption, columns, event, score: None }
        };
        let mut frames = Vec::new();
        let mut board = &trace.case.board;
        for (number, turn) in (1..).zip(trace.turns.iter().flatten()) {
            let from = Position { x: turn.played.x, y: turn.played.y };
            let to = Position { x: turn.played.target_x(), ..from };
            let caption = format!("move {number}: {}", turn.played);
            frames.push(frame(caption, board, Event::Swap { from, to }));
            board = &turn.landed;
            for (link_number, link) in (1..).zip(&turn.links) {
                let caption =
                    format!("move {number}, link {link_number}: {} clear", link.popped.len());
                frames.push(frame(caption, board, Event::Pop(link.popped.clone())));
                board = &link.after;
            }
        }
        let (last, verdict) =
            if trace.turns.is_some() { ("end", "solved") } else { ("start", "no solution") };
        frames.push(frame(last.into(), board, Event::End));
        Scene {
            title: format!("mayan, {} rules", trace.rules.name()),
            outcome: format!("{verdict} in {}", counted(trace.case.moves(), "move")),
            hidden_rows: 0,
            frames,
        }
    }
}
