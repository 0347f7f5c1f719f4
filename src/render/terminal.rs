//! Boards in a terminal's colours.

use anstyle::{Ansi256Color, Style};

use super::layout::{self, Paint};
use super::palette::colour;
use crate::format::scene::{Piece, Scene};

const BLACK: Ansi256Color = Ansi256Color(16);

/// A heading, and the frames in rows that fit `columns` characters; at least one in a row.
pub fn side_by_side(scene: &Scene, columns: usize, coloured: bool) -> String {
    let boards = layout::boards(scene, columns, paint(coloured));
    format!("{}: {}\n{boards}", scene.title, scene.outcome)
}

/// How cells are dressed, with colours or without.
pub fn paint(coloured: bool) -> Paint {
    if coloured { in_colour } else { layout::unpainted }
}

fn in_colour(piece: Option<Piece>, text: String) -> String {
    let style = match piece {
        Some(piece) => BLACK.on(Ansi256Color(colour(piece).ansi)),
        None => Style::new().dimmed(),
    };
    format!("{style}{text}{style:#}")
}
