//! The files in `tests/formats` are as users have stored them. Add to them, but never change one.

use chainfall::puyo::{Boj, Tsu};
use chainfall::{Engine, Puzzle, mayan, puyo};

use crate::{BOARD, FIELD, SPARE_MOVE, STAIRS, assert_ends, output, run};

fn stored(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/formats/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn the_command_still_prints_the_stored_files() {
    for (name, words) in [("puyo", "puyo"), ("tsu", "puyo --rules tsu"), ("mayan", "mayan")] {
        for (ending, trace) in [("out", ""), ("txt", "--trace text"), ("json", "--trace json")] {
            let got = output(&format!("{words} {trace} --engine both {name}001.in"), "");
            assert_eq!(got, stored(&format!("{name}001.{ending}")));
        }
    }
}

#[test]
fn stored_json_opens_as_the_trace_of_its_input() {
    fn trace<P: Puzzle>(puzzle: P, text: &str) -> P::Trace {
        puzzle.trace(&text.parse().unwrap(), Engine::Reference)
    }
    assert_eq!(puyo::Trace::from_json(&stored("puyo001.json")), Ok(trace(Boj, FIELD)));
    let with_mark = format!("\u{FEFF}{}", stored("tsu001.json"));
    assert_eq!(puyo::Trace::from_json(&with_mark), Ok(trace(Tsu, &stored("tsu001.in"))));
    let original = mayan::Rules::Original;
    assert_eq!(mayan::Trace::from_json(&stored("mayan001.json")), Ok(trace(original, BOARD)));
    for rules in [original, mayan::Rules::Statement] {
        for case in [SPARE_MOVE, "0  0 0 0 0 0", "1  9 0  9 0  0  9 0  0"] {
            assert_eq!(
                mayan::Trace::from_json(&trace(rules, case).to_json()),
                Ok(trace(rules, case))
            );
        }
    }
}

#[test]
fn json_that_is_no_trace_is_refused() {
    for (name, old, new, cause) in [
        ("puyo001", r#""version":1"#, r#""version":2"#, "format version 2"),
        ("puyo001", "boj", "tsu", "another puzzle"),
        ("puyo001", "RRYGG.", "RRYGGO", "is not a field of 12 rows"),
        ("puyo001", "RRYGG.", "RRY GG.", "is not a field of 12 rows"),
        ("puyo001", "[0,1]", "[0,12]", "the cell [0,12] is off the board"),
        ("puyo001", r#""after""#, r#""score":1,"after""#, "a score under tsu"),
        ("puyo001", "]}]}", "", "EOF"),
        ("mayan001", "[2,1,1]", "[4,1,1]", "4 1 1 is not a move"),
        ("mayan001", "[2,1,1]", "[2,1,0]", "2 1 0 is not a move"),
        ("mayan001", "[4,2]", "[5,2]", "the cell [5,2] is off the board"),
        ("mayan001", "[[1],", "[[0],", "colour 0"),
        ("mayan001", r#""n":3"#, r#""n":10"#, "n is 10"),
        ("mayan001", "turns", "moves", "missing field `turns`"),
    ] {
        let json = stored(&format!("{name}.json")).replacen(old, new, 1);
        let error = match name {
            "puyo001" => puyo::Trace::<Boj>::from_json(&json).expect_err(cause),
            _ => mayan::Trace::from_json(&json).expect_err(cause),
        };
        assert!(error.cause().contains(cause), "{error}");
    }
}

#[test]
fn several_cases_make_one_document_even_before_a_bad_one() {
    let input = FIELD.repeat(2) + "x";
    let (text, json) = (stored("puyo001.txt"), stored("puyo001.json"));
    assert_ends(
        &run("puyo --batch --trace text", &input),
        2,
        &format!("{text}\n{text}"),
        "line 25",
    );
    assert_ends(&run("puyo --batch --trace json", &input), 2, &json.repeat(2), "line 25");
    for root in ["svg", "html"] {
        let document = run(&format!("puyo --batch --trace {root}"), &input).stdout;
        assert_eq!(document.matches(&format!("<{root} ")).count(), 1);
        assert_eq!(document.matches("class=\"pops\"").count(), 2 * 12);
        assert!(document.ends_with(&format!("</{root}>\n")));
        let warning = if root == "svg" { "after 2 cases is not shown" } else { "only 2 cases" };
        assert!(document.contains(warning));
        assert!(
            !output(&format!("puyo --batch --trace {root}"), &FIELD.repeat(2)).contains(warning)
        );
    }
}

#[test]
fn a_picture_holds_1000_cases_at_most() {
    let ran = run("puyo --batch --trace svg", &"puyop.com/s/\n".repeat(1001));
    assert_eq!((ran.code, ran.stdout.matches(">end<").count()), (2, 1000));
    assert!(ran.stderr.contains("case 1001: a picture holds 1000 cases at most"));
}

#[test]
fn a_page_moves_each_piece_from_where_it_was() {
    // The top 1 goes left and falls a row; then the 1s clear, and the 2s beside it fall one.
    let page = output("mayan --trace html", "2  1 2 0  1 2 0  0  2 1 0  0");
    let offsets = |text| page.matches(text).count();
    assert_eq!((offsets("--x:24px;--y:-24px"), offsets("--x:0px;--y:-24px")), (1, 2));
}

#[test]
fn pictures_count_garbage_apart_and_show_how_a_score_is_made() {
    let page = |rows: &str| {
        let field = "......\n".repeat(13 - rows.lines().count()) + rows;
        ["html", "svg", "text"].map(|to| output(&format!("puyo --rules tsu --trace {to}"), &field))
    };
    let [html, svg, text] = page("OOOO..\nRRRRO.\n");
    assert!(
        html.contains("link 1: 4 pop, 5 garbage, score 40, total 40") && !html.contains("9 pop")
    );
    assert!(
        html.contains(
            "4 puyos × (chain power 0 + colour bonus 0 + group bonus 0, raised to 1) = 40"
        )
    );
    assert!(svg.contains("5 garbage") && !svg.contains("9 pop"));
    assert!(text.contains("link 1: 9 pop, score 40, total 40"), "the text is a fixed format");

    // By the tables in docs/rules.md: link 2 has 8, two colours 3, and groups of 5 and 6 have 2 + 3.
    let [html, ..] = page("...B..\nGG.BB.\nRRRRR.\nGGGBBB\n");
    assert!(html.contains("10 × 5 puyos × (chain power 0 + colour bonus 0 + group bonus 2) = 100"));
    assert!(html.contains("11 puyos × (chain power 8 + colour bonus 3 + group bonus 5) = 1760"));
}

#[test]
fn the_readmes_picture_is_current() {
    let words = "puyo --rules tsu --trace svg";
    let is_current = output(words, STAIRS) == include_str!("../../docs/chain.svg");
    assert!(is_current, "run: cargo run -- {words} '{STAIRS}' > docs/chain.svg");
}
