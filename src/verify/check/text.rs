//! Checking the readers, on the text of cases that are known.

use std::io::{self, Read};

use super::rng_for;
use crate::cases::Rng;
use crate::format::read::Batch;
use crate::format::scanner::Scanner;
use crate::lanes::Backend;
use crate::verify::Verified;
use crate::verify::compare::{Disagreement, guarded};

/// More fields than two of the reader's buffers hold.
const BUFFER_FILLING: usize = 3500;
/// The most fields that the vector reader takes at once.
const MOST_AT_ONCE: usize = 4;

/// The bytes that no case of either puzzle may hold, and that neither separate words nor make a title alone.
fn bad_bytes() -> impl Iterator<Item = u8> {
    const MEANINGFUL: &[u8] = b"#0123456789+-.RGBPYOrgbpyo \t\n\x0B\x0C\r,;|`~[](){}<>'\"\\";
    (0..=u8::MAX).filter(|byte| !MEANINGFUL.contains(byte))
}

/// Puts every byte value into the text of `cases`. The vector reader gets each at every position
/// of a case, and must take only text that is just how its cases are written.
pub(super) fn check_every_byte<P: Verified>(cases: &[P::Case]) -> Result<(), Disagreement> {
    let cases = Vec::from_iter(cases.iter().copied().cycle().take(2 * MOST_AT_ONCE + 1));
    let mut rng = rng_for(&cases[0]);
    for byte in bad_bytes() {
        read_back::<P>(&cases, (rng.below(cases.len()), byte), false, &mut rng)?;
    }
    for gap in ["", "\n"] {
        let written =
            |cases: &[P::Case]| String::from_iter(cases.iter().map(|it| format!("{it}{gap}")));
        for (backend, spoilt) in
            Backend::available().flat_map(|it| (1..=MOST_AT_ONCE).map(move |n| (it, n)))
        {
            let place = written(&cases[..spoilt]).len()..written(&cases[..=spoilt]).len();
            let clean = written(&cases).into_bytes();
            // The values are shared among the fields of a register, in a way that varies by position.
            let bytes = |at: usize| {
                (0..=u8::MAX).skip((at - place.start + spoilt) % MOST_AT_ONCE).step_by(MOST_AT_ONCE)
            };
            for (at, byte) in place.clone().flat_map(|at| bytes(at).map(move |byte| (at, byte))) {
                let mut text = clean.clone();
                text[at] = byte;
                let read = guarded(backend, || read_clean::<P>(&text, backend))?;
                if !cases[..spoilt].starts_with(&read)
                    && !text.starts_with(written(&read).as_bytes())
                {
                    let detail = format!(
                        "the vector reader misreads the byte {byte:#04x} in\n{}\n",
                        text.escape_ascii()
                    );
                    return Err(Disagreement { backend, detail });
                }
            }
        }
    }
    Ok(())
}

fn read_clean<P: Verified>(mut text: &[u8], backend: Backend) -> Vec<P::Case> {
    let capacity = text.len();
    let (mut scanner, mut cases) = (Scanner::new(&mut text, capacity), Vec::new());
    if scanner.skip_to_word().is_ok() {
        P::read_clean(&mut scanner, &mut cases, backend);
    }
    cases
}

/// Reads the text of `cases` back. Half of the time, one byte of it is spoilt.
pub(super) fn check<P: Verified>(cases: &[P::Case]) -> Result<(), Disagreement> {
    let mut rng = rng_for(&cases[0]);
    // A long text in one layout, read from a file, fills the reader's buffer with clean cases.
    let fills_buffer = cases.len() > 1 && rng.one_in(8);
    let count = if fills_buffer { BUFFER_FILLING } else { cases.len() };
    let cases = Vec::from_iter(cases.iter().copied().cycle().take(count));
    let flaw = (rng.below(2 * count), rng.pick(&Vec::from_iter(bad_bytes())));
    read_back::<P>(&cases, flaw, fills_buffer, &mut rng)
}

/// Writes the cases in layouts that change part-way, and reads them back. If there is a case number
/// `spoilt`, it gets the bad `byte`: the cases before must be kept, and the error must point at it.
fn read_back<P: Verified>(
    cases: &[P::Case],
    (spoilt, byte): (usize, u8),
    fills_buffer: bool,
    rng: &mut Rng,
) -> Result<(), Disagreement> {
    /// Stands for the bad byte, which need not be UTF-8.
    const MARK: &str = "?";
    /// What ends a line, and what follows a case.
    const LAYOUTS: [(&str, &str); 8] = [
        ("\n", ""),
        ("\n", "\n"),
        ("\n", ""),
        ("\n", "\n"),
        ("\r\n", ""),
        (" \n", ""),
        ("\n", "\n\n"),
        ("\r", "\r"),
    ];
    let (mut text, mut line, mut flaw) = (String::new(), 1, None);
    let (mut layout, changes) = (rng.pick(&LAYOUTS[..2]), rng.pick(&[3, 30, 300]));
    for (index, case) in cases.iter().enumerate() {
        let mut lines = case.to_string();
        if index == spoilt {
            let at =
                rng.pick(&Vec::from_iter(lines.match_indices(|c| c > ' ').map(|found| found.0)));
            lines.replace_range(at..=at, MARK);
            let column = at - lines[..at].rfind('\n').map_or(0, |end| end + 1) + 1;
            flaw = Some(((line + lines[..at].matches('\n').count()) as u64, column as u64));
        }
        line += lines.lines().count() + layout.1.len();
        text += &(lines.replace('\n', layout.0) + layout.1);
        if !fills_buffer && rng.one_in(changes) {
            layout = rng.pick(&LAYOUTS);
        }
    }

    let mark = text.find(MARK);
    let mut text = text.into_bytes();
    mark.into_iter().for_each(|at| text[at] = byte);

    let expected = (&cases[..spoilt.min(cases.len())], flaw);
    let backends: Vec<_> = Backend::available().collect();
    let backend = rng.pick(&backends);
    let most = if fills_buffer { usize::MAX } else { rng.pick(&[100, 5000, usize::MAX]) };
    let source = Chunks { text: &text, most, rng };
    let (read, error) = guarded(backend, || read_all::<P>(source, backend))?;
    if (&read[..], error) == expected {
        return Ok(());
    }
    let same = read.iter().zip(cases).take_while(|(got, case)| got == case).count();
    let detail = format!(
        "the reader gives {} cases, the first {same} of them right, and an error at {error:?}; \
         the text has {} and {flaw:?}:\n{}\n",
        read.len(),
        expected.0.len(),
        text[..text.len().min(2000)].escape_ascii(),
    );
    Err(Disagreement { backend, detail })
}

/// The cases before the first error, and that error's line and column.
fn read_all<P: Verified>(
    mut source: impl Read,
    backend: Backend,
) -> (Vec<P::Case>, Option<(u64, u64)>) {
    let (mut batch, mut cases) = (Batch::<P>::on(&mut source, backend), Vec::new());
    loop {
        match batch.next_cases() {
            Ok([]) => return (cases, None),
            Ok(more) => cases.extend_from_slice(more),
            Err(error) => return (cases, Some((error.line(), error.column()))),
        }
    }
}

/// A text in reads of random sizes, as from a pipe.
struct Chunks<'a> {
    text: &'a [u8],
    most: usize,
    rng: &'a mut Rng,
}

impl Read for Chunks<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.rng.between(1, self.most).min(buffer.len());
        self.text.read(&mut buffer[..length])
    }
}
