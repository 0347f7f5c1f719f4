//! The catalogue of every sentence that a report, a page or an input error shows.
//!
//! The catalogue is in `en/`, in Fluent's format. Each message is a whole sentence with named
//! arguments. Code never joins parts of a sentence, since another language needs another order.

mod fluent;

use std::fmt::{self, Display};
use std::sync::LazyLock;

use self::fluent::Catalogue;

/// The text of the whole catalogue.
pub const ENGLISH: &str = concat!(
    include_str!("en/input.ftl"),
    include_str!("en/page.ftl"),
    include_str!("en/report.ftl"),
    include_str!("en/misreadings.ftl"),
);

/// A message of the catalogue with its arguments. It displays as the finished sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    key: &'static str,
    arguments: Vec<(&'static str, String)>,
}

impl Message {
    /// The message of this key, with no arguments yet.
    pub fn new(key: &'static str) -> Self {
        Self { key, arguments: Vec::new() }
    }

    /// Adds an argument.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Display) -> Self {
        self.arguments.push((name, value.to_string()));
        self
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::parse(ENGLISH));
        f.write_str(&CATALOGUE.format(self.key, &self.arguments))
    }
}

impl std::error::Error for Message {}

/// Makes a [`Message`], as in `say!("row-width", cells = count, width)`. An argument with no `=`
/// is the variable of that name. `tests/words.rs` checks each use against the catalogue.
macro_rules! say {
    (@value $name:ident) => { &$name };
    (@value $name:ident $value:expr) => { &$value };
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::Message::new($key)
            $(.with(stringify!($name), $crate::words::say!(@value $name $($value)?)))*
    };
}
pub(crate) use say;
