//! Checking cases together: the engine on batches of awkward shapes, the readers on their
//! text, and the shrinking of a batch that fails.

use std::collections::HashSet;
use std::io::{self, Read};

use super::{Checked, Coverage, rng_for};
use crate::cases::Rng;
use crate::cases::shrink::shrink;
use crate::format::read::Batch;
use crate::lanes::Backend;
use crate::model::RuleSet;
use crate::verify::compare::{Disagreement, FastEngine, guarded};

/// A case with its right answer.
pub(super) type Solved<P> = (<P as RuleSet>::Case, <P as RuleSet>::Answer);

/// More fields than the batch engine numbers in one pass.
const HUGE: usize = (1 << 16) + 100;
/// More fields than two of the reader's buffers hold.
const BUFFER_FILLING: usize = 3500;
/// The most attempts at making a batch shorter or plainer.
const MOST_SHRINKING_STEPS: usize = 3000;

/// The same cases in orders and numbers that strain a queue: as they came, long chains last or
/// first, only long chains, one case, and stretches of every length.
pub(super) fn arrangements<P: Checked>(solved: &[Solved<P>]) -> Vec<Vec<Solved<P>>> {
    let mut all = vec![solved.to_vec()];
    if solved.len() == 1 {
        return all;
    }
    let mut rng = rng_for(&solved[0].0);
    let mut rising = solved.to_vec();
    rising.sort_by_key(|(_, answer)| P::links(answer));
    let longest = &rising[rising.len() - rising.len().div_ceil(16)..];
    let repeated = |cases: &[Solved<P>], count| cases.iter().cycle().take(count).cloned().collect();
    all.push(rising.iter().rev().cloned().collect());
    all.push(repeated(longest, rng.between(2, 700)));
    all.push(vec![rng.pick(&Vec::from_iter(solved)).clone()]);
    for most in [8, 40, 70, 300, 600] {
        let (start, length) = (rng.below(solved.len()), rng.between(2, most));
        let mut stretch: Vec<_> = repeated(&solved[start..], length);
        stretch.extend(repeated(longest, rng.below(40)));
        all.push(stretch);
    }
    if rng.one_in(16) {
        all.push(repeated(&solved[1..], HUGE + rng.below(100)));
    }
    all.push(rising);
    all
}

/// Compares the engine's answers to a batch, and what the readers make of its text.
pub(super) fn check<P: Checked>(
    puzzle: P,
    engine: &FastEngine<P>,
    batch: &[Solved<P>],
) -> Result<(), Disagreement> {
    let (cases, answers): (Vec<_>, Vec<_>) = batch.iter().cloned().unzip();
    engine.compare_batch(puzzle, &cases, &answers).map_err(|(_, fault)| fault)?;
    check_text::<P>(&cases[..cases.len().min(2000)])
}

/// Writes the cases in layouts that change part-way, and reads them back. Half of the time one
/// character is spoilt: the cases before it must be kept, and the error must point at it.
fn check_text<P: Checked>(cases: &[P::Case]) -> Result<(), Disagreement> {
    /// What ends a line, and what follows a case.
    const LAYOUTS: [(&str, &str); 8] = [
        ("\n", ""),
        ("\n", "\n"),
        ("\n", ""),
        ("\n", "\n"),
        ("\r\n", ""),
        (" \n", ""),
        ("\n", "\n\n"),
        ("\r", "\r"),
    ];
    let mut rng = rng_for(&cases[0]);
    // A long text in one layout, read from a file, fills the reader's buffer with clean cases.
    let fills_buffer = cases.len() > 1 && rng.one_in(8);
    let count = if fills_buffer { BUFFER_FILLING } else { cases.len() };
    let cases = Vec::from_iter(cases.iter().copied().cycle().take(count));
    let spoilt = rng.below(2 * cases.len());
    let (mut text, mut line, mut flaw) = (String::new(), 1, None);
    let (mut layout, changes) = (rng.pick(&LAYOUTS[..2]), rng.pick(&[3, 30, 300]));
    for (index, case) in cases.iter().enumerate() {
        let mut lines = case.to_string();
        if index == spoilt {
            let at =
                rng.pick(&Vec::from_iter(lines.match_indices(|c| c > ' ').map(|found| found.0)));
            lines.replace_range(at..=at, rng.pick(&["x", "?", "/", "Q"]));
            let column = at - lines[..at].rfind('\n').map_or(0, |end| end + 1) + 1;
            flaw = Some(((line + lines[..at].matches('\n').count()) as u64, column as u64));
        }
        line += lines.lines().count() + layout.1.len();
        text += &(lines.replace('\n', layout.0) + layout.1);
        if !fills_buffer && rng.one_in(changes) {
            layout = rng.pick(&LAYOUTS);
        }
    }

    let expected = (&cases[..spoilt.min(cases.len())], flaw);
    let backends: Vec<_> = Backend::available().collect();
    let backend = rng.pick(&backends);
    let most = if fills_buffer { usize::MAX } else { rng.pick(&[100, 5000, usize::MAX]) };
    let source = Chunks { text: text.as_bytes(), most, rng };
    let (read, error) = guarded(backend, || read_all::<P>(source, backend))?;
    if (&read[..], error) == expected {
        return Ok(());
    }
    let same = read.iter().zip(&cases).take_while(|(got, case)| got == case).count();
    let detail = format!(
        "the reader gives {} cases, the first {same} of them right, and an error at {error:?}; \
         the text has {} and {flaw:?}:\n{:?}\n",
        read.len(),
        expected.0.len(),
        &text[..text.len().min(2000)],
    );
    Err(Disagreement { backend, detail })
}

/// The cases before the first error, and that error's line and column.
fn read_all<P: Checked>(
    mut source: impl Read,
    backend: Backend,
) -> (Vec<P::Case>, Option<(u64, u64)>) {
    let (mut batch, mut cases) = (Batch::<P>::on(&mut source, backend), Vec::new());
    loop {
        match batch.next_cases() {
            Ok([]) => return (cases, None),
            Ok(more) => cases.extend_from_slice(more),
            Err(error) => return (cases, Some((error.line(), error.column()))),
        }
    }
}

/// A text in reads of random sizes, as from a pipe.
struct Chunks<'a> {
    text: &'a [u8],
    most: usize,
    rng: Rng,
}

impl Read for Chunks<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.rng.between(1, self.most).min(buffer.len());
        self.text.read(&mut buffer[..length])
    }
}

/// A shorter batch of simpler cases that still fails.
pub(super) fn shrunk<P: Checked>(
    puzzle: P,
    engine: &FastEngine<P>,
    mut batch: Vec<Solved<P>>,
) -> Vec<Solved<P>> {
    let fails = |batch: &[Solved<P>]| !batch.is_empty() && check(puzzle, engine, batch).is_err();
    let lightest = batch.iter().min_by_key(|(case, _)| P::weight(case)).cloned();
    // Remove each stretch or, where only its length matters, fill it with the lightest case.
    let mut steps = 0;
    for size in (0..=batch.len().ilog2()).rev().map(|power| 1 << power) {
        let mut start = 0;
        while start < batch.len() && steps < MOST_SHRINKING_STEPS {
            steps += 1;
            let (mut shorter, mut plainer) = (batch.clone(), batch.clone());
            let removed = shorter.drain(start..batch.len().min(start + size)).count();
            if fails(&shorter) {
                batch = shorter;
                continue;
            }
            plainer.splice(start..start + removed, lightest.iter().cycle().take(removed).cloned());
            if plainer != batch && fails(&plainer) {
                batch = plainer;
            }
            start += size;
        }
    }

    let mut seen = HashSet::new();
    let distinct: Vec<_> =
        batch.iter().map(|solved| solved.0).filter(|&case| seen.insert(case)).collect();
    for mut current in distinct.into_iter().take(8) {
        shrink::<P>(
            current,
            |case, _| Some(case),
            |&next| {
                let Ok(answer) = puzzle.check(engine, &next, &mut Coverage::default()) else {
                    return false;
                };
                let swap = |old: &Solved<P>| {
                    if old.0 == current { (next, answer.clone()) } else { old.clone() }
                };
                let simpler: Vec<_> = batch.iter().map(swap).collect();
                fails(&simpler).then(|| (batch, current) = (simpler, next)).is_some()
            },
        );
    }
    batch
}
