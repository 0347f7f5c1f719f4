//! Games: the two engines, the public data, and the rules that each family is meant to reach.

use std::collections::BTreeSet;
use std::path::PathBuf;

use chainfall::game::{Game, Player, Rules, Trace, Turn};
use chainfall::internals::{Format, game_oracle, steering};
use chainfall::puyo::{Field, Placement, Puyo, Rotation, Tsu};
use chainfall::{Engine, Puzzle};

use crate::laws::{engines, game};

fn of_heights(heights: &[usize]) -> Field<Tsu> {
    Field::from_fn(|x, y| (y < heights[x]).then_some(Puyo::Garbage)).unwrap()
}

fn generated(count: u64) -> impl Iterator<Item = (&'static str, Game)> {
    let families = Rules::default().families().into_iter();
    families
        .flat_map(move |family| (0..count).map(move |index| (family.name(), family.case(1, index))))
}

fn shared(name: &str) -> String {
    let folder =
        PathBuf::from(std::env::var_os("CHAINFALL_SHARED").expect("CHAINFALL_SHARED is set"));
    std::fs::read_to_string(folder.join("data/puyo").join(name)).unwrap()
}

/// The heights and the 22 digits of each line on which the player is alive.
fn vectors(name: &str) -> Vec<(Vec<usize>, String)> {
    let text = shared(name);
    let lines =
        text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.rsplit_once(' '));
    let all = lines.map(|(heights, digits)| {
        (Vec::from_iter(heights.split(' ').map(|it| it.parse().unwrap())), digits.into())
    });
    all.filter(|(heights, _): &(Vec<usize>, _)| heights[2] < 12).collect()
}

#[test]
fn the_closed_form_and_both_searches_agree_on_every_vector_of_heights() {
    const HEIGHTS: [usize; 6] = [0, 9, 10, 11, 12, 13];
    for number in 0..6usize.pow(6) {
        let field =
            of_heights(&Vec::from_iter((0..6).map(|x| HEIGHTS[number / 6usize.pow(x) % 6])));
        let expected = game_oracle::reachable(&field);
        assert_eq!(
            [steering::closed_form(&field), steering::search(&field, 0)],
            [expected; 2],
            "{field:?}"
        );
    }
}

#[test]
fn the_engines_agree_under_every_reading_and_every_form_reads_back() {
    for (_, game) in generated(15) {
        for rules in game::readings() {
            let trace = engines::agree(rules, &game);
            assert_eq!(Trace::from_json(&trace.to_json()).unwrap(), trace);
        }
        assert!(Rules::default().trace(&game, Engine::Reference).is_complete(), "{game:?}");
        for text in [
            game.to_string(),
            game.to_string().replace('\n', " "),
            Rules::share_url(&game).unwrap(),
        ] {
            assert_eq!(text.parse(), Ok(game), "{text}");
        }
    }
}

#[test]
fn the_families_reach_each_rule() {
    let mut reached = BTreeSet::new();
    for (_, game) in generated(30) {
        let (mut before, mut points) = (*game.start(), 0);
        for (turn, played) in
            game.turns().iter().zip(Rules::default().trace(&game, Engine::Reference).turns)
        {
            let (outcome, heights, at) = (played.outcome, before.heights(), turn.placement);
            let after_chain = played.links.last().map_or(played.landed, |link| link.after);
            let facts = [
                ("a climb", heights[at.x()] == 12),
                ("a quick turn", heights[1] >= 12 && heights[3] >= 12 && at.x() != 2),
                ("row 14", heights[at.x()] == 12 && at.rotation() == Rotation::Up),
                ("a rescue", played.landed.heights()[2] >= 12 && !outcome.is_dead),
                ("a death by garbage", after_chain.heights()[2] < 12 && outcome.is_dead),
                ("an all clear", outcome.is_all_clear),
                (
                    "a near miss",
                    outcome.chain.links > 0 && after_chain.heights().iter().sum::<usize>() == 1,
                ),
                ("the bonus", outcome.sent >= 30 + outcome.chain.score / 70),
                ("a remainder", outcome.sent == outcome.chain.score / 70 + 1 && points % 70 > 0),
                (
                    "an overflow",
                    (0..6).any(|x| after_chain.heights()[x] + usize::from(turn.garbage[x]) > 13),
                ),
                ("ten links", outcome.chain.links >= 10),
            ];
            reached.extend(facts.iter().filter(|fact| fact.1).map(|fact| fact.0));
            (before, points) = (played.after, points + outcome.chain.score);
        }
    }
    assert_eq!(reached.len(), 11, "{reached:?}");
}

#[test]
fn a_player_does_not_allocate() {
    let games = Vec::from_iter(generated(3));
    let counted = allocation_counter::measure(|| {
        for (rules, (_, game)) in
            game::readings().flat_map(|rules| games.iter().map(move |game| (rules, game)))
        {
            let mut player = Player::new(*game.start());
            player.rules = rules;
            game.turns().iter().for_each(|&turn| {
                std::hint::black_box((player.placements().iter().count(), player.play(turn)));
            });
        }
    });
    assert_eq!(counted.count_total, 0);
}

#[test]
#[ignore = "needs CHAINFALL_SHARED"]
fn steering_equals_amas_and_holds_puyoais_within_the_bounds() {
    let [ama, puyoai] = ["reachable-ama.txt", "reachable-puyoai.txt"].map(vectors);
    assert_eq!([ama.len(), puyoai.len()], [9375; 2]);
    for ((heights, exact), (_, careful)) in ama.iter().zip(&puyoai) {
        let field = of_heights(heights);
        let ours = Player::new(field).placements();
        assert_eq!(
            [ours.to_string(), game_oracle::reachable(&field).to_string()],
            [&exact[..]; 2],
            "{heights:?}"
        );
        for (at, digit) in Placement::ALL.into_iter().zip(careful.chars()) {
            let partner = at.x().wrapping_add_signed([0, 1, 0, -1][at.rotation() as usize]);
            let is_low =
                (at.x().min(partner).min(2)..=at.x().max(partner).max(2)).all(|x| heights[x] < 12);
            assert!(if digit == '1' { ours.contains(at) } else { !is_low }, "{heights:?} {at:?}");
        }
    }
}

#[test]
#[ignore = "needs CHAINFALL_SHARED"]
fn recorded_games_have_their_scores() {
    let text = shared("games.jsonl");
    assert_eq!(text.lines().count(), 7);
    for line in text.lines() {
        let record: serde_json::Value = serde_json::from_str(line).unwrap();
        let turns = record["turns"].as_array().unwrap();
        let lines =
            turns.iter().map(|turn| format!("{} {} {} 0 0 0 0 0 0\n", turn[0], turn[1], turn[2]));
        let game: Game =
            format!("{}{}\n{}", Field::<Tsu>::EMPTY, turns.len(), String::from_iter(lines))
                .parse()
                .unwrap();
        let trace = engines::agree(Rules::default(), &game);
        let score: u32 = trace.turns.iter().map(|played| played.outcome.chain.score).sum();
        assert!(trace.is_complete() && record["score"] == score, "{}: {score}", record["source"]);
    }
}

/// The masks are those that public encoders write.
#[test]
fn a_url_gives_the_garbage_of_its_turns() {
    let garbage = |url: &str| {
        Vec::from_iter(url.parse::<Game>().unwrap().turns().iter().map(|turn: &Turn| turn.garbage))
    };
    assert_eq!(garbage("https://www.puyop.com/s/_08083U1U"), [[0; 6], [2, 1, 0, 0, 0, 0]]);
    // The second pair is not placed, so the garbage after it has not fallen either.
    assert_eq!(garbage("https://www.puyop.com/s/_08003U"), [[0; 6]]);
    assert_eq!(
        garbage("https://ishikawapuyo.net/simu/ps.html?_00mw00a-"),
        [[2, 1, 1, 1, 1, 1], [1; 6]]
    );
}
