//! Compilers other than ours, and machines that are out of order.

use std::os::unix::fs::PermissionsExt;

use crate::command::{CHAINFALL, Folder, Ran};
use crate::sources::solution;

/// Runs the command on a correct solution, with a script in place of one tool.
fn with_tool(tool: &str, script: &str, arguments: &str, file: &str) -> Ran {
    let folder = Folder::new();
    folder.write(file, &solution(file, ""));
    folder.write(&format!("bin/{tool}"), &format!("#!/bin/sh\nPATH=${{PATH#*:}}\n{script}\n"));
    std::fs::set_permissions(folder.path(&format!("bin/{tool}")), PermissionsExt::from_mode(0o755))
        .unwrap();
    let path = format!("{}:{}", folder.path("bin").display(), std::env::var("PATH").unwrap());
    Ran::of(
        folder
            .command(CHAINFALL)
            .args(arguments.split(' '))
            .args(["--cases", "2", file])
            .env("PATH", path),
    )
}

#[test]
fn a_broken_compiler_is_not_the_students_fault() {
    for (tool, file) in [("rustc", "a.rs"), ("go", "a.go"), ("javac", "a.java"), ("node", "a.js")] {
        let broken = "echo no toolchain is installed >&2; exit 1";
        let ran = with_tool(tool, broken, "stress puyo", file);
        assert!(
            ran.code == 2 && ran.stderr.contains("trivial") && ran.stderr.contains("no toolchain"),
            "{ran:?}"
        );
        let ran = with_tool(tool, broken, "grade puyo --json --no-sandbox", file);
        assert!(ran.code == 2 && ran.json()["verdict"] == "not-graded", "{ran:?}");
    }
}

#[test]
#[ignore = "needs java"]
fn an_old_java_is_not_the_students_fault_and_an_old_javac_works() {
    let ran =
        with_tool("java", "echo UnsupportedClassVersionError >&2; exit 1", "stress puyo", "a.java");
    assert!(ran.code == 2 && ran.stderr.contains("UnsupportedClassVersionError"), "{ran:?}");
    let jdk_8 = r#"for word; do [ "$before" != -d ] || [ -d "$word" ] || exit 2; before=$word; done; exec javac "$@""#;
    assert_eq!(with_tool("javac", jdk_8, "stress puyo", "a.java").code, 0);
}

#[test]
#[ignore = "needs g++"]
fn cxx_is_obeyed_and_may_lack_the_header_of_all_headers() {
    let folder = Folder::new();
    let source = "#include <bits/stdc++.h>\n#ifdef CHOSEN\nstd::vector<int> all;\n".to_owned();
    folder.write("a.cpp", &(source + &solution("a.cpp", "") + "#endif\n"));
    // Only the options that chainfall gives can then find the header.
    let without_header = r#"for word; do case $before in -idirafter) first=$word;; esac; before=$word; done
        [ -f "$first/bits/stdc++.h" ] && exec g++ -I "$first" "$@""#;
    folder.write("clang", without_header);
    let compiler = format!("sh {} -DCHOSEN", folder.path("clang").display());
    let ran = Ran::of(
        folder
            .command(CHAINFALL)
            .args("stress puyo --cases 2 a.cpp".split(' '))
            .env("CXX", compiler),
    );
    assert_eq!(ran.code, 0, "{ran:?}");
}

#[test]
fn an_empty_tmpdir_counts_as_none() {
    let mut stress = Folder::new().command(CHAINFALL);
    stress.args("stress puyo --cases 2 -- chainfall puyo".split(' ')).current_dir(".");
    assert_eq!(Ran::of(stress.env("TMPDIR", "")).code, 0);
}

#[test]
fn a_full_temporary_folder_is_not_the_students_fault() {
    let folder = Folder::new();
    folder.write("a.rs", &solution("a.rs", ""));
    // A limit on the size of files makes writes fail as a full disk does, and needs no privilege.
    let run = |arguments: &str| {
        let script = format!("trap '' XFSZ; ulimit -f 64; chainfall {arguments} --cases 2 a.rs");
        Ran::of(folder.command("sh").args(["-c", &script]))
    };
    let ran = run("stress puyo");
    assert!(ran.code == 2 && ran.stderr.contains("has no room"), "{ran:?}");
    let ran = run("grade puyo --json --no-sandbox");
    assert!(ran.code == 2 && ran.json()["verdict"] == "not-graded", "{ran:?}");
}
