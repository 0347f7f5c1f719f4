//! The two rule sets, and their place in the [`Puzzle`] trait.

use super::{
    Answer, Case, Solver, Trace, contest, deep_reference, generate, misreadings, reference, shrink,
    text,
};
use crate::family::Family;
use crate::fault::{Breach, Misreading, Reach, Weight};
use crate::input::{Layout, Scanner};
use crate::lanes::Backend;
use crate::puzzle::Sealed;
use crate::scene::Scene;
use crate::{Engine, ParseError, Puzzle};

/// Which swaps count as moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// The ported program's: never swap two blocks of one colour, and move left
    /// only into an empty cell.
    #[default]
    Original,
    /// The contest text's: every swap is a move, so swapping equal colours can
    /// use up a spare one.
    Statement,
}

impl Sealed for Rules {}

impl Puzzle for Rules {
    type Case = Case;
    type Answer = Answer;
    type Trace = Trace;

    fn solve(self, case: &Case, engine: Engine) -> Answer {
        match engine {
            Engine::Fast => Solver::new(self).solve(case),
            Engine::Reference => Self::answer_of(&reference::solve(case, self)),
        }
    }

    fn name(self) -> &'static str {
        "mayan"
    }

    fn rules_name(self) -> &'static str {
        match self {
            Self::Original => "original",
            Self::Statement => "statement",
        }
    }

    fn rival(self) -> Option<Self> {
        Some(match self {
            Self::Original => Self::Statement,
            Self::Statement => Self::Original,
        })
    }

    fn solve_all_on(self, cases: &[Case], backend: Backend) -> Vec<Answer> {
        let solver = Solver::new(self).backend(backend);
        cases.iter().map(|case| solver.solve(case)).collect()
    }

    fn fast_trace(self, case: &Case, backend: Backend) -> Trace {
        Solver::new(self).backend(backend).trace(case)
    }

    fn reference_trace(self, case: &Case) -> Trace {
        reference::solve(case, self)
    }

    fn answer_of(trace: &Trace) -> Answer {
        Answer(trace.turns.as_ref().map(|turns| turns.iter().map(|turn| turn.played).collect()))
    }

    fn scene(trace: &Trace) -> Scene {
        trace.scene()
    }

    fn read_case(scanner: &mut Scanner<'_>, layout: Layout) -> Result<Case, ParseError> {
        text::read_case(scanner, layout)
    }

    const PIECE: &'static str = "block";

    fn weight(case: &Case) -> Weight {
        shrink::weight(case)
    }

    fn cuts(self, case: &Case, reach: Reach) -> Vec<Case> {
        shrink::cuts(case, reach)
    }

    fn breach(case: &Case) -> Option<Breach> {
        contest::breach(case)
    }

    fn renumbered(case: &Case) -> Case {
        contest::renumbered(case)
    }

    fn second_opinion(self, case: &Case) -> Option<Answer> {
        const MOST_MOVES_PLAYED: u64 = 20_000_000;
        deep_reference::solve_within(case, self, MOST_MOVES_PLAYED).as_ref().map(Self::answer_of)
    }

    fn measure(case: &Case, answer: &Answer) -> (&'static str, usize) {
        (
            if answer.moves().is_some() { "moves, solvable" } else { "moves, unsolvable" },
            case.moves(),
        )
    }

    fn is_answer_shaped(numbers: &[i64]) -> bool {
        contest::is_answer_shaped(numbers)
    }

    fn objection(self, case: &Case, numbers: &[i64]) -> Option<String> {
        Some(contest::objection(self, case, numbers))
    }

    fn misreadings(self) -> Vec<Misreading<Case>> {
        misreadings::catalogue(self)
    }

    fn families(self) -> Vec<Family<Case>> {
        generate::families()
    }
}
