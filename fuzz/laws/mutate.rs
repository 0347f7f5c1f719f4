//! Mutations that follow an input's structure. Changing bytes at random seldom makes a
//! chain longer or a solution deeper; a step backwards through the game does.
//!
//! Each function gives `None` to leave the turn to the fuzzer's own mutations.

use chainfall::internals::{Cases, Rng, mayan_oracle, step_back, with_group};
use chainfall::mayan::{Board, Rules};
use chainfall::puyo::{Boj, Field, Tsu};
use chainfall::{Engine, Puzzle};

use super::encoding::{self, case_bytes, field_bytes};

fn family_case<P: Cases>(rules: P, rng: &mut Rng) -> P::Case {
    rng.pick(&rules.all_families()).case(rng.next_u64(), rng.below(1 << 16) as u64)
}

/// One of the stored extremes, or one near it. Mutation alone would seldom climb that far.
fn extreme_case<P: Cases>(rules: P, rng: &mut Rng) -> P::Case {
    let mut families = rules.all_families();
    families.retain(|family| ["extremes", "engine-limits"].contains(&family.name()));
    rng.pick(&families).case(rng.next_u64(), rng.below(128) as u64)
}

/// Mutates an encoded Puyo field.
pub fn field(bytes: &[u8], rng: &mut Rng) -> Option<Vec<u8>> {
    let field: Field<Tsu> = encoding::field(bytes);
    let mut cells = field_bytes(&field);
    let (one, other) = (rng.below(cells.len()), rng.below(cells.len()));
    match rng.below(16) {
        0 if rng.one_in(2) => cells = field_bytes(&extreme_case(Tsu, rng)),
        0 => cells = field_bytes(&family_case(Tsu, rng)),
        1 if rng.one_in(2) => cells = field_bytes(&extreme_case(Boj, rng)),
        1 => cells = field_bytes(&family_case(Boj, rng)),
        2..=5 => cells = field_bytes(&with_group(&field, rng)?),
        6 => cells = field_bytes(&Tsu.trace(&field, Engine::Reference).links.first()?.after),
        7 => cells = cells.rchunks(Field::<Tsu>::HEIGHT).flatten().copied().collect(),
        8 => merge(&mut cells, one, other),
        9 => cells.swap(one, other),
        10..=12 => cells[one] = rng.below(7) as u8,
        _ => return None,
    }
    Some(cells)
}

/// Mutates an encoded Mayan case.
pub fn case(bytes: &[u8], rng: &mut Rng) -> Option<Vec<u8>> {
    let case = encoding::case(bytes);
    let (board, moves) = (case.board(), case.moves());
    let mut bytes = case_bytes(moves, board);
    let cells = &mut bytes[1..];
    let (one, other) = (rng.below(cells.len()), rng.below(cells.len()));
    // A family may search for its case, which costs as much as dozens of inputs.
    if rng.one_in(32) {
        let draw = if rng.one_in(4) { family_case } else { extreme_case };
        let case = draw(Rules::Original, rng);
        return Some(case_bytes(case.moves(), case.board()));
    }
    match rng.below(16) {
        0..=5 if moves < 9 => {
            let (shapes, colours) = (rng.below(4), rng.between(2, 11));
            bytes = case_bytes(moves + 1, &step_back(rng, board, shapes, colours)?);
        }
        0..=6 if moves > 0 => {
            let legal: Vec<_> = mayan_oracle::moves(board, Rules::Original).collect();
            let played = *legal.get(rng.below(legal.len()))?;
            bytes = case_bytes(moves - rng.below(2), &mayan_oracle::after(board, played));
        }
        7 => bytes[0] = rng.below(10) as u8,
        8 => {
            let mirrored: Vec<u8> = cells.rchunks(Board::HEIGHT).flatten().copied().collect();
            cells.copy_from_slice(&mirrored);
        }
        9 => merge(cells, one, other),
        10 | 11 => cells.swap(one, other),
        12 => cells[one] = cells[other],
        // A run before the first move, often in a colour of its own.
        13 => {
            let (stride, colour) = (rng.pick(&[1, Board::HEIGHT]), rng.between(1, 12) as u8);
            cells[one..].iter_mut().step_by(stride).take(3).for_each(|cell| *cell = colour);
        }
        _ => return None,
    }
    Some(bytes)
}

/// Gives every cell like the one at `from` the contents of the one at `to`.
fn merge(cells: &mut [u8], from: usize, to: usize) {
    let (from, to) = (cells[from], cells[to]);
    cells.iter_mut().filter(|cell| **cell == from).for_each(|cell| *cell = to);
}

/// Mutates a text of Puyo fields.
pub fn puyo_text(text: &[u8], rng: &mut Rng) -> Option<Vec<u8>> {
    self::text(text, rng, |rng| match rng.below(4) {
        0 => family_case(Tsu, rng).to_string(),
        1 => url(rng),
        _ => family_case(Boj, rng).to_string(),
    })
}

/// Mutates a text of Mayan cases.
pub fn mayan_text(text: &[u8], rng: &mut Rng) -> Option<Vec<u8>> {
    self::text(text, rng, |rng| {
        let bytes: Vec<u8> =
            (0..36).map(|_| rng.below(256) as u8 & rng.pick(&[0, 7, 255])).collect();
        encoding::case(&bytes).to_string()
    })
}

fn text(text: &[u8], rng: &mut Rng, new_case: fn(&mut Rng) -> String) -> Option<Vec<u8>> {
    const INSERTS: [&str; 16] = [
        "Input\n", "```", ",", "['", "\\n", "１", "\n", "\n\n", " ", "\t", "\r", "\u{FEFF}",
        "\u{3000}", "\u{200B}", "é", "0 ",
    ];
    const LINE_ENDS: [&str; 5] = ["\r\n", "\n\n", " ", "", " \n"];
    let lines: Vec<&[u8]> = text.split_inclusive(|&byte| byte == b'\n').collect();
    let (above, below) = lines.split_at(rng.between(0, lines.len()));
    let (above, rest) = (above.concat(), below.concat());
    Some(match rng.below(16) {
        0 => new_case(rng).into_bytes(),
        1 => (new_case(rng) + rng.pick(&["", "\n"])).repeat(rng.between(2, 9)).into_bytes(),
        2 => [above, new_case(rng).into_bytes(), rest].concat(),
        3 => [above, below.get(1..)?.concat()].concat(),
        4 => [above, below.first()?.to_vec(), rest].concat(),
        5 => [above, rest.to_ascii_lowercase()].concat(),
        6 => {
            [above, String::from_utf8(rest).ok()?.replace('\n', rng.pick(&LINE_ENDS)).into_bytes()]
                .concat()
        }
        7 => {
            let (head, tail) = text.split_at(rng.between(0, text.len()));
            [head, rng.pick(&INSERTS).as_bytes(), tail].concat()
        }
        8 => above,
        9 => {
            let mut text = text.to_vec();
            let at = rng.below(text.len());
            *text.get_mut(at)? = rng.below(256) as u8;
            text
        }
        _ => return None,
    })
}

/// A simulator's address, and then characters that its decoder knows.
fn url(rng: &mut Rng) -> String {
    const PACKED: &str = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_[].-";
    const FORMS: [(&str, &str); 14] = [
        ("https://www.puyop.com/s/", PACKED),
        ("https://www.puyop.com/s/_", "0268aceg"),
        ("http://www.puyop.com/s/=", "0123456123456789_"),
        ("https://ishikawapuyo.net/simu/pe.html?", PACKED),
        ("https://ishikawapuyo.net/simu/ps.html?_", "000012246ceq"),
        ("http://ips.karou.jp/simu/pn.html?~", "01234561234569.._"),
        ("https://puyonexus.com/chainsim/?w=6&h=12&chain=", "0475681475681"),
        ("https://puyonexus.com/chainsim/?chain=", "0475681475681ABC32&"),
        ("https://puyonexus.com/chainsim/??(6,12,1)", "0475681475681"),
        ("https://puyonexus.com/chainsim/??", "0475681475681(,2)"),
        ("<https://www.pndsng.com/puyo/index.html?a7", "abcdefg0123>"),
        ("https://24ik.github.io/pon2/stable/studio/?field=0_", "rgbypo.."),
        ("https://24ik.github.io/pon2/?field=0_rrr&steps=", "rgbyprgbyp1oR"),
        ("puyonexus.com/chainsim/chain/", PACKED),
    ];
    let (start, alphabet) = rng.pick(&FORMS);
    let length = rng.pick(&[2, 4, 8, 24, 40, 80]);
    let letters: String = (0..length).map(|_| char::from(rng.pick(alphabet.as_bytes()))).collect();
    format!("{start}{letters}\n")
}
