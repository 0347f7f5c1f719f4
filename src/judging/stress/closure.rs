//! Running a Rust closure as the solution.

use std::any::Any;
use std::cell::RefCell;
use std::fmt::Display;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, Once};
use std::time::Duration;

use super::solution::Solution;
use crate::judging::rules::Judged;
use crate::judging::run::{Ending, Run, Stop};
use crate::judging::task::Question;
use crate::words::say;

pub struct Closure<F> {
    pub solve: Mutex<F>,
    /// Whether a hook keeps the closure's panics from being printed. Shrinking may cause hundreds.
    pub hides_panics: bool,
}

impl<P: Judged, A: Display, F: FnMut(&P::Case) -> A + Send> Solution<P> for Closure<F> {
    fn run(&self, question: &Question<P>, _limit: Duration) -> Result<Run, Stop> {
        let mut solve = self.solve.lock().expect("its panics are caught");
        let solve = || solve(&question.case).to_string();
        let run = if self.hides_panics { run_silenced(solve) } else { run_caught(solve) };
        // It is handed its case, so it cannot miss its input.
        Ok(Run { has_read_stdin: true, ..run })
    }
}

/// A panic ends the run as a crash, with its message as the standard error.
fn run_caught(solve: impl FnOnce() -> String) -> Run {
    let (ending, stdout, stderr) = match panic::catch_unwind(AssertUnwindSafe(solve)) {
        Ok(output) => (Ending::Finished, output, String::new()),
        Err(payload) => (Ending::Panicked, String::new(), message(&*payload)),
    };
    Run::new(ending, stdout, stderr, Duration::ZERO)
}

fn message(payload: &dyn Any) -> String {
    let text = payload.downcast_ref::<String>().map(String::as_str);
    text.or_else(|| payload.downcast_ref().copied())
        .map_or_else(|| say!("not-text").to_string(), String::from)
}

thread_local! {
    /// `Some` while this thread runs the user's closure; receives the message of a panic.
    static CAUGHT: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Like [`run_caught`], but the panic is not printed, and its message has its place in the source.
fn run_silenced(solve: impl FnOnce() -> String) -> Run {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            let keep = |caught: &RefCell<Option<String>>| {
                caught.borrow_mut().as_mut().map(|text| *text = panic.to_string())
            };
            if CAUGHT.try_with(keep).ok().flatten().is_none() {
                usual(panic);
            }
        }));
    });
    let outer = CAUGHT.replace(Some(String::new()));
    let run = run_caught(solve);
    match CAUGHT.replace(outer).filter(|caught| !caught.is_empty()) {
        Some(caught) => Run { stderr: caught.into(), ..run },
        None => run,
    }
}
