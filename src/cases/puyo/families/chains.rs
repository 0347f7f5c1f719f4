//! Families made from long chains.
//!
//! The chains are slow to find, so they are stored: one field per line, columns left to right, each
//! from the bottom. They were built backwards, by inserting groups that pop before all the others.

use std::sync::LazyLock;

use super::paint::{Filling, cover, fill, palette};
use super::stacks;
use crate::cases::Rng;
use crate::cases::family::in_turn;
use crate::cases::puyo::colours;
use crate::model::puyo::{Boj, Field, Puyo, Tsu, Variant, WIDTH};
use crate::oracle;

/// For each stored chain, its fields indexed by the number of links remaining.
type Stages<R> = Vec<Vec<Field<R>>>;

static BOJ: LazyLock<Stages<Boj>> = LazyLock::new(|| stages(include_str!("chains-18.txt")));
static TSU: LazyLock<Stages<Tsu>> = LazyLock::new(|| stages(include_str!("chains-19.txt")));
/// Eight links, each of one to three groups of 4 to 7.
static MIXED: LazyLock<Stages<Boj>> = LazyLock::new(|| stages(include_str!("chains-mixed.txt")));

/// For each number of colours from 1, the stored chains that have just as many.
type ByColours<R> = LazyLock<[Stages<R>; Puyo::COLOURS.len()]>;

static FEW_BOJ: ByColours<Boj> = LazyLock::new(|| by_colours(include_str!("few-boj.txt")));
static FEW_TSU: ByColours<Tsu> = LazyLock::new(|| by_colours(include_str!("few-tsu.txt")));
static FEW_MIXED: ByColours<Boj> = LazyLock::new(|| by_colours(include_str!("few-mixed.txt")));
/// Each link clears garbage, without which the next would not follow.
static GARBAGE: ByColours<Tsu> = LazyLock::new(|| by_colours(include_str!("chains-garbage.txt")));

fn by_colours<R: Variant>(lines: &str) -> [Stages<R>; Puyo::COLOURS.len()] {
    let mut sorted: [Stages<R>; _] = Default::default();
    for chain in stages(lines) {
        sorted[colours::used(&chain[chain.len() - 1]) - 1].push(chain);
    }
    sorted
}

/// The field on one line of stored data.
pub(super) fn field_of<R: Variant>(line: &str) -> Field<R> {
    let columns: Vec<&str> = line.split('/').collect();
    let field = Field::from_fn(|x, y| columns[x].chars().nth(y).and_then(Puyo::from_letter));
    field.expect("only the data for Tsu has garbage")
}

fn stages<R: Variant>(lines: &str) -> Stages<R> {
    let of_line = |line: &str| {
        let start = field_of(line);
        oracle::puyo::links(&start).iter().rev().map(|link| link.after).chain([start]).collect()
    };
    lines.lines().map(of_line).collect()
}

fn longest<R: Variant>() -> usize {
    WIDTH * R::HEIGHT / 4
}

/// One of the longest chains, played until `links` links remain.
fn stage<R: Variant>(rng: &mut Rng, links: usize) -> Field<R> {
    let stored = Field::<R>::from_planes(if R::HEIGHT == Boj::HEIGHT {
        BOJ[rng.below(BOJ.len())][links].planes
    } else {
        TSU[rng.below(TSU.len())][links].planes
    });
    disguised(rng, &stored)
}

/// One of the chains of `colours` colours, with `links` links left or else with all of its links.
fn stage_of<R: Variant>(
    rng: &mut Rng,
    chains: &ByColours<impl Variant>,
    colours: usize,
    links: usize,
) -> Field<R> {
    // One colour makes no chain without garbage, so those of two stand in.
    let chains = chains[colours - 1..].iter().find(|chains| !chains.is_empty());
    let chains = chains.expect("some are stored");
    let chain = &chains[rng.below(chains.len())];
    disguised(rng, &chain[links.min(chain.len() - 1)])
}

/// Like [`stage`], in at most `colours` colours.
fn stage_in<R: Variant>(rng: &mut Rng, links: usize, colours: usize) -> Field<R> {
    match colours {
        5.. => stage(rng, links),
        _ if R::HEIGHT == Boj::HEIGHT => stage_of(rng, &FEW_BOJ, colours, links),
        _ => stage_of(rng, &FEW_TSU, colours, links),
    }
}

/// The field recoloured, and perhaps mirrored.
pub(super) fn disguised<R: Variant>(rng: &mut Rng, stored: &Field<impl Variant>) -> Field<R> {
    recoloured(stored, palette(rng), rng.one_in(2))
}

pub(super) fn recoloured<R: Variant>(
    stored: &Field<impl Variant>,
    colours: [Puyo; 5],
    is_mirrored: bool,
) -> Field<R> {
    let mut field = Field::EMPTY;
    for x in 0..WIDTH {
        for y in 0..stored.height(x) {
            let puyo =
                stored.get(x, y).map(|puyo| *colours.get(puyo as usize - 1).unwrap_or(&puyo));
            field.put(if is_mirrored { WIDTH - 1 - x } else { x }, y, puyo);
        }
    }
    field
}

pub(super) fn exact<R: Variant>(rng: &mut Rng, index: u64) -> Field<R> {
    exact_in(rng, index, Puyo::COLOURS.len())
}

pub(super) fn exact_in<R: Variant>(rng: &mut Rng, index: u64, colours: usize) -> Field<R> {
    // A stride of 7 visits every length, and keeps the first few cases far apart.
    let lengths = longest::<R>() as u64 + 1;
    stage_in(rng, longest::<R>() - (index % lengths * 7 % lengths) as usize, colours)
}

const MIXED_LENGTHS: [usize; 8] = [8, 8, 7, 8, 6, 5, 4, 3];

pub(super) fn mixed<R: Variant>(rng: &mut Rng, index: u64) -> Field<R> {
    let stored = &MIXED[rng.below(MIXED.len())][in_turn(&MIXED_LENGTHS, index)];
    disguised(rng, stored)
}

pub(super) fn mixed_in<R: Variant>(rng: &mut Rng, index: u64, colours: usize) -> Field<R> {
    stage_of(rng, &FEW_MIXED, colours, in_turn(&MIXED_LENGTHS, index))
}

pub(super) fn through_garbage<R: Variant>(rng: &mut Rng, index: u64) -> Field<R> {
    through_garbage_in(rng, index, in_turn(&[5, 4, 3, 5, 2], index))
}

pub(super) fn through_garbage_in<R: Variant>(
    rng: &mut Rng,
    index: u64,
    colours: usize,
) -> Field<R> {
    stage_of(rng, &GARBAGE, colours, in_turn(&[19, 9, 19, 6, 10, 4, 8], index))
}

pub(super) fn altered<R: Variant>(rng: &mut Rng, index: u64) -> Field<R> {
    altered_in(rng, index, Puyo::COLOURS.len())
}

pub(super) fn altered_in<R: Variant>(rng: &mut Rng, _index: u64, colours: usize) -> Field<R> {
    let links = rng.between(2, longest::<R>());
    let mut field = stage_in(rng, links, colours);
    let changes = rng.between(0, 3);
    scatter(rng, &mut field, changes, &Puyo::COLOURS);
    let heights = cover(rng, &field, 4);
    fill(rng, &mut field, heights, &Puyo::COLOURS, Filling::Random);
    field
}

pub(super) fn with_garbage<R: Variant>(rng: &mut Rng, index: u64) -> Field<R> {
    with_garbage_in(rng, index, Puyo::COLOURS.len())
}

pub(super) fn with_garbage_in<R: Variant>(rng: &mut Rng, index: u64, colours: usize) -> Field<R> {
    let (mut field, scattered) = if index.is_multiple_of(2) {
        (stacks::full_columns(rng, index / 2), rng.between(6, 30))
    } else {
        let links = rng.between(1, longest::<R>() - 2);
        (stage_in(rng, links, colours), rng.between(0, 2))
    };
    scatter(rng, &mut field, scattered, &[Puyo::Garbage]);
    let heights = cover(rng, &field, 5);
    fill(rng, &mut field, heights, &[Puyo::Garbage], Filling::Random);
    field
}

/// Replaces up to `count` puyos with some of `kinds`.
pub(super) fn scatter<R: Variant>(
    rng: &mut Rng,
    field: &mut Field<R>,
    count: usize,
    kinds: &[Puyo],
) {
    for _ in 0..count {
        let x = rng.below(WIDTH);
        let y = rng.below(field.height(x));
        if field.get(x, y).is_some() {
            field.put(x, y, Some(rng.pick(kinds)));
        }
    }
}
