//! Turns bytes into words that know their line and column.

use std::io::{ErrorKind, Read};

use super::ParseError;

/// The most characters that one case may take, with the blanks around it. This
/// is what ends an endless input.
const CASE_LIMIT: u32 = 1 << 20;
/// The most characters in a word; the longest are share links.
const WORD_LIMIT: usize = 4096;
const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// A line and a column, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line.
    pub line: u64,
    /// The column, in characters.
    pub column: u64,
}

impl Place {
    /// An error at this place.
    pub fn error(self, cause: impl Into<String>) -> ParseError {
        ParseError { place: self, cause: cause.into() }
    }

    /// The place `characters` further along the line.
    pub fn after(self, characters: usize) -> Self {
        Self { column: self.column + characters as u64, ..self }
    }
}

/// A run of characters between blanks.
#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    /// The characters; at least one.
    pub text: &'a str,
    /// Where the first one stands.
    pub place: Place,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Unknown,
    Utf8,
    Utf16 { big_endian: bool },
}

/// A reader of UTF-8, or of UTF-16 with a byte-order mark, and any line ends.
pub struct Scanner<'a> {
    source: &'a mut dyn Read,
    buffer: Box<[u8]>,
    unread: std::ops::Range<usize>,
    source_ended: bool,
    encoding: Encoding,
    place: Place,
    after_carriage_return: bool,
    characters_left: u32,
    word: String,
    notes: Vec<String>,
}

impl<'a> Scanner<'a> {
    /// Reads `source` in pieces of at most `capacity` bytes, which is 4 or more.
    pub fn new(source: &'a mut dyn Read, capacity: usize) -> Self {
        Self {
            source,
            buffer: vec![0; capacity].into(),
            unread: 0..0,
            source_ended: false,
            encoding: Encoding::Unknown,
            place: Place { line: 1, column: 1 },
            after_carriage_return: false,
            characters_left: CASE_LIMIT,
            word: String::new(),
            notes: Vec::new(),
        }
    }

    /// Where the next character stands.
    pub fn place(&self) -> Place {
        self.place
    }

    /// Renews the allowance of characters, and forgets the notes.
    pub fn start_case(&mut self) {
        self.characters_left = CASE_LIMIT;
        self.notes.clear();
    }

    /// Keeps a remark for the user on what stands at `place`.
    pub fn note(&mut self, place: Place, remark: &str) {
        self.notes.push(format!("line {}: {remark}", place.line));
    }

    pub(super) fn take_notes(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notes)
    }

    /// Skips blanks and line ends. Returns whether a word follows.
    pub fn skip_blanks(&mut self) -> Result<bool, ParseError> {
        Ok(self.skip_while(is_blank)?.is_some())
    }

    /// Skips blanks up to the line's end. Returns whether a word follows on it.
    pub fn line_continues(&mut self) -> Result<bool, ParseError> {
        let next = self.skip_while(|c| is_blank(c) && !matches!(c, '\r' | '\n'))?;
        Ok(next.is_some_and(|c| !is_blank(c)))
    }

    /// The next word, on whichever line; none at the end of the input.
    pub fn word(&mut self) -> Result<Option<Word<'_>>, ParseError> {
        if !self.skip_blanks()? {
            return Ok(None);
        }
        let place = self.place;
        self.word.clear();
        while let Some((c, width)) = self.peek()?.filter(|&(c, _)| !is_blank(c)) {
            if self.place == place.after(WORD_LIMIT) {
                return Err(place.error(format!("over {WORD_LIMIT} characters without a blank")));
            }
            self.word.push(c);
            self.advance(c, width)?;
        }
        Ok(Some(Word { text: &self.word, place }))
    }

    pub(super) fn buffered_len(&self) -> usize {
        self.unread.len()
    }

    /// The bytes read ahead, if they are UTF-8 and start a line.
    pub fn buffered_lines(&self) -> &[u8] {
        let usable = self.encoding == Encoding::Utf8 && self.place.column == 1;
        if usable { &self.buffer[self.unread.clone()] } else { &[] }
    }

    /// Passes over the first `bytes` of [`buffered_lines`](Self::buffered_lines),
    /// which are `lines` whole lines that start with a word and end with LF.
    pub fn skip_lines(&mut self, bytes: usize, lines: usize) {
        self.unread.start += bytes;
        self.place.line += lines as u64;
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
            return Err(self.place.error(format!("no whole case in {CASE_LIMIT} characters")));
        }
        self.characters_left -= 1;
        self.unread.start += width;
        match c {
            '\n' if self.after_carriage_return => {}
            '\n' | '\r' => self.place = Place { line: self.place.line + 1, column: 1 },
            BYTE_ORDER_MARK => {}
            _ => self.place.column += 1,
        }
        self.after_carriage_return = c == '\r';
        Ok(())
    }

    /// The next character and its width in bytes.
    #[inline]
    fn peek(&mut self) -> Result<Option<(char, usize)>, ParseError> {
        match self.buffer[self.unread.clone()].first() {
            Some(&byte) if byte.is_ascii() && self.encoding == Encoding::Utf8 => {
                Ok(Some((byte.into(), 1)))
            }
            _ => self.decode(),
        }
    }

    fn decode(&mut self) -> Result<Option<(char, usize)>, ParseError> {
        if self.encoding == Encoding::Unknown {
            self.encoding = match self.ahead(2)? {
                [0xFF, 0xFE] => Encoding::Utf16 { big_endian: false },
                [0xFE, 0xFF] => Encoding::Utf16 { big_endian: true },
                _ => Encoding::Utf8,
            };
        }
        if self.ahead(1)?.is_empty() {
            return Ok(None);
        }
        // Try one more byte at a time, so as never to wait for more than a character.
        let encoding = self.encoding;
        for width in 1..=4 {
            let bytes = self.ahead(width)?;
            let decoded = match encoding {
                Encoding::Utf16 { big_endian } => {
                    let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
                    let units = bytes.as_chunks().0.iter().copied().map(unit);
                    char::decode_utf16(units).next().and_then(Result::ok)
                }
                _ => str::from_utf8(bytes).ok().and_then(|text| text.chars().next()),
            };
            if let Some(c) = decoded {
                return Ok(Some((c, width)));
            }
        }
        Err(self.place.error("bytes that are not UTF-8 or UTF-16 text; save the file as UTF-8"))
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
                Err(error) => return Err(self.place.error(format!("cannot read: {error}"))),
            }
        }
        Ok(&self.buffer[self.unread.start..][..count.min(self.unread.len())])
    }
}

/// Includes what copying from a web page or joining files leaves unseen.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, BYTE_ORDER_MARK | '\u{200B}')
}
