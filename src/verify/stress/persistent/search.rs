//! Streaming the cases to one process a job, until one of them has trouble.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::Persistent;
use super::pin::{Inquiry, Pinned};
use super::session::{Input, Outcome, Session};
use crate::lanes::sync::on_threads;
use crate::verify::Verified;
use crate::verify::standard::Question;
use crate::verify::stress::clock::Stopwatch;
use crate::verify::stress::tally::Tally;
use crate::verify::stress::{Ending, Report, Run, Stop, Test, Trial};

/// How long a timed test waits past its end for the cases that were sent ahead.
const OVERTIME: Duration = Duration::from_millis(500);
/// How long held answers are awaited once the input is closed.
const RELEASE: Duration = Duration::from_secs(1);

/// One job's cases. Jobs take whole rotations of the families in turn, so that a job's cases
/// depend on no timing, and can be made again for a replay.
#[derive(Clone, Copy)]
pub(super) struct Job {
    number: u64,
    jobs: u64,
    stride: u64,
}

impl Job {
    /// The test's number for this job's case number `place`.
    pub fn nth(self, place: u64) -> u64 {
        (place / self.stride * self.jobs + self.number) * self.stride + place % self.stride
    }
}

pub(super) enum Symptom {
    /// A line was not the answer, or more followed the last answer.
    Mismatch,
    /// The process ended.
    Ended,
    /// No answer came in time; `is_held` if all came once the input was closed.
    Silent { is_held: bool },
    /// Every answer was right, but one came late in the lockstep.
    Late,
}

/// What went wrong in one process. Cases are numbered by their place in the job.
pub(super) struct Trouble {
    pub job: Job,
    pub symptom: Symptom,
    /// The cases that the process was sent.
    pub sent: Range<u64>,
    /// The case at which the symptom showed.
    pub place: u64,
    /// The case that ended the lockstep.
    pub late: Option<u64>,
    pub run: Run,
}

/// What one process did.
struct Stint {
    job: Job,
    tally: Tally,
    end: Result<Option<Trouble>, Stop>,
}

struct Search<'a, 'p, P: Verified> {
    test: &'a Test<'a, P>,
    program: &'a Persistent<'p, P>,
    start: Stopwatch<'a>,
    /// The time for one answer, which grows if the program answers in slow blocks.
    limit: Duration,
    /// The lowest case with trouble in this round. Every case before it is finished.
    first_trouble: AtomicU64,
}

/// Finds the first failure, and sets `report.cases` to the number of cases up to it.
pub(super) fn search<P: Verified>(
    test: &Test<'_, P>,
    program: &Persistent<'_, P>,
    report: &mut Report<P>,
) -> Result<Option<Pinned<P>>, Stop> {
    let (start, limit, first_trouble) =
        (Stopwatch::start(test.clock), test.time_limit, AtomicU64::new(u64::MAX));
    let mut search = Search { test, program, start, limit, first_trouble };
    let (jobs, stride) = (test.jobs as u64, test.series.round());
    let (mut next, mut slow) = (vec![0; test.jobs], 0);
    loop {
        let job = |number: usize| Job { number: number as u64, jobs, stride };
        let stints = on_threads(test.jobs, |number| search.stint(job(number), next[number]));
        if stints.len() < test.jobs {
            return Err(Stop::Broken(format!("cannot start {jobs} threads")));
        }
        let mut ends = Vec::new();
        for Stint { job, tally, end } in stints {
            next[job.number as usize] += tally.passed();
            report.tally.absorb(tally);
            ends.push(end);
        }
        report.cases = report.tally.passed();
        let mut troubles: Vec<_> =
            ends.into_iter().filter_map(Result::transpose).collect::<Result<_, _>>()?;
        troubles.sort_by_key(|trouble| trouble.job.nth(trouble.place));
        let is_finished = troubles.is_empty();
        for trouble in &troubles {
            let mut inquiry = Inquiry::new(test, program, trouble, report);
            if let Some(pinned) = inquiry.pin()? {
                report.cases = trouble.job.nth(inquiry.place) + 1;
                return Ok(Some(pinned));
            }
            // The inquiry has seen every case that was sent pass.
            search.limit = search.limit.max(test.time_limit + inquiry.block_time * 2);
            slow += usize::from(inquiry.was_slow);
            let next = &mut next[trouble.job.number as usize];
            for place in std::mem::replace(next, trouble.sent.end)..trouble.sent.end {
                report.tally.add(&test.question(trouble.job.nth(place)), Duration::ZERO);
                (test.on_pass)();
            }
        }
        if is_finished {
            search.add_notes(report, slow);
            return Ok(None);
        }
        search.first_trouble.store(u64::MAX, Ordering::Relaxed);
    }
}

impl<P: Verified> Search<'_, '_, P> {
    fn stint(&self, job: Job, first: u64) -> Stint {
        let mut tally = Tally::default();
        let end = self.stream(job, first, &mut tally);
        match &end {
            Ok(None | Some(Trouble { symptom: Symptom::Late, .. })) => {}
            Ok(Some(trouble)) => self.stop_after(job.nth(trouble.place)),
            Err(_) => self.stop_after(0),
        }
        Stint { job, tally, end }
    }

    fn stop_after(&self, nth: u64) {
        self.first_trouble.fetch_min(nth, Ordering::Relaxed);
    }

    /// Gives one process the job's cases from `first` on.
    fn stream(&self, job: Job, first: u64, tally: &mut Tally) -> Result<Option<Trouble>, Stop> {
        let test = self.test;
        let is_wanted = |place| job.nth(place) <= self.first_trouble.load(Ordering::Relaxed);
        let is_due = |&place: &u64| is_wanted(place) && !test.is_over(job.nth(place), self.start);
        let mut questions =
            (first..).take_while(is_due).map(|at| test.question(job.nth(at))).peekable();
        if questions.peek().is_none() {
            return Ok(None);
        }
        let mut session = Session::start(self.program, Input::Lockstep)?;
        let (end, mut place) = (test.duration.saturating_add(OVERTIME), first);
        let on_pass = |question: &Question<P>, took| {
            tally.add(question, took);
            (test.on_pass)();
            place += 1;
            is_wanted(place - 1) && self.start.elapsed() < end
        };
        let outcome = session.play(questions, self.limit, on_pass)?;
        let sent = first..place + session.unanswered();
        let late = session.late.map(|late| first + late);
        let trouble = |symptom, place, run| Some(Trouble { job, symptom, sent, place, late, run });
        Ok(match outcome {
            Outcome::Stopped => None,
            Outcome::Mismatch => trouble(Symptom::Mismatch, place, session.abandon(outcome)),
            Outcome::Ended => trouble(Symptom::Ended, place, session.abandon(outcome)),
            Outcome::Silent => {
                self.stop_after(job.nth(place));
                session.input = Input::Closed;
                let released =
                    session.play(std::iter::empty(), RELEASE.min(self.limit), |_, _| true)?;
                let symptom = Symptom::Silent { is_held: released == Outcome::Answered };
                let run = Run { ending: Ending::TimedOut, ..session.abandon(Outcome::Silent) };
                trouble(symptom, place, run)
            }
            Outcome::Answered => {
                let (last, run) = (place - 1, session.conclude(test.time_limit)?);
                let trial = Trial::new(self.program.standard, test.question(job.nth(last)), run);
                // The first answer may be late because the program was starting.
                match late.filter(|&late| late > first) {
                    _ if trial.fault.is_some() => trouble(Symptom::Mismatch, last, trial.run),
                    Some(late) => trouble(Symptom::Late, late, trial.run),
                    None => None,
                }
            }
        })
    }

    fn add_notes(&self, report: &mut Report<P>, slow: usize) {
        if slow > 0 {
            report.note_slow(slow);
        }
        if report.is_in_blocks {
            let note = "The program answers only in blocks of cases. Flush after each answer, \
                        and the test need not wait for the last block.";
            report.notes.push(note.into());
        }
        let habit = match self.program.idle.get() {
            Some(Ok(Run { ending: Ending::Crashed(how), .. })) => how,
            Some(Ok(Run { ending: Ending::TimedOut, .. })) => "does not exit",
            _ => return,
        };
        report.notes.push(format!("At the end of its input, the program {habit}."));
    }
}
