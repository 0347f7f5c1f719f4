//! Reading a game from its text, or from a share URL.

use std::str::FromStr;

use crate::format::ParseError;
use crate::format::ParseErrorKind::{Incomplete, Malformed, OutOfRange};
use crate::format::puyo::url;
use crate::format::read::read_single;
use crate::format::scanner::Scanner;
use crate::model::game::{Game, Rules, Turn};
use crate::model::puyo::{Field, Pair, Placement, Puyo, Rotation, Tsu, Variant, WIDTH};
use crate::words::{Message, say};

impl FromStr for Game {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read_single::<Rules>(text.as_bytes())
    }
}

/// What the first word of a game is.
enum Start {
    Row([Option<Puyo>; WIDTH]),
    Url(String),
}

pub(super) fn read_game(scanner: &mut Scanner<'_>) -> Result<Game, ParseError> {
    let at = scanner.location();
    let start = |word: &str| {
        if url::is_url(word) { Some(Start::Url(word.into())) } else { row(word).map(Start::Row) }
    };
    let game = match next(scanner, || say!("game-wanted-row", row = 1), start)? {
        Start::Url(url) => {
            let (game, notes) =
                url::decode_game(&url).map_err(|(kind, cause)| at.error(kind, cause))?;
            notes.into_iter().for_each(|note| scanner.note(at, note));
            game
        }
        Start::Row(top) => {
            let mut rows = [top; Tsu::HEIGHT];
            for (cells, number) in rows.iter_mut().zip(1..).skip(1) {
                *cells = next(scanner, || say!("game-wanted-row", row = number), row)?;
            }
            let field =
                Field::from_fn(|x, y| rows[Tsu::HEIGHT - 1 - y][x]).expect("Tsu has every puyo");
            let count = |word: &str| word.parse().ok().filter(|&count| count <= Game::MOST_TURNS);
            let count =
                next(scanner, || say!("game-wanted-count", most = Game::MOST_TURNS), count)?;
            let turns: Vec<Turn> =
                (1..=count).map(|turn| read_turn(scanner, turn)).collect::<Result<_, _>>()?;
            Game::new(field, &turns)
                .map_err(|_| at.error(OutOfRange, say!("game-floating-puyo")))?
        }
    };
    Ok(game)
}

fn read_turn(scanner: &mut Scanner<'_>, turn: usize) -> Result<Turn, ParseError> {
    let pair = next(scanner, || say!("game-wanted-pair", turn), pair)?;
    let x = next(
        scanner,
        || say!("game-wanted-column", turn),
        |word| word.parse().ok().filter(|&x| x < WIDTH),
    )?;
    let placement = next(scanner, || say!("game-wanted-side", turn), |word| placement(x, word))?;
    let mut garbage = [0; WIDTH];
    for (column, count) in garbage.iter_mut().enumerate() {
        *count =
            next(scanner, || say!("game-wanted-garbage", turn, column), |word| word.parse().ok())?;
    }
    Ok(Turn { pair, placement, garbage })
}

/// Reads the next word, which has to be what is `wanted`.
fn next<T>(
    scanner: &mut Scanner<'_>,
    wanted: impl Fn() -> Message,
    read: impl Fn(&str) -> Option<T>,
) -> Result<T, ParseError> {
    let end = scanner.location();
    let Some(word) = scanner.word()? else {
        return Err(end.error(Incomplete, say!("game-ends-early", wanted = wanted())));
    };
    let found = || format!("{:?}", String::from_iter(word.text.chars().take(20)));
    read(word.text).ok_or_else(|| {
        word.location.error(Malformed, say!("game-wrong-word", wanted = wanted(), found = found()))
    })
}

fn cells<const N: usize>(word: &str) -> Option<[Option<Puyo>; N]> {
    let cell = |letter: char| {
        if letter == '.' {
            Some(None)
        } else {
            Puyo::from_letter(letter.to_ascii_uppercase()).map(Some)
        }
    };
    word.chars().map(cell).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn row(word: &str) -> Option<[Option<Puyo>; WIDTH]> {
    cells(word)
}

pub(in crate::format) fn pair(word: &str) -> Option<Pair> {
    let [pivot, partner] = cells(word)?;
    Pair::new(pivot?, partner?)
}

pub(in crate::format) fn placement(x: usize, side: &str) -> Option<Placement> {
    Placement::new(x, Rotation::ALL.into_iter().find(|it| side.eq_ignore_ascii_case(it.name()))?)
}
