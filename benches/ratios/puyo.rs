//! Puyo's rows. Each workload is repeated to a million fields.

use chainfall::internals::Backend;
use chainfall::internals::Fast;
use chainfall::puyo::{Boj, Field};

use crate::lab::{self, Lab};

const FIELDS: usize = 1_000_000;

pub fn report(lab: &Lab) {
    let original = lab.compile(&[lab.harness("puyo_loop.cpp")]);
    for name in ["heights", "full"] {
        let text = lab.workload(&format!("puyo-{name}.in")) + "\n";
        let fields: Vec<Field> =
            text.trim().split("\n\n").map(|field| field.parse().expect("a field")).collect();
        let copies = FIELDS / fields.len();
        let (fields, input) = (fields.repeat(copies), lab.file(&text.repeat(copies)));

        let printed = lab::run(&original, &[], &input).stdout;
        let (answers, seconds) = printed.trim_end().rsplit_once('\n').expect("answers and a time");
        let theirs = lab::number(seconds);
        let expected: Vec<u8> =
            answers.lines().map(|links| links.parse().expect("a count")).collect();

        for backend in Backend::available() {
            let ours = lab::cpu_time(15, &expected, || Boj.fast_answers(&fields, backend));
            lab::row(&format!("puyo `{name}`, many fields in memory"), backend, ours, theirs);
        }
        for backend in Backend::available() {
            let solve = || fields.iter().map(|field| Boj.fast_answer(field, backend)).collect();
            lab::row(
                &format!("puyo `{name}`, one field a call"),
                backend,
                lab::cpu_time(7, &expected, solve),
                theirs,
            );
        }
        for backend in Backend::available() {
            let setting = format!("CHAINFALL_BACKEND={backend}");
            let runs = [(); 5]
                .map(|()| lab::run("env", &[&setting, lab::CHAINFALL, "puyo", "--batch"], &input));
            assert!(runs.iter().all(|run| run.stdout.trim_end() == answers));
            let work = format!("puyo `{name}`, `--batch`, {}", runs[0].memory());
            lab::row(&work, backend, lab::median(runs.map(|run| run.seconds)), theirs);
        }
        if name == "heights" {
            let once = lab::run(lab::CHAINFALL, &["puyo", "--batch"], &input);
            let tenfold = lab::run(
                lab::CHAINFALL,
                &["puyo", "--batch"],
                &lab.file(&text.repeat(10 * copies)),
            );
            assert!(tenfold.stdout == once.stdout.repeat(10));
            let work = format!(
                "puyo `{name}`, `--batch` of ten million, {}, against one million",
                tenfold.memory()
            );
            lab::row(&work, Backend::current(), tenfold.seconds, once.seconds);
        }
    }
}
