//! Splits text into words, each with its line and column.

use std::io::{ErrorKind, Read};

use super::ParseErrorKind::{OutOfRange, Unreadable};
use super::{Location, ParseError};

/// The most characters in one case, whitespace included, so that an endless input is an error.
const CASE_LIMIT: u32 = 1 << 20;
/// The most characters in a word; the longest are share URLs.
const WORD_LIMIT: usize = 4096;
const NOT_TEXT: &str = "bytes that are not UTF-8 or UTF-16 text; save the file as UTF-8";
const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// A run of characters between whitespace.
#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    /// The characters; at least one.
    pub text: &'a str,
    /// The location of the first character.
    pub location: Location,
}

/// A reader of UTF-8 text with any line ends.
pub struct Scanner<'a> {
    source: &'a mut dyn Read,
    buffer: Box<[u8]>,
    unread: std::ops::Range<usize>,
    source_ended: bool,
    location: Location,
    after_carriage_return: bool,
    characters_left: u32,
    word: String,
    notes: Vec<String>,
}

impl<'a> Scanner<'a> {
    /// Reads `source` through a buffer of `capacity` bytes, which must be at least 4.
    pub fn new(source: &'a mut dyn Read, capacity: usize) -> Self {
        Self {
            source,
            buffer: vec![0; capacity].into(),
            unread: 0..0,
            source_ended: false,
            location: Location::START,
            after_carriage_return: false,
            characters_left: CASE_LIMIT,
            word: String::new(),
            notes: Vec::new(),
        }
    }

    /// The location of the next character.
    pub fn location(&self) -> Location {
        self.location
    }

    /// Resets the limit on a case's characters, and forgets the notes.
    pub fn start_case(&mut self) {
        self.characters_left = CASE_LIMIT;
        self.notes.clear();
    }

    /// Records a note for the user about the input at `location`.
    pub fn note(&mut self, location: Location, remark: &str) {
        self.notes.push(format!("line {}: {remark}", location.line));
    }

    pub(super) fn take_notes(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notes)
    }

    /// Skips whitespace, line ends included. Returns whether a word follows.
    pub fn skip_blanks(&mut self) -> Result<bool, ParseError> {
        Ok(self.skip_while(is_blank)?.is_some())
    }

    /// Skips whitespace up to the line's end. Returns whether a word follows on this line.
    pub fn line_continues(&mut self) -> Result<bool, ParseError> {
        let next = self.skip_while(|c| is_blank(c) && !matches!(c, '\r' | '\n'))?;
        Ok(next.is_some_and(|c| !is_blank(c)))
    }

    /// The next word, on this line or a later one, or `None` at the end of the input.
    pub fn word(&mut self) -> Result<Option<Word<'_>>, ParseError> {
        if !self.skip_blanks()? {
            return Ok(None);
        }
        let location = self.location;
        self.word.clear();
        while let Some((c, width)) = self.peek()?.filter(|&(c, _)| !is_blank(c)) {
            if self.location == location.after(WORD_LIMIT) {
                return Err(location
                    .error(OutOfRange, format!("over {WORD_LIMIT} characters without a blank")));
            }
            self.word.push(c);
            self.advance(c, width)?;
        }
        Ok(Some(Word { text: &self.word, location }))
    }

    #[cfg(any(feature = "cli", feature = "internals"))]
    pub(super) fn buffered_len(&self) -> usize {
        self.unread.len()
    }

    /// The buffered bytes if the scanner is at the start of a line, or else an empty slice.
    pub fn buffered_lines(&self) -> &[u8] {
        if self.location.column == 1 { &self.buffer[self.unread.clone()] } else { &[] }
    }

    /// Skips the first `bytes` of [`buffered_lines`](Self::buffered_lines),
    /// which are `lines` whole lines that start with a word and end with LF.
    pub fn skip_lines(&mut self, bytes: usize, lines: usize) {
        self.unread.start += bytes;
        self.location.line += lines as u64;
        self.after_carriage_return = false;
    }

    fn skip_while(&mut self, skips: impl Fn(char) -> bool) -> Result<Option<char>, ParseError> {
        while let Some((c, width)) = self.peek()? {
            if !skips(c) {
                return Ok(Some(c));
            }
            self.advance(c, width)?;
        }
        Ok(None)
    }

    #[inline]
    fn advance(&mut self, c: char, width: usize) -> Result<(), ParseError> {
        if self.characters_left == 0 {
            let cause = format!("no whole case in {CASE_LIMIT} characters");
            return Err(self.location.error(OutOfRange, cause));
        }
        self.characters_left -= 1;
        self.unread.start += width;
        match c {
            '\n' if self.after_carriage_return => {}
            '\n' | '\r' => self.location = Location { line: self.location.line + 1, column: 1 },
            BYTE_ORDER_MARK => {}
            _ => self.location.column += 1,
        }
        self.after_carriage_return = c == '\r';
        Ok(())
    }

    /// The next character and its width in bytes.
    #[inline]
    fn peek(&mut self) -> Result<Option<(char, usize)>, ParseError> {
        match self.buffer[self.unread.clone()].first() {
            Some(&byte) if byte.is_ascii() => Ok(Some((byte.into(), 1))),
            _ => self.peek_slowly(),
        }
    }

    /// [`peek`](Self::peek) at the buffer's end, or at a character of several bytes.
    fn peek_slowly(&mut self) -> Result<Option<(char, usize)>, ParseError> {
        let Some(first) = self.ahead(1)?.first() else { return Ok(None) };
        // In UTF-8, the first byte's leading ones give the width.
        let width = first.leading_ones().clamp(1, 4) as usize;
        match String::from_utf8_lossy(self.ahead(width)?).chars().next() {
            Some(c) if c != char::REPLACEMENT_CHARACTER => Ok(Some((c, width))),
            _ => Err(self.location.error(Unreadable, NOT_TEXT)),
        }
    }

    /// The next `count` bytes, or all that the input still has.
    fn ahead(&mut self, count: usize) -> Result<&[u8], ParseError> {
        while self.unread.len() < count && !self.source_ended {
            self.buffer.copy_within(self.unread.clone(), 0);
            self.unread = 0..self.unread.len();
            match self.source.read(&mut self.buffer[self.unread.end..]) {
                Ok(0) => self.source_ended = true,
                Ok(read) => self.unread.end += read,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => {
                    return Err(self.location.error(Unreadable, format!("cannot read: {error}")));
                }
            }
        }
        Ok(&self.buffer[self.unread.start..][..count.min(self.unread.len())])
    }
}

/// Whitespace, or an invisible character left by copying from a web page or joining files.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, BYTE_ORDER_MARK | '\u{200B}')
}
