//! Says how each function of the fast engines is tied to Lean, and counts the lines of each kind.

use std::fs;
use std::path::Path;

use syn::spanned::Spanned;

use crate::translate::{Function, Source, text};
use crate::{assert_current, read};

/// A file of `src/fast/`, its functions that are printed or translated, and those that are modelled
/// by hand. `*` is every other function. What is not named is in no model.
const TIES: [[&str; 3]; 20] = [
    ["mayan/bits.rs", "*", ""],
    ["mayan/bound/build.rs", "*", ""],
    ["mayan/bound/mod.rs", "last_steps Level.of Level.row step", "*"],
    ["mayan/bound/plans.rs", "*", ""],
    ["mayan/endgame.rs", "*", "Endgame.new Endgame.child"],
    [
        "mayan/moves.rs",
        "last_swaps_within swaps_in_any_lane ColourPlanes.from_lanes ColourPlanes.occupied \
         Swaps.classify Swaps.commuting_with Swaps.inherited Swaps.covered negated apart_from",
        "*",
    ],
    ["mayan/palette.rs", "Palette.board positions", "Palette.of Singles.next"],
    ["mayan/play.rs", "cascade legal_moves play Play.run Play.turn", "load"],
    ["mayan/rounds.rs", "", "answer grown"],
    ["mayan/search.rs", "", "*"],
    [
        "mayan/table.rs",
        "Key.new",
        "Key.hash Table.bucket Table.copy_into Bucket.contains Bucket.insert",
    ],
    [
        "puyo/batch.rs",
        "transposed lanes_in_use",
        "answers Boj.count_links Tsu.count_links Crowded.push Crowded.add_bonuses play_all numbered \
         Queue.fallen Queue.pop_and_push",
    ],
    [
        "puyo/columns.rs",
        "Columns.not Columns.splat Columns.move_right Columns.move_left Columns.union",
        "",
    ],
    ["puyo/drop.rs", "drop_pair drop_garbage fill placements", ""],
    [
        "puyo/game.rs",
        "Player.new Player.is_dead Player.placements Player.play Player.play_on Player.land \
         Player.finish Links.run Rules.fast_answer Rules.fast_trace",
        "",
    ],
    ["puyo/kernels.rs", "*", ""],
    ["puyo/link.rs", "settle Settle.run play_link OneLink.run", ""],
    [
        "puyo/mod.rs",
        "Boj.fast_answer Boj.fast_trace Boj.play_out Tsu.fast_answer Tsu.fast_trace Tsu.play_out \
         InPlace.run trace Play.run Play.links loaded stored positions",
        "",
    ],
    ["puyo/score.rs", "*", "crowded_lanes take_group_by_lane by_colour first_group joined"],
    ["puyo/steering.rs", "at_least run placements closed_form search", ""],
];

#[derive(Clone, Copy, PartialEq)]
enum Tie {
    Printed,
    Modelled,
    Untied,
}

struct Counted {
    file: String,
    function: Function,
    tie: Tie,
    /// Without comments, attributes and blank lines.
    lines: usize,
}

/// Each function under a `path` of `src/`, in the order of the files' names.
fn functions(path: &str) -> Vec<Counted> {
    if let Ok(folder) = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path)) {
        let mut names = Vec::from_iter(folder.map(|entry| entry.unwrap().file_name()));
        names.sort();
        return names
            .iter()
            .flat_map(|name| functions(&format!("{path}/{}", name.display())))
            .collect();
    }
    let code = read(&format!("src/{path}"));
    let source = Source::new(&code, &[]);
    let row = TIES.iter().find(|row| path.strip_prefix("fast/") == Some(row[0]));
    let lists = row.map_or(vec![], |row| vec![(row[1], Tie::Printed), (row[2], Tie::Modelled)]);
    let named = lists
        .iter()
        .flat_map(|&(names, tie)| names.split_whitespace().map(move |name| (name, tie)));
    // This panics on a name that is out of date.
    named.clone().filter(|(name, _)| *name != "*").for_each(|(name, _)| _ = source.function(name));
    let count = |function: &Function| {
        let find = |wanted: &str| named.clone().find(|(name, _)| *name == wanted);
        let tie = find(&function.name()).or(find("*")).map_or(Tie::Untied, |(_, tie)| tie);
        let (first, last) = (function.signature.span().start(), function.body.span().end());
        let lines = code.lines().take(last.line).skip(first.line - 1).map(str::trim);
        let lines = lines
            .filter(|line| !(line.is_empty() || line.starts_with("//") || line.starts_with("#[")));
        Counted { file: path.into(), function: function.clone(), tie, lines: lines.count() }
    };
    source.functions.iter().map(count).collect()
}

/// A fault in a modelled function can be too rare for any case to show, so every change is flagged.
#[test]
fn no_function_has_changed_since_it_was_modelled() {
    let mut list =
        "-- Before you record a changed hash, make the function's model follow it.\n".to_owned();
    for Counted { file, function, .. } in
        functions("fast").iter().filter(|it| it.tie == Tie::Modelled)
    {
        let code = text(&function.signature) + &text(&function.body);
        let fnv = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        list +=
            &format!("{:08x} {file} {}\n", code.bytes().fold(0x811C_9DC5, fnv), function.name());
    }
    assert_current("Modelled.txt", &list);
}

#[test]
fn the_manual_has_the_shares() {
    let row = |folder: &str| {
        let all = functions(folder);
        let total: usize = all.iter().map(|it| it.lines).sum();
        let shares = [Tie::Printed, Tie::Modelled, Tie::Untied].map(|tie| {
            let lines: usize = all.iter().filter(|it| it.tie == tie).map(|it| it.lines).sum();
            format!(" {:.0}% |", 100.0 * lines as f64 / total as f64)
        });
        format!("| `{folder}/` | {total} |{}\n", shares.concat())
    };
    for it in functions("fast").iter().filter(|it| it.tie == Tie::Untied) {
        println!("in no model: {} lines of {} in {}", it.lines, it.function.name(), it.file);
    }
    let table = row("fast") + &row("lanes");
    println!("{table}");
    assert!(read("docs/assurance.md").contains(&table), "docs/assurance.md should have\n{table}");
}
