//! Claims about every input, and how the SAT solver settles them.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex};

use batsat::{BasicSolver, Lit, SolverInterface, lbool};

use crate::circuit::{Gate, Wire};

/// Collects what a proof assumes and what it claims. Its inputs are unknowns
/// or, when a counter-example is replayed, constants.
#[derive(Default)]
pub struct Claim {
    replay: Option<Vec<bool>>,
    inputs: Vec<Wire>,
    assumptions: Vec<Wire>,
    goals: Vec<Wire>,
}

impl Claim {
    pub fn input(&mut self) -> Wire {
        let wire = self
            .replay
            .as_ref()
            .map_or_else(Wire::input, |values| values[self.inputs.len()].into());
        self.inputs.push(wire);
        wire
    }

    pub fn assume(&mut self, fact: Wire) {
        self.assumptions.push(fact);
    }

    /// Each goal is a SAT problem of its own.
    pub fn require(&mut self, goal: Wire) {
        self.goals.push(goal);
    }

    pub fn require_equal(&mut self, got: &[Wire], expected: &[Wire]) {
        assert_eq!(got.len(), expected.len());
        self.goals.extend(got.iter().zip(expected).map(|(&got, &expected)| !(got ^ expected)));
    }

    /// Values of the inputs that meet every assumption, and `also`.
    fn example(&self, also: Wire) -> Option<Vec<bool>> {
        let formula = Formula::of(self.assumptions.iter().copied().chain([also]));
        let model = formula.solve()?;
        Some(
            self.inputs
                .iter()
                .map(|input| formula.variables.get(input).is_some_and(|&at| model[at]))
                .collect(),
        )
    }

    fn counter_example(&self) -> Option<Vec<bool>> {
        // Columns and lanes often give the very same clauses.
        static UNSATISFIABLE: LazyLock<Mutex<HashSet<Vec<Clause>>>> = LazyLock::new(Mutex::default);

        assert!(!self.goals.is_empty(), "nothing is claimed");
        assert!(self.example(Wire::TRUE).is_some(), "the assumptions contradict each other");
        let supports: Vec<_> =
            self.assumptions.iter().map(|&fact| Formula::of([fact]).inputs).collect();
        self.goals.iter().filter(|&&goal| goal != Wire::TRUE).find_map(|&goal| {
            // A goal that holds under some of the assumptions holds under all.
            let mut formula = Formula::of([!goal]);
            let is_near = |support: &[Wire]| {
                support.iter().any(|input| formula.variables.contains_key(input))
            };
            let near: Vec<_> = self
                .assumptions
                .iter()
                .zip(&supports)
                .filter(|(_, support)| is_near(support))
                .collect();
            near.into_iter().for_each(|(&fact, _)| formula.assert(fact));
            if UNSATISFIABLE.lock().unwrap().contains(&formula.clauses) {
                return None;
            }
            if formula.solve().is_some() {
                return self.example(!goal);
            }
            UNSATISFIABLE.lock().unwrap().insert(formula.clauses);
            None
        })
    }
}

/// If some input breaks the claim that `state` makes, what `state` returns for it.
fn settle<T>(state: impl Fn(&mut Claim) -> T) -> Option<T> {
    let mut claim = Claim::default();
    state(&mut claim);
    // The replay uses neither the clauses nor the solver, so it checks both.
    let mut replay = Claim { replay: Some(claim.counter_example()?), ..Claim::default() };
    let shown = state(&mut replay);
    assert!(
        replay.assumptions.iter().all(|fact| fact.value()),
        "the counter-example breaks an assumption"
    );
    assert!(replay.goals.iter().any(|goal| !goal.value()), "the counter-example breaks no goal");
    Some(shown)
}

/// Proves a claim for every input that meets its assumptions, and that one does.
#[track_caller]
pub fn prove<T: std::fmt::Debug>(state: impl Fn(&mut Claim) -> T) {
    if let Some(shown) = settle(state) {
        panic!("the claim fails on {shown:?}");
    }
}

/// Requires a claim to be false, and returns its result on an input that shows it.
#[track_caller]
pub fn refute<T>(state: impl Fn(&mut Claim) -> T) -> T {
    settle(state).expect("the planted fault was not found")
}

/// A variable, and whether it is to be true.
type Literal = (usize, bool);
type Clause = Vec<Literal>;

/// The Tseitin encoding of some wires, and of the gates behind them.
#[derive(Default)]
struct Formula {
    variables: HashMap<Wire, usize>,
    inputs: Vec<Wire>,
    clauses: Vec<Clause>,
}

impl Formula {
    fn of(facts: impl IntoIterator<Item = Wire>) -> Self {
        let mut formula = Self::default();
        facts.into_iter().for_each(|fact| formula.assert(fact));
        formula
    }

    fn assert(&mut self, fact: Wire) {
        let literal = self.literal(fact);
        self.clauses.push(vec![literal]);
    }

    fn literal(&mut self, wire: Wire) -> Literal {
        let variable =
            self.variables.get(&wire.plain()).copied().unwrap_or_else(|| self.define(wire.plain()));
        (variable, !wire.is_negated())
    }

    fn define(&mut self, wire: Wire) -> usize {
        let not = |(variable, sign): Literal| (variable, !sign);
        let out = (self.variables.len(), true);
        self.variables.insert(wire, out.0);
        match wire.gate() {
            Gate::False => self.clauses.push(vec![not(out)]),
            Gate::Input => self.inputs.push(wire),
            Gate::And(a, b) => {
                let (a, b) = (self.literal(a), self.literal(b));
                self.clauses.extend([
                    vec![not(out), a],
                    vec![not(out), b],
                    vec![out, not(a), not(b)],
                ]);
            }
            Gate::Xor(a, b) => {
                let (a, b) = (self.literal(a), self.literal(b));
                self.clauses.extend([vec![not(out), a, b], vec![not(out), not(a), not(b)]]);
                self.clauses.extend([vec![out, not(a), b], vec![out, a, not(b)]]);
            }
        }
        out.0
    }

    /// Writes the formula as DIMACS into the folder `CHAINFALL_FORMULAS`, if that is set.
    /// `.ci/spec` then checks a certificate for it, so that the solver need not be trusted.
    fn export(&self) {
        static EXPORTED: AtomicUsize = AtomicUsize::new(0);

        let Some(folder) = std::env::var_os("CHAINFALL_FORMULAS") else { return };
        let mut text = format!("p cnf {} {}\n", self.variables.len(), self.clauses.len());
        for clause in &self.clauses {
            for &(variable, sign) in clause {
                text += &format!("{}{} ", if sign { "" } else { "-" }, variable + 1);
            }
            text += "0\n";
        }
        let name = format!("{}.cnf", EXPORTED.fetch_add(1, Relaxed));
        std::fs::write(Path::new(&folder).join(name), text).unwrap();
    }

    /// The value of each variable, if the clauses can be met.
    fn solve(&self) -> Option<Vec<bool>> {
        let mut solver = BasicSolver::default();
        let variables: Vec<_> =
            (0..self.variables.len()).map(|_| solver.new_var_default()).collect();
        for clause in &self.clauses {
            solver.add_clause_reuse(
                &mut clause.iter().map(|&(at, sign)| Lit::new(variables[at], sign)).collect(),
            );
        }
        let verdict = solver.solve_limited(&[]);
        if verdict == lbool::FALSE {
            self.export();
            return None;
        }
        assert!(verdict == lbool::TRUE, "the solver gave up");
        Some(variables.iter().map(|&variable| solver.value_var(variable) == lbool::TRUE).collect())
    }
}
