//! Matching a program's outputs against the known misreadings.
//!
//! A false hint is worse than no hint. So a misreading is named only if it predicts the output
//! in nine of ten cases that it or the program gets wrong. That must hold three times: on the next
//! cases of the series, then with cases chosen to expose it, and then with the runs of shrinking.

use std::collections::HashSet;
use std::time::Duration;

use super::reruns::Reruns;
use super::trial::Trial;
use crate::cases::Misreading;
use crate::judging::output;
use crate::judging::report::LikelyBug;
use crate::judging::rules::Judged;
use crate::judging::run::{Ending, Run, Stop};
use crate::words::{Message, say};

/// A misreading must predict this many wrong outputs for each output that it does not predict.
const MATCHES_PER_MISS: usize = 9;
/// No more cases are run for a misreading once it has predicted this many wrong outputs.
const ENOUGH_MATCHES: usize = 20;
/// How many of the next cases of the series are run, whether or not they expose a misreading.
const SAMPLE: u64 = 80;
/// How many cases are searched for ones that expose a misreading.
const POOL: u64 = 1000;
/// The most cases that passed before the failure with which a misreading is compared.
const MOST_PASSED: u64 = 5000;
/// The most numbers that may stand between the answer and the nearer end of the output.
const MOST_OTHER_NUMBERS: usize = 3;

/// Where a program puts its answer. It must be the same place in every output.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    WholeOutput,
    /// After this many numbers, and before any text, such as a timer or a dump of the board.
    FromStart(usize),
    /// After any text, and before this many numbers.
    FromEnd(usize),
}

impl Place {
    /// Every place, the simplest first.
    pub fn all() -> impl Iterator<Item = Self> {
        let others = (0..=MOST_OTHER_NUMBERS).flat_map(|n| [Self::FromEnd(n), Self::FromStart(n)]);
        [Self::WholeOutput].into_iter().chain(others)
    }

    /// Whether the trial's output has `answer` at this place.
    pub fn holds<P: Judged>(self, trial: &Trial<P>, answer: &str) -> bool {
        let printed = &trial.run.stdout;
        let (found, wanted) = (output::integers(printed), output::words(answer.as_bytes()));
        let (found, wanted) = (Vec::from_iter(found), Vec::from_iter(wanted));
        let start = match self {
            _ if trial.run.ending != Ending::Finished => return false,
            _ if output::matches(printed, answer) => return true,
            _ if trial.has_passed() || wanted.is_empty() || trial.question.task.has_boards() => {
                None
            }
            Self::WholeOutput => None,
            Self::FromStart(0) => Some(0),
            // The move `2 0 -1` does not end in the answer `-1`.
            _ if output::numbers(printed).is_ok_and(|all| P::looks_like_answer(&all)) => None,
            Self::FromStart(others) => Some(others),
            Self::FromEnd(others) => found.len().checked_sub(wanted.len() + others),
        };
        start.and_then(|start| found.get(start..start + wanted.len())) == Some(&wanted)
    }
}

/// How well a misreading predicts what the program prints at one place.
struct Score {
    place: Place,
    /// The wrong outputs that it predicted.
    matches: Vec<String>,
    /// The number of outputs, right or wrong, that it did not predict.
    misses: usize,
}

impl Score {
    fn is_nine_in_ten(&self) -> bool {
        self.misses * MATCHES_PER_MISS <= self.matches.len()
    }

    fn is_convincing(&self) -> bool {
        // A log that counts from 1 starts with the same number, whatever the answer is.
        let is_constant = self.matches.iter().all(|it| *it == self.matches[0]);
        self.is_nine_in_ten()
            && self.matches.len() >= MATCHES_PER_MISS
            && (self.place == Place::WholeOutput || !is_constant)
    }
}

struct Candidate<P: Judged> {
    misreading: Misreading<P::Case>,
    /// One for each place at which it is not ruled out yet.
    scores: Vec<Score>,
}

impl<P: Judged> Candidate<P> {
    fn compare(&mut self, trial: &Trial<P>) {
        let question = &trial.question;
        let predicted = (self.misreading.predict)(&question.case, question.task.parts);
        for score in &mut self.scores {
            match predicted.as_ref().filter(|it| score.place.holds(trial, it)) {
                None => score.misses += 1,
                Some(_) if score.place.holds(trial, &question.output) => {}
                Some(predicted) => score.matches.push(predicted.clone()),
            }
        }
        // One early miss may still be outweighed.
        self.scores.retain(|it| it.misses <= 1 + it.matches.len() / MATCHES_PER_MISS);
    }

    fn has_enough_matches(&self) -> bool {
        self.scores.iter().all(|score| score.matches.len() >= ENOUGH_MATCHES)
    }
}

/// The misreadings that are not ruled out yet.
pub(super) struct Candidates<P: Judged> {
    all: Vec<Candidate<P>>,
    /// How many trials of the evidence they have been compared with.
    compared: usize,
}

impl<P: Judged> Candidates<P> {
    /// Compares the known misreadings with the program, which is run on more cases for that.
    pub fn find(reruns: &mut Reruns<'_, P>) -> Result<Self, Stop> {
        let puzzle = reruns.test.series.task.rules;
        let known = [puzzle].into_iter().chain(puzzle.alternative()).flat_map(P::misreadings);
        let scores = || Place::all().map(|place| Score { place, matches: Vec::new(), misses: 0 });
        let all = known.map(|misreading| Candidate { misreading, scores: scores().collect() });
        let mut this = Self {
            all: all.filter(|_| reruns.smallest().is_wrong_answer()).collect(),
            compared: 0,
        };

        // These cases come first, since they are small and the failure may be slow to predict.
        for number in 0..reruns.passed.min(MOST_PASSED) {
            if this.all.is_empty() || reruns.is_out_of_time() {
                this.all.clear();
                break;
            }
            let question = reruns.test.question(number);
            let run = Run::new(Ending::Finished, question.output.clone(), "", Duration::ZERO);
            this.compare(&Trial::new(question, run));
        }
        this.run_cases(reruns, SAMPLE, false)?;
        this.run_cases(reruns, POOL, true)?;
        Ok(this)
    }

    fn compare(&mut self, trial: &Trial<P>) {
        self.all.iter_mut().for_each(|candidate| candidate.compare(trial));
        self.all.retain(|candidate| !candidate.scores.is_empty());
    }

    fn compare_with_new_evidence(&mut self, reruns: &Reruns<'_, P>) {
        let new = &reruns.evidence[std::mem::replace(&mut self.compared, reruns.evidence.len())..];
        // A time-out under the short limit says nothing either way.
        new.iter().filter(|it| it.run.ending != Ending::TimedOut).for_each(|it| self.compare(it));
    }

    /// Runs the next `count` cases, or only those that expose a candidate, while they are needed.
    /// Then rules out each candidate that does not predict nine in ten.
    fn run_cases(
        &mut self,
        reruns: &mut Reruns<'_, P>,
        count: u64,
        only_exposing: bool,
    ) -> Result<(), Stop> {
        self.compare_with_new_evidence(reruns);
        let mut questions = reruns.later_cases(count);
        while let Some(undecided) = self.all.iter().find(|it| !it.has_enough_matches())
            && !reruns.is_over_budget()
            && let Some(question) = questions.next()
        {
            if !reruns.has_run(&question)
                && (!only_exposing || question.exposes(&undecided.misreading))
            {
                reruns.run(question)?;
                self.compare_with_new_evidence(reruns);
            }
        }
        self.all.iter_mut().for_each(|candidate| candidate.scores.retain(Score::is_nine_in_ten));
        self.all.retain(|candidate| !candidate.scores.is_empty());
        Ok(())
    }

    /// The misreading with the fewest misses so far.
    pub fn best(&self) -> Option<&Misreading<P::Case>> {
        let misses = |candidate: &&Candidate<P>| candidate.scores.iter().map(|it| it.misses).min();
        self.all.iter().min_by_key(misses).map(|candidate| &candidate.misreading)
    }

    /// The misreading to name, and any remark on it. It must predict the output that the report
    /// shows, and no other misreading may do as well.
    pub fn likely_bug(&mut self, reruns: &Reruns<'_, P>) -> Option<(LikelyBug, Vec<Message>)> {
        self.compare_with_new_evidence(reruns);
        // The answer is at a place where the program is right most often.
        let right = |place: Place| {
            reruns.evidence.iter().filter(|it| place.holds(it, &it.question.output)).count()
        };
        let most_right = self.all.first().and_then(|_| Place::all().map(right).max())?;
        let (best, question) = (reruns.smallest(), &reruns.smallest().question);
        let mut fitting =
            Vec::from_iter(self.all.iter().filter_map(|Candidate { misreading, scores }| {
                let predicted = (misreading.predict)(&question.case, question.task.parts)?;
                let fits = |it: &&Score| {
                    it.is_convincing()
                        && right(it.place) == most_right
                        && it.place.holds(best, &predicted)
                };
                Some((misreading, scores.iter().filter(fits).min_by_key(|it| it.misses)?))
            }));
        let fewest_misses = fitting.iter().map(|(_, score)| score.misses).min()?;
        fitting.retain(|(_, score)| score.misses == fewest_misses);
        let names: HashSet<_> = fitting.iter().map(|(misreading, _)| misreading.name).collect();
        let (Misreading { name, hint, .. }, score) =
            fitting.into_iter().next().filter(|_| names.len() == 1)?;
        let bug = LikelyBug { name, hint: Message::new(hint), predicts_all: score.misses == 0 };
        Some((
            bug,
            Vec::from_iter((score.place != Place::WholeOutput).then(|| say!("also-extra-text"))),
        ))
    }
}
