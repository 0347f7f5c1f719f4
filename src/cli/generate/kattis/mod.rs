//! A problem package in Kattis's legacy format, with the files that DOMjudge adds to it. Nothing
//! in it calls chainfall: each solution is a reference's source with a `main` added.
//!
//! DOMjudge builds Rust as the 2015 edition, often with Debian's old compiler. The references that
//! are packed here must suit that.

mod html;

use std::path::Path;

use anyhow::{Context, Result, bail};

use super::note;
use crate::cases::Rng;
use crate::cli::case_folder::{self, is_taken};
use crate::format::read::read_single;
use crate::judging::output;
use crate::judging::rules::{Judged, Reading};
use crate::judging::series::Series;
use crate::judging::task::Task;
use crate::model::mayan::Rules;
use crate::model::puyo::{Boj, Tsu};

/// The folder of the test groups, one for each family.
pub(super) const GROUPS: &str = "data/secret";
pub(super) const ANSWER_ENDING: &str = "ans";
const SETTINGS: &str = "problem.yaml";
/// DOMjudge reads the time limit and the statement only from these two.
const TIME_LIMIT: &str = ".timelimit";
const PAGE: &str = "problem.html";
/// What a package has at its top.
pub(super) const PARTS: [&str; 7] =
    [SETTINGS, TIME_LIMIT, PAGE, "problem_statement", "input_validators", "submissions", "data"];
/// DOMjudge sets 128 MiB aside for the JVM. Under Mayan's own limit of 128, the first submission in
/// Java would be an internal error, which turns Java off for the whole contest.
const MEMORY_MIB: u32 = 256;

/// What a package needs beside its tests.
pub(super) struct Texts {
    name: &'static str,
    /// Where the puzzle comes from.
    source: &'static str,
    /// The time limit for DOMjudge. Kattis derives its own from the accepted solution.
    seconds: u32,
    /// In LaTeX, without the title.
    statement: String,
    sample: String,
    /// In C++, which every judge can run as a validator.
    validator: String,
    /// A solution's `main`, with `@RESULT@` in the place of an expression.
    main: &'static str,
    /// That expression in the accepted solution.
    result: String,
    /// The name and the expression of each wrong solution. The sample rejects them all, so they
    /// are wrong whichever tests a package has.
    mistakes: Vec<(&'static str, String)>,
    /// The names and sources of the reference's modules that `main` calls.
    modules: Vec<(&'static str, &'static str)>,
}

/// A rule set that can be set as a contest's problem.
pub(super) trait Problem: Judged {
    fn texts(task: Task<Self>) -> Texts;
}

impl Problem for crate::model::game::Rules {
    fn texts(_task: Task<Self>) -> Texts {
        unreachable!("gen refuses a package of games")
    }
}

/// The name and the source of a module of `src/reference`.
macro_rules! reference {
    ($name:literal) => {
        ($name, include_str!(concat!("../../../reference/", $name, ".rs")))
    };
}

fn field_validator(rows: usize, cells: &str) -> String {
    include_str!("field_validator.cpp")
        .replace("@ROWS@", &rows.to_string())
        .replace("@CELLS@", cells)
}

fn link_mistakes() -> Vec<(&'static str, String)> {
    vec![
        ("counts_last_round", "links + 1".into()),
        ("stops_at_one_link", "u32::min(links, 1)".into()),
    ]
}

impl Problem for Boj {
    fn texts(_: Task<Self>) -> Texts {
        Texts {
            name: "Puyo Chain",
            source: "After Baekjoon Online Judge 11559",
            seconds: 1,
            statement: include_str!("boj.tex").into(),
            sample: "......\n".repeat(9) + ".GG...\nGRR..Y\nGRRGBY\n",
            validator: field_validator(12, ".RGBPY"),
            main: include_str!("boj.rs.in"),
            result: "links".into(),
            mistakes: link_mistakes(),
            modules: vec![reference!("puyo")],
        }
    }
}

impl Problem for Tsu {
    fn texts(_: Task<Self>) -> Texts {
        Texts {
            name: "Puyo Score",
            source: "After the rules of Puyo Puyo Tsu",
            seconds: 1,
            statement: include_str!("tsu.tex").into(),
            sample: "......\n".repeat(10) + "..B...\nO.BBYB\nRRRRBB\n",
            validator: field_validator(13, ".RGBPYO"),
            main: include_str!("tsu.rs.in"),
            result: "links".into(),
            mistakes: link_mistakes(),
            modules: vec![reference!("tsu")],
        }
    }
}

impl Problem for Rules {
    fn texts(task: Task<Self>) -> Texts {
        let port = "mayan::solve(n, &columns, false)";
        let (equal_swaps, search, modules) = match task.rules {
            _ if task.accepts_either => (
                "Swapping two blocks of one colour is a move too, but in every test the answer \
                 would be the same if it were not.",
                port,
                vec![reference!("mayan")],
            ),
            Self::Original => {
                ("Two blocks of one colour may not be swapped.", port, vec![reference!("mayan")])
            }
            // With every swap allowed, the port alone takes minutes on a dense board.
            Self::Statement => (
                "Swapping two blocks of one colour is a move too, though it changes nothing.",
                "memo::solve(n, &columns, true, u64::MAX, |_, _| true).ok().unwrap()",
                vec![reference!("mayan"), reference!("memo")],
            ),
        };
        Texts {
            name: "Mayan Puzzle",
            source: "After NOIP 2011",
            seconds: 3,
            statement: include_str!("board.tex").replace("@EQUAL_SWAPS@", equal_swaps),
            // One move would clear this board too, so it shows what "exactly n" means.
            sample: "2\n0\n0\n1 2 1 0\n2 1 2 0\n0\n".into(),
            validator: include_str!("board_validator.cpp").into(),
            main: include_str!("board.rs.in"),
            result: search.into(),
            mistakes: vec![("accepts_fewer_moves", format!("(1..=n).find_map(|n| {search})"))],
            modules,
        }
    }
}

pub(super) fn is_package(root: &Path) -> bool {
    is_taken(&root.join(SETTINGS))
}

/// The accepted solution's place. Its name records the rules that the package follows.
pub(super) fn solution_path<P: Judged>(task: Task<P>) -> String {
    let rules = if task.alternative().is_some() { "either" } else { task.rules.name() };
    format!("submissions/accepted/reference_{rules}.rs")
}

/// Refuses families whose cases the package's own validator would reject.
pub(super) fn check_families<P: Judged>(puzzle: P, names: &[String]) -> Result<()> {
    for family in puzzle.all_families() {
        if names.iter().any(|name| name == family.name) && (!family.in_contest || family.has_blanks)
        {
            bail!(
                "the cases of {} are not valid inputs, so a package cannot hold them",
                family.name
            );
        }
    }
    Ok(())
}

/// Writes those files around the secret tests that the package lacks. Returns the sample.
pub(super) fn write_frame<P: Problem>(root: &Path, series: &Series<P>) -> Result<P::Case> {
    let texts = P::texts(series.task);
    let Texts { name, source, seconds, statement, sample, .. } = &texts;
    let case = read_single::<P>(sample.as_bytes())?;
    let question = series.task.question_under(Reading::Rules(series.task.rules), "", case);
    question.confirm()?;
    let solution_path = solution_path(series.task);
    let modules =
        texts.modules.iter().map(|(name, source)| format!("\nmod {name} {{\n{source}}}\n"));
    let modules: String = modules.collect();
    let solution = |result: &str| texts.main.replace("@RESULT@", result) + &modules;
    let answer = output::as_file(&question.output);
    let limits = format!("Time limit: {seconds} s. Memory limit: {MEMORY_MIB} MiB.");
    let settings = format!(
        "name: {name}\nuuid: {}\nsource: {source}\nlicense: permission\n\
         rights_owner: The chainfall contributors\nlimits:\n  memory: {MEMORY_MIB}\n",
        uuid(series.seed, &solution_path)
    );
    // The solution comes first, since `--append` knows a package's rules by it.
    let files = [
        (&solution_path[..], solution(&texts.result)),
        (SETTINGS, settings),
        (TIME_LIMIT, format!("{seconds}\n")),
        (PAGE, html::page(name, &limits, statement, [sample, &answer])),
        ("problem_statement/problem.en.tex", format!("\\problemname{{{name}}}\n\n{statement}")),
        ("input_validators/validator.cpp", texts.validator.clone()),
        ("data/sample/1.ans", answer),
        ("data/sample/1.in", sample.clone()),
    ];
    let wrong = texts.mistakes.iter().map(|(name, result)| {
        (root.join(format!("submissions/wrong_answer/{name}.rs")), solution(result))
    });
    for (path, text) in files.map(|(path, text)| (root.join(path), text)).into_iter().chain(wrong) {
        if !is_taken(&path) {
            case_folder::create_folder(path.parent().context("no folder")?)?;
            case_folder::write_new(&path, &text)?;
        }
    }
    let is_short_name = |name: &str| name.bytes().all(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9'));
    if !root.canonicalize()?.file_name().and_then(|name| name.to_str()).is_some_and(is_short_name) {
        note("Kattis takes the folder's name as the problem's, and allows only a-z and 0-9 in it");
    }
    Ok(case)
}

/// A version 4 UUID, which is the same for the same seed and problem.
fn uuid(seed: u64, problem: &str) -> String {
    let state =
        problem.bytes().fold(seed, |state, byte| Rng::new(state).next_u64() ^ u64::from(byte));
    let mut rng = Rng::new(state);
    let mut digit = |place| match place {
        'x' => format!("{:x}", rng.below(16)),
        fixed => fixed.to_string(),
    };
    "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".chars().map(&mut digit).collect()
}
