//! `Family` and `Stress`.

use std::panic::catch_unwind;

use chainfall::mayan::Rules;
use chainfall::puyo::{Boj, Field};
use chainfall::{Engine, Family, Puzzle, Stress};

fn family<P: Puzzle>(puzzle: P, name: &str) -> Family<P::Case> {
    puzzle.families().into_iter().find(|family| family.name() == name).expect(name)
}

/// The fields that a correct solution is asked for.
fn asked(stress: Stress<Boj>) -> Vec<Field> {
    let mut fields = Vec::new();
    stress.run(|field| {
        fields.push(*field);
        format!("  {}\n\n", Boj.solve(field, Engine::Reference))
    });
    fields
}

#[test]
fn a_family_describes_itself() {
    let chains = family(Boj, "chains");
    let (name, about): (&'static str, &'static str) = (chains.name(), chains.about());
    assert_eq!((name, about.lines().count()), ("chains", 1));
    assert!(chains.is_in_contest() && !chains.is_costly());
    assert!(!family(Boj, "floating").is_in_contest());
    assert!(family(Rules::Original, "dense").is_costly());
}

#[test]
fn a_family_makes_the_case_of_a_seed_and_an_index() {
    let (seed, index): (u64, u64) = (1, 0);
    assert_eq!(Boj.solve(&family(Boj, "chains").case(seed, index), Engine::Fast), 18);
    assert_eq!(family(Boj, "heights").case(seed, index), Field::EMPTY);
}

#[test]
fn stress_keeps_to_its_settings() {
    let stress = Stress::new(Boj).cases(20_u64);
    let fields = asked(stress.clone());
    assert_eq!(fields.len(), 20);
    assert!(fields.iter().all(Field::is_settled));
    assert_eq!(fields, asked(stress.clone().seed(1_u64)));
    assert_ne!(fields, asked(stress.clone().seed(2)));
    assert!(!asked(stress.family(&String::from("floating"))).iter().all(Field::is_settled));
}

#[test]
fn stress_panics_at_a_wrong_answer_a_panic_or_an_unknown_family() {
    let right = |field: &Field| Boj.solve(field, Engine::Fast);
    assert!(catch_unwind(|| Stress::new(Boj).run(|field| right(field).min(1))).is_err());
    assert!(catch_unwind(|| Stress::new(Boj).run(|_| -> u8 { panic!("a fault") })).is_err());
    assert!(catch_unwind(|| Stress::new(Boj).family("no-such-family").run(right)).is_err());
}
