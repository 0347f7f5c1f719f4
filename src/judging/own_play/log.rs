//! Reading the log of a watcher, which runs inside a program.
//!
//! A watcher takes its settings from the environment, and writes lines to the file `CHAINFALL_LOG`:
//!
//! | Setting | Lines |
//! |---|---|
//! | `CHAINFALL_PROBE`, the input | `board WAY` for each variable that holds it |
//! | `CHAINFALL_BOARDS`, such ways | `ran PLACE…` and `write NUMBER CELLS PLACE…` for each change of one |
//! | Always | `stack PLACE…` many times if the program takes long, and `cut` if the log ends early |
//!
//! A place is an address in C and C++, or else a file's name in hexadecimal, a colon and a line.
//! The innermost place comes first.

use std::collections::{BTreeSet, HashMap};

use super::Place;
use super::habits::Snapshot;

#[derive(Default)]
pub struct Log {
    pub boards: Vec<String>,
    /// Each write with its board's number.
    writes: Vec<(usize, Snapshot)>,
    /// The user's frames in each sample, the outermost first.
    pub stacks: Vec<Vec<Place>>,
    pub is_cut: bool,
}

impl Log {
    /// `known` has each word that stands for a line of the user's.
    pub fn read(text: &str, known: &HashMap<&str, Place>) -> Self {
        let (mut log, mut ran) = (Self::default(), BTreeSet::new());
        for line in text.lines() {
            let words = Vec::from_iter(line.split(' '));
            let mut places = words.iter().filter_map(|word| known.get(word).copied());
            match words[..] {
                ["board", way] => log.boards.push(way.into()),
                ["ran", ..] => ran = places.collect(),
                ["write", number, cells, ..] => {
                    let (Ok(number), Ok(cells)) = (number.parse(), cells.as_bytes().try_into())
                    else {
                        continue;
                    };
                    log.writes.push((
                        number,
                        Snapshot { cells, place: places.next(), ran: std::mem::take(&mut ran) },
                    ));
                }
                ["stack", ..] => log
                    .stacks
                    .extend(Some(Vec::from_iter(places.rev())).filter(|it| !it.is_empty())),
                _ => log.is_cut = true,
            }
        }
        log
    }

    /// The changes of one board, each with all lines that ran since its last.
    pub fn writes_to(&self, board: usize) -> Vec<Snapshot> {
        let mut ran = BTreeSet::new();
        let own = self.writes.iter().filter_map(|(number, snapshot)| {
            ran.extend(&snapshot.ran);
            (*number == board)
                .then(|| Snapshot { ran: std::mem::take(&mut ran), ..snapshot.clone() })
        });
        own.collect()
    }

    /// The calls that all samples share never return, so the loop is in the next frame. Its first line
    /// that was seen is the nearest to its head.
    pub fn endless_loop(&self) -> Option<Place> {
        // A thread that only waits for another is always at one place.
        let busiest = self.stacks.iter().max_by_key(|stack| stack.len())?;
        let stacks = Vec::from_iter(self.stacks.iter().filter(|it| it[0].file == busiest[0].file));
        let is_shared = |depth: &usize| {
            stacks.iter().all(|stack| stack.len() > depth + 1 && stack[*depth] == busiest[*depth])
        };
        let depth = (0..).take_while(is_shared).count();
        stacks.iter().map(|stack| stack[depth]).min()
    }
}

/// The places that a log names.
pub fn place_words(text: &str) -> BTreeSet<&str> {
    let lines = text.lines().filter(|line| !line.starts_with("board"));
    lines
        .flat_map(|line| line.split(' ').skip(if line.starts_with("write") { 3 } else { 1 }))
        .collect()
}

/// The places of a log that are lines of the files with these names.
pub fn named_places<'a>(text: &'a str, names: &[&[u8]]) -> HashMap<&'a str, Place> {
    let in_hex = |name: &[u8]| String::from_iter(name.iter().map(|byte| format!("{byte:02x}")));
    let place = |word: &str| {
        let (file, line) = word.split_once(':')?;
        Some(Place {
            file: names.iter().position(|it| in_hex(it) == file)?,
            line: line.parse().ok()?,
        })
    };
    place_words(text).into_iter().filter_map(|word| Some((word, place(word)?))).collect()
}
