//! What Java needs to know of a source: the name of its file, and the class to start.

use std::fs;
use std::path::Path;

use regex_lite::Regex;
use walkdir::WalkDir;

/// The public top-level type, after which the file has to be named.
pub(super) fn public_type(source: &str) -> Option<&str> {
    // Comments and literals are single tokens, so that nothing in them is taken for code.
    let token = concat!(
        r#"(?s)//[^\n]*|/\*.*?(?:\*/|$)|""".*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?"#,
        r#"|[{}()]|[^\s{}()<>;,@"'/]+"#
    );
    let token = Regex::new(token).expect("it is valid");
    let tokens = token.find_iter(source).map(|token| token.as_str());
    let mut tokens = tokens.filter(|token| !token.starts_with('/'));
    let (mut depth, mut is_public) = (0, false);
    while let Some(token) = tokens.next() {
        match token {
            "{" | "(" => depth += 1,
            "}" | ")" => depth -= 1,
            "public" if depth == 0 => is_public = true,
            "class" | "interface" | "enum" | "record" if depth == 0 && is_public => {
                let is_name = |name: &&str| {
                    name.len() < 200
                        && name.chars().all(|c| c.is_alphanumeric() || "_$".contains(c))
                };
                return tokens.next().filter(is_name);
            }
            _ => {}
        }
    }
    None
}

/// The full name of the compiled class that has `main`. Of several, it is the one that
/// the `source` file is named after, or else `Main`.
pub(super) fn main_class(classes: &Path, source: &Path) -> Option<String> {
    let public = source.file_stem()?.to_str()?;
    let ranked = WalkDir::new(classes).into_iter().flatten().filter_map(|entry| {
        let bytes = fs::read(entry.path()).ok()?;
        let has = |constant: &[u8]| bytes.windows(constant.len()).any(|part| part == constant);
        let path = entry.path().strip_prefix(classes).ok()?.with_extension("");
        let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
        let own = parts.last()?;
        let rank = (!has(b"([Ljava/lang/String;)V"), own != public, own != "Main", own.len());
        // In the constant pool, a string follows the tag 1 and its length.
        has(b"\x01\x00\x04main").then(|| (rank, parts.join(".")))
    });
    ranked.min().map(|(_, name)| name)
}
