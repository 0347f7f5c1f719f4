//! Finds a few cases that together reach every goal: first a hill climb towards the limit of each
//! amount, and then one that packs as many goals as it can into each case.

use std::collections::{BTreeMap, BTreeSet};

use chainfall::internals::Rng;

/// Something that is true of a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fact {
    /// A number that a program may count or store. Its limits and the powers of two are goals.
    Amount(&'static str, usize),
    /// An amount has this many binary digits. It stands in where no power of two can be reached.
    Digits(&'static str, u32),
    /// A step is needed at the place with this number. Every place is a goal.
    Place(&'static str, usize),
    /// A height on one of several numbered ladders that lead to a limit. It only guides the climb.
    Rung(&'static str, usize, usize),
}

/// One kind of case, and how to move among them.
pub trait Space {
    type Case: Copy;

    /// What is true of a case. A case that the space does not allow has no facts.
    fn facts(&self, case: &Self::Case) -> Vec<Fact>;

    /// More facts, which take too long to climb on.
    fn slow_facts(&self, _case: &Self::Case) -> Vec<Fact> {
        Vec::new()
    }

    /// Cases to start from, of kinds that a climb seldom comes to.
    fn starts(&self, rng: &mut Rng) -> Vec<Self::Case>;

    /// A similar case.
    fn changed(&self, case: &Self::Case, rng: &mut Rng) -> Option<Self::Case>;

    fn all_facts(&self, case: &Self::Case) -> Vec<Fact> {
        [self.facts(case), self.slow_facts(case)].concat()
    }
}

/// The least and the greatest value of each amount.
pub fn limits<'a>(facts: impl Iterator<Item = &'a Fact>) -> BTreeMap<&'static str, [usize; 2]> {
    let mut limits = BTreeMap::new();
    for &fact in facts {
        if let Fact::Amount(name, value) = fact {
            let [least, greatest] = limits.entry(name).or_insert([value; 2]);
            (*least, *greatest) = (value.min(*least), value.max(*greatest));
        }
    }
    limits
}

pub fn with_digits(mut facts: Vec<Fact>) -> BTreeSet<Fact> {
    for index in 0..facts.len() {
        if let Fact::Amount(name, value @ 1..) = facts[index] {
            facts.push(Fact::Digits(name, value.ilog2() + 1));
        }
    }
    BTreeSet::from_iter(facts)
}

/// The cases, those that reach the most new goals first.
pub fn search<S: Space>(space: &S, mut seeds: Vec<S::Case>, steps: usize) -> Vec<S::Case> {
    let rng = &mut Rng::new(1);
    seeds.extend(space.starts(rng));
    let mut candidates = climb(space, &seeds, steps, rng);
    candidates.extend(seeds.iter().step_by(2).filter(|case| !space.facts(case).is_empty()));
    let facts = Vec::from_iter(candidates.iter().map(|case| with_digits(space.all_facts(case))));
    let limits = limits(facts.iter().flatten());
    let is_goal = |fact: &Fact| match fact {
        Fact::Amount(name, value) => value.is_power_of_two() || limits[name].contains(value),
        Fact::Rung(..) => false,
        _ => true,
    };
    let mut goals: BTreeSet<Fact> = facts.iter().flatten().copied().filter(is_goal).collect();
    let mut chosen = Vec::new();
    while !goals.is_empty() {
        // A goal that few cases reach is worth more, or each would need a case of its own at the end.
        let cases_with = |goal| facts.iter().filter(|facts| facts.contains(goal)).count();
        let worth = BTreeMap::from_iter(
            goals.iter().map(|goal| (*goal, 9000 / (8 + cases_with(goal)) + 1)),
        );
        let merit =
            |facts: &BTreeSet<Fact>| facts.iter().filter_map(|it| worth.get(it)).sum::<usize>();
        let best = (0..facts.len()).max_by_key(|&index| merit(&facts[index])).unwrap();
        let (mut case, mut most) = (candidates[best], merit(&facts[best]));
        for _ in 0..steps / 50 {
            let Some(next) = space.changed(&case, rng) else { continue };
            let merit = merit(&with_digits(space.facts(&next)));
            if merit >= most {
                (case, most) = (next, merit);
            }
        }
        goals = &goals - &with_digits(space.all_facts(&case));
        chosen.push(case);
    }
    chosen
}

/// The newest case for each fact. Half of the parents hold a record, and a tie replaces them.
fn climb<S: Space>(space: &S, seeds: &[S::Case], steps: usize, rng: &mut Rng) -> Vec<S::Case> {
    let mut newest: BTreeMap<(&str, usize), BTreeMap<usize, S::Case>> = BTreeMap::new();
    for step in 0..seeds.len() + steps {
        let next = seeds.get(step).copied().or_else(|| {
            let cases = newest.values().nth(rng.below(newest.len()))?;
            let rank = if rng.one_in(2) { 0 } else { rng.below(cases.len()) };
            let parent = space.changed(cases.values().nth_back(rank)?, rng)?;
            if rng.one_in(3) { space.changed(&parent, rng) } else { Some(parent) }
        });
        let Some(case) = next else { continue };
        for fact in space.facts(&case) {
            let (ladder, value) = match fact {
                Fact::Amount(name, value) | Fact::Place(name, value) => ((name, 0), value),
                Fact::Rung(name, number, value) => ((name, number), value),
                Fact::Digits(..) => continue,
            };
            let cases = newest.entry(ladder).or_default();
            // A score has too many values to keep them all.
            let is_close = |(&other, _): (&usize, _)| other < value + value / 16;
            let above = cases.range(value + 1..).next();
            if value < 256 || matches!(fact, Fact::Place(..)) || !above.is_some_and(is_close) {
                cases.insert(value, case);
            }
        }
    }
    newest.into_values().flat_map(BTreeMap::into_values).collect()
}
