//! The endless series of cases that other people's programs are given.

use std::fmt;

use super::Verified;
use super::standard::{Question, Standard};
use crate::cases::family::Family;

#[derive(Debug)]
pub enum SeriesError {
    /// Holds a message that lists the known families.
    UnknownFamily(String),
    /// Both rule sets are accepted, and this family has no case on which they agree.
    RuleSetsDiffer(&'static str),
    /// This family has no case in as few colours.
    TooFewColours(&'static str),
}

impl fmt::Display for SeriesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownFamily(message) => f.write_str(message),
            Self::RuleSetsDiffer(name) => write!(f, "the rule sets differ on the cases of {name}"),
            Self::TooFewColours(name) => write!(f, "the cases of {name} need more colours"),
        }
    }
}

/// Takes cases from the families in rotation, skipping those on which accepted readings differ.
pub struct Series<P: Verified> {
    pub standard: Standard<P>,
    pub seed: u64,
    /// Each family with its first question, which is the fallback when a later draw fails.
    families: Vec<(Family<P::Case>, Question<P>)>,
    /// One rotation: for each case, its family's place and which of that family's turns it is.
    rotation: Vec<(usize, u64)>,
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
        if names.is_empty() {
            return Ok(Self::of(
                standard,
                |it| it.in_contest && !it.costly && is_default(it.name),
                seed,
            ));
        }
        let all = standard.puzzle.all_families();
        let mut families = Vec::new();
        for name in names {
            let Some(family) = all.iter().find(|family| family.name == name) else {
                let width = all.iter().map(|family| family.name.len()).max().unwrap_or(0);
                let list: String =
                    all.iter().map(|f| format!("\n  {:<width$}  {}", f.name, f.about)).collect();
                let message = format!("{} has no family {name:?}; it has:{list}", P::PUZZLE);
                return Err(SeriesError::UnknownFamily(message));
            };
            let error = || match draw(Standard { colours: None, ..standard }, family, seed, 0) {
                Some(_) => SeriesError::TooFewColours(family.name),
                None => SeriesError::RuleSetsDiffer(family.name),
            };
            families
                .push((family.taking_turns(1), draw(standard, family, seed, 0).ok_or_else(error)?));
        }
        Ok(Self::rotating(standard, families, seed))
    }

    /// The series of those wanted families that have cases under this standard.
    fn of(standard: Standard<P>, is_wanted: impl Fn(&Family<P::Case>) -> bool, seed: u64) -> Self {
        let wanted = standard.puzzle.all_families().into_iter().filter(is_wanted);
        let families =
            wanted.filter_map(|family| Some((family, draw(standard, &family, seed, 0)?)));
        Self::rotating(standard, families.collect(), seed)
    }

    fn rotating(
        standard: Standard<P>,
        families: Vec<(Family<P::Case>, Question<P>)>,
        seed: u64,
    ) -> Self {
        // Further turns come after every family's first.
        let turns = |(place, (family, _)): (usize, &(Family<_>, _))| {
            (0..family.turns).map(move |turn| (place, turn))
        };
        let mut rotation: Vec<_> = families.iter().enumerate().flat_map(turns).collect();
        rotation.sort_by_key(|&(_, turn)| turn);
        Self { standard, seed, families, rotation }
    }

    /// The length of one rotation, in which each family has at least one case.
    pub fn round(&self) -> u64 {
        self.rotation.len() as u64
    }

    pub fn question(&self, index: u64) -> Question<P> {
        let (place, turn) = self.rotation[(index % self.round()) as usize];
        let (family, first) = &self.families[place];
        let later = Some(index / self.round() * family.turns + turn).filter(|&index| index > 0);
        later
            .and_then(|index| draw(self.standard, family, self.seed, index))
            .unwrap_or_else(|| first.clone())
    }
}

/// Draws a family's case, retrying if the accepted readings differ on it or it has too many colours.
fn draw<P: Verified>(
    standard: Standard<P>,
    family: &Family<P::Case>,
    seed: u64,
    index: u64,
) -> Option<Question<P>> {
    // The index chooses the case's shape, so the first retries change only the seed.
    const SAME_SHAPE: u64 = 8;
    (0..3 * SAME_SHAPE).find_map(|attempt| {
        let (seed, index) = (seed ^ attempt << 56, index + attempt.saturating_sub(SAME_SHAPE));
        standard.question(family.name, case_of(standard, family, seed, index)?)
    })
}

/// A family's case in the standard's colours, if it can be brought to them.
pub fn case_of<P: Verified>(
    standard: Standard<P>,
    family: &Family<P::Case>,
    seed: u64,
    index: u64,
) -> Option<P::Case> {
    match standard.colours {
        Some(limit) => family.case_within::<P>(seed, index, limit),
        None => Some(family.case(seed, index)),
    }
}
