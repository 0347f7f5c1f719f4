use std::cell::RefCell;
use std::fmt::Display;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, Once};
use std::time::{Duration, Instant};

use super::{Ending, Report, Run, Test};
use crate::verify::Verified;
use crate::verify::series::{Series, Standard};
use crate::verify::shard::Shard;

/// Tests `solve` on one thread, with no time limit.
pub fn test_closure<P: Verified, A: Display>(
    puzzle: P,
    families: &[String],
    cases: u64,
    seed: u64,
    solve: impl FnMut(&P::Case) -> A + Send,
) -> Result<Report<P>, String> {
    let solve = Mutex::new(solve);
    let series = Series::new(Standard { puzzle, is_lenient: false }, families, |_| true, seed);
    let test = Test {
        series: series.map_err(|error| error.to_string())?,
        saved: Vec::new(),
        cases,
        duration: Duration::MAX,
        shard: Shard::WHOLE,
        jobs: 1,
        time_limit: Duration::MAX,
        subject: &|case, _time_limit| {
            let mut solve = solve.lock().expect("its panics are caught");
            Ok(run_caught(|| solve(case).to_string()))
        },
        on_pass: &|| {},
        on_shrink: &|_| {},
    };
    test.run()
}

thread_local! {
    /// `Some` while this thread runs the user's closure; receives the message of a panic.
    static CAUGHT: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Catches a panic without printing it, since shrinking may cause hundreds.
fn run_caught(solve: impl FnOnce() -> String) -> Run {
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
    let (start, outer) = (Instant::now(), CAUGHT.replace(Some(String::new())));
    let result = panic::catch_unwind(AssertUnwindSafe(solve));
    let stderr = CAUGHT.replace(outer).unwrap_or_default().into_bytes();
    let ending = if result.is_ok() { Ending::Finished } else { Ending::Crashed("panics".into()) };
    Run { ending, stdout: result.unwrap_or_default().into_bytes(), stderr, took: start.elapsed() }
}
