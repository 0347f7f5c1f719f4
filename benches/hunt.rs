//! Hill-climbs towards the Mayan boards that are slowest for the fast engine.
//!
//! `cargo bench --bench hunt -- N SECONDS [SEED]`

use std::time::{Duration, Instant};

use chainfall::internals::Rng;
use chainfall::mayan::{Board, Case, Rules, Solver};

/// A climb starts again elsewhere after this many changes that do not help.
const PATIENCE: usize = 300;
/// Deeper searches are too slow to climb with alone, so climbs start at this depth.
const FIRST_DEPTH: usize = 7;

type Columns = [Vec<u8>; Board::WIDTH];

fn main() {
    let numbers: Vec<u64> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    let [moves, seconds, ref seed @ ..] = numbers[..] else {
        return eprintln!("skipped: the hunt needs N SECONDS [SEED]");
    };
    let (moves, budget) = (moves as usize, Duration::from_secs(seconds));
    let mut rng = Rng::new(seed.first().copied().unwrap_or(1));
    let start = Instant::now();

    let end_of_restarts = start + if moves > FIRST_DEPTH { budget / 2 } else { budget };
    let mut best = (Duration::ZERO, Columns::default());
    while Instant::now() < end_of_restarts {
        let colours = rng.between(3, 5);
        let full = std::array::from_fn(|_| {
            (0..Board::HEIGHT).map(|_| rng.between(1, colours) as u8).collect()
        });
        best = best.max(climb(full, moves.min(FIRST_DEPTH), end_of_restarts, &mut rng));
    }
    let (time, columns) = climb(best.1, moves, start + budget, &mut rng);
    println!("{time:.2?} on one thread:\n{}", case(&columns, moves));
}

fn climb(start: Columns, moves: usize, end: Instant, rng: &mut Rng) -> (Duration, Columns) {
    let time = |columns: &Columns| {
        let (case, start) = (case(columns, moves), Instant::now());
        std::hint::black_box(Solver::new(Rules::Original).solve(&case));
        start.elapsed()
    };
    let mut best = (time(&start), start);
    let mut misses = 0;
    while misses < PATIENCE && Instant::now() < end {
        let next = changed(best.1.clone(), rng);
        misses += 1;
        // A gain has to repeat, or the climb would follow the clock's noise.
        let first = time(&next);
        let confirmed = if first > best.0 { first.min(time(&next)) } else { first };
        if confirmed > best.0 {
            (best, misses) = ((confirmed, next), 0);
        }
    }
    best
}

/// Recolours, exchanges, removes or adds a block.
fn changed(mut columns: Columns, rng: &mut Rng) -> Columns {
    let (x, other_x) = (rng.below(Board::WIDTH), rng.below(Board::WIDTH));
    let (y, other_y) = (rng.below(Board::HEIGHT), rng.below(Board::HEIGHT));
    let colour = columns[other_x].get(other_y).copied();
    match (columns[x].get(y).copied(), colour, rng.below(8)) {
        (Some(_), _, 0) => drop(columns[x].remove(y)),
        (Some(_), Some(colour), 1..=2) => columns[x][y] = colour,
        (Some(own), Some(colour), _) => (columns[x][y], columns[other_x][other_y]) = (colour, own),
        (None, Some(colour), _) => columns[x].push(colour),
        _ => {}
    }
    columns
}

fn case(columns: &Columns, moves: usize) -> Case {
    Case::new(moves, Board::from_columns(columns.each_ref()).expect("changes keep the limits"))
        .expect("N is 9 at most")
}
