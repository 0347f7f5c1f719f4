//! Boards as SVG: a strip of a whole trace, and single boards for the HTML page.

use super::palette::colour;
use crate::format::scene::{Event, Frame, Piece, Scene};
use crate::model::Position;

/// The side of a cell, and the rim around a board.
const CELL: usize = 24;
const RIM: usize = 4;
const MARGIN: usize = 16;
const LINE: usize = 16;
/// The characters in a caption's line.
const CAPTION_WIDTH: usize = 20;
/// The maximum width of a row of boards, so that a README shows it at nearly full size.
const ROW_WIDTH: usize = 1024;
const FONT: &str = "system-ui,Segoe UI,Helvetica,Arial,sans-serif";

/// One SVG of each scene's frames in rows. Its opaque background suits light and dark pages.
pub fn strips(scenes: &[Scene]) -> String {
    let (mut body, mut right, mut top) = (String::new(), 0, MARGIN);
    for scene in scenes {
        let heading = format!("{}: {}", scene.title, scene.outcome);
        // A generous width for a letter, since the reader's font is unknown.
        right = right.max(2 * MARGIN + 9 * heading.len());
        top += LINE;
        body += &format!(
            "<text x=\"{MARGIN}\" y=\"{top}\" font-size=\"15\" font-weight=\"600\">{}</text>\n",
            escape(&heading)
        );
        let (width, height) = board_size(scene);
        for frames in scene.frames.chunks(ROW_WIDTH / (width + MARGIN)) {
            top += MARGIN;
            let mut lines = 0;
            for (i, frame) in frames.iter().enumerate() {
                let left = MARGIN + i * (width + MARGIN);
                right = right.max(left + width + MARGIN);
                body += &format!("<g transform=\"translate({left} {top})\">\n");
                body += &board(scene, frame, None);
                for (n, line) in (1..).zip(frame.caption_lines(CAPTION_WIDTH)) {
                    let y = height + 2 + n * LINE;
                    body += &format!("<text x=\"{RIM}\" y=\"{y}\">{}</text>\n", escape(&line));
                    lines = lines.max(n);
                }
                body += "</g>\n";
            }
            top += height + lines * LINE;
        }
        top += MARGIN;
    }
    let title: Vec<_> =
        scenes.iter().map(|scene| format!("{}: {}", scene.title, scene.outcome)).collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{right}\" height=\"{top}\" \
         viewBox=\"0 0 {right} {top}\" role=\"img\" font-family=\"{FONT}\" font-size=\"12\" \
         fill=\"#e8eaf0\">\n<title>{}</title>\n\
         <rect width=\"{right}\" height=\"{top}\" rx=\"10\" fill=\"#12151c\"/>\n{body}</svg>\n",
        escape(&title.join("; "))
    )
}

/// One frame as inline SVG. Moved pieces carry their offset from `before`, for CSS to animate.
pub(super) fn element(scene: &Scene, frame: &Frame, before: Option<&Frame>) -> String {
    let (width, height) = board_size(scene);
    let row = |y| (0..frame.columns.len()).map(|x| frame.cell_text(Position { x, y }, 1)).collect();
    let rows: Vec<String> = (0..scene.rows_in_use()).rev().map(row).collect();
    format!(
        "<svg viewBox=\"0 0 {width} {height}\" role=\"img\" aria-label=\"{}\">\n{}</svg>\n",
        escape(&rows.join("/")),
        board(scene, frame, before)
    )
}

/// Escapes text for an element's content or a double-quoted attribute.
pub(super) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// The rows drawn: those in use and an empty one, at least 4, up to the board's height.
fn rows_shown(scene: &Scene) -> usize {
    let height = scene.frames.first().map_or(0, |frame| frame.columns[0].len());
    (scene.rows_in_use() + 1).max(4).min(height)
}

fn board_size(scene: &Scene) -> (usize, usize) {
    let columns = scene.frames.first().map_or(0, |frame| frame.columns.len());
    (columns * CELL + 2 * RIM, rows_shown(scene) * CELL + 2 * RIM)
}

fn board(scene: &Scene, frame: &Frame, before: Option<&Frame>) -> String {
    let ((width, height), rows) = (board_size(scene), rows_shown(scene));
    let centre =
        |at: Position| (RIM + at.x * CELL + CELL / 2, height - RIM - at.y * CELL - CELL / 2);
    let mut svg =
        format!("<rect width=\"{width}\" height=\"{height}\" rx=\"6\" fill=\"#262b38\"/>\n");
    let hidden = (rows + scene.hidden_rows).saturating_sub(frame.columns[0].len());
    if hidden > 0 {
        let y = RIM + hidden * CELL;
        svg +=
            &format!("<path d=\"M0 {y}h{width}\" stroke=\"#aab2c5\" stroke-dasharray=\"4 3\"/>\n");
    }
    svg += "<g font-size=\"12\" font-weight=\"700\" text-anchor=\"middle\" fill=\"#12151c\">\n";
    for (x, column) in frame.columns.iter().enumerate() {
        let origins = before.map(|before| origins(before, x)).unwrap_or_default();
        let pieces = column.iter().enumerate().filter_map(|(y, piece)| Some((y, (*piece)?)));
        for (i, (y, piece)) in pieces.enumerate() {
            let at = Position { x, y };
            let pops = matches!(&frame.event, Event::Pop(cells) if cells.contains(&at));
            let shape = shape(piece, centre(at), pops);
            svg += &match origins.get(i).filter(|&&from| from != at) {
                Some(from) => {
                    let offset = |a: usize, b: usize| (a as isize - b as isize) * CELL as isize;
                    let (dx, dy) = (offset(from.x, x), offset(y, from.y));
                    format!("<g class=\"moved\" style=\"--x:{dx}px;--y:{dy}px\">{shape}</g>\n")
                }
                None => shape + "\n",
            };
        }
    }
    svg += "</g>\n";
    if let Event::Swap { from, to } = frame.event {
        svg += &swap_mark(centre(from), centre(to));
    }
    if let Event::Differ(cells) = &frame.event {
        svg.extend(cells.iter().map(|&at| difference_mark(centre(at))));
    }
    svg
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

/// A disc or a square with its label; or a burst, if it pops.
fn shape(piece: Piece, (x, y): (usize, usize), pops: bool) -> String {
    const BURST: &str = "m0-12 3.2 4.3 5.3-.8-.8 5.3 4.3 3.2-4.3 3.2.8 5.3-5.3-.8-3.2 4.3\
                         -3.2-4.3-5.3.8.8-5.3-4.3-3.2 4.3-3.2-.8-5.3 5.3.8z";
    let outline = match piece {
        _ if pops => format!(
            "path class=\"pops\" d=\"M{x} {y}{BURST}\" stroke=\"#fff\" stroke-width=\"1.5\" stroke-linejoin=\"round\""
        ),
        Piece::Puyo(_) => format!("circle cx=\"{x}\" cy=\"{y}\" r=\"11\""),
        Piece::Block(_) => {
            format!("rect x=\"{}\" y=\"{}\" width=\"22\" height=\"22\" rx=\"4\"", x - 11, y - 11)
        }
    };
    let (fill, label) = (colour(piece).css, escape(&piece.label()));
    format!("<{outline} fill=\"{fill}\"/><text x=\"{x}\" y=\"{}\">{label}</text>", y + 4)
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
