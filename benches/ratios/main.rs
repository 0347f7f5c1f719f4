//! Prints the table of speed ratios against the original programs, all measured
//! in this one run. Every timed answer is checked.
//!
//! `cargo bench --bench ratios -- FOLDER [puyo|mayan|deep|process]`, where FOLDER
//! holds `originals/` and `bench/`.

#[cfg(unix)]
mod lab;
#[cfg(unix)]
mod mayan;
#[cfg(unix)]
mod puyo;

#[cfg(unix)]
fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let Some((folder, parts)) = words.split_first() else {
        return eprintln!("skipped: the ratios need the FOLDER that holds originals/ and bench/");
    };
    if folder == lab::MEASURE {
        return lab::measure_child(parts);
    }
    let lab = lab::Lab::new(folder.into());
    println!("| work | back end | ours | compared with | ratio |\n|---|---|---|---|---|");
    let all: [(&str, fn(&lab::Lab)); 4] = [
        ("puyo", puyo::report),
        ("mayan", mayan::report_five),
        ("deep", mayan::report_nine),
        ("process", report_samples),
    ];
    for (name, report) in all {
        if parts.is_empty() || parts.iter().any(|part| part == name) {
            report(&lab);
        }
    }
}

/// A whole process on each statement's sample.
#[cfg(unix)]
fn report_samples(lab: &lab::Lab) {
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
        lab::row(
            &work,
            chainfall::lanes::Backend::current(),
            lab::median(ours),
            lab::median(theirs),
        );
    }
}

#[cfg(not(unix))]
fn main() {
    eprintln!("skipped: the ratios need Unix's accounts of CPU time");
}
