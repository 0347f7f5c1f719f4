//! What the pictures say about a trace. The text trace's own captions are a fixed format.

use crate::format::scene::{Event, Frame, Piece, Scene, Score};
use crate::model::Position;

pub(super) const GARBAGE: Piece = Piece::Puyo('O');

impl Frame {
    /// How many coloured puyos pop, and how much garbage goes with them.
    fn popped(&self) -> (usize, usize) {
        let Event::Pop(cells) = &self.event else { return (0, 0) };
        let garbage = cells.iter().filter(|at| self.columns[at.x][at.y] == Some(GARBAGE)).count();
        (cells.len() - garbage, garbage)
    }

    /// The caption, with garbage counted apart since it does not score.
    pub(super) fn label(&self) -> String {
        match (self.score, self.popped()) {
            (Some(Score { link, points, total, .. }), (puyos, garbage @ 1..)) => format!(
                "link {link}: {puyos} pop, {garbage} garbage, score {points}, total {total}"
            ),
            _ => self.caption.clone(),
        }
    }

    /// The label in lines of at most `width` characters, broken between its clauses.
    pub(super) fn caption_lines(&self, width: usize) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for clause in self.label().split_inclusive([',', ':']) {
            match lines.last_mut() {
                Some(line) if line.len() + clause.len() <= width => *line += clause,
                _ => lines.push(clause.trim_start().into()),
            }
        }
        lines
    }

    /// The step spelt out: which block a move names, or how a link's score is made.
    pub(super) fn detail(&self) -> Option<String> {
        if let Event::Swap { from: Position { x, y }, to } = self.event {
            let side = if to.x > x { "right" } else { "left" };
            return Some(match self.columns[to.x][to.y] {
                Some(_) => format!("The block at x {x}, y {y} swaps with the one on its {side}."),
                None => format!("The block at x {x}, y {y} slides {side}."),
            });
        }
        let Score { bonuses: [power, colours, groups], points, .. } = self.score?;
        // The rules also cap the sum at 999, which no field has enough puyos to reach.
        let floor = if power + colours + groups == 0 { ", raised to 1" } else { "" };
        Some(format!(
            "10 × {} puyos × (chain power {power} + colour bonus {colours} \
             + group bonus {groups}{floor}) = {points}",
            self.popped().0
        ))
    }
}

impl Scene {
    fn pieces(&self) -> impl Iterator<Item = Piece> {
        self.frames.iter().flat_map(|frame| frame.columns.iter().flatten().flatten()).copied()
    }

    pub(super) fn has_blocks(&self) -> bool {
        self.pieces().any(|piece| matches!(piece, Piece::Block(_)))
    }

    /// For a scene with no steps, why there are none: a verdict and a sentence.
    pub(super) fn why_still(&self) -> Option<(&'static str, &'static str)> {
        (self.frames.len() == 1).then(|| match self.pieces().next() {
            Some(Piece::Block(_)) => (
                "No solution",
                "No sequence of exactly that many moves empties this board, so the answer is -1.",
            ),
            Some(Piece::Puyo(_)) if self.hidden_rows > 0 => {
                ("Nothing pops", "No four puyos of one colour are joined in rows 1 to 12.")
            }
            Some(Piece::Puyo(_)) => ("Nothing pops", "No four puyos of one colour are joined."),
            None => ("Nothing to play", "The board is empty."),
        })
    }

    /// The key to the scene's notation and marks: each term with its meaning.
    pub(super) fn key(&self) -> Vec<(&'static str, &'static str)> {
        let has_steps = self.frames.len() > 1;
        let is_mayan = self.has_blocks();
        let entries = [
            (
                is_mayan && has_steps,
                "x y g",
                "A move. The block in column x and row y, both from 0 at the bottom left, \
                 goes right if g is 1 and left if g is -1.",
            ),
            (is_mayan && has_steps, "Burst", "A block that clears, once every block has landed."),
            (!is_mayan && has_steps, "Burst", "A puyo that pops in this link."),
            (
                self.pieces().any(|piece| piece == GARBAGE),
                "O",
                "Garbage. A pop beside it clears it (a broken ring), and it scores nothing.",
            ),
            (
                self.hidden_rows > 0,
                "Row 13",
                "The hidden row, shaded when the stack is that high. \
                 A puyo there cannot pop or join a group until it falls.",
            ),
        ];
        entries.into_iter().filter(|entry| entry.0).map(|(_, term, text)| (term, text)).collect()
    }
}
