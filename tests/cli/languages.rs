//! Korean and Chinese.

use crate::command::{CHAINFALL, Folder, Ran};

fn is_translated(text: &str) -> bool {
    text.chars().any(|c| c > '\u{2E80}')
}

#[test]
fn errors_and_pages_follow_the_option_and_the_locale() {
    let folder = Folder::new();
    for (language, word) in [("ko", "연쇄"), ("zh", "连锁")] {
        assert!(is_translated(&folder.run_on(&format!("puyo --lang {language}"), "RR").stderr));
        let page = folder
            .run(&format!("puyo --lang {language} --trace html https://www.puyop.com/s/g99"))
            .stdout;
        assert!(
            page.contains(&format!("<html lang=\"{language}")) && page.contains(word),
            "{page}"
        );
    }
    if cfg!(target_os = "linux") {
        let in_korea = |words: &str| {
            Ran::of(
                folder
                    .command(CHAINFALL)
                    .args(words.split(' '))
                    .env_remove("LANGUAGE")
                    .env("LC_ALL", "ko_KR.UTF-8"),
            )
        };
        assert!(
            is_translated(&in_korea("puyo").stderr)
                && !is_translated(&in_korea("puyo --lang en").stderr)
        );
    }
}

#[test]
fn what_programs_read_does_not_change() {
    let folder = Folder::new();
    folder.write("bad", "RR");
    for words in [
        "puyo --trace text https://www.puyop.com/s/g99",
        "puyo --trace json https://www.puyop.com/s/g99",
        "judge puyo bad bad",
        "validate puyo bad",
        "stress puyo --json --cases 2 -- chainfall --version",
    ] {
        let [english, korean] =
            ["en", "ko"].map(|it| folder.run(&words.replacen(' ', &format!(" --lang {it} "), 1)));
        assert!(!(english.stdout.is_empty() && english.stderr.is_empty()), "{words}");
        assert_eq!((english.stdout, english.stderr), (korean.stdout, korean.stderr), "{words}");
    }
}
