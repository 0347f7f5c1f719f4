//! Finding the first failing case, on many threads.

use std::sync::Mutex;

use super::clock::Stopwatch;
use super::tally::Tally;
use super::{Fault, Report, Stop, Test, Trial};
use crate::lanes::sync::on_threads;
use crate::verify::Verified;

/// Every case handed out is finished, so the first failure does not depend on the thread count.
struct Shared<'a, P: Verified> {
    next: u64,
    tally: &'a mut Tally,
    failures: Vec<(u64, Trial<P>)>,
    stop: Option<Stop>,
}

impl<P: Verified> Shared<'_, P> {
    fn pass(&mut self, trial: &Trial<P>) {
        self.tally.add(&trial.question, trial.run.took);
        self.tally.add_cost(&trial.run);
    }
}

impl<P: Verified> Test<'_, P> {
    /// Finds the first failure, and sets `report.cases` to the number of cases up to it.
    pub(super) fn search(&self, report: &mut Report<P>) -> Result<Option<Trial<P>>, Stop> {
        let (start, mut next, mut slow) = (Stopwatch::start(self.clock), 0, 0);
        loop {
            let shared =
                Shared { next, tally: &mut report.tally, failures: Vec::new(), stop: None };
            let shared = Mutex::new(shared);
            on_threads(self.jobs, |_| self.work(&shared, start));
            let Shared { next: reached, mut failures, stop, .. } =
                shared.into_inner().expect("no thread has panicked");
            report.cases = report.tally.passed();
            if failures.is_empty() {
                if slow > 0 {
                    report.note_slow(slow);
                }
                return stop.map_or(Ok(None), Err);
            }
            failures.sort_by_key(|failure| failure.0);
            for (nth, mut trial) in failures {
                // Other jobs may have slowed this case, so rerun it alone. A pass that is much
                // faster is not explained by load, so then the time-out stands.
                if trial.fault == Some(Fault::Timeout) {
                    let alone = self.ask(trial.question.clone(), self.time_limit)?;
                    if alone.run.took > self.time_limit / 10 {
                        trial = alone;
                    }
                }
                if trial.fault.is_some() {
                    report.cases = nth + 1;
                    return Ok(Some(trial));
                }
                report.tally.add(&trial.question, trial.run.took);
                slow += 1;
            }
            next = reached;
        }
    }

    fn work(&self, shared: &Mutex<Shared<'_, P>>, start: Stopwatch<'_>) {
        let lock = || shared.lock().expect("no thread has panicked");
        loop {
            let nth = {
                let mut shared = lock();
                let is_over = self.is_over(shared.next, start);
                if is_over || shared.stop.is_some() || !shared.failures.is_empty() {
                    return;
                }
                shared.next += 1;
                shared.next - 1
            };
            match self.ask(self.question(nth), self.time_limit) {
                Ok(trial) if trial.fault.is_some() => lock().failures.push((nth, trial)),
                Ok(trial) => {
                    lock().pass(&trial);
                    (self.on_pass)();
                }
                Err(stop) => lock().stop = Some(stop),
            }
        }
    }
}
