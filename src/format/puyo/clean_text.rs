//! The SIMD parser of batches in the contest's exact form: upper case, LF,
//! and either no blank line between fields or one.
//!
//! It reads one field in each block of a wide register, two rows at a time. It
//! reports no errors: at anything else it stops, and the lenient parser takes over.

use super::joined;
use crate::format::scanner::Scanner;
use crate::lanes::{Backend, Cpu, Task, WideRegister};
use crate::model::puyo::{Field, Puyo, Variant, WIDTH};

const LINE: usize = WIDTH + 1;

/// A byte shuffle of two lines: lane `x` gets column `x` of the lower line, then of the upper.
/// Lanes 6 and 7 get their line ends.
const BY_COLUMN: [u8; 16] = [7, 0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 13, 6];
/// A [`slot`] has four bits. This mask also sends the line ends to slot 0, which no cell uses.
const SLOT_BITS: [u8; 16] = [15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 0, 0, 0, 0];

/// For each slot, the one letter allowed there, and that puyo's three plane
/// bits at bits 0, 2 and 4. An unused slot holds a letter of another slot, so it never matches.
const fn tables<R: Variant>() -> ([u8; 16], [u8; 16]) {
    let (mut letters, mut bits) = ([b'\n'; 16], [0; 16]);
    letters[slot::<R>(b'\n')] = b'.';
    letters[slot::<R>(b'.')] = b'.';
    let mut i = 0;
    while i < Puyo::COLOURS.len() + R::HAS_GARBAGE as usize {
        let puyo = if i < Puyo::COLOURS.len() { Puyo::COLOURS[i] } else { Puyo::Garbage };
        let (letter, number) = (puyo.letter() as u8, puyo as u8);
        letters[slot::<R>(letter)] = letter;
        bits[slot::<R>(letter)] = (number & 1) + 2 * (number & 2) + 4 * (number & 4);
        i += 1;
    }
    (letters, bits)
}

/// A letter's place in the tables. Bits 1 to 4 tell all letters apart but `O` and `.`, which
/// differ in bit 0.
const fn slot<R: Variant>(letter: u8) -> usize {
    ((letter >> 1 ^ letter & R::HAS_GARBAGE as u8) & 15) as usize
}

/// Moves the clean fields at the start of the scanner's buffer to `fields`.
pub fn read<R: Variant>(scanner: &mut Scanner<'_>, fields: &mut Vec<Field<R>>, backend: Backend) {
    let text = scanner.buffered_lines();
    let blank_lines = usize::from(text.get(R::HEIGHT * LINE) == Some(&b'\n'));
    let before = fields.len();
    let may_float = backend.run(ReadClean { text, blank_lines, fields });
    // Only the first field can be joined to others if blank lines follow each.
    let end = if blank_lines == 0 { fields.len() } else { fields.len().min(before + 1) };
    let sound = before + joined::add_all(scanner, &fields[before..end], may_float);
    if sound < end {
        fields.truncate(sound);
    }
    let count = fields.len() - before;
    if count > 0 {
        scanner.skip_lines(
            count * (R::HEIGHT * LINE + blank_lines),
            count * (R::HEIGHT + blank_lines),
        );
    }
}

struct ReadClean<'a, R> {
    text: &'a [u8],
    blank_lines: usize,
    fields: &'a mut Vec<Field<R>>,
}

impl<R: Variant> Task for ReadClean<'_, R> {
    /// False if no puyo floats. Fields with blank lines between them are not checked.
    type Output = bool;

    #[inline(always)]
    fn run<C: Cpu>(self) -> bool {
        // A constant stride lets the compiler drop the loads' bounds checks.
        if self.blank_lines == 0 {
            read_fields::<R, C::Wide, 0>(self.text, self.fields)
        } else {
            read_fields::<R, C::Wide, 1>(self.text, self.fields)
        }
    }
}

#[inline(always)]
fn read_fields<R: Variant, W: WideRegister, const BLANK_LINES: usize>(
    mut text: &[u8],
    fields: &mut Vec<Field<R>>,
) -> bool {
    let (stride, tables) = (R::HEIGHT * LINE + BLANK_LINES, const { &tables::<R>() });
    let (by_column, slot_bits) = (W::load_blocks(&BY_COLUMN, 0), W::load_blocks(&SLOT_BITS, 0));
    let (letters, bits) = (W::load_blocks(&tables.0, 0), W::load_blocks(&tables.1, 0));
    let mut floating = W::splat(0);
    // The last load of 16 bytes reaches two past its field.
    while let Some(group) = text.get(..W::BLOCKS * stride + 2) {
        let mut planes = [W::splat(0); 3];
        let mut wrong = W::splat(0);
        for pair in 0..R::HEIGHT.div_ceil(2) {
            // With an odd number of rows, the second is in the first two pairs.
            let upper_row = (2 * pair).saturating_sub(R::HEIGHT % 2);
            let cells = W::load_blocks(&group[LINE * upper_row..], stride).pick_bytes(by_column);
            let low_bits = cells & W::splat(if R::HAS_GARBAGE { 0x0101 } else { 0 });
            let slots = (cells >> 1 ^ low_bits) & slot_bits;
            wrong = wrong | (cells ^ letters.pick_bytes(slots));
            let spread = bits.pick_bytes(slots);
            let both_rows = spread | spread >> 7;
            for (i, plane) in (0..).zip(&mut planes) {
                let new_rows = if pair == 1 { 2 - R::HEIGHT as u32 % 2 } else { 2 };
                *plane = *plane << new_rows | (both_rows >> (2 * i) & W::splat(3));
            }
        }
        let is_separated = (1..=W::BLOCKS).all(|block| group[block * stride - 1] == b'\n');
        if wrong.nonzero_lanes() != 0 || !is_separated {
            break;
        }
        if BLANK_LINES == 0 {
            // Adding 1 clears the bits of the puyos that stand on the floor or on one another.
            let filled = planes[0] | planes[1] | planes[2];
            floating = floating | filled & (filled + W::splat(1));
        }
        for block in 0..W::BLOCKS {
            fields.push(Field::from_planes([
                planes[0].block(block),
                planes[1].block(block),
                planes[2].block(block),
            ]));
        }
        text = &text[W::BLOCKS * stride..];
    }
    BLANK_LINES > 0 || floating.nonzero_lanes() != 0
}
