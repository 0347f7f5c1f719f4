//! What a test needs from a whole program, which reads text and prints text.

use std::time::Duration;

use crate::judging::report::Report;
use crate::judging::run::{Run, Stop};

/// The files that a program uses in place of its standard streams.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Files {
    /// Each of these holds the input.
    pub inputs: Vec<String>,
    /// This holds the answer. Without it, a program that prints nothing may write any file.
    pub output: Option<String>,
}

/// A program that can be started for one case: as a process, or by the library's caller.
pub trait Program: Sync {
    /// Runs the program once. With `files`, it runs in a private folder that has the inputs.
    fn run(&self, input: &str, files: Option<&Files>, limit: Duration) -> Result<Run, Stop>;

    /// The names of the files that it may read, the likeliest first; or none if it opens no file.
    fn file_names(&self) -> Option<Vec<String>> {
        None
    }

    /// Adds to the report what only its source can tell about the failure there.
    fn inspect(&self, _files: Option<&Files>, _report: &mut Report) -> Result<(), Stop> {
        Ok(())
    }

    /// Adds to the report of a pass what only its source can tell about these inputs.
    fn inspect_pass(
        &self,
        _inputs: &mut dyn Iterator<Item = String>,
        _files: Option<&Files>,
        _report: &mut Report,
    ) -> Result<(), Stop> {
        Ok(())
    }
}
