//! The commands in the walk-throughs print what the pages show.

use crate::command::{Folder, Ran};

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").filter_map(move |block| block.strip_prefix(language))
}

/// A line `...` stands for any text.
fn is_shown_as(printed: &str, shown: &str) -> bool {
    match shown.split_once("...\n") {
        None => printed == shown,
        Some((head, tail)) => printed.strip_prefix(head).is_some_and(|rest| {
            (0..=rest.len()).filter_map(|skip| rest.get(skip..)).any(|rest| is_shown_as(rest, tail))
        }),
    }
}

fn follow(page: &str, commands: usize) {
    let folder = Folder::new();
    blocks(page, "python\n").for_each(|source| folder.write("sol.py", source));
    let console = blocks(page, "console").collect::<String>().replace("\n\n$ ", "\n$ ");
    let steps: Vec<_> =
        console.trim_end().split("\n$ ").skip(1).map(|step| format!("{step}\n")).collect();
    assert_eq!(steps.len(), commands);
    for step in steps {
        let (command, shown) = step.split_once('\n').unwrap();
        let printed =
            Ran::of(folder.command("sh").args(["-c", &format!("exec 2>&1; {command}")])).stdout;
        assert!(is_shown_as(&printed, shown), "{command} printed:\n{printed}");
    }
}

#[test]
#[ignore = "needs python3"]
fn students() {
    follow(include_str!("../../docs/students.md"), 5);
}

#[test]
fn readme() {
    follow(include_str!("../../README.md"), 6);
}

#[test]
#[ignore = "needs python3"]
fn problem_setters() {
    follow(include_str!("../../docs/problem-setters.md"), 14);
}
