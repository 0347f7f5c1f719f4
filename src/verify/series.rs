//! The endless series of cases that other people's programs are given.

use std::fmt;

use super::Verified;
use crate::cases::family::Family;

/// The rules to which a program is held.
#[derive(Clone, Copy, Debug)]
pub struct Standard<P> {
    /// The puzzle and its rule set.
    pub puzzle: P,
    /// Whether the alternative rule set, if there is one, is just as good.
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

/// A case with its answer.
#[derive(Clone, Debug)]
pub struct Question<P: Verified> {
    /// Where it comes from.
    pub family: &'static str,
    /// The input.
    pub case: P::Case,
    /// The output.
    pub answer: P::Answer,
}

/// Why the families asked for make no series.
#[derive(Debug)]
pub enum SeriesError {
    /// With a message that lists the known ones.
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

/// Takes families in turn, and leaves out the cases that have no one answer.
pub struct Series<P: Verified> {
    /// The rules that answer.
    pub standard: Standard<P>,
    /// The seed of every family.
    pub seed: u64,
    /// Each family, with its first question.
    families: Vec<(Family<P::Case>, Question<P>)>,
}

impl<P: Verified> Series<P> {
    /// The series of the named families. With no name, it takes all that a correct
    /// contest solution passes quickly and that `is_default` allows.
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

    /// How many questions take each family once.
    pub fn round(&self) -> u64 {
        self.families.len() as u64
    }

    /// Question number `index`, from 0.
    pub fn question(&self, index: u64) -> Question<P> {
        let (family, first) = &self.families[(index % self.round()) as usize];
        let later = Some(index / self.round()).filter(|&index| index > 0);
        later
            .and_then(|index| draw(self.standard, family, self.seed, index))
            .unwrap_or_else(|| first.clone())
    }
}

/// A family's case, or a stand-in where the rule sets differ on it.
fn draw<P: Verified>(
    standard: Standard<P>,
    family: &Family<P::Case>,
    seed: u64,
    index: u64,
) -> Option<Question<P>> {
    // The index chooses the shape, so the first stand-ins keep it.
    const SAME_SHAPE: u64 = 8;
    (0..3 * SAME_SHAPE).find_map(|attempt| {
        let case = family.case(seed ^ attempt << 56, index + attempt.saturating_sub(SAME_SHAPE));
        Some(Question { family: family.name, case, answer: standard.answer(&case)? })
    })
}
