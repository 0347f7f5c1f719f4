//! What the commands do to cases and traces, for tests written in Rust.

use std::io::Read;

use super::Puzzle;
use crate::cases::shrink::as_valid_as;
use crate::cases::{self, Cases};
use crate::fast::puyo::game::Player;
use crate::format::read::{Batch, read_single_with_notes};
use crate::format::{Format, ParseError};
use crate::model::{BoardError, BoardErrorKind, game, mayan, puyo};
use crate::render::{html, svg};
use crate::words::say;

/// Shrinks a case for as long as it `fails`, as `chainfall stress` does.
///
/// `fails` is taken to hold for `case`. It sees only cases that need no more colours than `case`,
/// and that keep the contest's guarantees if `case` does. The result is a local minimum.
///
/// ```
/// use chainfall::{Engine, Puzzle, puyo::Boj};
///
/// let eighteen_links = Boj.families()[0].case(1, 0);
/// let small = chainfall::shrink(Boj, &eighteen_links, |field| Boj.solve(field, Engine::Fast) >= 2);
/// assert_eq!(small.to_string().matches(char::is_alphabetic).count(), 8);
/// ```
pub fn shrink<P: Puzzle>(
    _puzzle: P,
    case: &P::Case,
    fails: impl FnMut(&P::Case) -> bool,
) -> P::Case {
    let (as_valid, colours) = (as_valid_as::<P::Layers>(case), P::Layers::colours_needed(case));
    let admit = |case, _| as_valid(case).filter(|case| P::Layers::colours_needed(case) <= colours);
    cases::shrink::shrink::<P::Layers>(*case, admit, fails)
}

/// Reads one case as `parse` does, with the notes that the command prints, such as what a
/// share URL holds that was left out.
///
/// ```
/// use chainfall::puyo::Boj;
///
/// let floating = "https://www.puyop.com/s/8000";
/// let (field, notes) = chainfall::read_with_notes(Boj, floating)?;
/// assert_eq!((field.is_settled(), notes.len()), (false, 1));
/// # Ok::<(), chainfall::ParseError>(())
/// ```
///
/// # Errors
/// If the text is not exactly one case.
pub fn read_with_notes<P: Puzzle>(
    _puzzle: P,
    text: &str,
) -> Result<(P::Case, Vec<String>), ParseError> {
    read_single_with_notes::<P::Layers>(text.as_bytes())
}

/// Reads any number of cases from UTF-8 text in constant memory, as `--batch` does.
/// An error is the last item. Cases that the next lines show to be misread are left out, if those
/// lines have already arrived.
///
/// ```
/// use chainfall::mayan::Rules;
///
/// let mut text = "1  1 0  1 0  0  1 0  0\n2  0 0 0 0 0\n".as_bytes();
/// let cases = chainfall::read_batch(Rules::Original, &mut text).collect::<Result<Vec<_>, _>>()?;
/// assert_eq!(cases[1].moves(), 2);
/// # Ok::<(), chainfall::ParseError>(())
/// ```
pub fn read_batch<P: Puzzle>(
    _puzzle: P,
    source: &mut dyn Read,
) -> impl Iterator<Item = Result<P::Case, ParseError>> {
    let mut batch = Some(Batch::<P::Layers>::new(source));
    let chunks = std::iter::from_fn(move || {
        let reader = batch.as_mut()?;
        let is_last = reader.next_cases().map(<[_]>::is_empty);
        // The other end of a pipe may wait for an answer before it sends more.
        let must_yield = is_last == Ok(false) && reader.may_wait_for_input();
        let held = if must_yield { 0 } else { reader.doubtful_cases(&is_last) };
        let mut ready =
            Vec::from_iter(reader.release_all_but(held).into_iter().flatten().copied().map(Ok));
        if is_last != Ok(false) {
            batch = None;
            ready.extend(is_last.err().map(Err));
        }
        Some(ready)
    });
    chunks.flatten()
}

impl<R: puyo::Variant> puyo::Trace<R> {
    /// The whole chain as one SVG picture. Its look may change between releases.
    pub fn to_svg(&self) -> String {
        svg::strips(&[R::scene(self)], true)
    }

    /// A self-contained HTML page that plays the chain. Its look may change between releases.
    pub fn to_html(&self) -> String {
        html::page(&R::scene(self))
    }

    /// The puyop.com URL of the starting field. It parses as that field.
    pub fn share_url(&self) -> String {
        crate::format::puyo::url::encode(&self.start)
    }
}

impl mayan::Trace {
    /// The whole solution as one SVG picture. Its look may change between releases.
    pub fn to_svg(&self) -> String {
        svg::strips(&[mayan::Rules::scene(self)], true)
    }

    /// A self-contained HTML page that plays the solution. Its look may change between releases.
    pub fn to_html(&self) -> String {
        html::page(&mayan::Rules::scene(self))
    }
}

impl game::Trace {
    /// Checks that every turn was possible, as `chainfall game` does.
    ///
    /// # Errors
    /// Names the first turn that is out of reach, or that comes after a death.
    pub fn check(&self) -> Result<(), BoardError> {
        let (Some(impossible), Some(&field)) =
            (self.game.turns().get(self.turns.len()), self.fields().last())
        else {
            return Ok(());
        };
        let (turn, placed) = (self.turns.len() + 1, impossible.placed());
        Err(BoardErrorKind::IllegalMove.error(match Player::new(field).is_dead() {
            true => say!("game-turn-after-death", turn, placed),
            false => say!("game-turn-out-of-reach", turn, placed),
        }))
    }

    /// The whole game as one SVG picture. Its look may change between releases.
    pub fn to_svg(&self) -> String {
        svg::strips(&[game::Rules::scene(self)], true)
    }

    /// A self-contained HTML page that plays the game. Its look may change between releases.
    pub fn to_html(&self) -> String {
        html::page(&game::Rules::scene(self))
    }
}
