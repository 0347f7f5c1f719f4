//! quickcheck: laws of Puyo that need no oracle, on each engine alone.

use chainfall::puyo::{Boj, Field, Puyo, Rules, Tsu};

use crate::runners::{Lone, holds};

const CASES: u32 = 400;

fn mapped<R: Rules>(cell: impl FnMut(usize, usize) -> Option<Puyo>) -> Field<R> {
    Field::from_fn(cell).unwrap()
}

fn mirroring_keeps_the_answer<R: Rules>(field: Field<R>) -> bool {
    let mirrored = mapped(|x, y| field.get(Field::<R>::WIDTH - 1 - x, y));
    Lone::all()
        .all(|engine| engine.solve(R::default(), &field) == engine.solve(R::default(), &mirrored))
}

fn renaming_colours_keeps_the_answer<R: Rules>(field: Field<R>, swaps: (u8, u8, u8, u8)) -> bool {
    let mut names = Puyo::COLOURS;
    for (last, other) in (1..).zip(<[u8; 4]>::from(swaps)) {
        names.swap(last, usize::from(other) % (last + 1));
    }
    let rename =
        |puyo| Puyo::COLOURS.iter().position(|&colour| colour == puyo).map_or(puyo, |i| names[i]);
    let renamed = mapped(|x, y| field.get(x, y).map(rename));
    Lone::all()
        .all(|engine| engine.solve(R::default(), &field) == engine.solve(R::default(), &renamed))
}

/// Each column keeps the puyos that did not pop, in their order.
fn puyos_are_conserved<R: Rules>(field: Field<R>) -> bool {
    Lone::all().all(|engine| {
        let mut before = field;
        engine.trace(R::default(), &field).links.iter().all(|link| {
            let before = std::mem::replace(&mut before, link.after);
            let keeps = |x| {
                let stays = |&y: &usize| !link.popped.iter().any(|at| (at.x, at.y) == (x, y));
                let kept = (0..R::HEIGHT).filter(stays).filter_map(|y| before.get(x, y));
                kept.eq((0..R::HEIGHT).filter_map(|y| link.after.get(x, y)))
            };
            link.popped.len() >= 4
                && link.popped.iter().all(|at| before.get(at.x, at.y).is_some())
                && (0..Field::<R>::WIDTH).all(keeps)
        })
    })
}

fn the_final_field_is_still<R: Rules>(field: Field<R>) -> bool {
    Lone::all().all(|engine| {
        engine.trace(R::default(), &field).links.last().is_none_or(|last| {
            last.after.is_settled() && engine.trace(R::default(), &last.after).links.is_empty()
        })
    })
}

macro_rules! laws {
    ($($law:ident($($more:ty)?)),*) => {
        mod boj {$(
            #[test]
            fn $law() {
                super::holds(super::CASES, super::$law::<super::Boj> as fn(_ $(, $more)?) -> bool);
            }
        )*}
        mod tsu {$(
            #[test]
            fn $law() {
                super::holds(super::CASES, super::$law::<super::Tsu> as fn(_ $(, $more)?) -> bool);
            }
        )*}
    };
}
laws!(
    mirroring_keeps_the_answer(),
    renaming_colours_keeps_the_answer(_),
    puyos_are_conserved(),
    the_final_field_is_still()
);

#[test]
fn tsu_is_boj_without_garbage_and_the_hidden_row() {
    fn law(field: Field<Boj>) -> bool {
        let same = mapped(|x, y| field.get(x, y));
        Lone::all().all(|engine| engine.solve(Tsu, &same).links == engine.solve(Boj, &field))
    }
    holds(CASES, law as fn(_) -> bool);
}
