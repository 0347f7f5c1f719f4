//! Reading a watcher's log, with its places turned into lines of the user's files.

use std::collections::{BTreeSet, HashMap};
use std::ffi::OsString;
use std::path::Path;

use super::TIME;
use crate::judging::own_play::Place;
use crate::judging::own_play::habits::Snapshot;
use crate::judging::run::Stop;
use crate::program::executable::Executable;
use crate::program::source::Source;

#[derive(Default)]
pub(super) struct Log {
    pub boards: Vec<String>,
    /// Each write with its board's number.
    writes: Vec<(usize, Snapshot)>,
    /// The user's frames in each sample, the outermost first.
    pub stacks: Vec<Vec<Place>>,
    pub is_cut: bool,
}

impl Log {
    pub fn read(text: &str, source: &Source, watched: &Executable<'_>) -> Result<Self, Stop> {
        let known = places(text, source, watched)?;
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
        Ok(log)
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

/// The words of the log that stand for a line of the user's.
fn places<'a>(
    text: &'a str,
    source: &Source,
    watched: &Executable<'_>,
) -> Result<HashMap<&'a str, Place>, Stop> {
    let lines = text.lines().filter(|line| !line.starts_with("board"));
    let words =
        lines.flat_map(|line| line.split(' ').skip(if line.starts_with("write") { 3 } else { 1 }));
    let words = BTreeSet::from_iter(words);
    let name = |file: usize| source.files[file].copy.file_name().unwrap_or_default();
    let files = || 0..source.files.len();
    if !source.language.has_sanitizers {
        let in_hex = |file| {
            String::from_iter(
                name(file).as_encoded_bytes().iter().map(|byte| format!("{byte:02x}")),
            )
        };
        let place = |word: &str| {
            let (file, line) = word.split_once(':')?;
            Some(Place { file: files().find(|&it| in_hex(it) == file)?, line: line.parse().ok()? })
        };
        return Ok(words.into_iter().filter_map(|word| Some((word, place(word)?))).collect());
    }
    let addresses =
        Vec::from_iter(words.into_iter().filter(|word| u64::from_str_radix(word, 16).is_ok()));
    let Some(tool) = which::which("addr2line").ok().filter(|_| !addresses.is_empty()) else {
        return Ok(HashMap::new());
    };
    let words = vec![tool.into(), OsString::from("-e"), watched.words[0].clone()];
    let run =
        Executable { words, ..watched.clone() }.run(&(addresses.join("\n") + "\n"), None, TIME)?;
    let place = |line: &str| {
        let (file, line) = line.split(" (").next()?.rsplit_once(':')?;
        Some(Place {
            file: files().find(|&it| source.files[it].copy == Path::new(file))?,
            line: line.parse().ok()?,
        })
    };
    let named = addresses
        .into_iter()
        .zip(String::from_utf8_lossy(&run.stdout).lines().map(place).collect::<Vec<_>>());
    Ok(named.filter_map(|(address, place)| Some((address, place?))).collect())
}
