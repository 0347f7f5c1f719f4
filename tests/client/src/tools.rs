//! `Stress::try_run`, shrinking, batches and pictures, none of which needs a feature.

use chainfall::mayan::Rules;
use chainfall::puyo::{Boj, Field, Tsu};
use chainfall::{Engine, Failure, ParseErrorKind, Part, Puzzle, Stress, StressError};

use crate::{mayan_sample, puyo_sample};

fn failure<P: Puzzle>(result: Result<(), StressError<P>>) -> Failure<P> {
    match result {
        Err(StressError::Failed(failure)) => *failure,
        other => panic!("{other:?}"),
    }
}

fn steps(field: &Field<Tsu>, most: usize) -> String {
    let links = Tsu.trace(field, Engine::Reference).links;
    links.iter().take(most).map(|link| link.after.to_string()).collect()
}

#[test]
fn a_failure_is_returned_with_its_step() -> Result<(), Box<dyn std::error::Error>> {
    let stress = Stress::new(Tsu).compare(&[Part::Steps]).colours(3).cases(40);
    stress.clone().try_run(|field| steps(field, 19))?;

    let failure = failure(stress.try_run(|field| steps(field, 1)));
    let Failure { case, expected, actual, panic, step, .. } = &failure;
    assert_eq!((step, panic, actual), (&Some(2), &None, &steps(case, 1)));
    assert!(expected.split_whitespace().eq(steps(case, 2).split_whitespace()));
    assert!(!case.to_string().contains(['Y', 'P']));
    assert!(failure.to_string().contains("The program stops before link 2"));
    Ok(())
}

#[test]
fn a_panic_and_a_bad_setting_are_returned() {
    let failure = failure(Stress::new(Boj).try_run(|_| -> u8 { panic!("a fault") }));
    assert_eq!((failure.case, failure.panic.as_deref()), (Field::EMPTY, Some("a fault")));

    let stress = || Stress::new(Boj);
    for bad in [stress().family("none"), stress().colours(6), stress().compare(&[Part::Moves])] {
        assert!(matches!(bad.try_run(|_| 0), Err(StressError::NoVerdict(_))));
    }
}

#[test]
fn a_case_shrinks_by_a_predicate() {
    let pops = |field: &Field| Boj.solve(field, Engine::Reference) > 0;
    let small = chainfall::shrink(Boj, &puyo_sample(), |field| {
        assert!(field.is_settled() && !field.to_string().contains('P'));
        pops(field)
    });
    assert!(pops(&small) && small.to_string().matches(char::is_alphabetic).count() == 4);

    let rules = Rules::Original;
    let is_solved = |case: &_| rules.solve(case, Engine::Fast).moves().is_some();
    assert_eq!(chainfall::shrink(rules, &mayan_sample(), is_solved).moves(), 1);
}

#[test]
fn a_batch_is_read_up_to_its_first_error() {
    let field: Field = puyo_sample();
    let text = field.to_string().repeat(3000) + "RRRR.?\n" + &field.to_string();
    let mut read: Vec<_> = chainfall::read_batch(Boj, &mut text.as_bytes()).collect();
    let error = read.pop().unwrap().unwrap_err();
    assert_eq!((error.kind(), error.line()), (ParseErrorKind::Malformed, 36_001));
    assert_eq!(read, vec![Ok(field); 3000]);
    assert_eq!(chainfall::read_batch(Tsu, &mut std::io::empty()).count(), 0);
}

#[test]
fn a_trace_has_a_picture_a_page_and_a_link() {
    let chain = Tsu.trace(&puyo_sample(), Engine::Fast);
    assert_eq!(chain.share_url().parse(), Ok(chain.start));
    let moves = Rules::Original.trace(&mayan_sample(), Engine::Fast);
    for (svg, html, step) in
        [(chain.to_svg(), chain.to_html(), "link 3"), (moves.to_svg(), moves.to_html(), "move 3")]
    {
        assert!(svg.starts_with("<svg ") && svg.contains(step));
        assert!(html.starts_with("<!DOCTYPE html>") && html.contains(step));
    }
}
