//! Named, seeded generators of cases.

use super::Rng;

/// A named generator. A seed and an index give the same case on every platform and release.
#[derive(Clone, Copy, Debug)]
pub struct Family<Case> {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    pub(crate) in_contest: bool,
    pub(crate) costly: bool,
    /// Whether the two rule sets give different answers on every case.
    pub(crate) splits_rule_sets: bool,
    /// Makes a case. The index lets a family cycle through its kinds of case.
    pub(crate) make: fn(&mut Rng, u64) -> Case,
}

impl<Case> Family<Case> {
    /// A family of cases that the contest allows and that are quick to solve.
    pub(crate) fn new(
        name: &'static str,
        about: &'static str,
        make: fn(&mut Rng, u64) -> Case,
    ) -> Self {
        Self { name, about, in_contest: true, costly: false, splits_rule_sets: false, make }
    }

    pub(crate) fn outside_contest(self) -> Self {
        Self { in_contest: false, ..self }
    }

    pub(crate) fn costly(self) -> Self {
        Self { costly: true, ..self }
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
        let parts = self.name.bytes().map(u64::from).chain([index]);
        let state = parts.fold(seed, |state, part| Rng::new(state).next_u64() ^ part);
        (self.make)(&mut Rng::new(Rng::new(state).next_u64()), index)
    }
}

/// Cycles through `items` as `index` grows.
pub(crate) fn in_turn<T: Copy>(items: &[T], index: u64) -> T {
    items[(index % items.len() as u64) as usize]
}
