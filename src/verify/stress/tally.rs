//! What the cases that passed have covered, and what they cost the program.

use std::collections::BTreeMap;
use std::time::Duration;

use super::Run;
use crate::verify::standard::Question;
use crate::verify::{ContestLimits, Verified};

/// The length of a histogram's longest bar.
const WIDEST_BAR: u64 = 24;

#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub families: BTreeMap<&'static str, u64>,
    /// The number of cases by category and size, as given by `Verified::measure`.
    measures: BTreeMap<&'static str, BTreeMap<usize, u64>>,
    pub slowest: Duration,
    /// The most bytes that one run had in use, if runs are measured one by one.
    pub peak_memory: Option<u64>,
}

impl Tally {
    pub(super) fn add<P: Verified>(&mut self, question: &Question<P>, took: Duration) {
        *self.families.entry(question.family).or_default() += 1;
        let (kind, measure) = P::measure(&question.case, &question.answer);
        *self.measures.entry(kind).or_default().entry(measure).or_default() += 1;
        self.slowest = self.slowest.max(took);
    }

    pub(super) fn add_cost(&mut self, run: &Run) {
        self.slowest = self.slowest.max(run.took);
        self.peak_memory = self.peak_memory.max(run.peak_memory);
    }

    #[cfg(feature = "cli")]
    pub(super) fn absorb(&mut self, other: Self) {
        for (family, cases) in other.families {
            *self.families.entry(family).or_default() += cases;
        }
        for (kind, counts) in other.measures {
            for (measure, cases) in counts {
                *self.measures.entry(kind).or_default().entry(measure).or_default() += cases;
            }
        }
        self.slowest = self.slowest.max(other.slowest);
    }

    pub(super) fn passed(&self) -> u64 {
        self.families.values().sum()
    }

    pub(super) fn coverage_text(&self) -> String {
        let mut text = String::from("\nBy family:\n");
        text.extend(self.families.iter().map(|(name, cases)| format!("{cases:>8}  {name}\n")));
        let most = self.measures.values().flat_map(BTreeMap::values).max().map_or(1, |&most| most);
        for (kind, counts) in &self.measures {
            text += &format!("\nBy {kind}:\n");
            for (measure, cases) in counts {
                let bar = "#".repeat((cases * WIDEST_BAR).div_ceil(most) as usize);
                text += &format!("{cases:>8}  {measure:>2} {bar}\n");
            }
        }
        text
    }

    /// The slowest time and the peak memory, each beside the contest's limit.
    pub(super) fn cost_text(&self, limits: Option<ContestLimits>) -> String {
        let line = |label: &str, used: String, limit: Option<(bool, String)>| match limit {
            Some((true, limit)) => {
                format!("{label}: {used}, over the contest's limit of {limit}\n")
            }
            Some((false, limit)) => format!("{label}: {used}; the contest allows {limit}\n"),
            None => format!("{label}: {used}\n"),
        };
        let time = limits.map(|it| (self.slowest > it.time, format!("{} s", it.time.as_secs())));
        let mut text = line("\nSlowest case", format!("{:.3} s", self.slowest.as_secs_f64()), time);
        if let Some(bytes) = self.peak_memory {
            let mib = bytes.div_ceil(1 << 20);
            let memory = limits.map(|it| (mib > it.memory_mib, format!("{} MiB", it.memory_mib)));
            text += &line("Peak memory", format!("{mib} MiB"), memory);
        }
        text
    }
}
