//! The time limit and the progress line of a search.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use indicatif::{HumanCount, ProgressBar, ProgressFinish};

/// How often the progress line is drawn; a quicker search shows none.
const TICK: Duration = Duration::from_millis(250);

/// A search exceeded this time limit.
#[derive(Debug)]
pub(super) struct OutOfTime(Duration);

impl fmt::Display for OutOfTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "no answer within the time limit of {} s", self.0.as_secs_f64())
    }
}

impl std::error::Error for OutOfTime {}

type Work = Box<dyn FnOnce() + Send>;

/// Runs searches on a worker thread, if there is a time limit or a progress line.
/// One that runs out of time is not stopped: it ends with the process.
pub(super) struct Watch {
    worker: Option<Sender<Work>>,
    limit: Option<Duration>,
    shows_progress: bool,
    boards: Arc<AtomicU64>,
}

impl Watch {
    pub(super) fn new(limit: Option<Duration>, shows_progress: bool) -> Result<Self> {
        let mut worker = None;
        if limit.is_some() || shows_progress {
            let (sender, queue) = mpsc::channel::<Work>();
            let serve = move || queue.into_iter().for_each(|work| work());
            thread::Builder::new().spawn(serve).context("cannot start a thread")?;
            worker = Some(sender);
        }
        Ok(Self { worker, limit, shows_progress, boards: Arc::default() })
    }

    /// The count that the progress line shows.
    pub(super) fn boards(&self) -> Option<Arc<AtomicU64>> {
        self.shows_progress.then(|| self.boards.clone())
    }

    pub(super) fn run<T: Send + 'static>(
        &self,
        search: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let Some(worker) = &self.worker else { return Ok(search()) };
        self.boards.store(0, Ordering::Relaxed);
        let start = Instant::now();
        let (sender, result) = mpsc::sync_channel(1);
        let work = Box::new(move || drop(sender.send(search())));
        worker.send(work).map_err(|_| anyhow!("the search's thread has ended"))?;

        let mut bar = None;
        loop {
            let left = self.limit.map_or(TICK, |limit| limit.saturating_sub(start.elapsed()));
            match result.recv_timeout(left.min(TICK)) {
                Ok(found) => return Ok(found),
                Err(RecvTimeoutError::Disconnected) => bail!("the search ended with no answer"),
                Err(RecvTimeoutError::Timeout) => {}
            }
            if let Some(limit) = self.limit.filter(|&limit| start.elapsed() >= limit) {
                bail!(OutOfTime(limit));
            }
            if self.shows_progress {
                let spinner = || ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
                let bar = bar.get_or_insert_with(spinner);
                bar.set_message(self.progress(start.elapsed()));
                bar.tick();
            }
        }
    }

    fn progress(&self, elapsed: Duration) -> String {
        let seconds = elapsed.as_secs();
        match self.boards.load(Ordering::Relaxed) {
            // The reference keeps no count.
            0 => format!("searching: {seconds} s"),
            boards => format!("searching: {seconds} s, {} boards ruled out", HumanCount(boards)),
        }
    }
}
