//! Keeping a trace as an insta snapshot: `cargo test --example snapshot_test`.

use chainfall::mayan::{Case, Rules, Trace};
use chainfall::{Engine, ParseError, Puzzle};

fn trace(case: &str) -> Result<Trace, ParseError> {
    Ok(Rules::Original.trace(&case.parse::<Case>()?, Engine::Fast))
}

fn main() -> Result<(), ParseError> {
    print!("{}", trace("1  1 0  1 0  0  1 0  0")?);
    Ok(())
}

#[test]
fn one_move_closes_the_gap() {
    insta::assert_snapshot!(trace("1  1 0  1 0  0  1 0  0").unwrap(), @r"
    mayan, original rules: solved in 1 move

    move 1: 3 0 -1
     1  1  . <1  .

    move 1, link 1: 3 clear
    [1][1][1] .  .

    end
     .  .  .  .  .
    ");
}
