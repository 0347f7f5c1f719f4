//! The record of a chain.

use super::{Boj, Field, Rules, VISIBLE_ROWS, WIDTH};
use crate::Position;
use crate::scene::{Event, Frame, Piece, Scene, counted};

/// Every link of a chain. It displays as `--trace text` prints it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace<R: Rules = Boj> {
    /// The field before anything pops.
    pub start: Field<R>,
    /// The links, in order.
    pub links: Vec<Link<R>>,
}

/// One pop and the fall after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link<R: Rules = Boj> {
    /// The cells that pop, garbage included, ordered by column and then row.
    pub popped: Vec<Position>,
    /// The field after the fall.
    pub after: Field<R>,
    /// This link's score, if the rules keep one.
    pub score: Option<u32>,
}

impl<R: Rules> Trace<R> {
    pub(super) fn scene(&self) -> Scene {
        let frame = |caption: String, field: &Field<R>, event: Event| {
            let cell = |x, y| field.get(x, y).map(|puyo| Piece::Puyo(puyo.letter()));
            let columns =
                (0..WIDTH).map(|x| (0..R::HEIGHT).map(|y| cell(x, y)).collect()).collect();
            Frame { caption, columns, event }
        };
        let mut frames = Vec::new();
        let (mut field, mut total) = (&self.start, 0);
        for (number, link) in (1..).zip(&self.links) {
            let mut caption = format!("link {number}: {} pop", link.popped.len());
            if let Some(score) = link.score {
                total += u64::from(score);
                caption += &format!(", score {score}, total {total}");
            }
            frames.push(frame(caption, field, Event::Pop(link.popped.clone())));
            field = &link.after;
        }
        frames.push(frame("end".into(), field, Event::End));

        let links = counted(self.links.len(), "link");
        Scene {
            title: format!("puyo, {} rules", R::default().rules_name()),
            outcome: if R::HAS_SCORE { format!("{links}, score {total}") } else { links },
            hidden_rows: R::HEIGHT - VISIBLE_ROWS,
            frames,
        }
    }
}
