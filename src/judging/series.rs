//! The endless series of cases that other people's programs are given.

use super::rules::{Judged, Reading};
use super::task::{Question, Task};
use crate::cases::family::Family;
use crate::words::{Message, say};

/// Why a named family cannot be used.
#[derive(Debug)]
pub enum SeriesError {
    /// The name, and a message that lists the known families.
    UnknownFamily(
        #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the command has hints"))]
        String,
        Message,
    ),
    /// Both rule sets are accepted, and this family has no case on which they agree.
    RuleSetsDiffer(&'static str),
    /// This family has no case in as few colours.
    TooFewColours(&'static str),
    /// The switches allow no case of this family.
    NotAllowed(&'static str),
}

impl SeriesError {
    pub fn message(self) -> Message {
        match self {
            Self::UnknownFamily(_, message) => message,
            Self::RuleSetsDiffer(family) => say!("family-rules-differ", family),
            Self::NotAllowed(family) => say!("family-not-allowed", family),
            Self::TooFewColours(family) => say!("family-needs-colours", family),
        }
    }
}

/// Takes cases from the families in rotation, skipping those on which accepted readings differ.
/// After the first rotation, every other case is a stored extreme until all of those have come.
pub struct Series<P: Judged> {
    pub task: Task<P>,
    pub seed: u64,
    /// Each family with its first question, which is the fallback when a later draw fails.
    families: Vec<(Family<P::Case>, Question<P>)>,
    /// One rotation: for each case, its family's place and which of that family's turns it is.
    rotation: Vec<(usize, u64)>,
    /// The extremes that the first rotation leaves: each one's family's place, and its index there.
    early: Vec<(usize, u64)>,
    /// Whether the user chose the families.
    is_named: bool,
}

impl<P: Judged> Series<P> {
    /// The series of the named families, or with no names the usual one.
    pub fn new(task: Task<P>, names: &[String], seed: u64) -> Result<Self, SeriesError> {
        if names.is_empty() {
            return Ok(Self::usual(task, seed));
        }
        let all = task.rules.all_families();
        let mut families = Vec::new();
        for name in names {
            let Some(family) = all.iter().find(|family| family.name == name) else {
                let width = all.iter().map(|family| family.name.len()).max().unwrap_or(0);
                let list: String =
                    all.iter().map(|f| format!("\n  {:<width$}  {}", f.name, f.about)).collect();
                let message =
                    say!("unknown-family", puzzle = P::PUZZLE, family = name.escape_debug(), list);
                return Err(SeriesError::UnknownFamily(name.clone(), message));
            };
            let error = || match draw(Task { colours: None, ..task }, family, seed, 0) {
                Some(_) => SeriesError::TooFewColours(family.name),
                None if task.alternative().is_none() => SeriesError::NotAllowed(family.name),
                None => SeriesError::RuleSetsDiffer(family.name),
            };
            let first = draw(task, family, seed, 0).ok_or_else(error)?;
            families.push((Family { turns: 1, extremes: 0, ..*family }, first));
        }
        Ok(Self { is_named: true, ..Self::rotating(task, families, seed) })
    }

    /// The series of every family that the contest allows, apart from the costly ones.
    pub fn usual(task: Task<P>, seed: u64) -> Self {
        Self::of(task, |family| family.in_contest && !family.costly, seed)
    }

    /// The series of every family whose text a strict validator accepts.
    #[cfg(feature = "cli")]
    pub fn strictly_valid(task: Task<P>, with_costly: bool, seed: u64) -> Self {
        Self::of(task, |it| it.in_contest && !it.has_blanks && (with_costly || !it.costly), seed)
    }

    /// Questions on which the accepted readings differ, each with the puzzle's own answer.
    pub fn where_readings_differ(&self) -> impl Iterator<Item = Question<P>> {
        let Self { task, seed, .. } = *self;
        let mut families = task.rules.all_families();
        families.retain(|family| family.splits_rule_sets && task.readings().count() > 1);
        let draws = (0..400)
            .flat_map(move |index| families.clone().into_iter().map(move |family| (family, index)));
        draws.filter_map(move |(family, index)| {
            let case = case_of(task, &family, seed, index)
                .filter(|&case| task.tells_readings_apart(case))?;
            Some(task.question_under(Reading::Rules(task.rules), family.name, case))
        })
    }

    /// The stored extreme cases that the contest allows, whichever families this series has.
    pub fn extremes(&self) -> impl Iterator<Item = Question<P>> {
        let Self { task, seed, .. } = *self;
        let families = task.rules.all_families().into_iter().filter(|family| family.in_contest);
        families.flat_map(move |family| {
            (0..family.extremes).filter_map(move |index| draw(task, &family, seed, index))
        })
    }

    /// The large cases that follow this series, if it is the default one and the puzzle has some.
    pub fn contest_sized(&self) -> Option<Self> {
        let is_wanted = |family: &Family<_>| family.is_contest_sized && !self.is_named;
        Some(Self::of(self.task, is_wanted, self.seed)).filter(|series| series.round() > 0)
    }

    /// The series of those wanted families that have cases under this task.
    fn of(task: Task<P>, is_wanted: impl Fn(&Family<P::Case>) -> bool, seed: u64) -> Self {
        let wanted = task.rules.all_families().into_iter().filter(is_wanted);
        let families = wanted.filter_map(|family| Some((family, draw(task, &family, seed, 0)?)));
        Self::rotating(task, families.collect(), seed)
    }

    fn rotating(task: Task<P>, families: Vec<(Family<P::Case>, Question<P>)>, seed: u64) -> Self {
        // Further turns come after every family's first.
        let turns = |(place, (family, _)): (usize, &(Family<_>, _))| {
            (0..family.turns).map(move |turn| (place, turn))
        };
        let mut rotation: Vec<_> = families.iter().enumerate().flat_map(turns).collect();
        rotation.sort_by_key(|&(_, turn)| turn);
        let extremes = |(place, (family, _)): (usize, &(Family<_>, _))| {
            (1..family.extremes).map(move |index| (place, index))
        };
        let early = families.iter().enumerate().flat_map(extremes).collect();
        Self { task, seed, families, rotation, early, is_named: false }
    }

    /// Whether the contest allows all its cases.
    #[cfg(feature = "cli")]
    pub fn is_in_contest(&self) -> bool {
        self.families.iter().all(|(family, _)| family.in_contest)
    }

    /// The length of one rotation, in which each family has at least one case.
    pub fn round(&self) -> u64 {
        self.rotation.len() as u64
    }

    pub fn question(&self, index: u64) -> Question<P> {
        let (place, index) = self.source_of(index);
        let (family, first) = &self.families[place];
        let later = (index > 0).then(|| draw(self.task, family, self.seed, index));
        later.flatten().unwrap_or_else(|| first.clone())
    }

    /// The place of the family that gives case `index`, and the case's index in that family.
    fn source_of(&self, index: u64) -> (usize, u64) {
        let (round, early) = (self.round(), self.early.len() as u64);
        let index = match index.checked_sub(round) {
            None => index,
            Some(later) if later / 2 >= early => index - early,
            Some(later) if later % 2 == 0 => return self.early[(later / 2) as usize],
            Some(later) => round + later / 2,
        };
        let (place, turn) = self.rotation[(index % round) as usize];
        let family = &self.families[place].0;
        let given_early = if index < round { 0 } else { family.extremes.saturating_sub(1) };
        (place, index / round * family.turns + turn + given_early)
    }
}

/// Draws a family's case, retrying if the accepted readings differ on it or it has too many colours.
fn draw<P: Judged>(
    task: Task<P>,
    family: &Family<P::Case>,
    seed: u64,
    index: u64,
) -> Option<Question<P>> {
    // The index chooses the case's shape, so the first retries change only the seed.
    const SAME_SHAPE: u64 = 8;
    (0..3 * SAME_SHAPE).find_map(|attempt| {
        let (seed, index) = (seed ^ attempt << 56, index + attempt.saturating_sub(SAME_SHAPE));
        let question = task.question(family.name, case_of(task, family, seed, index)?)?;
        let has_blanks = family.has_blanks && !task.is_persistent;
        Some(Question { has_blanks, is_large: family.costly, ..question })
    })
}

/// A family's case in the task's colours, if it can be brought to them.
fn case_of<P: Judged>(
    task: Task<P>,
    family: &Family<P::Case>,
    seed: u64,
    index: u64,
) -> Option<P::Case> {
    match task.colours {
        Some(limit) => family.case_within::<P>(seed, index, limit),
        None => Some(family.case(seed, index)),
    }
}
