//! Prints the table of speed ratios against the original programs, all measured
//! in this one run. Every timed answer is checked.
//!
//! `cargo bench --bench ratios -- FOLDER [puyo|tsu|mayan|deep|process]`, where FOLDER
//! holds `originals/` and `bench/`.

#[cfg(unix)]
mod lab;
#[cfg(unix)]
mod mayan;
#[cfg(unix)]
mod process;
#[cfg(unix)]
mod puyo;
#[cfg(unix)]
mod tsu;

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
    type Report = fn(&lab::Lab);
    let all: [(&str, Report); 5] = [
        ("puyo", puyo::report),
        ("tsu", tsu::report),
        ("mayan", mayan::report_five),
        ("deep", mayan::report_nine),
        ("process", process::report),
    ];
    for (name, report) in all {
        if parts.is_empty() || parts.iter().any(|part| part == name) {
            report(&lab);
        }
    }
}

#[cfg(not(unix))]
fn main() {
    eprintln!("skipped: the ratios need Unix's accounts of CPU time");
}
