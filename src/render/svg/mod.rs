//! Boards as SVG: a strip of a whole trace, and single boards for the HTML page.

mod board;

use self::board::{Board, RIM};
use crate::format::scene::{Frame, Scene};
use crate::model::Position;
use crate::render::markup::{escape, escaped};
use crate::words::say;

const MARGIN: usize = 16;
const LINE: usize = 16;
/// The characters in a caption's line.
const CAPTION_WIDTH: usize = 20;
/// The maximum width of a row of boards, so that a README shows it at nearly full size.
const ROW_WIDTH: usize = 1024;
const FONT: &str = "system-ui,Segoe UI,Helvetica,Arial,sans-serif";

/// One SVG of each scene's frames in rows. Its opaque background suits light and dark pages.
/// Unless the scenes are `the_whole_input`, its first line says that the rest is missing.
pub fn strips(scenes: &[Scene], the_whole_input: bool) -> String {
    let (mut body, mut right, mut top) = (String::new(), 0, MARGIN);
    if !the_whole_input {
        let warning = say!("page-picture-incomplete", cases = scenes.len()).to_string();
        right = heading_width(&warning);
        body += &format!("<g fill=\"#ffd84d\">{}</g>\n", heading(&warning, top + LINE));
        top += LINE + MARGIN;
    }
    for scene in scenes {
        let title = format!("{}: {}", scene.title, scene.outcome);
        right = right.max(heading_width(&title));
        top += LINE;
        body += &heading(&title, top);
        let board = Board::of(scene);
        let (width, height) = board.size();
        for frames in scene.frames.chunks(ROW_WIDTH / (width + MARGIN)) {
            top += MARGIN;
            let mut lines = 0;
            for (i, frame) in frames.iter().enumerate() {
                let left = MARGIN + i * (width + MARGIN);
                right = right.max(left + width + MARGIN);
                body += &format!("<g transform=\"translate({left} {top})\">\n");
                body += &board.draw(frame, None);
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

fn heading(text: &str, y: usize) -> String {
    let text = escape(text);
    format!("<text x=\"{MARGIN}\" y=\"{y}\" font-size=\"15\" font-weight=\"600\">{text}</text>\n")
}

/// Allows a generous width for each letter, since the reader's font is unknown.
fn heading_width(text: &str) -> usize {
    2 * MARGIN + 9 * text.len()
}

/// One frame as inline SVG. Moved pieces carry their offset from `before`, for CSS to animate.
pub(super) fn element(scene: &Scene, frame: &Frame, before: Option<&Frame>) -> String {
    let board = Board::of(scene);
    let (width, height) = board.size();
    let row = |y| (0..frame.columns.len()).map(|x| frame.cell_text(Position { x, y }, 1)).collect();
    let rows: Vec<String> = (0..scene.rows_in_use()).rev().map(row).collect();
    format!(
        "<svg viewBox=\"0 0 {width} {height}\" role=\"img\" aria-label=\"{}\">\n{}</svg>\n",
        escaped(say!("page-board-description", rows = rows.join("/"))),
        board.draw(frame, before)
    )
}
