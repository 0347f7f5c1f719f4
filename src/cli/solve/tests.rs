//! The real engines agree, so `--engine both` is tested with injected faults.

use super::*;
use crate::api::Puzzle;
use crate::model::puyo::{Boj, Field, Trace};

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    None,
    /// The right number of links, with a wrong board on the way.
    InTrace,
    InAnswer,
}

impl Job for Fault {
    type Puzzle = Boj;

    fn solve_all(&self, fields: &[Field], engine: Engine) -> Result<Vec<u8>> {
        let off_by = u8::from(*self == Fault::InAnswer);
        Ok(Boj.solve_all(fields, engine).iter().map(|links| links + off_by).collect())
    }

    fn trace(&self, field: &Field, engine: Engine) -> Result<Trace> {
        let mut trace = Boj.trace(field, engine);
        if *self == Fault::InTrace && engine == Engine::Fast {
            trace.links[1].after = Field::EMPTY;
        }
        Ok(trace)
    }

    fn print(&self, _: &[Field], _: &[u8], _: &mut Vec<u8>) {}

    fn json(trace: &Trace) -> String {
        trace.to_json()
    }
}

#[test]
fn both_engines_catch_a_fault_in_a_step_or_in_an_answer() {
    let url = "https://www.puyop.com/s/4004g09y09yg";
    let args = Common { files: vec![url.into()], batch: true, engine: Engines::Both, trace: None };
    assert_eq!(run(Fault::None, &args).unwrap(), Exit::Done.into());
    for (job, told) in [(Fault::InTrace, "step 3 differs first"), (Fault::InAnswer, "3\nfast:\n4")]
    {
        let mut run = Answerer { job, args: &args, output: Output::new(None), cases_done: 0 };
        let error = run.answer(&[url.parse().unwrap()], "a.txt").unwrap_err();
        assert!(matches!(own_exit(&error), Some(Exit::Disagreement)));
        let message = format!("{error:#}");
        assert!(message.starts_with("a.txt, case 1: ") && message.contains(told), "{message}");
    }
}
