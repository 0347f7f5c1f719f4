use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::Result;

use super::watch::Watch;
use super::{Common, Job};
use crate::api::any_rules::AnyRules;
use crate::api::mayan::{self, Answer, Case, Solver, Trace};
use crate::api::{Engine, Puzzle};
use crate::cli::options::{or_all_cores, rules_name, seconds};
use crate::fast::mayan::Hooks;
use crate::model::RuleSet;

/// Above the contest's n, the second search that compares the rule sets for a note could be slow.
const MOST_MOVES_FOR_FULL_NOTE: usize = 5;
/// There it gives up after this many boards.
const MOST_BOARDS_FOR_NOTE: u64 = 100_000;

/// Find the first n moves that clear a Mayan board
///
/// A case is n and then five columns, bottom block first, each ended by 0. The answer is exactly
/// n lines of `x y g`, where g is 1 for right and -1 for left; or -1 if there is no solution.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  echo '3  1 0  2 1 0  2 3 4 0  3 1 0  2 4 3 4 0' | chainfall mayan
  chainfall mayan --rules statement --time-limit 10 board.txt
  chainfall mayan --trace svg board.txt > solution.svg")]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    common: Common,
    /// The rule set
    #[arg(long, default_value = mayan::Rules::default().name())]
    #[arg(value_parser = rules_name(Some(mayan::Rules::PUZZLE)))]
    rules: AnyRules,
    /// Threads for a long search by the fast engine [default: one per core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The most memory that the fast engine's search takes
    #[arg(long, value_name = "MIB", default_value_t = 256)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1 << 20))]
    memory: u32,
    /// Stop with exit code 3 when one search takes longer
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
}

pub(in crate::cli) fn run(args: Args) -> Result<ExitCode> {
    let AnyRules::Mayan(rules) = args.rules else { unreachable!("the parser takes no others") };
    let threads = or_all_cores(args.threads);
    let memory = (args.memory as usize).saturating_mul(1 << 20);
    let at_terminal = io::stderr().is_terminal();
    let watch = Watch::new(args.time_limit, at_terminal)?;
    let solver = |rules| Solver::new(rules).threads(threads).memory(memory);
    let alternative = rules
        .alternative()
        .filter(|_| at_terminal || !args.common.batch)
        .map(|alternative| (alternative, solver(alternative)));
    super::run(Search { rules, solver: solver(rules), alternative, watch }, &args.common)
}

struct Search {
    rules: mayan::Rules,
    solver: Solver,
    /// The other rule set and its solver, to note a differing answer. A batch would take twice
    /// as long, so it has them only at a terminal.
    alternative: Option<(mayan::Rules, Solver)>,
    watch: Watch,
}

impl Search {
    fn solve(&self, &case: &Case, engine: Engine) -> Result<Answer> {
        let (rules, solver, boards) = (self.rules, self.solver.clone(), self.watch.boards());
        self.watch.run(move || {
            if engine == Engine::Reference {
                return rules.solve(&case, engine);
            }
            let count = |more| {
                boards.as_ref().inspect(|boards| _ = boards.fetch_add(more, Relaxed));
                true
            };
            let hooks = Hooks { on_progress: Some(&count), on_board: None };
            solver.solve_with(&case, hooks).expect("the hook never cancels")
        })
    }
}

impl Job for Search {
    type Puzzle = mayan::Rules;

    const IS_SLOW: bool = true;

    fn solve_all(&self, cases: &[Case], engine: Engine) -> Result<Vec<Answer>> {
        cases.iter().map(|case| self.solve(case, engine)).collect()
    }

    fn trace(&self, &case: &Case, engine: Engine) -> Result<Trace> {
        let rules = self.rules;
        match engine {
            Engine::Fast => Ok(self.solver.trace_of(&case, self.solve(&case, engine)?)),
            Engine::Reference => self.watch.run(move || rules.trace(&case, engine)),
        }
    }

    fn print(&self, _cases: &[Case], answers: &[Answer], text: &mut Vec<u8>) {
        // An empty solution prints nothing, not a blank line.
        for answer in answers.iter().filter(|answer| answer.moves() != Some(&[])) {
            text.extend(format!("{answer}\n").as_bytes());
        }
    }

    fn json(trace: &Trace) -> String {
        trace.to_json()
    }

    fn note(&self, case: &Case, answer: &Answer) -> Option<String> {
        let (alternative, solver) = self.alternative.as_ref()?;
        let boards = AtomicU64::new(0);
        let goes_on = |more| {
            case.moves() <= MOST_MOVES_FOR_FULL_NOTE
                || boards.fetch_add(more, Relaxed) + more < MOST_BOARDS_FOR_NOTE
        };
        let hooks = Hooks { on_progress: Some(&goes_on), on_board: None };
        let other = solver.solve_with(case, hooks).filter(|other| other != answer)?;
        let other = other.to_string().replace('\n', " / ");
        Some(format!("with --rules {} the answer is {other}", alternative.name()))
    }
}
