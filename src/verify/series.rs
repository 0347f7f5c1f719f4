//! The endless series of cases that other people's programs are given.

use std::fmt;

use super::Verified;
use crate::cases::family::Family;

/// The rule sets under which a program's answers are accepted.
#[derive(Clone, Copy, Debug)]
pub struct Standard<P> {
    pub puzzle: P,
    /// Whether the alternative rule set, if there is one, is accepted too.
    pub is_lenient: bool,
}

impl<P: Verified> Standard<P> {
    /// The other rule set that is accepted.
    pub fn alternative(self) -> Option<P> {
        self.puzzle.alternative().filter(|_| self.is_lenient)
    }

    /// Every accepted rule set, the puzzle's own first.
    pub fn accepted(self) -> impl Iterator<Item = P> {
        [self.puzzle].into_iter().chain(self.alternative())
    }

    /// The answer, if every accepted rule set gives the same.
    pub fn answer(self, case: &P::Case) -> Option<P::Answer> {
        let mut answers = self.accepted().map(|rules| rules.expected(case));
        answers.next().filter(|answer| answers.all(|other| other == *answer))
    }
}

#[derive(Clone, Debug)]
pub struct Question<P: Verified> {
    pub family: &'static str,
    pub case: P::Case,
    pub answer: P::Answer,
}

#[derive(Debug)]
pub enum SeriesError {
    /// Holds a message that lists the known families.
    UnknownFamily(String),
    /// Both rule sets are accepted, and this family has no case on which they agree.
    RuleSetsDiffer(&'static str),
}

impl fmt::Display for SeriesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownFamily(message) => f.write_str(message),
            Self::RuleSetsDiffer(name) => write!(f, "the rule sets differ on the cases of {name}"),
        }
    }
}

/// Takes cases from the families in rotation, skipping those on which accepted rule sets differ.
pub struct Series<P: Verified> {
    pub standard: Standard<P>,
    pub seed: u64,
    /// Each family with its first question, which is the fallback when a later draw fails.
    families: Vec<(Family<P::Case>, Question<P>)>,
}

impl<P: Verified> Series<P> {
    /// The series of the named families. With no names, it takes every family that is
    /// valid in the contest, is not costly, and passes `is_default`.
    pub fn new(
        standard: Standard<P>,
        names: &[String],
        is_default: fn(&str) -> bool,
        seed: u64,
    ) -> Result<Self, SeriesError> {
        let all = standard.puzzle.all_families();
        let mut families = Vec::new();
        let first = |family: &Family<P::Case>| Some((*family, draw(standard, family, seed, 0)?));
        for name in names {
            let Some(family) = all.iter().find(|family| family.name == name) else {
                let list: String =
                    all.iter().map(|f| format!("\n  {:<16}{}", f.name, f.about)).collect();
                let message = format!("{} has no family {name:?}; it has:{list}", P::PUZZLE);
                return Err(SeriesError::UnknownFamily(message));
            };
            families.push(first(family).ok_or(SeriesError::RuleSetsDiffer(family.name))?);
        }
        if names.is_empty() {
            let usual = all.iter().filter(|f| f.in_contest && !f.costly && is_default(f.name));
            families.extend(usual.filter_map(first));
        }
        Ok(Self { standard, seed, families })
    }

    /// The length of one rotation, which is the number of families.
    pub fn round(&self) -> u64 {
        self.families.len() as u64
    }

    pub fn question(&self, index: u64) -> Question<P> {
        let (family, first) = &self.families[(index % self.round()) as usize];
        let later = Some(index / self.round()).filter(|&index| index > 0);
        later
            .and_then(|index| draw(self.standard, family, self.seed, index))
            .unwrap_or_else(|| first.clone())
    }
}

/// Draws a family's case, retrying if the accepted rule sets differ on it.
fn draw<P: Verified>(
    standard: Standard<P>,
    family: &Family<P::Case>,
    seed: u64,
    index: u64,
) -> Option<Question<P>> {
    // The index chooses the case's shape, so the first retries change only the seed.
    const SAME_SHAPE: u64 = 8;
    (0..3 * SAME_SHAPE).find_map(|attempt| {
        let case = family.case(seed ^ attempt << 56, index + attempt.saturating_sub(SAME_SHAPE));
        Some(Question { family: family.name, case, answer: standard.answer(&case)? })
    })
}
