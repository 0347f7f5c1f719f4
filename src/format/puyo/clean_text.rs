//! The SIMD parser of batches in the contest's exact form: upper case, LF,
//! and either no blank line between fields or one.
//!
//! It reads one field in each block of a wide register, two rows at a time. It
//! reports no errors: at anything else it stops, and the lenient parser takes over.

use crate::format::scanner::Scanner;
use crate::lanes::{Backend, Cpu, Task, WideRegister};
use crate::model::puyo::{Field, Puyo, VISIBLE_ROWS, Variant, WIDTH};

const LINE: usize = WIDTH + 1;
const FIELD_BYTES: usize = VISIBLE_ROWS * LINE;

/// A byte shuffle of two lines: lane `x` gets column `x` of the lower line, then of the upper.
/// Lanes 6 and 7 get their line ends.
const BY_COLUMN: [u8; 16] = [7, 0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 13, 6];
/// Bits 1 to 4 identify a cell's letter, and are its slot in the tables below.
/// This mask sends the line ends to slot 0, which no cell uses.
const SLOT_BITS: [u8; 16] = [15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 0, 0, 0, 0];

/// For each slot, the one letter allowed there, and that puyo's three plane
/// bits at bits 0, 2 and 4. An unused slot holds a letter of another slot, so it never matches.
const TABLES: ([u8; 16], [u8; 16]) = {
    let (mut letters, mut bits) = ([b'\n'; 16], [0; 16]);
    letters[slot(b'\n')] = b'.';
    letters[slot(b'.')] = b'.';
    let mut i = 0;
    while i < Puyo::COLOURS.len() {
        let (letter, number) = (Puyo::COLOURS[i].letter() as u8, Puyo::COLOURS[i] as u8);
        letters[slot(letter)] = letter;
        bits[slot(letter)] = (number & 1) + 2 * (number & 2) + 4 * (number & 4);
        i += 1;
    }
    (letters, bits)
};

const fn slot(letter: u8) -> usize {
    (letter >> 1 & 15) as usize
}

/// Moves the clean fields at the start of the scanner's buffer to `fields`.
pub fn read<R: Variant>(scanner: &mut Scanner<'_>, fields: &mut Vec<Field<R>>, backend: Backend) {
    let text = scanner.buffered_lines();
    let blank_lines = usize::from(text.get(FIELD_BYTES) == Some(&b'\n'));
    let stride = FIELD_BYTES + blank_lines;
    let before = fields.len();
    backend.run(ReadClean { text, stride, fields });
    let count = fields.len() - before;
    if count > 0 {
        scanner.skip_lines(count * stride, count * (VISIBLE_ROWS + blank_lines));
    }
}

struct ReadClean<'a, R> {
    text: &'a [u8],
    stride: usize,
    fields: &'a mut Vec<Field<R>>,
}

impl<R: Variant> Task for ReadClean<'_, R> {
    type Output = ();

    #[inline(always)]
    fn run<C: Cpu>(self) {
        // A constant stride lets the compiler drop the loads' bounds checks.
        if self.stride == FIELD_BYTES {
            read_fields::<C::Wide, FIELD_BYTES>(self.text, self.fields);
        } else {
            read_fields::<C::Wide, { FIELD_BYTES + 1 }>(self.text, self.fields);
        }
    }
}

#[inline(always)]
fn read_fields<W: WideRegister, const STRIDE: usize>(
    mut text: &[u8],
    fields: &mut Vec<Field<impl Variant>>,
) {
    let (by_column, slot_bits) = (W::load_blocks(&BY_COLUMN, 0), W::load_blocks(&SLOT_BITS, 0));
    let (letters, bits) = (W::load_blocks(&TABLES.0, 0), W::load_blocks(&TABLES.1, 0));
    // The last load of 16 bytes reaches two past its field.
    while let Some(group) = text.get(..W::BLOCKS * STRIDE + 2) {
        let mut planes = [W::splat(0); 3];
        let mut wrong = W::splat(0);
        for pair in 0..VISIBLE_ROWS / 2 {
            let cells = W::load_blocks(&group[2 * LINE * pair..], STRIDE).pick_bytes(by_column);
            let slots = cells >> 1 & slot_bits;
            wrong = wrong | (cells ^ letters.pick_bytes(slots));
            let spread = bits.pick_bytes(slots);
            let both_rows = spread | spread >> 7;
            for (i, plane) in (0..).zip(&mut planes) {
                *plane = *plane << 2 | (both_rows >> (2 * i) & W::splat(3));
            }
        }
        let is_separated = (1..=W::BLOCKS).all(|block| group[block * STRIDE - 1] == b'\n');
        if wrong.nonzero_lanes() != 0 || !is_separated {
            return;
        }
        for block in 0..W::BLOCKS {
            fields.push(Field::from_planes([
                planes[0].block(block),
                planes[1].block(block),
                planes[2].block(block),
            ]));
        }
        text = &text[W::BLOCKS * STRIDE..];
    }
}
