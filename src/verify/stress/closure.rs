use std::any::Any;
use std::cell::RefCell;
use std::fmt::Display;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, Once};
use std::time::Duration;

use super::{Ending, Report, Run, Subject, Test};
use crate::verify::Verified;
use crate::verify::series::Series;

/// What becomes of the messages of a closure's panics, of which shrinking may cause hundreds.
#[derive(Clone, Copy)]
pub enum Panics {
    /// A hook, installed once for the process, keeps them from being printed.
    Silenced,
    /// The process's own hook gets them.
    LeftToHook,
}

/// Tests `solve` on one thread, with no time limit.
pub fn test_closure<P: Verified, A: Display>(
    series: &Series<P>,
    cases: u64,
    panics: Panics,
    solve: impl FnMut(&P::Case) -> A + Send,
) -> Result<Report<P>, String> {
    let solve = Mutex::new(solve);
    let run = |solve: &mut dyn FnMut() -> String| match panics {
        Panics::Silenced => run_silenced(solve),
        Panics::LeftToHook => run_caught(solve),
    };
    let subject: &Subject<'_, P> = &|question, _time_limit| {
        let mut solve = solve.lock().expect("its panics are caught");
        Ok(run(&mut || solve(&question.case).to_string()))
    };
    Test::unlimited(series, cases, subject).run()
}

/// A panic ends the run as a crash, with its message as the standard error.
fn run_caught(solve: impl FnOnce() -> String) -> Run {
    let (ending, stdout, stderr) = match panic::catch_unwind(AssertUnwindSafe(solve)) {
        Ok(output) => (Ending::Finished, output, String::new()),
        Err(payload) => (Ending::Crashed("panics".into()), String::new(), message(&*payload)),
    };
    Run::new(ending, stdout, stderr, Duration::ZERO)
}

fn message(payload: &dyn Any) -> String {
    let text = payload.downcast_ref::<String>().map(String::as_str);
    text.or_else(|| payload.downcast_ref().copied()).unwrap_or("(not text)").into()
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
