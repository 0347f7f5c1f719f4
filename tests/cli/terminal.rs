//! What only a terminal gets.

use std::process::{Command, Stdio};

use chainfall::internals::Format;
use chainfall::internals::terminal::side_by_side;
use chainfall::puyo::{Boj, Tsu};
use chainfall::{Engine, Puzzle};

use crate::command::{CHAINFALL, Ran};
use crate::{HARD, SPARE_MOVE, STAIRS};

#[test]
fn boards_stand_side_by_side_as_far_as_they_fit() {
    let scene = Boj::scene(&Boj.trace(&"puyop.com/s/g99".parse().unwrap(), Engine::Fast));
    let expected = "\
puyo, boj rules: 1 link

link 1: 4 pop          end
| G  . [R][R][R][R]|   | G  .  .  .  .  . |
+------------------+   +------------------+
";
    assert_eq!(side_by_side(&scene, 43, false), expected);
    for columns in [0, 42] {
        assert!(side_by_side(&scene, columns, false).contains("+\n\nend\n| G "));
    }
    let coloured = side_by_side(&scene, 43, true);
    assert!(coloured.contains("\x1b[38;5;16m\x1b[48;5;203m[R]\x1b[0m"));
    assert_eq!(console::strip_ansi_codes(&coloured), expected);
}

#[test]
fn the_hidden_row_has_dotted_walls() {
    let field = include_str!("../formats/tsu001.in").parse().unwrap();
    let text = side_by_side(&Tsu::scene(&Tsu.trace(&field, Engine::Fast)), 20, false);
    assert!(text.contains(": G  .  .  .  .  . :\n| B  .  .  .  .  . |\n"), "{text}");
}

/// All that a shell's line shows on a terminal 100 characters wide.
fn on_terminal(line: &str) -> String {
    let mut script = Command::new("script");
    script
        .args(["-qc", &format!("stty cols 100 rows 40; {line}"), "/dev/null"])
        .stdin(Stdio::null());
    script.env("CHAINFALL", CHAINFALL).env("TERM", "xterm").env("SHELL", "/bin/sh");
    script.env_remove("NO_COLOR").env_remove("CLICOLOR").env_remove("CLICOLOR_FORCE");
    Ran::of(&mut script).stdout
}

#[test]
#[ignore = "needs script, from util-linux"]
fn a_terminal_gets_colour_unless_it_asks_for_none() {
    let line = format!("\"$CHAINFALL\" puyo --trace text '{STAIRS}'");
    assert!(on_terminal(&line).contains("m[B]\x1b[0m"));
    let plain = on_terminal(&format!("NO_COLOR=1 {line}"));
    assert!(!plain.contains('\x1b') && plain.contains("   link 4: 4 pop\r\n"), "{plain}");
}

#[test]
#[ignore = "needs script, from util-linux"]
fn a_terminal_is_told_of_the_other_rule_set_and_of_progress() {
    let mayan =
        |case: &str, words| on_terminal(&format!("echo '{case}' | \"$CHAINFALL\" mayan {words}"));
    let note = "chainfall: note: standard input: with --rules";
    assert_eq!(
        mayan(SPARE_MOVE, ""),
        format!("-1\r\n{note} statement the answer is 0 0 1 / 1 0 1\r\n")
    );
    assert!(mayan(SPARE_MOVE, "--rules statement").contains("original the answer is -1"));
    assert_eq!(mayan("1  1 0  0  0  0  0", ""), "-1\r\n");
    let shown = mayan(HARD, "--engine reference --time-limit 1.5");
    assert!(shown.contains("searching: ") && shown.ends_with("limit of 1.5 s\r\n"), "{shown}");
}

#[test]
#[cfg(unix)]
fn no_escape_code_in_a_name_reaches_the_terminal() {
    use crate::GAP;
    use crate::command::Folder;

    let (folder, name) = (Folder::new(), "a\u{1b}[2J\u{9b}\u{202e}");
    folder.write(name, "bad");
    folder.write("in", GAP);
    for arguments in [
        "validate mayan @",
        "validate mayan @-missing",
        "validate mayan -@",
        "judge mayan @ in",
        "judge mayan in @-missing",
        "judge mayan in in @-missing",
        "judge mayan in @ @ @",
        "judge @ in in",
        "gen puyo --seed 1 --cases 1 --out @-pack",
        "gen puyo --seed 1 --cases 1 --out @-pack",
        "gen puyo --seed 1 --out @",
        "gen puyo @",
        "puyo @",
    ] {
        let told = folder.run(&arguments.replace('@', name)).stderr;
        assert!(told.contains(r"a\u{1b}[2J\u{9b}\u{202e}"), "{arguments}: {told:?}");
        assert!(!told.contains(['\u{1b}', '\u{9b}', '\u{202e}']), "{arguments}: {told:?}");
    }
}
