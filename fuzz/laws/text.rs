//! What holds for the readers on any bytes.

use std::io::{self, Read};
use std::str::FromStr;

use chainfall::internals::Backend;
use chainfall::internals::extra_text::read_next;
use chainfall::internals::read::{Batch, Layout, read_single};
use chainfall::internals::scanner::Scanner;
use chainfall::internals::{Format, RuleSet, Verified};
use chainfall::puyo::{self, Field};
use chainfall::{ParseError, mayan};

/// The cases before the first error, and that error.
pub type Reading<P> = (Vec<<P as RuleSet>::Case>, Option<ParseError>);

/// A source that gives at most `chunk` bytes a read.
struct Trickle<'a> {
    text: &'a [u8],
    chunk: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.chunk.min(buffer.len());
        self.text.read(&mut buffer[..length])
    }
}

/// Reads as `--batch` does.
pub fn read_batch<P: Verified>(text: &[u8], chunk: usize) -> Reading<P> {
    let mut source = Trickle { text, chunk };
    let (mut batch, mut cases) = (Batch::<P>::new(&mut source), Vec::new());
    loop {
        match batch.next_cases() {
            Ok([]) => return (cases, None),
            Ok(more) => cases.extend_from_slice(more),
            Err(error) => return (cases, Some(error)),
        }
    }
}

/// Reads with the forgiving reader whatever `shortcut` leaves.
fn read_with<P: Verified>(
    mut text: &[u8],
    capacity: usize,
    shortcut: impl Fn(&mut Scanner<'_>, &mut Vec<P::Case>),
) -> Reading<P> {
    let (mut scanner, mut cases) = (Scanner::new(&mut text, capacity), Vec::new());
    let mut read_all = || {
        while scanner.skip_to_word()? {
            let before = cases.len();
            shortcut(&mut scanner, &mut cases);
            if cases.len() == before {
                cases.extend(read_next::<P>(&mut scanner, Layout::Batch)?);
            }
            scanner.start_case();
        }
        Ok(())
    };
    let error = read_all().err();
    (cases, error)
}

/// The reads' sizes change nothing, an error lies within the text, and a case
/// survives being written and read again.
pub fn readers_agree<P: Verified<Case: FromStr<Err = ParseError>>>(text: &[u8], chunk: usize) {
    let shown = text.escape_ascii();
    let single = read_single::<P>(text);
    assert_eq!(read_single::<P>(Trickle { text, chunk }), single, "{shown}");
    let batch = read_batch::<P>(text, chunk);
    assert_eq!(batch, read_with::<P>(text, 4, |_, _| {}), "{shown}");

    let lines = 1 + text.iter().filter(|byte| b"\r\n".contains(byte)).count() as u64;
    for error in single.as_ref().err().into_iter().chain(&batch.1) {
        assert!((1..=lines).contains(&error.line()), "{error}: {shown}");
        assert!((1..=text.len() as u64 + 1).contains(&error.column()), "{error}: {shown}");
    }
    for case in single.iter().chain(batch.0.first()) {
        assert_eq!(case.to_string().parse().as_ref(), Ok(case), "{shown}");
    }
}

/// Every law of Puyo's readers.
pub fn puyo_readers_agree<R: puyo::Rules>(text: &[u8], chunk: usize) {
    readers_agree::<R::Layers>(text, chunk);
    field_is_as_written::<R>(text);
    // The vector reader takes whole fields only.
    if text.len() > 7 * Field::<R>::HEIGHT {
        vector_reader_agrees::<R::Layers>(text, chunk);
    }
}

/// On every back end, the vector reader changes no field and no error.
pub fn vector_reader_agrees<P: Verified>(text: &[u8], chunk: usize) {
    let expected = read_with::<P>(text, 4096, |_, _| {});
    for backend in Backend::available() {
        let got = read_with::<P>(text, 400 + chunk, |scanner, fields| {
            P::read_clean(scanner, fields, backend);
        });
        assert_eq!(got, expected, "{backend}: {}", text.escape_ascii());
    }
}

/// A field that is accepted has the text's own cells, and its URL leads back to it.
fn field_is_as_written<R: puyo::Rules>(text: &[u8]) {
    let Ok(field) = read_single::<R>(text) else { return };
    url_leads_back(&field);
    if text.is_ascii() && !text.contains(&b'/') {
        let cells = |text: &str| text.to_ascii_uppercase().trim_start_matches('.').to_owned();
        let read = cells(&field.to_string().replace('\n', ""));
        let is_written = words_of_some_lines(text).any(|words| cells(&words.concat()) == read);
        assert!(is_written, "{}", text.escape_ascii());
    }
}

/// A settled field's URL decodes to that field.
pub fn url_leads_back<R: puyo::Rules>(field: &Field<R>) {
    if let Some(url) = R::Layers::share_url(field).filter(|_| field.is_settled()) {
        assert_eq!(url.parse().as_ref(), Ok(field), "{url}");
    }
}

/// A case that is accepted has the text's own numbers.
pub fn case_is_as_written(text: &[u8]) {
    let Ok(case) = read_single::<mayan::Rules>(text) else { return };
    if text.is_ascii() {
        let read: Vec<_> = case.to_string().split_whitespace().map(str::parse::<u8>).collect();
        let is_read = |words: Vec<String>| words.iter().map(|word| word.parse()).eq(read.clone());
        assert!(words_of_some_lines(text).any(is_read), "{}", text.escape_ascii());
    }
}

/// The words of each run of lines in an ASCII text, without the punctuation of lists.
fn words_of_some_lines(text: &[u8]) -> impl Iterator<Item = Vec<String>> {
    let text = String::from_utf8_lossy(text).into_owned();
    let ends = text.match_indices(['\r', '\n']).map(|(end, _)| end).chain([text.len()]);
    // Blank lines change no run's words, and there may be thousands.
    let mut ends = Vec::from_iter([0].into_iter().chain(ends));
    ends.dedup_by(|next, last| text[*last..*next].trim().is_empty());
    let starts = ends.clone().into_iter().enumerate();
    let runs = starts
        .flat_map(move |(i, start)| Vec::from_iter(ends[i..].iter().map(move |&end| start..end)));
    runs.map(move |run| {
        let rest = text[run].replace("\\n", " ").replace("\\r", " ");
        let words = rest.split(|c: char| c.is_whitespace() || ",;|`~[](){}<>'\"\\".contains(c));
        words.filter(|word| !word.is_empty()).map(String::from).collect()
    })
}
