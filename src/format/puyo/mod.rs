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
use crate::model::puyo::{Field, Kind, VISIBLE_ROWS, Variant, WIDTH};
use crate::model::{RuleSet, counted};
use crate::oracle::puyo::bonuses;
use crate::words::{Message, say};

impl<R: Variant> Format for R {
    const FILE_STEM: &'static str = match R::KIND {
        Kind::Boj => "puyo",
        Kind::Tsu => "tsu",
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
        let frame = |caption: String, field: &Field<R>, event: Event| {
            let cell = |x, y| field.get(x, y).map(|puyo| Piece::Puyo(puyo.letter()));
            let columns =
                (0..WIDTH).map(|x| (0..R::HEIGHT).map(|y| cell(x, y)).collect()).collect();
            Frame { caption, columns, event, score: None }
        };
        let mut frames = Vec::new();
        let (mut field, mut total) = (&trace.start, 0);
        for (number, link) in (1..).zip(&trace.links) {
            let mut caption = format!("link {number}: {} pop", link.popped.len());
            if let Some(score) = link.score {
                total += u64::from(score);
                caption += &format!(", score {score}, total {total}");
            }
            let score = link.score.and_then(|points| {
                Some(Score { link: number, bonuses: bonuses(field, number - 1)?, points, total })
            });
            frames.push(Frame { score, ..frame(caption, field, Event::Pop(link.popped.clone())) });
            field = &link.after;
        }
        frames.push(frame("end".into(), field, Event::End));

        let links = counted(trace.links.len(), "link");
        Scene {
            title: format!("puyo, {} rules", R::default().name()),
            outcome: if R::HAS_SCORE { format!("{links}, score {total}") } else { links },
            hidden_rows: R::HEIGHT - VISIBLE_ROWS,
            frames,
        }
    }
}
