//! The record of a solution.

use super::{Board, Case, HEIGHT, Move, Rules, WIDTH};
use crate::scene::{Event, Frame, Piece, Scene, counted};
use crate::{Position, Puzzle};

/// Every move of the first solution. It displays as `--trace text` prints it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    /// The rule set.
    pub rules: Rules,
    /// The board and n.
    pub case: Case,
    /// The solution, if there is one.
    pub turns: Option<Vec<Turn>>,
}

/// One move and all that it sets off.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The move.
    pub played: Move,
    /// The board after the swap and its fall, before anything clears.
    pub landed: Board,
    /// The clears, in order.
    pub links: Vec<Link>,
}

/// One clear and the fall after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The cells that clear, ordered by column and then row.
    pub popped: Vec<Position>,
    /// The board after the fall.
    pub after: Board,
}

impl Turn {
    /// The board once it is still.
    pub fn after(&self) -> &Board {
        self.links.last().map_or(&self.landed, |link| &link.after)
    }
}

impl Trace {
    pub(super) fn scene(&self) -> Scene {
        let frame = |caption: String, board: &Board, event: Event| {
            let cell = |x, y| board.get(x, y).map(Piece::Block);
            let columns = (0..WIDTH).map(|x| (0..HEIGHT).map(|y| cell(x, y)).collect()).collect();
            Frame { caption, columns, event }
        };
        let mut frames = Vec::new();
        let mut board = &self.case.board;
        for (number, turn) in (1..).zip(self.turns.iter().flatten()) {
            let from = Position { x: turn.played.x, y: turn.played.y };
            let to = Position { x: turn.played.target_x(), ..from };
            frames.push(frame(
                format!("move {number}: {}", turn.played),
                board,
                Event::Swap { from, to },
            ));
            board = &turn.landed;
            for (link_number, link) in (1..).zip(&turn.links) {
                let caption =
                    format!("move {number}, link {link_number}: {} clear", link.popped.len());
                frames.push(frame(caption, board, Event::Pop(link.popped.clone())));
                board = &link.after;
            }
        }
        let (last, verdict) =
            if self.turns.is_some() { ("end", "solved") } else { ("start", "no solution") };
        frames.push(frame(last.into(), board, Event::End));
        Scene {
            title: format!("mayan, {} rules", self.rules.rules_name()),
            outcome: format!("{verdict} in {}", counted(self.case.moves(), "move")),
            hidden_rows: 0,
            frames,
        }
    }
}
