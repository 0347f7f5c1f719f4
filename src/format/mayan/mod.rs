mod lines;
mod text;

use super::extra_text::Line;
use super::scanner::Scanner;
use super::scene::{Event, Frame, Piece, Scene};
use super::{Format, Layout, ParseError};
use crate::model::mayan::{Board, Case, HEIGHT, Rules, WIDTH};
use crate::model::{Position, RuleSet};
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
        let frame = |caption: Message, board: &Board, event: Event| {
            let cell = |x, y| board.get(x, y).map(Piece::Block);
            let columns = (0..WIDTH).map(|x| (0..HEIGHT).map(|y| cell(x, y)).collect()).collect();
            Frame { caption, columns, event, score: None }
        };
        let mut frames = Vec::new();
        let mut board = &trace.case.board;
        for (number, turn) in (1..).zip(trace.turns.iter().flatten()) {
            let from = Position { x: turn.played.x, y: turn.played.y };
            let to = Position { x: turn.played.target_x(), ..from };
            let caption = say!("trace-move", number, played = turn.played);
            frames.push(frame(caption, board, Event::Swap { from, to }));
            board = &turn.landed;
            for (link_number, link) in (1..).zip(&turn.links) {
                let caption =
                    say!("trace-clear", number, link = link_number, blocks = link.popped.len());
                frames.push(frame(caption, board, Event::Pop(link.popped.clone())));
                board = &link.after;
            }
        }
        let moves = trace.case.moves();
        let (last, outcome) = match trace.turns {
            Some(_) => (say!("trace-end"), say!("trace-solved", moves)),
            None => (say!("trace-start"), say!("trace-no-solution", moves)),
        };
        frames.push(frame(last, board, Event::End));
        Scene {
            title: say!("trace-title", puzzle = Self::PUZZLE, rules = trace.rules.name()),
            outcome,
            hidden_rows: 0,
            frames,
        }
    }
}
