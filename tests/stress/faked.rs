//! The pipeline on a faked process and faked time, with and without `--persistent`.

use std::cell::Cell;
use std::time::Duration;

use chainfall::internals::{Files, PersistentProgram, Process, Program, Stop, stress_on_fake_time};
use chainfall::mayan::{Case, Rules};
use chainfall::puyo::Boj;
use chainfall::{Ending, Engine, Puzzle, Run};
use serde_json::Value;

use crate::engine_runs::puyos;

const TICK: Duration = Duration::from_millis(20);

thread_local! {
    /// The time of all the processes that this thread has stopped.
    static SPENT: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// What a program does with one case.
enum Step {
    Print(String),
    Exit(i32),
    Hang,
}

/// `answer` gets a case, and the number of cases that its process has had before.
/// `flushes` gets the number of answers so far, and the bytes that wait in the buffer.
#[derive(Clone, Copy)]
struct Fake {
    answer: fn(&str, usize) -> Step,
    flushes: fn(usize, usize) -> bool,
}

fn flushing(answer: fn(&str, usize) -> Step) -> Fake {
    Fake { answer, flushes: |_, _| true }
}

struct FakeProcess {
    fake: Fake,
    answered: usize,
    buffer: Vec<u8>,
    time: Duration,
    is_closed: bool,
    ending: Option<Ending>,
}

impl Process for FakeProcess {
    fn exchange(&mut self, input: &mut Vec<u8>, output: &mut Vec<u8>) -> Result<bool, Stop> {
        // A real process's time is sampled, so a quick answer seems to take none.
        self.time += TICK * u32::from(input.is_empty() || self.ending.is_some());
        for line in String::from_utf8(std::mem::take(input)).unwrap().lines() {
            match self.ending.is_none().then(|| (self.fake.answer)(line, self.answered)) {
                Some(Step::Print(text)) => self.buffer.extend(text.bytes()),
                Some(Step::Exit(code)) => self.ending = Some(Ending::Exited(code)),
                Some(Step::Hang) => self.ending = Some(Ending::TimedOut),
                None => break,
            }
            self.answered += 1;
            if self.ending.is_none() && (self.fake.flushes)(self.answered, self.buffer.len()) {
                output.append(&mut self.buffer);
            }
        }
        if self.is_closed && self.ending.is_none() {
            output.append(&mut self.buffer);
            self.ending = Some(Ending::Finished);
        }
        Ok(self.ending.as_ref().is_some_and(|ending| *ending != Ending::TimedOut))
    }

    fn close_input(&mut self) {
        self.is_closed = true;
    }

    fn time(&self) -> Duration {
        self.time
    }

    fn stop(&mut self) -> Run {
        SPENT.set(SPENT.get() + self.time);
        Run::new(self.ending.clone().unwrap_or(Ending::TimedOut), "", "", self.time)
    }
}

impl Program for Fake {
    fn run(&self, input: &str, _files: Option<&Files>, limit: Duration) -> Result<Run, Stop> {
        let mut run = match (self.answer)(input, 0) {
            Step::Print(text) => Run::new(Ending::Finished, text, "", TICK),
            Step::Exit(code) => Run::new(Ending::Exited(code), "", "", TICK),
            Step::Hang => Run::new(Ending::TimedOut, "", "", limit),
        };
        run.has_read_stdin = true;
        Ok(run)
    }
}

impl PersistentProgram for Fake {
    fn start(&self) -> Result<Box<dyn Process + '_>, Stop> {
        let (answered, buffer, time, is_closed, ending) = Default::default();
        Ok(Box::new(FakeProcess { fake: *self, answered, buffer, time, is_closed, ending }))
    }
}

fn links(field: &str) -> u8 {
    Boj.solve(&field.parse().unwrap(), Engine::Fast)
}

fn line(answer: impl ToString) -> Step {
    Step::Print(answer.to_string().replace('\n', " ") + "\n")
}

fn right(field: &str, _earlier: usize) -> Step {
    line(links(field))
}

fn puyo(fake: Fake, is_persistent: bool) -> Value {
    serde_json::from_str(&stress_on_fake_time(Boj, &fake, is_persistent)).unwrap()
}

#[test]
fn a_wrong_program_gets_the_same_verdict_either_way() {
    fn at_three(field: &str, step: Step) -> Step {
        if links(field) == 3 { step } else { right(field, 0) }
    }
    type Program = fn(&str, usize) -> Step;
    let programs: [(&str, Program); 6] = [
        ("wrong", |field, _| at_three(field, line(4))),
        ("wrong", |field, _| at_three(field, Step::Print(String::new()))),
        ("crash", |field, _| at_three(field, Step::Exit(3))),
        ("timeout", |field, _| at_three(field, Step::Hang)),
        ("extra-output", |field, _| at_three(field, Step::Print("3\ndone\n".into()))),
        ("extra-output", |field, _| line(format!("links: {}", links(field)))),
    ];
    for (verdict, answer) in programs {
        let alone = puyo(flushing(answer), false);
        assert_eq!(alone["verdict"], verdict, "{alone}");
        for flushes in [|_, _| true, |answers, _| answers % 100 == 0, |_, _| false] {
            let result = puyo(Fake { answer, flushes }, true);
            for key in ["verdict", "cases", "expected"] {
                assert_eq!(result[key], alone[key], "{result}");
            }
        }
    }
}

#[test]
fn a_persistent_hang_is_shrunk_under_a_short_limit() {
    let hangs = flushing(|field, _| if links(field) == 3 { Step::Hang } else { right(field, 0) });
    let result = puyo(hangs, true);
    assert!(result["verdict"] == "timeout" && puyos(&result["input"]) <= 16, "{result}");
    // The full limit is 5 s, and shrinking meets the hang dozens of times.
    assert!((5..40).contains(&SPENT.get().as_secs()), "{:?}", SPENT.get());
}

#[test]
fn contest_sized_boards_are_run_either_way() {
    let gives_up_on_large = flushing(|text, _| {
        let case: Case = text.parse().unwrap();
        let is_large = case.moves() == 5 && text.split_whitespace().count() >= 28;
        if is_large { line(-1) } else { line(Rules::Original.solve(&case, Engine::Fast)) }
    });
    for is_persistent in [false, true] {
        let json = stress_on_fake_time(Rules::Original, &gives_up_on_large, is_persistent);
        assert!(json.contains(r#""verdict":"wrong""#), "{json}");
    }
}

#[test]
fn blocks_of_any_usual_size_pass_and_a_full_buffer_does_not() {
    let blocks: [fn(usize, usize) -> bool; 7] = [
        |answers, _| answers % 100 == 1,
        |answers, _| answers % 777 == 0,
        |answers, _| answers % 2048 == 0,
        |answers, _| answers % 4096 == 0,
        |answers, _| answers % 10_000 == 0,
        // These blocks also fill the buffer.
        |answers, bytes| answers % 2048 == 0 || bytes > 1000,
        |answers, bytes| answers % 5000 == 0 || bytes > 4096,
    ];
    for flushes in blocks {
        let result = puyo(Fake { answer: right, flushes }, true);
        assert!(
            result["verdict"] == "ok" && result["notes"].to_string().contains("blocks"),
            "{result}"
        );
    }
    let buffers: [fn(usize, usize) -> bool; 3] =
        [|_, _| false, |_, bytes| bytes >= 4096, |_, bytes| bytes > 8192];
    for flushes in buffers {
        assert_eq!(puyo(Fake { answer: right, flushes }, true)["cause"], "missing-flush");
    }
}

#[test]
fn a_failure_that_needs_earlier_cases_comes_with_them() {
    let tires = flushing(|field, earlier| if earlier == 40 { Step::Hang } else { right(field, 0) });
    let result = puyo(tires, true);
    assert!(result["verdict"] == "timeout" && result["cause"] == "leaked-state", "{result}");
    assert_eq!(result["sequence"].as_array().unwrap().len(), 41);
    assert_eq!(puyo(tires, false)["verdict"], "ok");
}
