//! Pipes and full disks.

use std::io::{BufRead, BufReader, Write};

use crate::{BOARD, FIELD, piped};

#[test]
fn a_batch_answers_each_case_before_the_next_is_sent() {
    for (words, case, answer) in [
        ("puyo --batch", FIELD, "3"),
        ("puyo --batch --rules tsu", "puyop.com/s/99\n", "1 40"),
        ("mayan --batch", "1  1 0  0  0  0  0\n", "-1"),
    ] {
        let mut child = piped(words).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        for _ in 0..3 {
            stdin.write_all(case.as_bytes()).unwrap();
            assert_eq!(lines.next().unwrap().unwrap(), answer);
        }
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_an_endless_batch_quietly() {
    for (words, case) in
        [("puyo --batch", FIELD), ("puyo --batch --trace html", FIELD), ("mayan --batch", BOARD)]
    {
        let mut child = piped(words).spawn().unwrap();
        drop(child.stdout.take());
        let mut stdin = child.stdin.take().unwrap();
        while stdin.write_all(case.as_bytes()).is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{words}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for words in ["puyo", "puyo --batch", "puyo --trace svg", "man", "completions bash"] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let ran = crate::command::Ran::with_input(piped(words).stdout(full), FIELD);
        crate::assert_ends(&ran, 2, "", "cannot write the output: ");
    }
}
