//! The links by which players share fields. They are decoded here; nothing is fetched.
//!
//! `docs/links.md` has the formats. Each site's file turns its link into a
//! `Shared` field and pairs, and `pairs` plays them.

mod cells;
mod ishikawa;
mod nexus;
mod pairs;
mod puyop;

use super::{Field, Puyo, Rules, Tsu, VISIBLE_ROWS, WIDTH};
use pairs::Pair;

/// What a link holds.
struct Shared {
    field: Field<Tsu>,
    /// The pairs that are placed.
    pairs: Vec<Pair>,
    notes: Vec<String>,
}

/// A site's reader of what follows its host's name and the slash.
type Decoder = fn(&str) -> Result<Shared, String>;

const SITES: [(&str, Decoder); 4] = [
    ("puyop.com", puyop::decode),
    ("ishikawapuyo.net", ishikawa::decode),
    ("ips.karou.jp", ishikawa::decode),
    ("puyonexus.com", nexus::decode),
];

/// The characters of these formats that mail and chat programs escape.
const ESCAPES: [(&str, &str); 5] =
    [("%7E", "~"), ("%3D", "="), ("%28", "("), ("%29", ")"), ("%2C", ",")];

/// A puyop.com link to `field`.
pub fn encode<R: Rules>(field: &Field<R>) -> Option<String> {
    Some(format!("https://www.puyop.com/s/{}", cells::pack(field)))
}

/// Whether `word` is meant as a link, be it one that can be read or not.
pub fn is_link(word: &str) -> bool {
    word.contains('/') && (word.contains("://") || site(word).is_some())
}

/// The field whose chain a link shows, and notes on any choice made in finding it.
pub fn decode<R: Rules>(link: &str) -> Result<(Field<R>, Vec<String>), String> {
    let mut link = link.split('#').next().unwrap_or_default().to_owned();
    for (escape, character) in ESCAPES {
        link = link.replace(escape, character).replace(&escape.to_lowercase(), character);
    }
    let (decoder, path) =
        site(&link).ok_or("not a link of puyop.com, ishikawapuyo.net or puyonexus.com")?;
    let Shared { field, pairs, mut notes } = decoder(path)?;
    let field = pairs::play(field, &pairs, &mut notes)?;
    Ok((under_rules(&field)?, notes))
}

fn site(link: &str) -> Option<(Decoder, &str)> {
    let is_web =
        |scheme: &str| ["http", "https"].iter().any(|web| scheme.eq_ignore_ascii_case(web));
    let address = link.split_once("://").filter(|(scheme, _)| is_web(scheme));
    let (host, path) = address.map_or(link, |(_, address)| address).split_once('/')?;
    let host = host.to_ascii_lowercase();
    let (_, decoder) = SITES.iter().find(|(name, _)| *name == host.trim_start_matches("www."))?;
    Some((*decoder, path))
}

/// A field that fits both rule sets has the same links under both.
fn under_rules<R: Rules>(field: &Field<Tsu>) -> Result<Field<R>, String> {
    if R::HEIGHT == VISIBLE_ROWS && (0..WIDTH).any(|x| field.get(x, VISIBLE_ROWS).is_some()) {
        return Err("the link has a puyo in row 13, which needs --rules tsu".into());
    }
    Field::from_fn(|x, y| field.get(x, y))
        .map_err(|_| "the link has garbage, which needs --rules tsu".into())
}

/// The colours in the order in which puyop and ishikawapuyo number them.
const COLOURS: [Puyo; 5] = [Puyo::Red, Puyo::Green, Puyo::Blue, Puyo::Yellow, Puyo::Purple];
