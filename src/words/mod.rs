//! The catalogue of every sentence that a report, a page or an input error shows.
//!
//! The catalogue is in `en/`, in Fluent's format, and the feature `languages` adds `ko/` and `zh/`.
//! Each message is a whole sentence with named arguments. Code never joins parts of a sentence,
//! since another language needs another order.

mod fluent;

use std::fmt::{self, Display};
use std::sync::OnceLock;

use self::fluent::Catalogue;

/// A language of reports, pages and input errors. The translations are model-made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    En,
    /// Korean.
    #[cfg(feature = "languages")]
    Ko,
    /// Simplified Chinese.
    #[cfg(feature = "languages")]
    Zh,
}

static CHOSEN: OnceLock<Language> = OnceLock::new();

impl Language {
    /// The text of its whole catalogue.
    #[doc(hidden)]
    pub fn text(self) -> &'static str {
        macro_rules! files {
            ($folder:literal) => {
                concat!(
                    include_str!(concat!($folder, "/input.ftl")),
                    include_str!(concat!($folder, "/page.ftl")),
                    include_str!(concat!($folder, "/report.ftl")),
                    include_str!(concat!($folder, "/misreadings.ftl")),
                )
            };
        }
        match self {
            Self::En => files!("en"),
            #[cfg(feature = "languages")]
            Self::Ko => files!("ko"),
            #[cfg(feature = "languages")]
            Self::Zh => files!("zh"),
        }
    }

    /// Makes every message of this process display in this language. Only the first call counts.
    #[cfg(feature = "languages")]
    pub fn choose(self) {
        CHOSEN.get_or_init(|| self);
    }

    fn catalogue(self) -> &'static Catalogue {
        static PARSED: [OnceLock<Catalogue>; 3] = [const { OnceLock::new() }; 3];
        PARSED[self as usize].get_or_init(|| Catalogue::parse(self.text()))
    }
}

/// How many columns of a terminal a message takes. A Korean or Chinese character takes two.
pub fn width(text: &str) -> usize {
    // These blocks hold Chinese characters and punctuation, Hangul syllables, and full-width forms.
    let is_wide = |c| matches!(c, '\u{3000}'..='\u{9fff}' | '\u{ac00}'..='\u{d7a3}' | '\u{ff01}'..='\u{ff60}');
    text.chars().map(|c| 1 + usize::from(is_wide(c))).sum()
}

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

    /// The finished sentence in this language.
    pub fn text_in(&self, language: Language) -> String {
        language.catalogue().format(self.key, &self.arguments)
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text_in(CHOSEN.get().copied().unwrap_or_default()))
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
