//! The pieces' colours. All are light enough for the black label that every piece carries.

use crate::format::scene::Piece;

pub(super) struct Colour {
    pub(super) css: &'static str,
    /// The nearest colour in the 256-colour terminal palette.
    #[cfg_attr(not(any(feature = "cli", feature = "internals")), expect(dead_code))]
    pub(super) ansi: u8,
}

const COLOURS: [Colour; 12] = [
    Colour { css: "#ff6b6b", ansi: 203 },
    Colour { css: "#51d07a", ansi: 78 },
    Colour { css: "#5cabff", ansi: 75 },
    Colour { css: "#c88cff", ansi: 177 },
    Colour { css: "#ffd84d", ansi: 221 },
    Colour { css: "#c3c8d0", ansi: 251 },
    Colour { css: "#ff9f43", ansi: 215 },
    Colour { css: "#5fe3e0", ansi: 80 },
    Colour { css: "#ffb0d9", ansi: 218 },
    Colour { css: "#c2e05a", ansi: 149 },
    Colour { css: "#c49a6c", ansi: 137 },
    Colour { css: "#f5f2e8", ansi: 255 },
];

pub(super) fn colour(piece: Piece) -> &'static Colour {
    let index = match piece {
        Piece::Puyo(letter) => "RGBPY".find(letter).unwrap_or(5),
        Piece::Block(number) => usize::from(number.saturating_sub(1)),
    };
    &COLOURS[index % COLOURS.len()]
}
