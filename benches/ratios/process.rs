//! The rows about starting processes.

use std::fs::File;
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::lab::{self, Lab};

pub fn report(lab: &Lab) {
    report_samples(lab);
    report_runner(lab);
}

/// A whole process on each statement's sample.
fn report_samples(lab: &Lab) {
    let puyo = "......\n".repeat(8) + ".Y....\n.YG...\nRRYG..\nRRYGG.\n";
    for (puzzle, text) in
        [("puyo", puyo.as_str()), ("mayan", "3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0\n")]
    {
        let (input, original) = (lab.file(text), lab.compile(&[lab.original(puzzle)]));
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for _ in 0..201 {
            let (got, expected) =
                (lab::run(lab::CHAINFALL, &[puzzle], &input), lab::run(&original, &[], &input));
            assert_eq!(got.stdout, expected.stdout);
            ours.push(got.seconds);
            theirs.push(expected.seconds);
        }
        let work = format!(
            "{puzzle} sample, whole process, {}",
            lab::run(lab::CHAINFALL, &[puzzle], &input).memory()
        );
        lab::row(&work, "any", lab::median(ours), lab::median(theirs));
    }
}

/// `stress` on one core, by the clock, against only starting the original on the same cases.
fn report_runner(lab: &Lab) {
    const CASES: usize = 500;
    // With a family named, `gen` and `stress` draw the same cases.
    for (puzzle, rules, family, lines) in
        [("puyo", "boj", "chains", 12), ("mayan", "original", "exact", 6)]
    {
        let original = lab.compile(&[lab.original(puzzle)]);
        let cases = CASES.to_string();
        let arguments =
            [puzzle, "--rules", rules, "--family", family, "--seed", "1", "--cases", &cases];
        let text =
            lab::run(lab::CHAINFALL, &[&["gen"], &arguments[..]].concat(), &lab.file("")).stdout;
        let text: Vec<&str> = text.split_inclusive('\n').collect();
        let inputs: Vec<_> = text.chunks(lines).map(|case| lab.file(&case.concat())).collect();

        let seconds = |command: &mut Command| {
            let start = Instant::now();
            assert!(command.stdout(Stdio::null()).status().expect("it starts").success());
            start.elapsed().as_secs_f64()
        };
        let bare =
            |input| seconds(Command::new(&original).stdin(File::open(input).expect("it exists")));
        let mut stress = Command::new(lab::CHAINFALL);
        stress.arg("stress").args(arguments).args(["--jobs", "1", "--"]).arg(&original);
        let runs = [(); 5].map(|()| (seconds(&mut stress), inputs.iter().map(bare).sum::<f64>()));
        let work = format!("`stress {puzzle}`, {CASES} cases, against only starting the program");
        lab::row(
            &work,
            "any",
            lab::median(runs.map(|run| run.0)),
            lab::median(runs.map(|run| run.1)),
        );
    }
}
