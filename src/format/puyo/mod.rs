pub mod clean_text;
mod joined;
mod rows;
mod text;
mod title;
pub mod url;

use super::extra_text::Line;
use super::scanner::Scanner;
use super::scene::{Event, Frame, Piece, Scene, Score};
use super::{Format, Layout, ParseError};
use crate::lanes::Backend;
use crate::model::RuleSet;
use crate::model::puyo::{Field, VISIBLE_ROWS, Variant, WIDTH};
use crate::oracle::puyo::bonuses;
use crate::words::{Message, say};

impl<R: Variant> Format for R {
    #[cfg(any(feature = "cli", feature = "internals"))]
    const FILE_STEM: &'static str = match R::HAS_GARBAGE {
        false => "puyo",
        true => "tsu",
    };

    fn read_case(scanner: &mut Scanner<'_>, layout: Layout) -> Result<Field<R>, ParseError> {
        text::read_field(scanner, layout)
    }

    fn classify(line: &str, layout: Layout) -> Line {
        if title::is_title(line, layout) { Line::Title } else { Line::Case }
    }

    fn extra_input(last_line: &str) -> Message {
        match last_line.split(' ').any(url::is_share_url) {
            true => say!("input-after-url"),
            false => say!("input-after-field", rows = R::HEIGHT),
        }
    }

    fn read_clean(scanner: &mut Scanner<'_>, fields: &mut Vec<Field<R>>, backend: Backend) {
        clean_text::read(scanner, fields, backend);
    }

    fn share_url(field: &Field<R>) -> Option<String> {
        Some(url::encode(field))
    }

    fn scene(trace: &Self::Trace) -> Scene {
        let frame = |caption: Message, field: &Field<R>, event: Event| {
            let cell = |x, y| field.get(x, y).map(|puyo| Piece::Puyo(puyo.letter()));
            let columns =
                (0..WIDTH).map(|x| (0..R::HEIGHT).map(|y| cell(x, y)).collect()).collect();
            Frame { caption, columns, event, score: None }
        };
        let mut frames = Vec::new();
        let (mut field, mut total) = (&trace.start, 0);
        for (number, link) in (1..).zip(&trace.links) {
            let puyos = link.popped.len();
            total += u64::from(link.score.unwrap_or(0));
            let caption = match link.score {
                Some(points) => say!("trace-scored-link", link = number, puyos, points, total),
                None => say!("trace-link", link = number, puyos),
            };
            let score = link.score.and_then(|points| {
                Some(Score { link: number, bonuses: bonuses(field, number - 1)?, points, total })
            });
            frames.push(Frame { score, ..frame(caption, field, Event::Pop(link.popped.clone())) });
            field = &link.after;
        }
        frames.push(frame(say!("trace-end"), field, Event::End));

        let links = trace.links.len();
        Scene {
            title: say!("trace-title", puzzle = R::PUZZLE, rules = R::default().name()),
            outcome: if R::HAS_SCORE {
                say!("trace-links-and-score", links, total)
            } else {
                say!("trace-links", links)
            },
            hidden_rows: R::HEIGHT - VISIBLE_ROWS,
            frames,
        }
    }
}
