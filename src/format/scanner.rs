//! Splits text into words, each with its line and column.
//!
//! Words are separated by whitespace and by the punctuation of lists, tables and Markdown.
//! Characters are normalised (NFKC), so a full-width digit is read as an ordinary digit.
//! Bytes that are not UTF-8 become replacement characters, which a title may have.

use std::io::{ErrorKind, Read};

use unicode_normalization::UnicodeNormalization;

use super::ParseErrorKind::{OutOfRange, Unreadable};
use super::context::Context;
use super::{Location, ParseError};
use crate::words::{Message, say};

/// The maximum characters in a case, including whitespace. It makes an endless input an error.
const CASE_LIMIT: u32 = 1 << 20;
/// The maximum characters in a word. The longest words are share URLs.
const WORD_LIMIT: u64 = 4096;
const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// A sequence of characters between separators.
#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    /// The characters; at least one.
    pub text: &'a str,
    /// The location of the first character.
    pub location: Location,
    /// Whether a bracket or a quote comes before it, as at the start of an item in a list.
    pub starts_item: bool,
}

/// A reader of UTF-8 text with any line ends.
pub struct Scanner<'a> {
    source: &'a mut dyn Read,
    buffer: Box<[u8]>,
    unread: std::ops::Range<usize>,
    source_ended: bool,
    source_failed: bool,
    location: Location,
    last_skipped: char,
    has_skipped_bracket: bool,
    characters_left: u32,
    /// The words that this case has on the current line so far. A space comes before each.
    line: String,
    /// Where that line's first word is.
    line_start: Location,
    pub(super) context: Context,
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
            source_failed: false,
            location: Location::START,
            last_skipped: ' ',
            has_skipped_bracket: false,
            characters_left: CASE_LIMIT,
            line: String::new(),
            line_start: Location { line: 0, column: 0 },
            context: Context::default(),
            notes: Vec::new(),
        }
    }

    /// The location of the next character.
    pub fn location(&self) -> Location {
        self.location
    }

    /// Resets the limit on a case's characters, and clears the notes.
    pub fn start_case(&mut self) {
        self.characters_left = CASE_LIMIT;
        self.line.clear();
        self.notes.clear();
    }

    /// Records a note for the user about the input at `location`.
    pub fn note(&mut self, location: Location, note: Message) {
        self.notes.push(say!("input-note", line = location.line, note).to_string());
    }

    pub(super) fn take_notes(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notes)
    }

    /// Skips separators, line ends included. Returns whether a word follows.
    pub fn skip_to_word(&mut self) -> Result<bool, ParseError> {
        Ok(self.skip_separators::<true>()?.is_some())
    }

    /// Skips separators up to the line's end. Returns whether a word follows on this line.
    pub fn line_continues(&mut self) -> Result<bool, ParseError> {
        Ok(self.skip_separators::<false>()?.is_some_and(|c| !is_line_end(c)))
    }

    /// The next word, on this line or a later one, or `None` at the end of the input.
    pub fn word(&mut self) -> Result<Option<Word<'_>>, ParseError> {
        if !self.skip_to_word()? {
            return Ok(None);
        }
        let location = self.location;
        if location.line != self.line_start.line {
            self.line_start = location;
            self.line.clear();
        }
        self.line.push(' ');
        let start = self.line.len();
        while let Some((c, width)) = self.peek()? {
            // Only whitespace ends a URL, because a URL may contain punctuation.
            if is_separator(c) && (is_blank(c) || !self.line[start..].contains('/')) {
                break;
            }
            if self.location.column == location.column + WORD_LIMIT {
                let cause = say!("input-word-too-long", limit = WORD_LIMIT);
                return Err(location.error(OutOfRange, cause));
            }
            self.consume(width)?;
            self.location.column += 1;
            if c.is_ascii() { self.line.push(c) } else { self.line.extend(c.nfkc()) }
        }
        self.last_skipped = ' ';
        let starts_item = std::mem::take(&mut self.has_skipped_bracket);
        Ok(Some(Word { text: &self.line[start..], location, starts_item }))
    }

    /// Reads the rest of the line whose first word is at `start`. Returns all its words, separated
    /// by spaces, or `None` if the scanner is on another line or cannot read the rest.
    pub(super) fn whole_line(&mut self, start: Location) -> Option<&str> {
        if self.line_start != start || self.location.line != start.line || self.source_failed {
            return None;
        }
        self.finish_line().ok()
    }

    /// Reads the rest of the line. Returns all its words, separated by spaces.
    pub(super) fn finish_line(&mut self) -> Result<&str, ParseError> {
        while self.line_continues()? {
            self.word()?;
        }
        Ok(self.line_so_far())
    }

    /// The last word and those before it on its line, separated by spaces.
    pub(super) fn line_so_far(&self) -> &str {
        self.line.trim_start()
    }

    /// Whether the next word directly follows a Markdown code fence, as a language name does.
    pub(super) fn is_after_fence(&self) -> bool {
        matches!(self.last_skipped, '`' | '~') && self.location.column > 3
    }

    pub(super) fn buffered(&self) -> &[u8] {
        &self.buffer[self.unread.clone()]
    }

    /// The buffered bytes if the scanner is at the start of a line, or else an empty slice.
    pub fn buffered_lines(&self) -> &[u8] {
        if self.location.column == 1 { self.buffered() } else { &[] }
    }

    /// Skips the first `bytes` of [`buffered_lines`](Self::buffered_lines),
    /// which are `lines` whole lines that start with a word and end with LF.
    pub fn skip_lines(&mut self, bytes: usize, lines: usize) {
        self.unread.start += bytes;
        self.location.line += lines as u64;
        self.last_skipped = '\n';
        let ends_in_blank_line = self.buffer[..self.unread.start].ends_with(b"\n\n");
        self.context.next_row_line = self.location.line - u64::from(ends_in_blank_line);
        self.context.has_case_above = true;
    }

    /// Skips separators, and returns the character after them.
    fn skip_separators<const LINE_ENDS_TOO: bool>(&mut self) -> Result<Option<char>, ParseError> {
        while let Some((c, width)) = self.peek()? {
            // In a printed list of strings, line ends appear as the escapes `\n` and `\r`.
            let is_skipped = is_separator(c) || self.last_skipped == '\\' && matches!(c, 'n' | 'r');
            if !is_skipped || !LINE_ENDS_TOO && is_line_end(c) {
                return Ok(Some(c));
            }
            self.consume(width)?;
            match c {
                '\n' if self.last_skipped == '\r' => {}
                '\n' | '\r' => self.location = Location { line: self.location.line + 1, column: 1 },
                BYTE_ORDER_MARK => {}
                _ => {
                    self.location.column += 1;
                    self.has_skipped_bracket |= is_item_delimiter(c);
                }
            }
            self.last_skipped = c;
        }
        Ok(None)
    }

    /// Moves past a character of `width` bytes.
    #[inline]
    fn consume(&mut self, width: usize) -> Result<(), ParseError> {
        if self.characters_left == 0 {
            return Err(self.case_too_long());
        }
        self.characters_left -= 1;
        self.unread.start += width;
        Ok(())
    }

    #[cold]
    fn case_too_long(&self) -> ParseError {
        self.location.error(OutOfRange, say!("input-case-too-long", limit = CASE_LIMIT))
    }

    /// The next character and its width in bytes.
    #[inline]
    fn peek(&mut self) -> Result<Option<(char, usize)>, ParseError> {
        match self.buffer[self.unread.clone()].first() {
            Some(&byte) if byte.is_ascii() => Ok(Some((byte.into(), 1))),
            _ => self.peek_slow_path(),
        }
    }

    /// Handles the end of the buffer, and characters of several bytes.
    fn peek_slow_path(&mut self) -> Result<Option<(char, usize)>, ParseError> {
        let Some(first) = self.peek_bytes(1)?.first() else { return Ok(None) };
        // In UTF-8, the first byte's leading ones give the width.
        let width = first.leading_ones().clamp(1, 4) as usize;
        let Some(chunk) = self.peek_bytes(width)?.utf8_chunks().next() else { return Ok(None) };
        let Some(c) = chunk.valid().chars().next() else {
            return Ok(Some((char::REPLACEMENT_CHARACTER, chunk.invalid().len())));
        };
        // If the normal form has several characters, as for an ellipsis, `word` expands it.
        let mut plain = c.nfkc();
        Ok(Some((plain.next().filter(|_| plain.next().is_none()).unwrap_or(c), width)))
    }

    /// The next `count` bytes, or fewer at the end of the input.
    fn peek_bytes(&mut self, count: usize) -> Result<&[u8], ParseError> {
        while self.unread.len() < count && !self.source_ended {
            self.buffer.copy_within(self.unread.clone(), 0);
            self.unread = 0..self.unread.len();
            match self.source.read(&mut self.buffer[self.unread.end..]) {
                Ok(0) => self.source_ended = true,
                Ok(read) => self.unread.end += read,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => {
                    self.source_failed = true;
                    return Err(self.location.error(Unreadable, say!("input-cannot-read", error)));
                }
            }
        }
        Ok(&self.buffer[self.unread.start..][..count.min(self.unread.len())])
    }
}

/// Whether `c` separates two words.
#[inline]
pub(super) fn is_separator(c: char) -> bool {
    // Nearly every character of a case is a dot, a letter or a digit, so test those first.
    !(c == '.' || c.is_ascii_alphanumeric())
        && (is_blank(c) || is_item_delimiter(c) || matches!(c, ',' | '、' | ';' | '|' | '`' | '~'))
}

/// Whether `c` opens or closes an item of a list.
fn is_item_delimiter(c: char) -> bool {
    matches!(c, '[' | ']' | '(' | ')' | '{' | '}' | '<' | '>')
        || matches!(c, '\'' | '"' | '‘' | '’' | '“' | '”' | '\\')
}

/// Whether `c` is whitespace, or an invisible character from a web page or from joined files.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, BYTE_ORDER_MARK | '\u{200B}'..='\u{200F}' | '\u{2060}')
}

fn is_line_end(c: char) -> bool {
    matches!(c, '\r' | '\n')
}
