//! A problem package in Kattis's legacy format. Nothing in it calls
//! chainfall: the accepted solution is a reference's source with a `main` added.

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
/// What a package has at its top.
pub(super) const PARTS: [&str; 5] =
    [SETTINGS, "problem_statement", "input_validators", "submissions", "data"];

/// What a package needs beside its tests.
pub(super) struct Texts {
    name: &'static str,
    /// Where the puzzle comes from.
    source: &'static str,
    memory_mib: u32,
    /// In LaTeX, without the title.
    statement: String,
    sample: String,
    /// In C++, which every judge can run as a validator.
    validator: String,
    /// The solution's `main`, and the names and sources of the reference's modules that it calls.
    main: String,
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

impl Problem for Boj {
    fn texts(_: Task<Self>) -> Texts {
        Texts {
            name: "Puyo Chain",
            source: "After Baekjoon Online Judge 11559",
            memory_mib: 256,
            statement: include_str!("boj.tex").into(),
            sample: "......\n".repeat(9) + ".GG...\nGRR..Y\nGRRGBY\n",
            validator: field_validator(12, ".RGBPY"),
            main: include_str!("boj.rs.in").into(),
            modules: vec![reference!("puyo")],
        }
    }
}

impl Problem for Tsu {
    fn texts(_: Task<Self>) -> Texts {
        Texts {
            name: "Puyo Score",
            source: "After the rules of Puyo Puyo Tsu",
            memory_mib: 256,
            statement: include_str!("tsu.tex").into(),
            sample: "......\n".repeat(10) + "..B...\nO.BBYB\nRRRRBB\n",
            validator: field_validator(13, ".RGBPYO"),
            main: include_str!("tsu.rs.in").into(),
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
            memory_mib: 128,
            statement: include_str!("board.tex").replace("@EQUAL_SWAPS@", equal_swaps),
            sample: "2\n0\n0\n1 1 0\n2 1 1 0\n1 2 2 0\n".into(),
            validator: include_str!("board_validator.cpp").into(),
            main: include_str!("board.rs.in").replace("@SEARCH@", search),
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
    let Texts { name, source, memory_mib, statement, sample, validator, main, modules } =
        P::texts(series.task);
    let case = read_single::<P>(sample.as_bytes())?;
    let question = series.task.question_under(Reading::Rules(series.task.rules), "", case);
    question.confirm()?;
    let solution_path = solution_path(series.task);
    let modules = modules.iter().map(|(name, source)| format!("\nmod {name} {{\n{source}}}\n"));
    let settings = format!(
        "name: {name}\nuuid: {}\nsource: {source}\nlicense: permission\n\
         rights_owner: The chainfall contributors\nlimits:\n  memory: {memory_mib}\n",
        uuid(series.seed, &solution_path)
    );
    // The solution comes first, since `--append` knows a package's rules by it.
    let files = [
        (&solution_path[..], main + &modules.collect::<String>()),
        (SETTINGS, settings),
        ("problem_statement/problem.en.tex", format!("\\problemname{{{name}}}\n\n{statement}")),
        ("input_validators/validator.cpp", validator),
        ("data/sample/1.ans", output::as_file(&question.output)),
        ("data/sample/1.in", sample),
    ];
    for (path, text) in files.map(|(path, text)| (root.join(path), text)) {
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
