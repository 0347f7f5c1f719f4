//! The endless series of cases that other people's programs are given.

use crate::{Engine, Family, Puzzle};

/// The rules to which a program is held.
#[derive(Clone, Copy, Debug)]
pub struct Standard<P> {
    /// The puzzle and its rule set.
    pub puzzle: P,
    /// Whether the rival rule set, if there is one, is just as good.
    pub is_lenient: bool,
}

impl<P: Puzzle> Standard<P> {
    /// The other rule set that is accepted.
    pub fn also(self) -> Option<P> {
        self.puzzle.rival().filter(|_| self.is_lenient)
    }

    /// Every accepted rule set, the puzzle's own first.
    pub fn accepted(self) -> impl Iterator<Item = P> {
        [self.puzzle].into_iter().chain(self.also())
    }

    /// The answer, if every accepted rule set gives the same.
    pub fn answer(self, case: &P::Case) -> Option<P::Answer> {
        let answer = self.puzzle.solve(case, Engine::Fast);
        self.also().is_none_or(|rival| rival.solve(case, Engine::Fast) == answer).then_some(answer)
    }
}

/// A case with its answer.
#[derive(Clone, Debug)]
pub struct Question<P: Puzzle> {
    /// Where it comes from.
    pub family: &'static str,
    /// The input.
    pub case: P::Case,
    /// The output.
    pub answer: P::Answer,
}

/// Takes families in turn, and leaves out the cases that have no one answer.
pub struct Series<P: Puzzle> {
    /// The rules that answer.
    pub standard: Standard<P>,
    /// The seed of every family.
    pub seed: u64,
    /// Each family, with its first question.
    families: Vec<(Family<P::Case>, Question<P>)>,
}

impl<P: Puzzle> Series<P> {
    /// The series of the named families; with no name, of all that a correct
    /// contest solution passes quickly.
    pub fn new(standard: Standard<P>, names: &[String], seed: u64) -> Result<Self, String> {
        let all = standard.puzzle.families();
        let mut families = Vec::new();
        let first = |family: &Family<P::Case>| Some((*family, draw(standard, family, seed, 0)?));
        for name in names {
            let Some(family) = all.iter().find(|family| family.name == name) else {
                let list: String =
                    all.iter().map(|f| format!("\n  {:<14}{}", f.name, f.about)).collect();
                return Err(format!(
                    "{} has no family {name:?}; it has:{list}",
                    standard.puzzle.name()
                ));
            };
            families.push(first(family).ok_or_else(|| {
                format!("the rule sets differ on the cases of {name}; choose one with --rules")
            })?);
        }
        if names.is_empty() {
            families.extend(all.iter().filter(|f| f.in_contest && !f.costly).filter_map(first));
        }
        if families.is_empty() {
            return Err("no family has cases for these rules".into());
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
fn draw<P: Puzzle>(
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
