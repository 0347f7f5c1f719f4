//! The boards that a program itself went through, and the lines of its source that a report names.

pub mod departure;
pub mod habits;
pub mod log;
pub mod trace;

use super::difference::Columns;
use crate::format::scene::{Event, Frame, Scene};
use crate::judging::output;
use crate::model::Position;
use crate::words::{Message, say};

/// A line of a program's source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    /// Which of the [`Sources`] it is in.
    pub file: usize,
    /// Its number, from 1.
    pub line: usize,
}

/// The name and the text of each file of a program.
#[derive(Clone, Debug, Default)]
pub struct Sources(pub Vec<(String, String)>);

impl Sources {
    /// The line without its indent, safe to print.
    pub fn text(&self, Place { file, line }: Place) -> String {
        let text = self.0[file].1.lines().nth(line.wrapping_sub(1)).unwrap_or_default();
        output::shown(text.trim().as_bytes(), 300)
    }

    /// Such as `sol.py:21`.
    pub fn name(&self, Place { file, line }: Place) -> String {
        format!("{}:{line}", self.0[file].0)
    }

    /// The place and what is said of it, with the line below.
    pub fn quoted(&self, place: Place, what: &str) -> String {
        format!("{}: {what}\n    {}", self.name(place), self.text(place))
    }
}

/// One of a program's boards, beside the right one.
#[derive(Clone, Debug)]
pub struct Step {
    pub caption: Message,
    /// The line that finished this board, if the program was watched.
    pub place: Option<Place>,
    pub own: Columns,
    pub right: Columns,
    /// The cells that the report speaks of.
    pub marked: Vec<Position>,
}

#[derive(Clone, Debug)]
pub struct OwnPlay {
    /// The first is the input.
    pub steps: Vec<Step>,
    /// The first step that the rules cannot give.
    pub departure: Option<usize>,
}

impl OwnPlay {
    /// The program's boards and the right ones, with the same number of rows in use.
    pub fn scene(&self) -> Scene {
        let frames = self.steps.iter().flat_map(|step| {
            let own = say!("caption-own", step = step.caption);
            let frame = |caption, columns: &Columns, marked| Frame {
                caption,
                columns: columns.clone(),
                event: Event::Differ(marked),
                score: None,
            };
            [
                frame(own, &step.own, step.marked.clone()),
                frame(say!("caption-right"), &step.right, Vec::new()),
            ]
        });
        Scene {
            title: say!("title-own-play"),
            outcome: say!("caption-right"),
            hidden_rows: 0,
            frames: frames.collect(),
        }
    }
}
