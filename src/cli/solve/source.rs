//! Opening a FILE argument: a file, standard input or a share URL.

use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result};

use crate::format::printable;
use crate::format::puyo::url;
use crate::words::say;

pub(super) struct Source {
    /// Its name in messages.
    pub(super) name: String,
    pub(super) reader: Box<dyn Read>,
    /// Whether its writer may be waiting for our answers, as on a pipe or a terminal.
    pub(super) may_wait: bool,
}

impl Source {
    pub(super) fn open(path: &Path) -> Result<Self> {
        if path.as_os_str() == "-" {
            let stdin = io::stdin();
            if stdin.is_terminal() {
                let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                super::tell(&format!("reading standard input; end it with {keys}"));
            }
            let name = say!("input-standard").to_string();
            return Ok(Self { name, reader: Box::new(stdin.lock()), may_wait: !stdin_is_file() });
        }
        if let Some(text) = path.to_str().filter(|text| url::is_url(text) && !path.exists()) {
            let reader = Box::new(Cursor::new(text.to_owned()));
            return Ok(Self { name: printable(text), reader, may_wait: false });
        }
        let name = printable(path);
        let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
        Ok(Self { name, may_wait: !is_file(&file), reader: Box::new(file) })
    }
}

fn is_file(file: &File) -> bool {
    file.metadata().is_ok_and(|metadata| metadata.is_file())
}

#[cfg(unix)]
fn stdin_is_file() -> bool {
    use std::os::fd::AsFd;
    io::stdin().as_fd().try_clone_to_owned().is_ok_and(|stdin| is_file(&stdin.into()))
}

#[cfg(not(unix))]
fn stdin_is_file() -> bool {
    false
}
