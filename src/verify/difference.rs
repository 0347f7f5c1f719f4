//! Where a wrong output first leaves the right one.

use crate::format::scene::{Event, Frame, Piece, Scene};
use crate::model::{Position, counted};

/// A board's cells, as `columns[x][y]`.
pub type Columns = Vec<Vec<Option<Piece>>>;

#[derive(Clone, Debug)]
pub struct Difference {
    /// The first link or move that differs, from 1, if the output shows which.
    pub step: Option<usize>,
    /// One or two sentences.
    pub summary: String,
    /// The right board and the program's, with the cells that differ marked.
    pub boards: Option<Scene>,
}

impl Difference {
    pub fn without_boards(step: Option<usize>, summary: String) -> Self {
        Self { step, summary, boards: None }
    }

    pub fn new(step: Option<usize>, what: &str, boards: [Columns; 2], hidden_rows: usize) -> Self {
        let [expected, actual] = boards;
        let places = expected.iter().enumerate();
        let places =
            places.flat_map(|(x, column)| (0..column.len()).map(move |y| Position { x, y }));
        let cells: Vec<_> =
            places.filter(|at| expected[at.x][at.y] != actual[at.x][at.y]).collect();
        let outcome = match cells.len() {
            0 => "The boards are the same".into(),
            1 => "1 cell differs".into(),
            count => format!("{} differ", counted(count, "cell")),
        };
        let frame = |caption: &str, columns| Frame {
            caption: caption.into(),
            columns,
            event: Event::Differ(cells.clone()),
            score: None,
        };
        let frames = vec![frame("expected", expected), frame("actual", actual)];
        let summary = format!("{what}. {outcome}.");
        Self {
            step,
            summary,
            boards: Some(Scene { title: what.into(), outcome, hidden_rows, frames }),
        }
    }

    /// The first step at which two series of boards part, given the board that both start from.
    pub fn of_steps(
        noun: &str,
        start: &Columns,
        [expected, actual]: [&[Columns]; 2],
        hidden_rows: usize,
    ) -> Option<Self> {
        let same = expected.iter().zip(actual).take_while(|(own, other)| own == other).count();
        let (step, before) = (same + 1, expected[..same].last().unwrap_or(start));
        let what = match (expected.get(same), actual.get(same)) {
            (None, None) => return None,
            (Some(_), Some(_)) => format!("The board after {noun} {step} is wrong"),
            (Some(_), None) => format!("The program stops before {noun} {step}"),
            (None, Some(_)) => format!("The program plays {noun} {step}, but there is none"),
        };
        let boards = [expected, actual].map(|steps| steps.get(same).unwrap_or(before).clone());
        Some(Self::new(Some(step), &what, boards, hidden_rows))
    }
}
