//! The laws that the fuzz targets check. The property tests share them.
//! Each one panics on a fault, and names the case.

pub mod boards;
pub mod engines;
pub mod text;

use arbitrary::{Arbitrary, Unstructured};
use chainfall::puyo::{Boj, Field, Tsu};
use chainfall::{Puzzle, mayan};

/// Both of Mayan's rule sets.
pub const MAYAN_RULES: [mayan::Rules; 2] = [mayan::Rules::Original, mayan::Rules::Statement];

fn draw<'a, T: Arbitrary<'a>>(bytes: &mut Unstructured<'a>) -> T {
    bytes.arbitrary().expect("any bytes will do")
}

/// Whole chains under both rule sets, alone and in a batch.
pub fn puyo_chain(bytes: &[u8]) {
    let mut bytes = Unstructured::new(bytes);
    let (length, stride): (u16, u8) = draw(&mut bytes);
    let rest = bytes.take_rest();
    engines::agree(Tsu, &draw(&mut Unstructured::new(rest)));
    let field: Field = draw(&mut Unstructured::new(rest));
    let trace = engines::agree(Boj, &field);

    // The fields along the chain end after different numbers of links.
    let fields = [field].into_iter().chain(trace.links.iter().map(|link| link.after));
    let solved: Vec<_> = fields.zip((0..=trace.links.len() as u8).rev()).collect();
    // A long batch costs as much as a hundred chains, so few inputs get one.
    let length = if length.is_multiple_of(64) { length / 64 % 400 } else { length % 8 };
    let places = (0..usize::from(length)).map(|i| i * usize::from(stride) / 16);
    engines::batch_agrees(Boj, places.map(|place| solved[place % solved.len()]));
}

/// One Mayan move and its cascade.
pub fn mayan_move(bytes: &[u8]) {
    let (played, board) = draw(&mut Unstructured::new(bytes));
    engines::move_agrees(&board, played);
}

/// The first Mayan solution, against each of three oracles.
pub fn mayan_answer(bytes: &[u8]) {
    let mut bytes = Unstructured::new(bytes);
    let mode = usize::from(draw::<u8>(&mut bytes));
    let rules = MAYAN_RULES[mode % 2];
    match mode / 2 % 4 {
        0 => drop(engines::agree(rules, &draw(&mut bytes))),
        1 => engines::finds_planted(rules, &boards::large_planted(&mut bytes)),
        _ => engines::deep_agree(rules, &boards::deep_case(&mut bytes)),
    }
}

/// Puyo's readers and URL decoders. The first byte picks how the text is made,
/// and the second how it is cut into reads.
pub fn puyo_text(bytes: &[u8]) {
    let [mode, chunk, rest @ ..] = bytes else { return };
    let text = match mode % 4 {
        0 => rest.to_vec(),
        1 => damaged::<Boj>(rest),
        2 => damaged::<Tsu>(rest),
        _ => url(rest),
    };
    let chunk = 1 + usize::from(*chunk).pow(2);
    text::readers_agree::<Boj>(&text, chunk);
    text::readers_agree::<Tsu>(&text, chunk);
    text::vector_reader_agrees(&text, chunk);
    text::field_is_as_written::<Boj>(&text);
    text::field_is_as_written::<Tsu>(&text);
}

/// Mayan's reader. The first two bytes are as for [`puyo_text`].
pub fn mayan_text(bytes: &[u8]) {
    let [mode, chunk, rest @ ..] = bytes else { return };
    let text = if mode % 4 == 0 { rest.to_vec() } else { damaged::<mayan::Rules>(rest) };
    text::readers_agree::<mayan::Rules>(&text, 1 + usize::from(*chunk));
    text::case_is_as_written(&text);
}

/// Clean cases with a few bytes changed.
fn damaged<P: Puzzle<Case: for<'a> Arbitrary<'a>>>(bytes: &[u8]) -> Vec<u8> {
    let mut bytes = Unstructured::new(bytes);
    let (count, is_separated, edit_count, edits): (u8, bool, u8, [(u8, u16, u8); 3]) =
        draw(&mut bytes);
    let cases: [P::Case; 2] = draw(&mut bytes);
    let cases = cases.iter().cycle().take(1 + usize::from(count % 16).saturating_sub(4));
    let gap = if is_separated { "\n" } else { "" };
    let mut text = cases.map(|case| format!("{case}{gap}")).collect::<String>().into_bytes();
    for &(kind, place, byte) in &edits[..usize::from(edit_count % 4)] {
        let place = usize::from(place) % text.len();
        match kind % 3 {
            0 => text[place] = byte,
            1 => text.insert(place, byte),
            _ => drop(text.remove(place)),
        }
    }
    text
}

/// A simulator's address, and then characters that its decoder knows.
fn url(bytes: &[u8]) -> Vec<u8> {
    const PACKED: &str = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_[].-";
    const FORMS: [(&str, &str); 8] = [
        ("https://www.puyop.com/s/", PACKED),
        ("https://www.puyop.com/s/_", PACKED),
        ("http://www.puyop.com/s/=", "0123456123456789_"),
        ("https://ishikawapuyo.net/simu/pe.html?", PACKED),
        ("https://ishikawapuyo.net/simu/ps.html?_", PACKED),
        ("http://ips.karou.jp/simu/pn.html?~", "01234561234569.._"),
        ("https://puyonexus.com/chainsim/?w=6&h=12&chain=", "0475681475681ABC32&"),
        ("https://puyonexus.com/chainsim/??", "0475681475681(,2)"),
    ];
    let Some((&form, rest)) = bytes.split_first() else { return Vec::new() };
    let (start, alphabet) = FORMS[usize::from(form) % FORMS.len()];
    let letters = rest.iter().map(|&byte| alphabet.as_bytes()[usize::from(byte) % alphabet.len()]);
    start.bytes().chain(letters).collect()
}
