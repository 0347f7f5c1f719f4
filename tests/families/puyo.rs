use std::cmp::Ordering;
use std::collections::BTreeSet;

use chainfall::puyo::{Boj, Field, Puyo, Rules, Trace, Tsu};
use chainfall::{Engine, Puzzle};

use crate::cases;

type Cell = (usize, usize);

fn traces<R: Rules>(name: &str, count: u64) -> Vec<Trace<R>> {
    cases(R::default(), name, count)
        .iter()
        .map(|field| R::default().trace(field, Engine::Reference))
        .collect()
}

/// How many of the first `count` cases have each chain length.
fn histogram<R: Rules>(name: &str, count: u64) -> [usize; 20] {
    let mut histogram = [0; 20];
    traces::<R>(name, count).iter().for_each(|trace| histogram[trace.links.len()] += 1);
    histogram
}

/// The groups of any size, with the 13th row and garbage treated like the rest.
fn groups<R: Rules>(field: &Field<R>) -> Vec<Vec<Cell>> {
    let cells = (0..6).flat_map(|x| (0..13).map(move |y| (x, y)));
    let mut left: BTreeSet<Cell> = cells.filter(|&(x, y)| field.get(x, y).is_some()).collect();
    let mut groups = Vec::new();
    while let Some(first) = left.pop_first() {
        let (mut group, mut open) = (Vec::new(), vec![first]);
        while let Some((x, y)) = open.pop() {
            group.push((x, y));
            let beside = [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
            open.extend(
                beside
                    .into_iter()
                    .filter(|at| field.get(at.0, at.1) == field.get(x, y) && left.remove(at)),
            );
        }
        group.sort_unstable();
        groups.push(group);
    }
    groups
}

fn count_of<R: Rules>(name: &str, holds: impl Fn(&Trace<R>) -> bool) -> usize {
    traces(name, 100).iter().filter(|trace| holds(trace)).count()
}

#[test]
fn fields_float_only_outside_the_contest() {
    fn assert_settled<R: Rules>(rules: R) {
        for family in rules.families() {
            for field in cases(rules, family.name(), 500) {
                assert_eq!(
                    field.is_settled(),
                    family.is_in_contest(),
                    "{}\n{field}",
                    family.name()
                );
                assert_eq!(field.to_string().parse(), Ok(field));
            }
        }
    }
    assert_settled(Boj);
    assert_settled(Tsu);
}

#[test]
fn chains_have_every_length_equally_and_the_longest_first() {
    assert_eq!(histogram::<Boj>("chains", 19 * 50)[..19], [50; 19]);
    assert_eq!(histogram::<Tsu>("chains", 20 * 50), [50; 20]);
    assert_eq!(histogram::<Boj>("chains", 1)[18], 1);
    assert_eq!(histogram::<Tsu>("chains", 1)[19], 1);
    assert!(histogram::<Boj>("altered-chains", 1000)[..19].iter().all(|&count| count >= 3));
}

#[test]
fn every_shape_touches_every_edge() {
    let mut seen = BTreeSet::new();
    for group in
        cases(Boj, "shapes", 88 * 9).iter().flat_map(groups).filter(|group| group.len() >= 3)
    {
        let (left, bottom) = (group[0].0, group.iter().map(|cell| cell.1).min().unwrap());
        let shape: Vec<Cell> = group.iter().map(|(x, y)| (x - left, y - bottom)).collect();
        for (x, y) in group {
            let edges = [x == 0, x == 5, y == 0, y == 11];
            seen.extend((0..4).filter(|&edge| edges[edge]).map(|edge| (shape.clone(), edge)));
        }
    }
    // There are 6, 19 and 63 fixed polyominoes of 3, 4 and 5 cells.
    assert_eq!(seen.len(), (6 + 19 + 63) * 4);
}

#[test]
fn most_fields_show_what_their_family_is_named_for() {
    let popping =
        |trace: &Trace| groups(&trace.start).iter().filter(|group| group.len() >= 4).count();
    assert!(count_of("several-groups", |trace| popping(trace) >= 2) >= 70);
    assert!(count_of("tiles", |trace| popping(trace) >= 3) >= 70);
    let is_mixed = |trace: &Trace| {
        trace.links.len() >= 3 && trace.links.iter().any(|link| link.popped.len() > 4)
    };
    assert!(count_of("mixed-chains", is_mixed) >= 95);
    assert!(count_of("flat", |trace| popping(trace) >= 2) >= 40);
    assert_eq!(count_of::<Boj>("flat", |trace| trace.start.get(0, 5).is_some()), 0);
    for name in ["full-columns", "towers"] {
        assert_eq!(
            count_of::<Boj>(name, |trace| (0..6).any(|x| trace.start.get(x, 11).is_some())),
            100
        );
    }
    let has_two_gaps = |trace: &Trace| {
        trace.links[0]
            .popped
            .windows(2)
            .any(|pair| pair[0].x == pair[1].x && pair[0].y + 1 < pair[1].y)
    };
    assert!(count_of("two-gaps", has_two_gaps) >= 90);

    let sizes: Vec<_> =
        cases(Boj, "large-groups", 100).iter().flat_map(groups).map(|group| group.len()).collect();
    assert!(sizes.contains(&72) && sizes.iter().filter(|&&size| size >= 11).count() >= 90);
}

#[test]
fn edge_groups_pop_only_if_the_field_wraps() {
    assert!(count_of::<Boj>("edges", |trace| trace.links.is_empty()) >= 95);
    for (index, (right, up)) in [(0, 6), (3, 0)].into_iter().enumerate() {
        for field in cases(Boj, "edges", 60).iter().skip(index).step_by(6) {
            let rolled =
                Field::<Boj>::from_fn(|x, y| field.get((x + right) % 6, (y + up) % 12)).unwrap();
            assert!(Boj.solve(&rolled, Engine::Reference) > 0, "{field}");
        }
    }
}

#[test]
fn heights_start_empty_and_use_one_to_five_colours() {
    let fields = cases(Boj, "heights", 50);
    assert_eq!(fields[0], Field::EMPTY);
    let colours = |field: &Field| {
        Puyo::COLOURS.iter().filter(|puyo| field.to_string().contains(puyo.letter())).count()
    };
    assert_eq!(fields.iter().map(colours).collect::<BTreeSet<_>>(), (0..=5).collect());
}

#[test]
fn arcade_families_reach_the_arcade_rules() {
    let garbage = |field: &Field<Tsu>| field.to_string().matches('O').count();
    let clears_garbage = |trace: &Trace<Tsu>| {
        trace.links.last().is_some_and(|link| garbage(&link.after) < garbage(&trace.start))
    };
    assert!(count_of("garbage", clears_garbage) >= 60);

    let needs_the_hidden_row = |trace: &Trace<Tsu>| {
        groups(&trace.start)
            .iter()
            .any(|group| group.len() >= 4 && group.iter().filter(|cell| cell.1 < 12).count() < 4)
    };
    assert!(count_of("hidden-row", needs_the_hidden_row) >= 50);

    let (mut sizes, mut colour_counts) = (BTreeSet::new(), BTreeSet::new());
    for trace in traces::<Tsu>("scores", 100) {
        sizes.extend(groups(&trace.start).iter().map(Vec::len));
        let colours: BTreeSet<_> =
            trace.links[0].popped.iter().map(|at| trace.start.get(at.x, at.y)).collect();
        colour_counts.insert(colours.len());
    }
    assert!((4..=12).all(|size| sizes.contains(&size)), "{sizes:?}");
    assert!((2..=5).all(|count| colour_counts.contains(&count)), "{colour_counts:?}");
}

#[test]
fn winding_groups_take_a_flood_fill_over_forty_steps() {
    let depth = |group: &Vec<Cell>| {
        let mut reached = BTreeSet::from([group[0]]);
        let is_beside = |a: &Cell, b: &Cell| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) <= 1;
        (0..).find(|_| {
            let before = reached.clone();
            reached
                .extend(group.iter().filter(|cell| before.iter().any(|old| is_beside(old, cell))));
            reached == before
        })
    };
    let deepest = |field: &Field<Tsu>| groups(field).iter().filter_map(depth).max().unwrap();
    let depths: Vec<usize> = cases(Tsu, "winding", 100).iter().map(deepest).collect();
    assert!(
        depths.iter().filter(|&&depth| depth > 32).count() >= 20
            && depths.iter().any(|&depth| depth > 40),
        "{depths:?}"
    );
}

#[test]
fn garbage_decides_the_score_of_the_garbage_families() {
    // Whether the rest of the chain changes if the first link leaves one of its garbage puyos.
    let matters = |trace: &Trace<Tsu>| {
        let Some(link) = trace.links.first() else { return false };
        let is_garbage = |x, y| trace.start.get(x, y) == Some(Puyo::Garbage);
        let Some(spared) = link.popped.iter().find(|at| is_garbage(at.x, at.y)) else {
            return false;
        };
        let fall = link.popped.iter().filter(|at| at.x == spared.x && at.y < spared.y).count();
        let row = spared.y - fall;
        let after = Field::<Tsu>::from_fn(|x, y| match y.cmp(&row) {
            Ordering::Equal if x == spared.x => Some(Puyo::Garbage),
            Ordering::Greater if x == spared.x => link.after.get(x, y - 1),
            _ => link.after.get(x, y),
        });
        Tsu.solve(&after.unwrap(), Engine::Reference) != Tsu.solve(&link.after, Engine::Reference)
    };
    for (name, least) in [("buried", 30), ("garbage-chains", 50), ("garbage-mix", 20)] {
        let count = count_of(name, matters);
        assert!(count >= least, "{name}: {count}");
    }

    let is_disputed = |trace: &Trace<Tsu>| {
        let is_garbage = |x, y| trace.start.get(x, y) == Some(Puyo::Garbage);
        let mut popped = trace.links[0].popped.iter();
        popped.any(|at| at.y == 11 && !is_garbage(at.x, 11) && is_garbage(at.x, 12))
    };
    assert!((30..=70).contains(&count_of("hidden-garbage", is_disputed)));
}
