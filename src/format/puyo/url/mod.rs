//! Share URLs, described in `docs/formats.md`. They are decoded here; nothing is fetched.
//! Each site's module turns its URL into a `Shared` field and pairs, and `pairs` plays them.

mod cells;
mod ishikawa;
mod nexus;
mod pairs;
mod puyop;

use percent_encoding::percent_decode_str;

use crate::format::ParseErrorKind::{self, NeedsTsu, Unsupported};
use crate::model::puyo::{Field, Pair, Placement, Puyo, Tsu, VISIBLE_ROWS, Variant, WIDTH};

struct Shared {
    field: Field<Tsu>,
    /// The pairs that are placed.
    pairs: Vec<(Pair, Placement)>,
    notes: Vec<String>,
}

type UrlError = (ParseErrorKind, String);

fn malformed(cause: impl Into<String>) -> UrlError {
    (ParseErrorKind::Malformed, cause.into())
}

fn not_modelled(what: &str) -> UrlError {
    (Unsupported, format!("the URL holds {what}, which chainfall does not model"))
}

/// Decodes the part of a site's URL after the host name and its slash.
type Decoder = fn(&str) -> Result<Shared, UrlError>;

const SITES: [(&str, Decoder); 4] = [
    ("puyop.com", puyop::decode),
    ("ishikawapuyo.net", ishikawa::decode),
    ("ips.karou.jp", ishikawa::decode),
    ("puyonexus.com", nexus::decode),
];

/// The colours in the order in which puyop and ishikawapuyo number them.
const COLOURS: [Puyo; 5] = [Puyo::Red, Puyo::Green, Puyo::Blue, Puyo::Yellow, Puyo::Purple];

/// The puyop.com URL of `field`.
pub fn encode<R: Variant>(field: &Field<R>) -> String {
    format!("https://www.puyop.com/s/{}", cells::pack(field))
}

/// Whether `word` is meant as a URL, even one that cannot be read.
pub fn is_url(word: &str) -> bool {
    word.contains('/') && (word.contains("://") || site(word).is_some())
}

/// The field whose chain a URL shows, and notes on any choice made in finding it.
pub fn decode<R: Variant>(url: &str) -> Result<(Field<R>, Vec<String>), UrlError> {
    let url = percent_decode_str(url.split('#').next().unwrap_or_default()).decode_utf8_lossy();
    let (decoder, path) = site(&url)
        .ok_or((Unsupported, "not a URL of puyop.com, ishikawapuyo.net or puyonexus.com".into()))?;
    let Shared { field, pairs, mut notes } = decoder(path)?;
    let field = pairs::play(field, &pairs, &mut notes)?;
    Ok((under_rules(&field)?, notes))
}

fn site(url: &str) -> Option<(Decoder, &str)> {
    let is_web =
        |scheme: &str| ["http", "https"].iter().any(|web| scheme.eq_ignore_ascii_case(web));
    let address = url.split_once("://").filter(|(scheme, _)| is_web(scheme));
    let (host, path) = address.map_or(url, |(_, address)| address).split_once('/')?;
    let host = host.to_ascii_lowercase();
    let (_, decoder) = SITES.iter().find(|(name, _)| *name == host.trim_start_matches("www."))?;
    Some((*decoder, path))
}

/// Converts to rule set `R`. A field that fits both rule sets has the same chain under both.
fn under_rules<R: Variant>(field: &Field<Tsu>) -> Result<Field<R>, UrlError> {
    let needs_tsu =
        |what| (NeedsTsu, format!("the URL has {what}, which only the tsu rules allow"));
    if R::HEIGHT == VISIBLE_ROWS && (0..WIDTH).any(|x| field.get(x, VISIBLE_ROWS).is_some()) {
        return Err(needs_tsu("a puyo in row 13"));
    }
    Field::from_fn(|x, y| field.get(x, y)).map_err(|_| needs_tsu("garbage"))
}
