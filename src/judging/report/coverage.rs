//! What the cases that passed have covered, and what they cost the program.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::judging::rules::Judged;
use crate::judging::run::Run;
use crate::judging::task::Question;
use crate::words::{Message, say};

/// The length of the longest bar in a table of sizes.
const LONGEST_BAR: u64 = 24;

#[derive(Clone, Debug, Default)]
pub struct Coverage {
    /// The number of cases from each family.
    pub families: BTreeMap<&'static str, u64>,
    /// The number of cases of each [`Judged::size`].
    sizes: BTreeMap<(&'static str, usize), u64>,
    pub slowest: Duration,
    /// The least time limit under which no run would have been stopped.
    pub needed_limit: Duration,
    /// The most bytes that one run had in use, if that was measured.
    pub peak_memory: Option<u64>,
}

impl Coverage {
    pub fn add_case<P: Judged>(&mut self, question: &Question<P>) {
        *self.families.entry(question.family).or_default() += 1;
        *self.sizes.entry(P::size(&question.case, &question.answer)).or_default() += 1;
    }

    pub fn add_cost(&mut self, run: &Run) {
        self.slowest = self.slowest.max(run.took);
        self.needed_limit = self.needed_limit.max(run.needed_limit());
        self.peak_memory = self.peak_memory.max(run.peak_memory);
    }

    pub fn cases(&self) -> u64 {
        self.families.values().sum()
    }

    /// The tables by family and by size.
    pub(super) fn tables(&self) -> String {
        let mut text = format!("{}\n", say!("by-family"));
        text.extend(self.families.iter().map(|(name, cases)| format!("{cases:>8}  {name}\n")));
        let (most, mut last_heading) = (self.sizes.values().max().unwrap_or(&1), "");
        for (&(heading, size), cases) in &self.sizes {
            if std::mem::replace(&mut last_heading, heading) != heading {
                text += &format!("\n{}\n", Message::new(heading));
            }
            let bar = "#".repeat((cases * LONGEST_BAR).div_ceil(*most) as usize);
            text += &format!("{cases:>8}  {size:>2} {bar}\n");
        }
        text
    }
}
