//! A test's time. It comes from the caller, since WebAssembly has no clock of its own.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// Gives the time since any fixed moment.
pub type Clock<'a> = &'a (dyn Fn() -> Duration + Sync);

pub fn system_clock() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

#[derive(Clone, Copy)]
pub(super) struct Stopwatch<'a> {
    clock: Clock<'a>,
    start: Duration,
}

impl<'a> Stopwatch<'a> {
    pub fn start(clock: Clock<'a>) -> Self {
        Self { clock, start: clock() }
    }

    pub fn elapsed(&self) -> Duration {
        (self.clock)().saturating_sub(self.start)
    }
}
