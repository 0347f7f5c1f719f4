//! Mayan's rows.

use std::time::Instant;

use chainfall::internals::Backend;
use chainfall::mayan::{Answer, Case, Rules, Solver};

use crate::lab::{self, Lab};

fn cases(lab: &Lab, name: &str) -> Vec<Case> {
    lab.workload(name).trim().split("\n\n").map(|case| case.parse().expect("a case")).collect()
}

/// The original's answer and CPU seconds for each board at n = 5.
fn original_at_five(lab: &Lab, cases: &[Case]) -> (Vec<String>, Vec<f64>) {
    let original = lab.compile(&[lab.original("mayan"), lab.harness("mayan_timed.cpp")]);
    let run = |case: &Case| lab::run(&original, &[], &lab.file(&format!("5\n{}", case.board())));
    cases
        .iter()
        .map(run)
        .map(|run| (run.stdout.trim().to_owned(), lab::number(&run.stderr)))
        .unzip()
}

/// Each case's answer and median seconds by the clock, over passes through them all.
fn timed(solver: &Solver, cases: &[Case], passes: usize) -> (Vec<Answer>, Vec<f64>) {
    let pass = || -> (Vec<Answer>, Vec<f64>) {
        let solve = |case| {
            let start = Instant::now();
            (solver.solve(case), start.elapsed().as_secs_f64())
        };
        cases.iter().map(solve).unzip()
    };
    let passes: Vec<_> = (0..passes).map(|_| pass()).collect();
    assert!(passes.iter().all(|(answers, _)| *answers == passes[0].0));
    let medians = (0..cases.len())
        .map(|i| lab::median(passes.iter().map(|(_, seconds)| seconds[i])))
        .collect();
    (passes[0].0.clone(), medians)
}

fn sum(seconds: &[f64]) -> f64 {
    seconds.iter().sum()
}

pub fn report_five(lab: &Lab) {
    let cases = cases(lab, "mayan-n5.in");
    let (expected, theirs) = original_at_five(lab, &cases);
    for backend in Backend::available() {
        let (answers, ours) = timed(&Solver::new(Rules::Original).backend(backend), &cases, 31);
        assert!(answers.iter().map(Answer::to_string).eq(expected.iter().cloned()));
        lab::row("mayan n = 5, all boards", backend, sum(&ours), sum(&theirs));

        let mut worst_first: Vec<usize> = (0..cases.len()).collect();
        worst_first.sort_by(|&a, &b| (theirs[a] / ours[a]).total_cmp(&(theirs[b] / ours[b])));
        let (worst, slow) =
            (worst_first[0], worst_first.iter().filter(|&&i| theirs[i] / ours[i] < 300.0).count());
        let work = format!("mayan n = 5, lowest ratio (board {}; {slow} under 300×)", worst + 1);
        lab::row(&work, backend, ours[worst], theirs[worst]);

        let (_, statement) = timed(&Solver::new(Rules::Statement).backend(backend), &cases, 31);
        lab::row(
            "mayan n = 5, `statement` against `original` rules",
            backend,
            sum(&statement),
            sum(&ours),
        );
    }
    let input = lab.file(&lab.workload("mayan-n5.in"));
    let runs =
        [(); 9].map(|()| lab::run(lab::CHAINFALL, &["mayan", "--batch", "--threads", "1"], &input));
    assert_eq!(runs[0].stdout.trim_end(), expected.join("\n"));
    let work = format!("mayan n = 5, whole command, {}", runs[0].memory());
    lab::row(&work, Backend::current(), lab::median(runs.map(|run| run.seconds)), sum(&theirs));
}

pub fn report_nine(lab: &Lab) {
    let cases = cases(lab, "mayan-n9.in");
    let theirs = sum(&original_at_five(lab, &cases).1);
    let (expected, _) = timed(&Solver::new(Rules::Original), &cases, 1);
    for backend in Backend::available() {
        let solver = Solver::new(Rules::Original).backend(backend);
        let (answers, on_two) = timed(&solver.clone().threads(2), &cases, 3);
        let (answers_on_one, on_one) = timed(&solver, &cases, 3);
        assert!(answers == expected && answers_on_one == expected);
        lab::row(
            "mayan n = 9, two threads, against the original at n = 5",
            backend,
            sum(&on_two),
            theirs,
        );

        let long = |seconds: &[f64]| {
            (0..cases.len()).filter(|&i| on_one[i] > 0.1).map(|i| seconds[i]).sum()
        };
        lab::row(
            "mayan n = 9, searches over 0.1 s, two threads against one",
            backend,
            long(&on_two),
            long(&on_one),
        );

        let (_, statement) =
            timed(&Solver::new(Rules::Statement).backend(backend).threads(2), &cases, 1);
        lab::row(
            "mayan n = 9, `statement` against `original` rules",
            backend,
            sum(&statement),
            sum(&on_two),
        );
    }
    // What two cores of this machine give to work that shares nothing.
    let solver = Solver::new(Rules::Original);
    let pass = || sum(&timed(&solver, &cases, 3).1);
    let side_by_side = std::thread::scope(|scope| {
        let other = scope.spawn(pass);
        (pass() + other.join().expect("it does not panic")) / 2.0
    });
    let work = "mayan n = 9, two separate searches at once against one after the other";
    lab::row(work, Backend::current(), side_by_side, 2.0 * pass());

    let run = lab::run(
        lab::CHAINFALL,
        &["mayan", "--batch", "--threads", "1"],
        &lab.file(&lab.workload("mayan-n9.in")),
    );
    let work = format!(
        "mayan n = 9, whole command on one thread, {}, against the original at n = 5",
        run.memory()
    );
    lab::row(&work, Backend::current(), run.seconds, theirs);
}
