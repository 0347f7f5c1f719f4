//! What the pictures say about a trace.

use crate::format::scene::{Event, Frame, Piece, Scene, Score};
use crate::model::Position;
use crate::words::{self, Message, say};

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
            (Some(Score { link, points, total, .. }), (puyos, garbage @ 1..)) => {
                say!("page-link-with-garbage", link, puyos, garbage, points, total).to_string()
            }
            _ => self.caption.to_string(),
        }
    }

    /// The label in lines of at most `width` characters, broken between its clauses.
    pub(super) fn caption_lines(&self, width: usize) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for clause in self.label().split_inclusive([',', ':', '，', '：']) {
            match lines.last_mut() {
                Some(line) if words::width(line) + words::width(clause) <= width => *line += clause,
                _ => lines.push(clause.trim_start().into()),
            }
        }
        lines
    }

    /// The step spelt out: which block a move names, or how a link's score is made.
    pub(super) fn detail(&self) -> Option<Message> {
        if let Event::Swap { from: Position { x, y }, to } = self.event {
            let side = if to.x > x { "right" } else { "left" };
            return Some(match self.columns[to.x][to.y] {
                Some(_) => say!("page-block-swaps", x, y, side),
                None => say!("page-block-slides", x, y, side),
            });
        }
        let Score { bonuses: [power, colours, groups], points, .. } = self.score?;
        // The rules also cap the sum at 999, which no field has enough puyos to reach.
        let (sum, puyos) = (power + colours + groups, self.popped().0);
        Some(say!("page-score", sum, puyos, power, colours, groups, points))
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
    pub(super) fn why_still(&self) -> Option<[Message; 2]> {
        (self.frames.len() == 1).then(|| match self.pieces().next() {
            Some(Piece::Block(_)) => [say!("page-no-solution"), say!("page-no-solution-reason")],
            Some(Piece::Puyo(_)) if self.hidden_rows > 0 => {
                [say!("page-no-pop"), say!("page-no-visible-pop-reason")]
            }
            Some(Piece::Puyo(_)) => [say!("page-no-pop"), say!("page-no-pop-reason")],
            None => [say!("page-empty"), say!("page-empty-reason")],
        })
    }

    /// The legend of the scene's notation and marks: each term with its meaning.
    pub(super) fn legend(&self) -> Vec<(Message, Message)> {
        let (has_steps, is_mayan) = (self.frames.len() > 1, self.has_blocks());
        let has_garbage = self.pieces().any(|piece| piece == GARBAGE);
        let entries = [
            (is_mayan && has_steps, say!("page-term-move"), say!("page-legend-move")),
            (is_mayan && has_steps, say!("page-term-burst"), say!("page-legend-block-burst")),
            (!is_mayan && has_steps, say!("page-term-burst"), say!("page-legend-puyo-burst")),
            (has_garbage, say!("page-term-garbage"), say!("page-legend-garbage")),
            (self.hidden_rows > 0, say!("page-term-hidden-row"), say!("page-legend-hidden-row")),
        ];
        entries.into_iter().filter(|entry| entry.0).map(|(_, term, text)| (term, text)).collect()
    }
}
