//! Named, seeded generators of cases.

/// A named generator. A seed and an index give the same case on every platform
/// and in every release.
#[derive(Clone, Copy, Debug)]
pub struct Family<Case> {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    /// Whether every case keeps the contest's guarantees.
    pub(crate) in_contest: bool,
    /// Whether a correct contest solution may need seconds for a case.
    pub(crate) costly: bool,
    /// Makes the case of an index, which lets a family take its shapes in turn.
    pub(crate) make: fn(&mut Rng, u64) -> Case,
}

impl<Case> Family<Case> {
    /// A family of cases that the contest allows and that are quick to solve.
    pub(crate) fn new(
        name: &'static str,
        about: &'static str,
        make: fn(&mut Rng, u64) -> Case,
    ) -> Self {
        Self { name, about, in_contest: true, costly: false, make }
    }

    pub(crate) fn outside_contest(self) -> Self {
        Self { in_contest: false, ..self }
    }

    pub(crate) fn costly(self) -> Self {
        Self { costly: true, ..self }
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

/// The item whose turn it is at `index`.
pub(crate) fn in_turn<T: Copy>(items: &[T], index: u64) -> T {
    items[(index % items.len() as u64) as usize]
}

/// SplitMix64. Written out here because the cases of a seed are a promise, and
/// the random-number crates change their sampling between versions.
#[derive(Clone, Debug)]
pub struct Rng(u64);

impl Rng {
    /// The generator that `seed` starts.
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// The next 64 bits.
    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    /// A number in `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next_u64()) * bound as u128) >> 64) as usize
    }

    /// A number in `low..=high`.
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below(high - low + 1)
    }

    /// True once in `times`.
    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    /// One of `items`.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
