//! The first place where a wrong output differs from the right one.

use crate::format::scene::{Event, Frame, Piece, Scene};
use crate::model::Position;
use crate::model::parts::Part;
use crate::words::{Message, say};

/// A board's cells, as `columns[x][y]`.
pub type Columns = Vec<Vec<Option<Piece>>>;

#[derive(Clone, Debug)]
pub struct Difference {
    /// The first link, move or turn that differs, from 1, if the output shows which.
    pub step: Option<usize>,
    /// The first part of that turn that differs, in a game.
    pub part: Option<Part>,
    pub(super) what: Message,
    /// The right board and the program's, with the cells that differ marked.
    pub boards: Option<Scene>,
    pub cells: Vec<Position>,
}

impl Difference {
    pub fn without_boards(step: Option<usize>, what: Message) -> Self {
        Self { step, part: None, what, boards: None, cells: Vec::new() }
    }

    pub fn new(
        step: Option<usize>,
        what: Message,
        boards: [Columns; 2],
        hidden_rows: usize,
    ) -> Self {
        let [expected, actual] = boards;
        let places = expected.iter().enumerate();
        let places =
            places.flat_map(|(x, column)| (0..column.len()).map(move |y| Position { x, y }));
        let cells = Vec::from_iter(places.filter(|at| expected[at.x][at.y] != actual[at.x][at.y]));
        let frame = |caption: Message, columns| Frame {
            caption,
            columns,
            event: Event::Differ(cells.clone()),
            score: None,
        };
        let frames =
            vec![frame(say!("caption-expected"), expected), frame(say!("caption-actual"), actual)];
        let boards =
            Scene { title: say!("title-difference"), outcome: what.clone(), hidden_rows, frames };
        Self { step, part: None, what, boards: Some(boards), cells }
    }

    /// The first step at which two series of boards differ. Both begin after the board `start`.
    pub fn of_steps(
        puzzle: &str,
        start: &Columns,
        [expected, actual]: [&[Columns]; 2],
        hidden_rows: usize,
    ) -> Option<Self> {
        let same = expected.iter().zip(actual).take_while(|(own, other)| own == other).count();
        let (step, before) = (same + 1, expected[..same].last().unwrap_or(start));
        let what = match (expected.get(same), actual.get(same)) {
            (None, None) => return None,
            (Some(_), Some(_)) => say!("step-wrong", puzzle, step),
            (Some(_), None) => say!("step-missing", puzzle, step),
            (None, Some(_)) => say!("step-extra", puzzle, step),
        };
        let boards = [expected, actual].map(|steps| steps.get(same).unwrap_or(before).clone());
        Some(Self::new(Some(step), what, boards, hidden_rows))
    }

    /// What differs, in one or two sentences.
    pub fn summary(&self) -> String {
        match self.cells.len() {
            0 => self.what.to_string(),
            cells => format!("{} {}", self.what, say!("cells-differ", cells)),
        }
    }
}
