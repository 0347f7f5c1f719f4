//! Named, seeded generators of cases.

use super::{Cases, Rng};

/// A named generator. A seed and an index give the same case on every platform and release.
#[derive(Clone, Copy, Debug)]
pub struct Family<Case> {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    pub(crate) in_contest: bool,
    pub(crate) costly: bool,
    /// Whether its cases are as large as the official tests, so that a few follow a default test.
    pub(crate) is_contest_sized: bool,
    /// Whether a program gets its cases with blanks at the ends of lines.
    pub(crate) has_blanks: bool,
    /// Whether it has cases on which correct programs differ, to tell which rules one follows.
    pub(crate) splits_rule_sets: bool,
    /// How many cases it gives to each rotation of the default families.
    pub(crate) turns: u64,
    /// How many of its first cases are stored extremes. A run gives all of them early.
    pub(crate) extremes: u64,
    /// Makes a case. The index lets a family cycle through its kinds of case.
    pub(crate) make: fn(&mut Rng, u64) -> Case,
    /// Makes a case in a given number of colours, if merging colours would spoil those of `make`.
    pub(crate) make_in_few: Option<fn(&mut Rng, u64, usize) -> Case>,
}

impl<Case> Family<Case> {
    /// A family of cases that the contest allows and that are quick to solve.
    pub(crate) fn new(
        name: &'static str,
        about: &'static str,
        make: fn(&mut Rng, u64) -> Case,
    ) -> Self {
        let (in_contest, costly, splits_rule_sets) = (true, false, false);
        Self {
            name,
            about,
            in_contest,
            costly,
            is_contest_sized: false,
            has_blanks: false,
            splits_rule_sets,
            turns: 1,
            extremes: 0,
            make,
            make_in_few: None,
        }
    }

    pub(crate) fn taking_turns(self, turns: u64) -> Self {
        Self { turns, ..self }
    }

    /// Its first cases are these, one on each line.
    pub(crate) fn starting_with_extremes(self, lines: &str) -> Self {
        Self { extremes: lines.lines().count() as u64, ..self }
    }

    pub(crate) fn in_few_colours(self, make: fn(&mut Rng, u64, usize) -> Case) -> Self {
        Self { make_in_few: Some(make), ..self }
    }

    pub(crate) fn outside_contest(self) -> Self {
        Self { in_contest: false, ..self }
    }

    pub(crate) fn costly(self) -> Self {
        Self { costly: true, ..self }
    }

    pub(crate) fn contest_sized(self) -> Self {
        Self { is_contest_sized: true, ..self.costly() }
    }

    pub(crate) fn with_blanks(self) -> Self {
        Self { has_blanks: true, ..self }
    }

    pub(crate) fn splitting_rule_sets(self) -> Self {
        Self { splits_rule_sets: true, ..self }
    }

    /// Whether every case keeps the contest's guarantees.
    pub fn is_in_contest(&self) -> bool {
        self.in_contest
    }

    /// Whether a correct contest solution may need seconds for a case.
    pub fn is_costly(&self) -> bool {
        self.costly
    }

    /// The name that `--family` takes.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What its cases are like, in one line.
    pub fn about(&self) -> &'static str {
        self.about
    }

    /// Case number `index` of the endless series that `seed` starts.
    pub fn case(&self, seed: u64, index: u64) -> Case {
        (self.make)(&mut self.rng(seed, index), index)
    }

    /// Like [`Self::case`], but in the first `limit` colours, if the case can be brought to them.
    pub(crate) fn case_within<P: Cases<Case = Case>>(
        &self,
        seed: u64,
        index: u64,
        limit: usize,
    ) -> Option<Case> {
        let rng = &mut self.rng(seed, index);
        let case = match self.make_in_few {
            Some(make) if limit < P::USUAL_COLOURS => make(rng, index, limit),
            _ => (self.make)(rng, index),
        };
        if P::colours_needed(&case) <= limit { Some(case) } else { P::folded(&case, limit, rng) }
    }

    fn rng(&self, seed: u64, index: u64) -> Rng {
        let parts = self.name.bytes().map(u64::from).chain([index]);
        let state = parts.fold(seed, |state, part| Rng::new(state).next_u64() ^ part);
        Rng::new(Rng::new(state).next_u64())
    }
}

/// Cycles through the lines of `text` as `index` grows, and tells whether it has gone round.
pub(crate) fn line_in_turn(text: &str, index: u64) -> (&str, bool) {
    let lines = Vec::from_iter(text.lines());
    (in_turn(&lines, index), index >= lines.len() as u64)
}

/// Cycles through `items` as `index` grows.
pub(crate) fn in_turn<T: Copy>(items: &[T], index: u64) -> T {
    items[(index % items.len() as u64) as usize]
}
