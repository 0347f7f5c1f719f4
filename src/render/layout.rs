//! Boards side by side, as text.

use crate::format::scene::{Frame, Piece, Scene};
use crate::model::Position;
use crate::words;

const GAP: usize = 3;

/// Dresses the text of a cell that holds this piece.
pub type Paint = fn(Option<Piece>, String) -> String;

pub fn unpainted(_piece: Option<Piece>, text: String) -> String {
    text
}

/// The frames in rows that fit `columns` characters; at least one in a row.
/// A blank line comes before each row.
pub fn boards(scene: &Scene, columns: usize, paint: Paint) -> String {
    let cells = scene.frames.first().map_or(0, |frame| frame.columns.len());
    let width = cells * (scene.label_width() + 2) + 2;
    let mut text = String::new();
    for frames in scene.frames.chunks((columns.saturating_add(GAP) / (width + GAP)).max(1)) {
        let captions: Vec<_> = frames.iter().map(|frame| frame.caption_lines(width)).collect();
        let mut line = |part: &dyn Fn(usize) -> String| {
            let parts: Vec<String> = (0..frames.len()).map(part).collect();
            text += parts.join(&" ".repeat(GAP)).trim_end();
            text += "\n";
        };
        line(&|_| String::new());
        for n in 0..captions.iter().map(Vec::len).max().unwrap_or(0) {
            let padded = |text: &str| {
                text.to_owned() + &" ".repeat(width.saturating_sub(words::width(text)))
            };
            line(&|i| padded(captions[i].get(n).map_or("", String::as_str)));
        }
        for y in (0..scene.rows_in_use()).rev() {
            line(&|i| row(scene, &frames[i], y, paint));
        }
        line(&|_| format!("+{}+", "-".repeat(width - 2)));
    }
    text
}

/// A row between its walls, which are dotted if the row is hidden.
fn row(scene: &Scene, frame: &Frame, y: usize, paint: Paint) -> String {
    let label_width = scene.label_width();
    let cell =
        |x: usize| paint(frame.columns[x][y], frame.cell_text(Position { x, y }, label_width));
    let wall = if y + scene.hidden_rows >= frame.columns[0].len() { ':' } else { '|' };
    format!("{wall}{}{wall}", (0..frame.columns.len()).map(cell).collect::<String>())
}
