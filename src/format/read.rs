//! Reading one case, or a batch of them, from UTF-8 text.

use std::io::Read;

use super::ParseErrorKind::Incomplete;
use super::scanner::Scanner;
use super::{Format, ParseError};
use crate::words::say;

/// How many cases a text holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Exactly one.
    Single,
    /// Any number.
    Batch,
}

/// Reads a text that holds exactly one case.
pub fn read_single<P: Format>(source: impl Read) -> Result<P::Case, ParseError> {
    Ok(read_single_with_notes::<P>(source)?.0)
}

/// Like [`read_single`], but also returns notes for the user on how the text was interpreted.
pub fn read_single_with_notes<P: Format>(
    mut source: impl Read,
) -> Result<(P::Case, Vec<String>), ParseError> {
    let mut scanner = Scanner::new(&mut source, 4096);
    if !scanner.skip_to_word()? {
        return Err(scanner.location().error(Incomplete, say!("input-empty")));
    }
    Ok((P::read_case(&mut scanner, Layout::Single)?, scanner.take_notes()))
}

/// Reads any number of cases in constant memory.
pub struct Batch<'a, P: Format> {
    scanner: Scanner<'a>,
    cases: Vec<P::Case>,
    backend: crate::lanes::Backend,
}

impl<'a, P: Format> Batch<'a, P> {
    /// Starts at the beginning of `source`.
    pub fn new(source: &'a mut dyn Read) -> Self {
        Self::on(source, crate::lanes::Backend::current())
    }

    /// Like [`new`](Self::new), but with a chosen back end for the SIMD parser.
    pub fn on(source: &'a mut dyn Read, backend: crate::lanes::Backend) -> Self {
        // Large enough to make reads rare, and small enough to stay in the cache.
        Self { scanner: Scanner::new(source, 128 << 10), cases: Vec::new(), backend }
    }

    /// The next cases, or none at the end of the input. Cases before an error are returned first.
    pub fn next_cases(&mut self) -> Result<&[P::Case], ParseError> {
        self.cases.clear();
        self.scanner.start_case();
        if self.scanner.skip_to_word()? {
            P::read_clean(&mut self.scanner, &mut self.cases, self.backend);
            if self.cases.is_empty() {
                self.cases.push(P::read_case(&mut self.scanner, Layout::Batch)?);
            }
        }
        Ok(&self.cases)
    }

    /// Notes for the user on how the last cases were interpreted.
    #[cfg(any(feature = "cli", feature = "internals"))]
    pub fn take_notes(&mut self) -> Vec<String> {
        self.scanner.take_notes()
    }

    /// Whether the next call may wait for input. If so, the caller should flush its answers.
    #[cfg(any(feature = "cli", feature = "internals"))]
    pub fn may_wait_for_input(&self) -> bool {
        self.scanner.buffered_len() < 1024
    }
}
