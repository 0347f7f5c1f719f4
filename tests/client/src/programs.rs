//! Testing a whole program, and what else the playground is built on.

use std::time::Duration;

use chainfall::mayan::Rules;
use chainfall::{Ending, Engine, Failure, Puzzle, Report, Run, Runner, Stress, read_with_notes};

struct Pessimist;

impl Runner for Pessimist {
    fn run(&mut self, _input: &str, time_limit: Duration) -> Option<Run> {
        Some(Run::new(Ending::Finished, "-1\n", "", time_limit / 2))
    }

    fn now(&self) -> Duration {
        Duration::ZERO
    }

    fn on_pass(&mut self) {}

    fn on_shrink(&mut self, _pieces: usize) {}
}

#[test]
fn a_program_is_tested() {
    let stress = Stress::new(Rules::Original).either_rules().time_limit(Duration::from_secs(1));
    let report: Report<Rules> = stress.run_program(&mut Pessimist).unwrap();
    let failure: Failure<Rules> = report.failure().unwrap();
    assert_eq!((report.is_pass(), failure.actual.trim()), (false, "-1"));
    assert_eq!(failure.to_string(), report.clone().to_string());
    assert!(report.to_html("pessimist").contains("pessimist"));
    let _ = [Ending::Crashed(String::new()), Ending::TimedOut, Ending::Flooded];
    let _ = Ending::OutOfMemory(1u64);
}

#[test]
fn a_case_is_read_with_notes_and_its_trace_has_the_answer() {
    let text = crate::mayan_sample().to_string();
    let (case, notes): (_, Vec<String>) = read_with_notes(Rules::Original, &text).unwrap();
    assert!(notes.is_empty());
    let answer = Rules::Original.trace(&case, Engine::Fast).answer();
    assert_eq!(answer.to_string(), "2 1 1\n3 1 1\n3 0 1");
}
