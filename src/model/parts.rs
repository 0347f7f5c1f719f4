//! What a solution under test prints for a case.

use std::fmt::{self, Display, Write};

/// One part of what a solution prints. It displays as `--compare` names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Part {
    /// Puyo: the number of links.
    Links,
    /// Puyo under Tsu: the chain's score.
    Score,
    /// Puyo: the final rows, top first.
    Field,
    /// Mayan: the moves, or `-1`.
    Moves,
    /// The board after each link of Puyo or each move of Mayan, as the contest writes a board.
    Steps,
    /// A game: the placements that are reachable before the turn, as 22 digits.
    Placements,
    /// A game: the garbage that the turn's chain sends.
    Sent,
    /// A game: 1 if the turn's chain has emptied the field, or else 0.
    AllClear,
    /// A game: 1 if the player is dead after the turn, or else 0.
    Dead,
}

impl Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase().replace("allclear", "all-clear"))
    }
}

impl Part {
    pub(crate) const ALL: [Self; 9] = [
        Self::Links,
        Self::Score,
        Self::Field,
        Self::Moves,
        Self::Steps,
        Self::Placements,
        Self::Sent,
        Self::AllClear,
        Self::Dead,
    ];

    pub(crate) fn is_board(self) -> bool {
        matches!(self, Self::Field | Self::Steps)
    }
}

/// Different parts, in the order in which they are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parts([Option<Part>; Part::ALL.len()]);

impl Parts {
    /// The parts of `list`, which has none twice.
    pub fn new(list: &[Part]) -> Self {
        Self(std::array::from_fn(|place| list.get(place).copied()))
    }

    /// The parts in order.
    pub fn iter(self) -> impl Iterator<Item = Part> {
        self.0.into_iter().flatten()
    }

    /// Whether `part` is printed.
    pub fn has(self, part: Part) -> bool {
        self.0.contains(&Some(part))
    }

    /// The text of these parts. Each board has a line of its own.
    pub fn text<B: Display>(self, played: &Played<'_, B>) -> String {
        let mut text = String::with_capacity(128);
        let mut is_after_number = false;
        let mut add = |item: &dyn Display, part: Part| {
            let is_number = matches!(part, Part::Links | Part::Score);
            if !text.is_empty() {
                text.push(if is_number && is_after_number { ' ' } else { '\n' });
            }
            is_after_number = is_number;
            if part.is_board() {
                text += one_line(item.to_string()).trim_end();
            } else {
                write!(text, "{item}").expect("a String takes any text");
            }
        };
        for part in self.iter() {
            match part {
                Part::Links => add(&played.links, part),
                Part::Score => add(&played.score, part),
                Part::Moves => add(played.moves, part),
                Part::Field => add(played.steps.last().unwrap_or(played.start), part),
                Part::Steps => played.steps.iter().for_each(|board| add(board, part)),
                _ => unreachable!("a game prints its own parts"),
            }
        }
        text
    }
}

/// All that can be printed of a case. A puzzle leaves the parts that it lacks at 0 or empty.
pub struct Played<'a, B> {
    pub links: usize,
    pub score: u64,
    pub moves: &'a dyn Display,
    pub start: &'a B,
    /// The board after each link or move.
    pub steps: &'a [B],
}

/// The text with a space for each line end.
pub fn one_line(text: String) -> String {
    let mut bytes = text.into_bytes();
    bytes.iter_mut().for_each(|byte| *byte = if *byte == b'\n' { b' ' } else { *byte });
    String::from_utf8(bytes).expect("only ASCII has changed")
}
