//! Reading what another program printed.

/// In an answer, this stands for a digit that may be 0 or 1.
pub const EITHER_DIGIT: u8 = b'?';

/// The whitespace-separated words, ignoring a byte-order mark.
pub fn words(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    let output = output.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(output);
    output.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

/// The lines that are not blank.
pub fn lines(output: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    output.split(|&byte| byte == b'\n').filter(|line| words(line).next().is_some())
}

/// Whether the output is this answer. They are compared word by word, as a judge does.
pub fn matches(output: &[u8], answer: &str) -> bool {
    output.trim_ascii_end() == answer.as_bytes() && !output.contains(&EITHER_DIGIT) || {
        let (mut found, mut wanted) = (words(output), words(answer.as_bytes()));
        wanted.all(|wanted| found.next().is_some_and(|found| is_word(found, wanted)))
            && found.next().is_none()
    }
}

/// Whether a word of an output is this word of an answer.
pub fn is_word(found: &[u8], wanted: &[u8]) -> bool {
    let is_same = |(own, right): (&u8, &u8)| {
        own == right && *own != EITHER_DIGIT || *right == EITHER_DIGIT && b"01".contains(own)
    };
    found.len() == wanted.len() && found.iter().zip(wanted).all(is_same)
}

/// Whether the answer's words are among the `found` ones, in order and with no other between them.
pub fn has_in_a_row<'a>(found: impl Iterator<Item = &'a [u8]>, answer: &str) -> bool {
    let (found, wanted) = (Vec::from_iter(found), Vec::from_iter(words(answer.as_bytes())));
    !wanted.is_empty()
        && found
            .windows(wanted.len())
            .any(|window| window.iter().zip(&wanted).all(|(own, right)| is_word(own, right)))
}

/// The output's integers, or else its first word that is not a canonical one, such as `+1` or `01`.
pub fn numbers(output: &[u8]) -> Result<Vec<i64>, &[u8]> {
    let number = |word: &[u8]| {
        let number: i64 = str::from_utf8(word).ok()?.parse().ok()?;
        (number.to_string().as_bytes() == word).then_some(number)
    };
    words(output).map(|word| number(word).ok_or(word)).collect()
}

/// The integers in a text, even those with letters or marks beside them.
pub fn integers(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    let pieces = output.split(|&byte| !byte.is_ascii_digit() && byte != b'-');
    pieces.filter(|piece| piece.iter().any(u8::is_ascii_digit))
}

/// An answer as the text of a file, in which every line is ended.
#[cfg(feature = "cli")]
pub fn as_file(answer: &str) -> String {
    answer.lines().map(|line| format!("{line}\n")).collect()
}

/// The first and the last `kept` bytes, or the whole output if it is not longer than that.
pub fn without_middle(output: &[u8], kept: usize) -> Vec<u8> {
    match output.len() > 2 * kept {
        true => [&output[..kept], b" ", &output[output.len() - kept..]].concat(),
        false => output.into(),
    }
}

/// Escapes unprintable characters for a terminal, and omits the middle if over `most` bytes.
pub fn shown(output: &[u8], most: usize) -> String {
    if output.len() > most {
        let (head, tail) = (&output[..most / 2], &output[output.len() - most / 2..]);
        return format!("{} [...] {}", shown(head, most), shown(tail, most));
    }
    let mut text = String::new();
    for chunk in output.utf8_chunks() {
        for c in chunk.valid().replace("\r\n", "\n").chars() {
            match c {
                '\n' | '\t' | '\\' | '\'' | '"' => text.push(c),
                _ => text.extend(c.escape_debug()),
            }
        }
        text += &chunk.invalid().escape_ascii().to_string();
    }
    text
}
