//! `Stress::run_program`, with programs that are functions of their input.

use std::time::Duration;

use chainfall::mayan::Rules;
use chainfall::puyo::Boj;
use chainfall::{Ending, Engine, Puzzle, Run, Runner, Stress};

/// Each run takes `pace` on a clock of its own.
struct Script<F> {
    program: F,
    pace: Duration,
    limits: Vec<Duration>,
    passes: u64,
    sizes: Vec<usize>,
}

fn script<F: FnMut(&str) -> Option<Run> + Send>(program: F) -> Script<F> {
    Script { program, pace: Duration::ZERO, limits: vec![], passes: 0, sizes: vec![] }
}

impl<F: FnMut(&str) -> Option<Run> + Send> Runner for Script<F> {
    fn run(&mut self, input: &str, time_limit: Duration) -> Option<Run> {
        self.limits.push(time_limit);
        (self.program)(input)
    }

    fn now(&self) -> Duration {
        self.pace * self.limits.len() as u32
    }

    fn on_pass(&mut self) {
        self.passes += 1;
    }

    fn on_shrink(&mut self, pieces: usize) {
        self.sizes.push(pieces);
    }
}

fn printing(answer: impl ToString) -> Option<Run> {
    Some(Run::new(Ending::Finished, answer.to_string(), "", Duration::from_millis(1)))
}

fn links(input: &str) -> u32 {
    Boj.solve(&input.parse().unwrap(), Engine::Reference).to_string().parse().unwrap()
}

#[test]
fn a_pass_says_what_it_covered() {
    let mut right = script(|input| printing(links(input)));
    let limit = Duration::from_secs(7);
    let report = Stress::new(Boj).cases(30).time_limit(limit).run_program(&mut right).unwrap();
    assert!(report.is_pass() && report.failure().is_none());
    assert_eq!((right.passes, right.limits), (30, vec![limit; 30]));
    let page = report.to_html("<b>sol");
    assert!(page.contains("<h1>Passed</h1>") && page.contains("No failure in 30 cases"), "{page}");
    assert!(page.contains("&lt;b&gt;sol") && !page.contains("<b>sol"));
}

#[test]
fn one_slow_start_does_not_make_a_wrong_program_flaky() {
    let page = |slow_runs: usize| {
        let mut failures = 0;
        let mut wrong = script(|input| {
            failures += usize::from(links(input) > 2);
            match links(input) > 2 && (2..2 + slow_runs).contains(&failures) {
                true => Some(Run::new(Ending::TimedOut, "", "", Duration::from_secs(5))),
                false => printing(links(input).min(2)),
            }
        });
        Stress::new(Boj).run_program(&mut wrong).unwrap().to_html("sol")
    };
    assert!(page(1).contains("<h1>Wrong answer"), "{}", page(1));
    assert!(page(10).contains("<h1>Flaky"), "{}", page(10));
}

#[test]
fn a_failure_is_shrunk_within_the_runners_time() {
    let shrunk = |pace| {
        let mut wrong = Script { pace, ..script(|input| printing(links(input).min(2))) };
        let report = Stress::new(Boj).run_program(&mut wrong).unwrap();
        assert!(!report.is_pass());
        (report.failure().unwrap(), wrong)
    };
    let (failure, quick) = shrunk(Duration::ZERO);
    assert_eq!((failure.expected.trim(), &*failure.actual, failure.panic), ("3", "2", None));
    assert_eq!(quick.sizes.last(), Some(&12));
    let (_, slow) = shrunk(Duration::from_secs(10));
    assert!(slow.limits.len() < quick.limits.len() / 4, "{} runs", slow.limits.len());
}

#[test]
fn each_ending_has_its_headline() {
    for (ending, headline) in [
        (Ending::Crashed("falls over".into()), "Crash: the program falls over"),
        (Ending::TimedOut, "Time-out"),
        (Ending::OutOfMemory(64), "Out of memory"),
    ] {
        let mut failing = script(|_| Some(Run::new(ending.clone(), "", "why", Duration::ZERO)));
        let report = Stress::new(Boj).run_program(&mut failing).unwrap();
        assert!(report.to_string().starts_with(headline), "{report}");
        assert_eq!(report.failure().unwrap().panic.unwrap(), "why");
    }
}

#[test]
fn a_test_that_is_ended_early_is_no_pass() {
    let mut runs = 0..5;
    let mut stopped = script(|input| runs.next().and(printing(links(input))));
    let report = Stress::new(Boj).run_program(&mut stopped).unwrap();
    assert!(!report.is_pass() && report.failure().is_none(), "{report}");
    assert!(report.to_html("sol").contains("<h1>Interrupted</h1>"));
}

#[test]
fn the_other_rule_set_passes_only_if_it_is_accepted() {
    let stress = Stress::new(Rules::Original).cases(200);
    let mut other =
        script(|input| printing(Rules::Statement.solve(&input.parse().unwrap(), Engine::Fast)));
    assert!(stress.clone().run_program(&mut other).unwrap().failure().is_some());
    let report = stress.either_rules().run_program(&mut other).unwrap();
    assert!(report.is_pass() && report.to_string().contains("statement"), "{report}");
}

#[test]
fn all_the_text_of_a_report_stays_text() {
    let text = "</pre>&\"<b>";
    let mut loud =
        script(|_| Some(Run::new(Ending::Crashed(text.into()), text, text, Duration::ZERO)));
    let page = Stress::new(Boj).run_program(&mut loud).unwrap().to_html(text);
    // It is the page's title and heading, the program's name, its output and its standard error.
    assert_eq!(page.matches("&lt;/pre&gt;&amp;&quot;&lt;b&gt;").count(), 5);
    assert!(!page.contains("<b>"));
}

/// It reads `in.txt` and writes `out.txt`, beside a log.
struct UsesFiles;

impl Runner for UsesFiles {
    fn run(&mut self, _input: &str, _time_limit: Duration) -> Option<Run> {
        unreachable!("it has files")
    }

    fn file_names(&mut self) -> Option<Vec<String>> {
        Some(vec!["config".into(), "in.txt".into(), "other.txt".into()])
    }

    fn run_with_files(&mut self, input: &str, names: &[String], _: Duration) -> Option<Run> {
        let answer = if names.contains(&"in.txt".into()) { links(input) } else { 0 };
        let mut run = printing("working")?;
        run.files = vec![("log".into(), "1".into()), ("out.txt".into(), answer.to_string().into())];
        Some(run)
    }
}

#[test]
fn a_runners_files_are_found() {
    let report = Stress::new(Boj).cases(30).run_program(&mut UsesFiles).unwrap();
    let warning = report.to_string().lines().nth(1).unwrap().to_owned();
    assert!(
        warning.starts_with("Warning: The program reads in.txt and writes out.txt."),
        "{report}"
    );
    assert!(report.is_pass());
}

/// A runner like the playground's, which has the source and is slower than a judge.
struct Browser<F>(F);

impl<F: FnMut(&str) -> Run + Send> Runner for Browser<F> {
    fn run(&mut self, input: &str, _time_limit: Duration) -> Option<Run> {
        Some(self.0(input))
    }

    fn is_slower_than_judge(&self) -> bool {
        true
    }

    fn source(&self) -> Option<(String, String)> {
        Some(("a.js".into(), "first();\nsecond();\nthird();\n".into()))
    }
}

fn ending(ending: Ending, stderr: &str) -> Run {
    Run::new(ending, "", stderr, Duration::ZERO)
}

#[test]
fn a_crash_quotes_the_runners_source() {
    let trace =
        "TypeError: no\n    at f (data.js:1:1)\n    at g (a.js:2:1)\n    at h (/x/a.js:3:1)";
    let mut crashing = Browser(|_: &str| ending(Ending::Exited(1), trace));
    let report = Stress::new(Boj).run_program(&mut crashing).unwrap().to_string();
    let lines =
        "source:\na.js:2: TypeError: no\n    second();\na.js:3: called from here\n    third();\n";
    assert!(report.contains(lines), "{report}");
}

#[test]
fn a_full_stack_of_the_runners_gives_no_verdict_even_on_one_run_of_two() {
    for mut first in [None, Some(Ending::Exited(1))] {
        let mut deep = Browser(|input: &str| match links(input) {
            0 => printing(0).unwrap(),
            _ => ending(first.take().unwrap_or(Ending::StackLimit), "(a.js:1)(a.js:3)(a.js:3)"),
        });
        let report = Stress::new(Boj).run_program(&mut deep).unwrap();
        assert!(!report.is_pass() && report.failure().is_none(), "{report}");
        let text = report.to_string();
        let headline = text.lines().next().unwrap();
        assert!(headline.starts_with("No verdict") && headline.contains("stack"), "{text}");
        assert!(text.contains("a.js:3: the stack"), "{text}");
    }
}

#[test]
fn a_slower_runner_blames_a_hang_but_not_slowness() {
    for (seconds, headline) in [(0, "Time-out"), (1, "No verdict")] {
        let mut program = Browser(|input: &str| match links(input) {
            3.. => ending(Ending::TimedOut, ""),
            few => Run::new(Ending::Finished, few.to_string(), "", Duration::from_secs(seconds)),
        });
        let report = Stress::new(Boj).run_program(&mut program).unwrap().to_string();
        assert!(report.starts_with(headline), "{report}");
    }
}

#[test]
fn a_slower_runner_gives_no_warning_about_a_large_case() {
    let program = || {
        let mut runs = 0;
        move |input: &str| {
            runs += 1;
            match runs {
                26 => ending(Ending::TimedOut, ""),
                _ => {
                    printing(Rules::Original.solve(&input.parse().unwrap(), Engine::Fast)).unwrap()
                }
            }
        }
    };
    let (stress, mut run) = (Stress::new(Rules::Original).cases(25), program());
    let usual = stress.clone().run_program(&mut script(|input| Some(run(input)))).unwrap();
    assert!(usual.to_string().contains("Warning: A contest-sized case"), "{usual}");
    let slower = stress.run_program(&mut Browser(program())).unwrap().to_string();
    assert!(slower.contains("was stopped after 10 s") && !slower.contains("Warning"), "{slower}");
}
