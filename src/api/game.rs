//! Games: one player's turns under Tsu, with steering, garbage and death.
//!
//! A [`Player`] lists the placements that can be reached, and plays a turn. Neither allocates.
//!
//! ```
//! use chainfall::game::{Player, Turn};
//! use chainfall::puyo::{Pair, Puyo};
//!
//! let player = Player::new("RR.GG.".parse()?);
//! let reds = Pair::new(Puyo::Red, Puyo::Red).unwrap();
//! let scores = player.placements().iter().map(|at| {
//!     let mut tried = player;
//!     tried.play(Turn::new(reds, at)).unwrap().chain.score
//! });
//! assert_eq!(scores.max(), Some(40));
//! # Ok::<(), chainfall::ParseError>(())
//! ```
//!
//! [`Rules`] is the [`Puzzle`](crate::Puzzle) whose case is a whole [`Game`].

pub use crate::fast::puyo::game::Player;
pub use crate::model::game::{
    Answer, Game, HiddenGarbage, Outcome, Placements, Played, Row14, Rules, Trace, Turn,
};
