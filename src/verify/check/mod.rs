//! The campaign that compares the fast engines with the references.

mod batch;
mod coverage;
mod game;
mod mayan;
mod puyo;
mod text;

use std::fmt::Display;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

pub use coverage::{Column, Coverage, table};

use super::Verified;
use super::compare::{Disagreement, FastEngine};
use crate::cases::Rng;
use crate::cases::family::Family;
use crate::cases::shard::Shard;
use crate::cases::shrink::shrink;
use crate::lanes::sync::on_threads;
use crate::model::RuleSet;

/// How many cases a family that is not costly gives in each round.
const QUICK_TURNS: u64 = 5;
/// Shrinking stops after this long, since each try of a deep case is a long search.
const SHRINKING_TIME: Duration = Duration::from_secs(5);

/// A case with its right answer.
pub type Solved<P> = (<P as RuleSet>::Case, <P as RuleSet>::Answer);

/// A rule set that a campaign can check.
pub trait Checked: Verified {
    /// How many cases a thread takes at a time, and solves as one batch.
    const BATCH: u64;
    /// What the closing table shows.
    const COLUMNS: &'static [Column];

    /// Whether any other byte in a case's text is an error at just that place. A game has words, such as `Up`.
    const HAS_FIXED_ALPHABET: bool = true;

    /// How long an answer keeps its case in the batch engine's queue.
    fn links(_answer: &Self::Answer) -> u8 {
        0
    }

    /// Batches that together fill the batch engine's queues to every level.
    fn queue_fillers(self) -> impl Iterator<Item = Vec<Solved<Self>>> {
        std::iter::empty()
    }

    /// Checks one case on every back end, and returns its answer.
    fn check(
        self,
        engine: &FastEngine<Self>,
        case: &Self::Case,
        coverage: &mut Coverage,
    ) -> Result<Self::Answer, Disagreement>;
}

/// One rule set's run.
#[derive(Clone, Debug)]
pub struct Campaign<P: Verified> {
    /// The rule set.
    pub puzzle: P,
    /// The engine under test.
    pub engine: FastEngine<P>,
    /// The families, used in rotation. There must be at least one.
    pub families: Vec<Family<P::Case>>,
    /// Chooses the cases.
    pub seed: u64,
    /// The range of case numbers, over all shards.
    pub cases: Range<u64>,
    /// The share of them to check.
    pub shard: Shard,
    /// The number of threads.
    pub jobs: usize,
}

/// The first disagreement of a run.
#[derive(Clone, Debug)]
pub struct Finding<P: Verified> {
    /// The family of the case; none if it took a batch to show the fault.
    pub family: Option<&'static str>,
    /// The case, or the batch, after shrinking.
    pub input: Vec<P::Case>,
    /// What differs on it.
    pub disagreement: Disagreement,
    /// The value of [`Campaign::cases`] that reproduces it.
    pub cases: Range<u64>,
}

/// A [`Finding`] before shrinking.
struct Unshrunk<P: Verified> {
    input: Input<P>,
    disagreement: Disagreement,
    cases: Range<u64>,
}

enum Input<P: Verified> {
    Case(&'static str, P::Case),
    Batch(Vec<Solved<P>>),
}

impl<P: Checked> Campaign<P> {
    /// Generates case `number` of the whole run. Returns its family's index too.
    pub fn case(&self, number: u64) -> (usize, P::Case) {
        let (family, index) = self.source_of(number);
        // Mix in the rule set's name, so that rule sets with the same families get other cases.
        let name = self.puzzle.name().bytes();
        let seed = name.fold(self.seed, |seed, byte| Rng::new(seed).next_u64() ^ u64::from(byte));
        (family, self.families[family].case(seed, index))
    }

    /// The family that gives case `number`, and the case's index in that family.
    fn source_of(&self, mut number: u64) -> (usize, u64) {
        // The stored extremes come first, so that even a short run has them all.
        for (place, family) in self.families.iter().enumerate() {
            let Some(later) = number.checked_sub(family.extremes) else { return (place, number) };
            number = later;
        }
        // A round has one case of each costly family, and several of each other one.
        let turns = |family: usize| if self.families[family].costly { 1 } else { QUICK_TURNS };
        let passes = (0..QUICK_TURNS)
            .flat_map(|pass| (0..self.families.len()).map(move |family| (family, pass)));
        let mut schedule = passes.filter(|&(family, pass)| pass < turns(family));
        let count = schedule.clone().count() as u64;
        let round = number / count;
        // Each round starts one place later, or a shard could miss some families.
        let (family, pass) = schedule
            .nth(((number % count + round % count) % count) as usize)
            .expect("within the count");
        (family, round.wrapping_mul(turns(family)) + pass + self.families[family].extremes)
    }

    /// The cases to check, counted within the shard.
    pub fn share(&self) -> Range<u64> {
        self.shard.share_of(self.cases.start)..self.shard.share_of(self.cases.end)
    }

    /// Checks the cases, and returns each family's coverage. After each batch,
    /// `go_on` is called with its size, and ends the run by returning false.
    ///
    /// # Errors
    /// The first disagreement, which is the same for any number of threads.
    pub fn run(
        &self,
        go_on: impl Fn(u64) -> bool + Sync,
    ) -> Result<Vec<Coverage>, Box<Finding<P>>> {
        let share = self.share();
        let (batches, is_over) = (AtomicU64::new(0), AtomicBool::new(false));
        let work = || {
            let mut coverages = vec![Coverage::default(); self.families.len()];
            while !is_over.load(Relaxed) {
                let start = share.start.saturating_add(batches.fetch_add(1, Relaxed) * P::BATCH);
                let batch = start..start.saturating_add(P::BATCH).min(share.end);
                if batch.is_empty() {
                    break;
                }
                let checked = self.check_batch(batch.clone(), &mut coverages);
                if checked.is_err() || !go_on(batch.end - batch.start) {
                    is_over.store(true, Relaxed);
                }
                checked?;
            }
            Ok::<_, Box<Unshrunk<P>>>(coverages)
        };
        let mut results = on_threads(self.jobs, |_| work());
        results.sort_by_key(|result| result.as_ref().err().map(|failure| failure.cases.start));
        let mut totals = vec![Coverage::default(); self.families.len()];
        for result in results {
            let coverages = result.map_err(|failure| Box::new(self.shrunk(*failure)))?;
            totals.iter_mut().zip(&coverages).for_each(|(total, coverage)| total.add(coverage));
        }
        Ok(totals)
    }

    fn check_batch(
        &self,
        batch: Range<u64>,
        coverages: &mut [Coverage],
    ) -> Result<(), Box<Unshrunk<P>>> {
        let failure = |input, needed: Range<u64>, disagreement| {
            let cases = self.shard.index(needed.start)..self.shard.index(needed.end - 1) + 1;
            Box::new(Unshrunk { input, disagreement, cases })
        };
        let mut solved = Vec::new();
        for nth in batch.clone() {
            let (family, case) = self.case(self.shard.index(nth));
            coverages[family].cases += 1;
            let input = Input::Case(self.families[family].name, case);
            let answer = self.puzzle.check(&self.engine, &case, &mut coverages[family]);
            solved.push((case, answer.map_err(|fault| failure(input, nth..nth + 1, fault))?));
        }
        for arranged in batch::arrangements::<P>(&solved) {
            if let Err(fault) = batch::check(self.puzzle, &self.engine, &arranged) {
                return Err(failure(Input::Batch(arranged), batch, fault));
            }
        }
        if self.shard.index(batch.start) > 0 || !P::HAS_FIXED_ALPHABET {
            return Ok(());
        }
        // What can be enumerated is checked once, with the run's first batch.
        for filler in self.puzzle.queue_fillers() {
            if let Err(fault) = batch::check_answers(self.puzzle, &self.engine, &filler) {
                return Err(failure(Input::Batch(filler), batch, fault));
            }
        }
        solved.truncate(4);
        let cases = Vec::from_iter(solved.iter().map(|solved| solved.0));
        text::check_every_byte::<P>(&cases)
            .map_err(|fault| failure(Input::Batch(solved), batch, fault))
    }

    /// A fault that depends on the timing of threads may not show again. It is then left as found.
    fn shrunk(&self, Unshrunk { input, mut disagreement, cases }: Unshrunk<P>) -> Finding<P> {
        let (family, input) = match input {
            Input::Case(family, case) => {
                let start = Instant::now();
                let fails = |case: &P::Case| {
                    if start.elapsed() > SHRINKING_TIME {
                        return false;
                    }
                    let checked = self.puzzle.check(&self.engine, case, &mut Coverage::default());
                    checked.map_err(|fault| disagreement = fault).is_err()
                };
                (Some(family), vec![shrink::<P>(case, |case, _| Some(case), fails)])
            }
            Input::Batch(found) => {
                let small = batch::shrunk(self.puzzle, &self.engine, found);
                disagreement =
                    batch::check(self.puzzle, &self.engine, &small).err().unwrap_or(disagreement);
                (None, small.into_iter().map(|(case, _)| case).collect())
            }
        };
        Finding { family, input, disagreement, cases }
    }
}

/// The random choices made in checking a case depend only on it, so a finding repeats.
fn rng_for(case: &impl Display) -> Rng {
    Rng::new(
        case.to_string().bytes().fold(0, |seed, byte| Rng::new(seed).next_u64() ^ u64::from(byte)),
    )
}
