use std::collections::BTreeSet;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};

use super::Exit;
use super::options::{self, or_all_cores, seconds};
use crate::api::any_rules::AnyRules;
use crate::cases::family::Family;
use crate::cases::shard::Shard;
use crate::judging::rules::Judged;
use crate::judging::switches::Switches;
use crate::lanes::Backend;
use crate::model::counted;
use crate::verify::Verified;
use crate::verify::check::{Campaign, Checked, Finding, table};
use crate::verify::compare::FastEngine;
use crate::with_rules;

const EXAMPLES: &str = "\
Examples:
  chainfall check
  chainfall check puyo --cases 1000000 --shard 2/8
  chainfall check mayan --rules statement --family deep --seconds 60";

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Compare the fast engines with the references on this machine
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The puzzle [default: all]
    #[arg(value_parser = options::puzzle_name())]
    puzzle: Option<String>,
    /// Only this rule set [default: all]
    #[arg(long, value_name = "R", value_parser = options::rules_name(None))]
    rules: Option<AnyRules>,
    #[command(flatten)]
    readings: options::ReadingArgs,
    /// Only this generator family [default: all]
    #[arg(long, value_name = "F")]
    family: Option<String>,
    /// Check this many cases of each rule set, counted over all shards
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..), conflicts_with = "seconds")]
    cases: Option<u64>,
    /// Run this long, shared among the rule sets
    #[arg(long, value_name = "S", value_parser = seconds, default_value = "30")]
    seconds: Duration,
    /// Choose other cases
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Check only the Ith of N shares of the run
    #[arg(long, value_name = "I/N", default_value_t = Shard::WHOLE)]
    shard: Shard,
    /// Start at this case of the run, counted from 0
    #[arg(long, value_name = "K", default_value_t = 0, value_parser = value_parser!(u64).range(..1 << 63))]
    start: u64,
    /// Use this many threads [default: all cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    jobs: Option<u16>,
}

pub(super) fn run(args: Args) -> Result<ExitCode> {
    let rule_sets = args.rule_sets()?;
    if let Some(cases) = args.cases {
        let share = |end| args.shard.share_of(end);
        let is_empty = share(args.start) == share(args.start.saturating_add(cases));
        ensure!(
            !is_empty,
            "shard {} has none of the {}",
            args.shard,
            counted(cases as usize, "case")
        );
    }
    let time_each = args.seconds / rule_sets.len() as u32;
    crate::program::on_interrupt(|| {
        if IS_INTERRUPTED.swap(true, Relaxed) {
            std::process::exit(Exit::Interrupted as i32);
        }
    })?;
    show_first_panic_only();

    let mut out = io::stdout();
    let checked: Vec<_> = Backend::available().map(|backend| backend.to_string()).collect();
    let skipped: Vec<_> = Backend::unavailable().collect();
    writeln!(out, "back ends checked: {}", checked.join(", "))?;
    writeln!(out, "skipped, as this CPU cannot run them: {}", skipped.join(", "))?;
    writeln!(out, "seed {}, shard {}", args.seed, args.shard)?;
    for chosen in rule_sets {
        match with_rules!(chosen, |puzzle| args.check(puzzle, time_each)) {
            Ok(table) => write!(out, "\n{table}")?,
            Err(report) => {
                // A closed pipe must not turn this exit code into success.
                let _ = write!(out, "\n{report}");
                return Ok(Exit::Disagreement.into());
            }
        }
        if IS_INTERRUPTED.load(Relaxed) {
            writeln!(out, "\ninterrupted, with no disagreement so far")?;
            return Ok(Exit::Interrupted.into());
        }
    }
    writeln!(out, "\nno disagreement")?;
    Ok(Exit::Done.into())
}

/// Shrinking a case that panics would repeat the message hundreds of times.
fn show_first_panic_only() {
    static FIRST: Once = Once::new();
    let show = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| FIRST.call_once(|| show(panic))));
}

impl Args {
    /// The rule sets that match the puzzle, `--rules` and `--family`.
    fn rule_sets(&self) -> Result<Vec<AnyRules>> {
        if let Some(puzzle) = &self.puzzle {
            options::choose_rules(puzzle, self.rules)?;
        }
        let mut all = Vec::from_iter(options::rule_sets(self.puzzle.as_deref()));
        all.retain(|&rules| self.rules.is_none_or(|named| named.name() == rules.name()));
        let switches = self.readings.switches();
        ensure!(
            switches == Switches::default() || all.iter().any(|it| it.puzzle() == "game"),
            "the switches for readings are only for game"
        );
        all.iter_mut().for_each(|rules| {
            if let AnyRules::Game(rules) = rules {
                *rules = rules.switched(switches)
            }
        });
        let Some(family) = self.family.as_deref() else { return Ok(all) };
        let known = BTreeSet::from_iter(all.iter().flat_map(|&rules| options::family_names(rules)));
        if !known.contains(family) {
            let known = Vec::from_iter(known).join(", ");
            let unknown = || anyhow!("there is no family {family:?}; choose from {known}");
            return Err(options::needs_other_rules(all[0].puzzle(), family).unwrap_or_else(unknown));
        }
        all.retain(|&rules| options::family_names(rules).contains(&family));
        Ok(all)
    }

    /// One rule set's table, or the report of its disagreement.
    fn check<P: Checked>(&self, puzzle: P, time: Duration) -> Result<String, String> {
        let mut families = puzzle.all_families();
        families.retain(|family| self.family.as_deref().is_none_or(|name| name == family.name));
        let campaign = Campaign {
            puzzle,
            engine: FastEngine::SHIPPED,
            families,
            seed: self.seed,
            cases: self.start..self.start.saturating_add(self.cases.unwrap_or(u64::MAX)),
            shard: self.shard,
            jobs: or_all_cores(self.jobs),
        };

        let title = format!("{}, {} rules", P::PUZZLE, puzzle.name());
        let (length, template) = match self.cases {
            Some(_) => {
                let share = campaign.share();
                (
                    share.end - share.start,
                    "{prefix} {wide_bar} {human_pos}/{human_len} cases, {eta} left",
                )
            }
            None => (time.as_millis() as u64, "{prefix} {wide_bar} {eta} left"),
        };
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar = ProgressBar::new(length).with_style(style).with_prefix(title.clone());
        let started = Instant::now();
        let result = campaign.run(|cases| {
            match self.cases {
                Some(_) => bar.inc(cases),
                None => bar.set_position(started.elapsed().as_millis() as u64),
            }
            !IS_INTERRUPTED.load(Relaxed) && (self.cases.is_some() || started.elapsed() < time)
        });
        bar.finish_and_clear();

        let coverages =
            result.map_err(|finding| format!("{title}: {}", self.report(puzzle, &finding)))?;
        let rows = campaign.families.iter().map(Family::name).zip(coverages).collect();
        Ok(format!("{title}\n{}", table(P::COLUMNS, rows)))
    }

    fn report<P: Verified>(&self, puzzle: P, finding: &Finding<P>) -> String {
        let Finding { family, input, disagreement, cases } = finding;
        let mut command = format!("chainfall check {} --rules {}", P::PUZZLE, puzzle.name());
        if let Some(family) = &self.family {
            command += &format!(" --family {family}");
        }
        command += &format!(
            " --seed {} --start {} --cases {}",
            self.seed,
            cases.start,
            cases.end - cases.start
        );
        let Switches { row_14, hidden_garbage, .. } = self.readings.switches();
        command.extend(row_14.map(|it| format!(" --row-14 {it:?}").to_lowercase()));
        command.extend(hidden_garbage.map(|it| format!(" --hidden-garbage {it:?}").to_lowercase()));
        if self.shard != Shard::WHOLE {
            command += &format!(" --shard {}", self.shard);
        }
        let origin = match family {
            Some(family) => format!("from the family {family}"),
            None => format!("a batch of {}", input.len()),
        };
        let runs = input.chunk_by(P::Case::eq).map(|run| match run.len() {
            1 => format!("{}\n", run[0]),
            times => format!("{times} times:\n{}\n", run[0]),
        });
        let input: String = runs.collect();
        format!("{disagreement}\ninput, {origin}:\n{input}to reproduce:\n  {command}\n")
    }
}
