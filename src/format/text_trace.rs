//! The plain text of a trace: one board after another, so that it diffs well.
//! Users keep this text in their snapshots, so it must not change, not even with the language.

use std::fmt::{self, Display};

use super::Format;
use super::scene::{Event, Frame, Piece, Scene};
use crate::model::{Position, game, mayan, puyo};
use crate::words::Language::En;

impl<R: puyo::Variant> Display for puyo::Trace<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        R::scene(self).fmt(f)
    }
}

impl Display for mayan::Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        mayan::Rules::scene(self).fmt(f)
    }
}

impl Display for game::Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        game::Rules::scene(self).fmt(f)
    }
}

impl Display for Scene {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}: {}", self.title.text_in(En), self.outcome.text_in(En))?;
        let (rows, width) = (self.rows_in_use(), self.label_width());
        for frame in &self.frames {
            writeln!(f, "\n{}", frame.caption.text_in(En))?;
            for y in (0..rows).rev() {
                let cells =
                    (0..frame.columns.len()).map(|x| frame.cell_text(Position { x, y }, width));
                writeln!(f, "{}", cells.collect::<String>().trim_end())?;
            }
        }
        Ok(())
    }
}

impl Scene {
    /// How many rows, from the bottom, show every piece; at least one.
    pub fn rows_in_use(&self) -> usize {
        let columns = self.frames.iter().flat_map(|frame| &frame.columns);
        columns
            .filter_map(|column| column.iter().rposition(Option::is_some))
            .max()
            .map_or(1, |top| top + 1)
    }

    /// The length of the longest label.
    pub fn label_width(&self) -> usize {
        let pieces = self.frames.iter().flat_map(|frame| frame.columns.iter().flatten().flatten());
        pieces.map(|piece| piece.label().len()).max().unwrap_or(1)
    }
}

impl Frame {
    /// A cell's label between its marks: `[R]` pops, ` 1>` moves right, `<1 ` left, `*R*` differs.
    pub fn cell_text(&self, at: Position, width: usize) -> String {
        let (open, close) = match &self.event {
            Event::Pop(cells) if cells.contains(&at) => ('[', ']'),
            Event::Differ(cells) if cells.contains(&at) => ('*', '*'),
            Event::Swap { from, to } if *from == at && to.x > at.x => (' ', '>'),
            Event::Swap { from, .. } if *from == at => ('<', ' '),
            _ => (' ', ' '),
        };
        let label = self.columns[at.x][at.y].map_or_else(|| ".".into(), Piece::label);
        format!("{open}{label:>width$}{close}")
    }
}

impl Piece {
    /// Its letter or number.
    pub fn label(self) -> String {
        match self {
            Self::Puyo(letter) => letter.to_string(),
            Self::Block(colour) => colour.to_string(),
        }
    }
}
