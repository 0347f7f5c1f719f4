//! Short games through the play API, written out turn by turn.

use std::fmt::Write;

use chainfall::mayan::Rules;
use chainfall::puyo::{Field, Pair, Placement, Puyo, Rotation, Tsu};
use chainfall::{Engine, Puzzle};

use crate::{Snapshot, case, field};

pub fn games() -> Vec<Snapshot> {
    vec![
        ("play_puyo".into(), puyo()),
        ("play_mayan".into(), mayan()),
        ("game_text".into(), game().to_string()),
        ("game_json".into(), game().to_json()),
    ]
}

/// An all clear leaves 40 points over. The next chain then sends 1 and the bonus, and garbage falls.
fn game() -> chainfall::game::Trace {
    let turns = "3\nRR 1 up 0 0 0 0 0 0\nGG 0 right 0 0 0 0 0 0\nGG 2 right 1 0 0 0 0 2";
    let game = format!("{}{turns}", field::<Tsu>("RR")).parse().unwrap();
    let [fast, reference] = [Engine::Fast, Engine::Reference]
        .map(|engine| chainfall::game::Rules::default().trace(&game, engine));
    assert_eq!(fast, reference);
    assert_eq!(
        Vec::from_iter(reference.turns.iter().map(|played| played.outcome.sent)),
        [0, 0, 31]
    );
    reference
}

/// Garbage overflows a column, a partner is lost in row 14, and a pair sets off two links.
fn puyo() -> String {
    let mut field: Field<Tsu> = field("RRGGG/RB/BBR///YPYPYPYPYPYP");
    let mut text = String::new();
    field.drop_garbage([0, 0, 1, 0, 20, 0]);
    for (pivot, partner, x, rotation) in
        [(Puyo::Red, Puyo::Blue, 5, Rotation::Up), (Puyo::Blue, Puyo::Green, 1, Rotation::Up)]
    {
        let pair = Pair::new(pivot, partner).unwrap();
        let placements = field.placements(pair).count();
        field.drop_pair(pair, Placement::new(x, rotation).unwrap()).unwrap();
        writeln!(text, "{pivot:?} and {partner:?} at {x} {rotation:?}, of {placements}\n{field}")
            .unwrap();
    }
    let mut links = 0;
    while let Some(pop) = field.play_link(links) {
        let groups: Vec<_> =
            pop.groups.iter().map(|group| (group.colour, group.cells.len())).collect();
        let (garbage, score) = (pop.garbage.len(), pop.score.unwrap());
        writeln!(text, "{groups:?}, {garbage} garbage, score {score}\n{field}").unwrap();
        links += 1;
    }
    text
}

/// Every move that the statement allows, as the original rules take it.
fn mayan() -> String {
    let (board, mut text) = (*case("1/1 0/1 2 0/0/1 0/0").board(), String::new());
    for played in Rules::Statement.legal_moves(&board) {
        match Rules::Original.play(&board, played) {
            Ok(turn) => writeln!(text, "{played}: {:?}", turn.after()),
            Err(error) => writeln!(text, "{error}"),
        }
        .unwrap();
    }
    text
}
