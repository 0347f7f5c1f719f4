//! The first step at which two traces differ.

use std::fmt;

use crate::lanes::Backend;
use crate::scene::Scene;
use crate::{Engine, Puzzle};

/// A case on which the fast engine is not the reference.
#[derive(Clone, Debug)]
pub struct Disagreement {
    /// The back end that ran the fast engine.
    pub backend: Backend,
    /// Each engine's first differing step, as text.
    pub detail: String,
}

impl fmt::Display for Disagreement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the engines disagree on the {} back end\n{}", self.backend, self.detail)
    }
}

/// Compares whole traces, and the answers given without one, on every back end.
pub fn compare<P: Puzzle>(puzzle: P, case: &P::Case) -> Result<P::Trace, Disagreement> {
    let expected = puzzle.trace(case, Engine::Reference);
    compare_with(puzzle, case, &expected)?;
    Ok(expected)
}

/// Like [`compare`], with the oracle's trace given.
pub fn compare_with<P: Puzzle>(
    puzzle: P,
    case: &P::Case,
    expected: &P::Trace,
) -> Result<(), Disagreement> {
    let answer = P::answer_of(expected);
    for backend in Backend::available() {
        compare_traces::<P>(expected, &puzzle.fast_trace(case, backend), backend)?;
        let got = &puzzle.solve_all_on(&[*case], backend)[0];
        if *got != answer {
            let detail = format!(
                "without a trace, the answers differ\nreference:\n{answer}\nfast:\n{got}\n"
            );
            return Err(Disagreement { backend, detail });
        }
    }
    Ok(())
}

/// Compares the reference's trace with the one that `backend` gave.
pub fn compare_traces<P: Puzzle>(
    expected: &P::Trace,
    got: &P::Trace,
    backend: Backend,
) -> Result<(), Disagreement> {
    if expected == got {
        return Ok(());
    }
    let (expected, got) = (P::scene(expected), P::scene(got));
    let same = expected.frames.iter().zip(&got.frames).take_while(|(a, b)| a == b).count();
    let step = |scene: &Scene| {
        let frames = scene.frames.iter().skip(same).take(1).cloned().collect();
        Scene { frames, ..scene.clone() }
    };
    let detail = format!(
        "step {} differs first\n\nreference: {}\nfast: {}",
        same + 1,
        step(&expected),
        step(&got)
    );
    Err(Disagreement { backend, detail })
}
