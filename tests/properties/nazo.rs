//! The example that solves Puyo puzzles, and public puzzles with their solutions.

#[path = "../../examples/nazo.rs"]
#[expect(dead_code, reason = "its `main`")]
mod example;

use chainfall::internals::puyo_oracle;
use chainfall::puyo::{Chain, Field, Pair, Placement, Rotation, Tsu};
use chainfall::{Engine, Puzzle};
use example::{field_of, pairs_of, solve};
use serde_json::{Value, json};

/// The last pair's chain, by the references alone.
fn last_chain(mut field: Field<Tsu>, pairs: &[Pair], placements: &[Placement]) -> Chain {
    assert_eq!(pairs.len(), placements.len());
    let mut chain = Chain::default();
    for (&pair, &at) in pairs.iter().zip(placements) {
        field = puyo_oracle::with_pair(&field, pair, at).unwrap();
        chain = Tsu.solve(&field, Engine::Reference);
        field = Tsu.trace(&field, Engine::Reference).links.last().map_or(field, |link| link.after);
    }
    chain
}

fn public_puzzles() -> Vec<Value> {
    let folder = std::env::var("CHAINFALL_SHARED").unwrap();
    let text = std::fs::read_to_string(format!("{folder}/data/puyo/nazo.jsonl")).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_example_finds_a_chain_of_exactly_the_length_asked() {
    let field = field_of(&json!(["GG....", "RR.G.."])).unwrap();
    let pairs = pairs_of(&json!(["RB", "RG"])).unwrap();
    for goal in [1, 2] {
        assert_eq!(last_chain(field, &pairs, &solve(&field, &pairs, goal).unwrap()).links, goal);
    }
    assert_eq!(solve(&field, &pairs, 3), None);
}

#[test]
#[ignore = "needs the public puzzles in CHAINFALL_SHARED"]
fn the_example_solves_the_public_puzzles() {
    let mut solved = 0;
    for puzzle in public_puzzles() {
        let (field, pairs) =
            (field_of(&puzzle["rows"]).unwrap(), pairs_of(&puzzle["pairs"]).unwrap());
        if let Some(goal) = puzzle["goal_links"].as_u64().filter(|_| pairs.len() <= 5) {
            let found = solve(&field, &pairs, goal as u8).unwrap_or_else(|| panic!("{puzzle}"));
            assert_eq!(last_chain(field, &pairs, &found).links, goal as u8, "{puzzle}");
            solved += 1;
        }
    }
    assert_eq!(solved, 222);
}

#[test]
#[ignore = "needs the public puzzles in CHAINFALL_SHARED"]
fn the_public_solutions_replay() {
    let mut replayed = 0;
    for puzzle in public_puzzles() {
        for solution in puzzle["solutions"].as_array().unwrap() {
            let placements: Vec<(usize, String)> =
                serde_json::from_value(solution["placements"].clone()).unwrap();
            let (mut field, mut chain) = (field_of(&puzzle["rows"]).unwrap(), Chain::default());
            for (pair, (x, side)) in pairs_of(&puzzle["pairs"]).unwrap().into_iter().zip(placements)
            {
                let turns = ["up", "right", "down", "left"].iter().position(|name| *name == side);
                field
                    .drop_pair(pair, Placement::new(x, Rotation::ALL[turns.unwrap()]).unwrap())
                    .unwrap();
                chain = field.play_out();
            }
            assert_eq!(
                json!([chain.links, chain.score]),
                json!([solution["links"], solution["score"]])
            );
            assert_eq!(field, field_of(&solution["end"]).unwrap(), "{puzzle}");
            replayed += 1;
        }
    }
    assert_eq!(replayed, 1197);
}
