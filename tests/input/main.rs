//! The readers of text and of share URLs, through the library.

mod clean;
mod damage;
mod joined;
mod mayan;
mod pastes;
mod puyo;
mod scanner;
mod urls;

use std::fmt::Debug;
use std::io::{self, Read};

use chainfall::ParseError;
use chainfall::internals::Verified;
use chainfall::internals::read::{Batch, Layout, read_single, read_single_with_notes};

/// Every case before the first error, and that error.
fn batch<P: Verified>(mut source: impl Read) -> (Vec<P::Case>, Option<ParseError>) {
    let (mut batch, mut cases) = (Batch::<P>::new(&mut source), Vec::new());
    loop {
        match batch.next_cases() {
            Ok([]) => return (cases, None),
            Ok(more) => cases.extend(more),
            Err(error) => return (cases, Some(error)),
        }
        assert!(cases.len() < 10_000, "the reader does not move on");
    }
}

/// What a user is given: the cases, and the notes and the error on standard error.
fn told<P: Verified>(text: &str, layout: Layout) -> (Vec<P::Case>, Vec<String>) {
    let mut source = text.as_bytes();
    if layout == Layout::Single {
        return match read_single_with_notes::<P>(source) {
            Ok((case, notes)) => (vec![case], notes),
            Err(error) => (vec![], vec![error.to_string()]),
        };
    }
    let (mut batch, mut cases, mut messages) = (Batch::<P>::new(&mut source), vec![], vec![]);
    loop {
        match batch.next_cases() {
            Ok([]) => return (cases, messages),
            Ok(more) => cases.extend(more),
            Err(error) => return (cases, [messages, vec![error.to_string()]].concat()),
        }
        messages.extend(batch.take_notes());
    }
}

fn single<P: Verified>(text: impl AsRef<[u8]>) -> Result<P::Case, ParseError> {
    read_single::<P>(text.as_ref())
}

#[track_caller]
fn assert_refused<T: Debug>(result: Result<T, ParseError>, line: u64, column: u64, cause: &str) {
    let error = result.expect_err(cause);
    assert_eq!((error.line(), error.column(), error.cause()), (line, column, cause));
    assert_eq!(error.to_string(), format!("line {line}, column {column}: {cause}"));
}

/// Checks that a batch gives `good` cases and then this error.
#[track_caller]
fn assert_batch_refused<P: Verified>(text: &str, good: usize, line: u64, column: u64, cause: &str) {
    let (cases, error) = batch::<P>(text.as_bytes());
    assert_refused(error.map_or(Ok(&cases), Err), line, column, cause);
    assert_eq!(cases.len(), good);
}

/// Gives at most so many bytes a read, as a pipe may.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = self.1.min(buffer.len());
        self.0.read(&mut buffer[..most])
    }
}

/// A clean text as editors, shells and web pages save it.
fn saved_forms(clean: &str) -> Vec<Vec<u8>> {
    let windows = format!("\u{FEFF}{}", clean.replace('\n', "\r\n"));
    let mut forms =
        vec![windows.into_bytes(), clean.trim_end().into(), format!("\n \n{clean}\n\n").into()];
    for line_end in ["\n", "\r", "\r\n", "\n\n", " \n\t", "\u{3000}\n\u{A0}", "\u{200B}\n", " "] {
        forms.push(clean.replace('\n', line_end).into());
    }
    forms
}

/// Checks every saved form of one case, alone and in a batch, in reads of any size.
#[track_caller]
fn assert_reads_saved_forms<P: Verified>(clean: &str) {
    let case = single::<P>(clean).unwrap();
    assert_eq!(case.to_string(), clean);
    for size in [1, 3, 100, usize::MAX] {
        for form in saved_forms(clean) {
            assert_eq!(read_single::<P>(Trickle(&form, size)), Ok(case), "{form:?}");
        }
        for form in saved_forms(&clean.repeat(9)) {
            assert_eq!(batch::<P>(Trickle(&form, size)), (vec![case; 9], None), "{form:?}");
        }
    }
}

#[test]
fn errors_have_kinds_and_name_no_flag() {
    use chainfall::ParseErrorKind::*;
    use chainfall::puyo::Boj;

    let field = |last: &str| "......\n".repeat(11) + last;
    let errors = [
        (single::<Boj>(b"\xFF").unwrap_err(), Unreadable),
        (single::<Boj>(field("")).unwrap_err(), Incomplete),
        (single::<Boj>(field("...... 0")).unwrap_err(), ExtraInput),
        (single::<Boj>(field("...... ......")).unwrap_err(), NeedsTsu),
        (single::<Boj>(field("..X...")).unwrap_err(), Malformed),
        (single::<Boj>(field("..O...")).unwrap_err(), NeedsTsu),
        (single::<Boj>("puyop.com/s/6").unwrap_err(), NeedsTsu),
        (single::<Boj>("puyop.com/s/7").unwrap_err(), Unsupported),
        (single::<chainfall::mayan::Rules>("10 0 0 0 0 0").unwrap_err(), OutOfRange),
        (single::<chainfall::mayan::Rules>("1 0 0 0 0 0 0").unwrap_err(), ExtraInput),
    ];
    for (error, kind) in errors {
        assert_eq!(error.kind(), kind, "{error}");
        assert!(!error.to_string().contains("--"), "{error}");
    }
}

#[test]
fn board_errors_have_kinds() {
    use chainfall::BoardErrorKind::*;
    use chainfall::mayan::{Board, Case};
    use chainfall::puyo::{Boj, Field, Puyo};

    assert_eq!(Field::<Boj>::from_fn(|_, _| Some(Puyo::Garbage)).unwrap_err().kind(), NeedsTsu);
    assert_eq!(Board::from_columns([[1; 8]; 5]).unwrap_err().kind(), ColumnFull);
    assert_eq!(Board::from_columns([[100]; 5]).unwrap_err().kind(), OutOfRange);
    assert_eq!(Case::new(10, Board::EMPTY).unwrap_err().kind(), OutOfRange);
}
