//! Programs in several files, under `stress` and `grade`.

use crate::command::Folder;
use crate::sources::solution;

/// Each program's files, the main one first. A solution that lacks another file fails.
fn programs() -> Vec<Vec<(&'static str, String)>> {
    let c = |name| {
        "#include \"rules.h\"\n".to_owned() + &solution(name, "").replace(">= 4", ">= least()")
    };
    let plain = |file: &str, least: &str, habit: &str| solution(file, habit).replace(">= 4", least);
    vec![
        vec![
            ("a/main.py", plain("a.py", ">= LEAST", "from game.rules import LEAST")),
            ("a/game/__init__.py", String::new()),
            ("a/game/rules.py", "from numbers_of_puyo import FOUR\nLEAST = FOUR\n".into()),
            ("a/numbers_of_puyo.py", "FOUR = 4\n".into()),
        ],
        vec![
            ("b/src/sol.c", c("b.c")),
            ("b/include/rules.h", "int least(void);\n".into()),
            ("b/src/numbers.c", "int least(void) { return 4; }\n".into()),
        ],
        vec![
            ("c/sol.cpp", c("c.cpp")),
            ("c/rules.h", "int least();\n".into()),
            ("c/rules.cpp", "#include \"rules.h\"\nint least() { return 4; }\n".into()),
        ],
        vec![
            (
                "d/boj/gold/Boj11559.java",
                plain("d.java", ">= rules.Rules.LEAST + Zero.VALUE", "")
                    .replace("import java.io", "import rules.*;\nimport java.io"),
            ),
            (
                "d/boj/gold/Numbers.java",
                "package boj.gold;\nclass Zero { static int VALUE = 0; }\n".into(),
            ),
            (
                "d/rules/Rules.java",
                "package rules;\npublic class Rules { public static int LEAST = 4; }\n".into(),
            ),
        ],
        vec![
            ("e/sol.js", plain("e.js", ">= require('./rules').least", "")),
            ("e/rules.js", "exports.least = 4;\n".into()),
        ],
        vec![
            ("f/sol.rs", plain("f.rs", ">= rules::LEAST", "") + "mod rules;\n"),
            ("f/rules.rs", "pub const LEAST: usize = 4;\n".into()),
        ],
        vec![
            ("g/sol.go", plain("g.go", ">= least", "")),
            ("g/rules.go", "package main\n\nconst least = 4\n".into()),
        ],
    ]
}

#[test]
#[ignore = "needs gcc, g++, python3, java, node, rustc and go"]
fn a_program_in_several_files_works_and_gets_one_row() {
    let (folder, programs) = (Folder::new(), programs());
    programs.iter().flatten().for_each(|(name, text)| folder.write(name, text));
    for (main, text) in programs.iter().map(|files| &files[0]) {
        assert!(!text.contains(">= 4"));
        let ran = folder.run(&format!("stress puyo --cases 4 {main}"));
        assert_eq!(ran.code, 0, "{ran:?}");
    }
    let sandbox = if cfg!(target_os = "linux") { "" } else { "--no-sandbox" };
    let ran = folder.run(&format!("grade puyo --cases 4 {sandbox} ."));
    assert!(ran.stdout.ends_with("7 of 7 passed.\n"), "{ran:?}");
    let ran = folder.run(&format!("grade puyo --cases 4 {sandbox} c"));
    assert!(ran.stdout.ends_with("1 of 1 passed.\n"), "{ran:?}");
}

#[test]
#[ignore = "needs g++ and python3"]
fn other_solutions_in_the_folder_do_no_harm() {
    let folder = Folder::new();
    folder.write("sol.py", &solution("sol.py", "import queue; queue.Queue()"));
    folder.write("queue.py", "print(int(input()) + 1)\n");
    folder.write("sol.cpp", &solution("sol.cpp", ""));
    folder.write("draft.cpp", "void visit(int at, char colour) { oops }\nint members;\n");
    folder.write("other.cpp", "int main() { return 1; }\n");
    for main in ["sol.py", "sol.cpp"] {
        assert_eq!(folder.run(&format!("stress puyo --cases 4 {main}")).code, 0);
    }
}

#[test]
#[ignore = "needs g++"]
fn an_error_in_another_file_is_shown_under_its_name() {
    let folder = Folder::new();
    folder.write("work/sol.cpp", "int least();\nint main() { return least(); }\n");
    folder.write("work/rules.cpp", "int least() {\n    return oops;\n}\n");
    let result = folder.run("stress puyo --json work/sol.cpp").json();
    let message = result["stderr"].as_str().unwrap();
    assert!(message.contains("rules.cpp:2:") && !message.contains("chainfall-"), "{message}");
}
