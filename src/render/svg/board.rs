//! One board as SVG shapes.

use crate::format::scene::{Event, Frame, Piece, Scene};
use crate::model::Position;
use crate::render::markup::escape;
use crate::render::palette::colour;
use crate::render::wording::GARBAGE;

/// The side of a cell.
const CELL: usize = 24;
/// The rim around the cells.
pub(super) const RIM: usize = 4;
/// A rim with room for the axes' numbers.
const NUMBERED_RIM: usize = 15;

/// The geometry that all the frames of a scene share.
pub(super) struct Board {
    columns: usize,
    rows: usize,
    /// How many of the rows drawn are hidden in the game.
    hidden_rows: usize,
    has_axes: bool,
}

impl Board {
    pub(super) fn of(scene: &Scene) -> Self {
        let cells = &scene.frames[0].columns;
        // The rows in use and an empty one, at least 4, up to the board's height.
        let rows = (scene.rows_in_use() + 1).max(4).min(cells[0].len());
        Self {
            columns: cells.len(),
            rows,
            hidden_rows: (rows + scene.hidden_rows).saturating_sub(cells[0].len()),
            // Only Mayan's moves name cells by their coordinates.
            has_axes: scene.has_blocks(),
        }
    }

    fn rim(&self) -> usize {
        if self.has_axes { NUMBERED_RIM } else { RIM }
    }

    pub(super) fn size(&self) -> (usize, usize) {
        (self.columns * CELL + 2 * self.rim(), self.rows * CELL + 2 * self.rim())
    }

    fn centre(&self, at: Position) -> (usize, usize) {
        let first = self.rim() + CELL / 2;
        (first + at.x * CELL, first + (self.rows - 1 - at.y) * CELL)
    }

    /// With the frame `before`, the shapes carry what the page needs to animate the step.
    pub(super) fn draw(&self, frame: &Frame, before: Option<&Frame>) -> String {
        let mut svg = self.background();
        if self.has_axes {
            svg += &self.axes();
        }
        svg += "<g font-size=\"12\" font-weight=\"700\" text-anchor=\"middle\" fill=\"#12151c\">\n";
        svg.extend((0..self.columns).map(|x| self.column(frame, before, x)));
        svg += "</g>\n";
        match &frame.event {
            Event::Swap { from, to } => svg += &swap_mark(self.centre(*from), self.centre(*to)),
            Event::Differ(cells) => {
                svg.extend(cells.iter().map(|&at| difference_mark(self.centre(at))));
            }
            Event::Pop(_) | Event::End => {}
        }
        svg
    }

    fn background(&self) -> String {
        let ((width, height), rim) = (self.size(), self.rim());
        let (across, down) = (self.columns * CELL, self.rows * CELL);
        let mut grid = String::new();
        grid.extend((0..=self.columns).map(|x| format!("M{} {rim}v{down}", rim + x * CELL)));
        grid.extend((0..=self.rows).map(|y| format!("M{rim} {}h{across}", rim + y * CELL)));
        let mut svg = format!(
            "<rect width=\"{width}\" height=\"{height}\" rx=\"6\" fill=\"#262b38\"/>\n\
             <path d=\"{grid}\" stroke=\"#333a4b\" stroke-width=\".6\"/>\n"
        );
        if self.hidden_rows > 0 {
            let depth = self.hidden_rows * CELL;
            svg += &format!(
                "<rect class=\"hidden-row\" x=\"{rim}\" y=\"{rim}\" width=\"{across}\" \
                 height=\"{depth}\" fill=\"#4a5268\"/>\n\
                 <path d=\"M0 {}h{width}\" stroke=\"#e8eaf0\" stroke-dasharray=\"4 3\"/>\n",
                rim + depth
            );
        }
        svg
    }

    fn axes(&self) -> String {
        let (width, height) = self.size();
        let (left, bottom) = (NUMBERED_RIM / 2, height - 5);
        let text = |x, y, label: &str| format!("<text x=\"{x}\" y=\"{y}\">{label}</text>");
        let column = |x| text(self.centre(Position { x, y: 0 }).0, bottom, &x.to_string());
        let row = |y| text(left, self.centre(Position { x: 0, y }).1 + 3, &y.to_string());
        format!(
            "<g class=\"axes\" font-size=\"9\" text-anchor=\"middle\" fill=\"#b9c0d2\">\
             {}{}<g font-style=\"italic\">{}{}</g></g>\n",
            (0..self.columns).map(column).collect::<String>(),
            (0..self.rows).map(row).collect::<String>(),
            text(width - left - 1, bottom, "x"),
            text(left, 11, "y"),
        )
    }

    fn column(&self, frame: &Frame, before: Option<&Frame>, x: usize) -> String {
        let origins = before.map(|before| origins(before, x)).unwrap_or_default();
        let cells = frame.columns[x].iter().enumerate();
        let pieces = cells.filter_map(|(y, piece)| Some((Position { x, y }, (*piece)?)));
        let draw = |(i, (at, piece)): (usize, (Position, Piece))| {
            let centre = self.centre(at);
            let mut svg = match &frame.event {
                // On its way here the piece is still whole: it pops only once all have landed.
                Event::Pop(cells) if cells.contains(&at) && before.is_some() => {
                    whole(piece, centre, " class=\"whole\" visibility=\"hidden\"")
                        + &popping(piece, centre)
                }
                Event::Pop(cells) if cells.contains(&at) => popping(piece, centre),
                _ => whole(piece, centre, ""),
            };
            let label = escape(&piece.label());
            svg += &format!("<text x=\"{}\" y=\"{}\">{label}</text>", centre.0, centre.1 + 4);
            match origins.get(i).filter(|&&from| from != at) {
                Some(from) => {
                    let offset = |a: usize, b: usize| (a as isize - b as isize) * CELL as isize;
                    let (dx, dy) = (offset(from.x, at.x), offset(at.y, from.y));
                    format!("<g class=\"moved\" style=\"--x:{dx}px;--y:{dy}px\">{svg}</g>\n")
                }
                None => svg + "\n",
            }
        };
        pieces.enumerate().map(draw).collect()
    }
}

/// Where the pieces of column `x` in the next frame come from, bottom first.
fn origins(frame: &Frame, x: usize) -> Vec<Position> {
    let cells = (0..frame.columns[x].len()).map(|y| Position { x, y });
    let sources = cells.filter_map(|at| match frame.event {
        Event::Pop(ref cells) if cells.contains(&at) => None,
        Event::Swap { from, to } if at == from => Some(to),
        Event::Swap { from, to } if at == to => Some(from),
        _ => Some(at),
    });
    sources.filter(|at| frame.columns[at.x][at.y].is_some()).collect()
}

/// A disc or a square, with any further `attributes`.
fn whole(piece: Piece, (x, y): (usize, usize), attributes: &str) -> String {
    let outline = match piece {
        Piece::Puyo(_) => format!("circle cx=\"{x}\" cy=\"{y}\" r=\"11\""),
        Piece::Block(_) => {
            format!("rect x=\"{}\" y=\"{}\" width=\"22\" height=\"22\" rx=\"4\"", x - 11, y - 11)
        }
    };
    format!("<{outline} fill=\"{}\"{attributes}/>", colour(piece).css)
}

/// A burst; or for garbage, which is only cleared by a pop beside it, a broken ring.
fn popping(piece: Piece, (x, y): (usize, usize)) -> String {
    const BURST: &str = "m0-12 3.2 4.3 5.3-.8-.8 5.3 4.3 3.2-4.3 3.2.8 5.3-5.3-.8-3.2 4.3\
                         -3.2-4.3-5.3.8.8-5.3-4.3-3.2 4.3-3.2-.8-5.3 5.3.8z";
    let fill = colour(piece).css;
    if piece == GARBAGE {
        return format!(
            "<g class=\"cleared\"><circle cx=\"{x}\" cy=\"{y}\" r=\"7.5\" fill=\"{fill}\"/>\
             <circle cx=\"{x}\" cy=\"{y}\" r=\"10.2\" fill=\"none\" stroke=\"#fff\" \
             stroke-width=\"1.5\" stroke-dasharray=\"4\"/></g>"
        );
    }
    format!(
        "<path class=\"pops\" d=\"M{x} {y}{BURST}\" stroke=\"#fff\" stroke-width=\"1.5\" \
         stroke-linejoin=\"round\" fill=\"{fill}\"/>"
    )
}

/// A frame around both cells, and an arrowhead between them.
fn swap_mark((from_x, y): (usize, usize), (to_x, _): (usize, usize)) -> String {
    let (left, top, middle) = (from_x.min(to_x) - CELL / 2, y - CELL / 2, from_x.midpoint(to_x));
    let head = if to_x > from_x { "m-4-6 9 6-9 6z" } else { "m4-6-9 6 9 6z" };
    format!(
        "<g class=\"swap\"><rect x=\"{left}\" y=\"{top}\" width=\"{}\" height=\"{CELL}\" rx=\"5\" \
         fill=\"none\" stroke=\"#fff\" stroke-width=\"2\"/>\
         <path d=\"M{middle} {y}{head}\" fill=\"#fff\" stroke=\"#12151c\"/></g>\n",
        2 * CELL
    )
}

/// A square around one cell.
fn difference_mark((x, y): (usize, usize)) -> String {
    let (left, top) = (x - CELL / 2, y - CELL / 2);
    format!(
        "<rect class=\"differs\" x=\"{left}\" y=\"{top}\" width=\"{CELL}\" height=\"{CELL}\" \
         rx=\"3\" fill=\"none\" stroke=\"#fff\" stroke-width=\"2.5\"/>\n"
    )
}
