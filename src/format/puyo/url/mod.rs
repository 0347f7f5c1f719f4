//! Share URLs, described in `docs/formats.md`. They are decoded here; nothing is fetched.
//! Each site's module turns its URL into a `Decoded` field and pairs, and `pairs` plays them.

mod cells;
mod ishikawa;
mod nexus;
mod pairs;
mod pndsng;
mod pon2;
mod puyop;

use percent_encoding::percent_decode_str;

use crate::format::ParseErrorKind::{self, NeedsTsu, Unsupported};
use crate::format::scanner::is_separator;
use crate::model::game::{Game, Turn};
use crate::model::puyo::{Field, Kind, Puyo, Tsu, VISIBLE_ROWS, Variant, WIDTH};
use crate::words::{Message, say};

struct Decoded {
    field: Field<Tsu>,
    /// The pairs that have a placement.
    pairs: Vec<Turn>,
    notes: Vec<Message>,
}

type UrlError = (ParseErrorKind, Message);

fn malformed(cause: Message) -> UrlError {
    (ParseErrorKind::Malformed, cause)
}

fn unsupported(cause: Message) -> UrlError {
    (Unsupported, cause)
}

/// Decodes the part of a site's URL after the host name and its slash.
type Decoder = fn(&str) -> Result<Decoded, UrlError>;

const SITES: [(&str, Decoder); 8] = [
    ("puyop.com", puyop::decode),
    ("ishikawapuyo.net", ishikawa::decode),
    ("ips.karou.jp", ishikawa::decode),
    ("puyonexus.com", nexus::decode),
    ("puyonexus.net", nexus::decode),
    ("inosendo.com", nexus::decode_inosendo),
    ("pndsng.com", pndsng::decode),
    ("24ik.github.io", pon2::decode),
];

/// The colours in the order in which puyop and ishikawapuyo number them.
const COLOURS: [Puyo; 5] = [Puyo::Red, Puyo::Green, Puyo::Blue, Puyo::Yellow, Puyo::Purple];

/// The puyop.com URL of `field`.
pub fn encode<R: Variant>(field: &Field<R>) -> String {
    format!("https://www.puyop.com/s/{}", cells::pack(field))
}

/// Whether `word` is meant as a URL, even one that cannot be read.
pub fn is_url(word: &str) -> bool {
    word.contains('/') && (word.contains("://") || is_share_url(word))
}

/// Whether `word` is a URL of one of the simulators.
pub(super) fn is_share_url(word: &str) -> bool {
    site(strip_brackets(word)).is_some()
}

/// The message for a URL of any other site.
pub(super) fn unknown_site() -> Message {
    say!("url-unknown-site", sites = SITES.map(|(host, _)| host).join(", "))
}

/// The URL without the brackets, quotes or Markdown link around it.
fn strip_brackets(word: &str) -> &str {
    word.rsplit("](").next().unwrap_or_default().trim_matches(is_separator)
}

/// The page and the query of a path. The page has no final slash.
fn page_and_query(path: &str) -> (&str, &str) {
    let (page, query) = path.split_once(['?', '&']).unwrap_or((path, ""));
    (page.trim_end_matches('/'), query)
}

/// The parts of a query. Other sites add their own, as for tracking, in any place and
/// with either separator, so each decoder takes only those that it knows.
fn parameters(query: &str) -> impl Iterator<Item = &str> {
    let parts =
        query.split(['?', '&']).map(|it| it.trim_start_matches("amp;").trim_end_matches('/'));
    parts.filter(|part| !part.is_empty())
}

/// The query's value for `key`, or `None` if the key is missing or repeated.
fn query_value<'a>(query: &'a str, key: &str) -> Option<&'a str> {
    let mut values = parameters(query).filter_map(|part| part.strip_prefix(key)?.strip_prefix('='));
    values.next().filter(|_| values.next().is_none())
}

/// The code of a site that writes it with no key, or `None` if the query has only other things.
/// A site that rewrites links may have added `=` to it.
fn query_code(query: &str) -> Option<&str> {
    let first = parameters(query).next().unwrap_or("=");
    parameters(query).find(|part| !part.contains('=')).or(first.strip_suffix('='))
}

/// Returns the field that a URL describes, and notes for the user on how it was interpreted.
pub fn decode<R: Variant>(url: &str) -> Result<(Field<R>, Vec<Message>), UrlError> {
    let Decoded { field, pairs, mut notes } = decode_site(url)?;
    let field = pairs::play(field, &pairs, &mut notes)?;
    Ok((convert_to_rules(&field)?, notes))
}

/// Like [`decode`], but keeps the placed pairs as the turns of a game.
pub(in crate::format) fn decode_game(url: &str) -> Result<(Game, Vec<Message>), UrlError> {
    let Decoded { field, pairs, notes } = decode_site(url)?;
    let game =
        Game::new(field, &pairs).map_err(|cause| unsupported(say!("url-not-a-game", cause)))?;
    Ok((game, notes))
}

/// The puyop.com URL that plays `game`.
pub(in crate::format) fn encode_game(game: &Game) -> String {
    format!(
        "{}_{}",
        encode(game.start()),
        String::from_iter(game.turns().iter().map(puyop::encode_turn))
    )
}

fn decode_site(url: &str) -> Result<Decoded, UrlError> {
    let url = strip_brackets(url).split('#').next().unwrap_or_default();
    let url = percent_decode_str(url).decode_utf8_lossy();
    let (decoder, path) = site(&url).ok_or_else(|| unsupported(unknown_site()))?;
    decoder(path)
}

fn site(url: &str) -> Option<(Decoder, &str)> {
    let is_http = |scheme: &str| ["http", "https"].iter().any(|it| scheme.eq_ignore_ascii_case(it));
    let address = url.split_once("://").filter(|(scheme, _)| is_http(scheme));
    let (host, path) = address.map_or(url, |(_, address)| address).split_once('/')?;
    let host = host.to_ascii_lowercase();
    let (_, decoder) = SITES.iter().find(|(name, _)| *name == host.trim_start_matches("www."))?;
    Some((*decoder, path))
}

/// Converts to rule set `R`. A field that fits both rule sets has the same chain under both.
fn convert_to_rules<R: Variant>(field: &Field<Tsu>) -> Result<Field<R>, UrlError> {
    if R::KIND == Kind::Boj && (0..WIDTH).any(|x| field.get(x, VISIBLE_ROWS).is_some()) {
        return Err((NeedsTsu, say!("url-row-13-needs-tsu")));
    }
    Field::from_fn(|x, y| field.get(x, y)).map_err(|_| (NeedsTsu, say!("url-garbage-needs-tsu")))
}
