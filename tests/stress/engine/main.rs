//! A program for `stress` to test, which the tests build with rustc: `engine RULES PARTS HABIT…`.
//! It answers each line of its input. Each habit is a fault or a harmless quirk.

#[allow(dead_code)]
#[path = "../../../src/reference/mayan.rs"]
mod mayan;
mod puyo;
#[cfg(windows)]
mod windows;

use std::io::{self, BufRead, BufWriter, Read, Write};
use std::time::Duration;

fn mayan_answer(line: &str, parts: &str, has: &dyn Fn(&str) -> bool) -> String {
    let numbers: Vec<u8> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    assert!(!has("three-colours") || numbers[1..].iter().all(|&colour| colour <= 3));
    let mut board = mayan::Columns::default();
    for (column, blocks) in board.iter_mut().zip(numbers[1..].split(|&colour| colour == 0)) {
        column[..blocks.len()].copy_from_slice(blocks);
    }
    let solution = mayan::solve(numbers[0].into(), &board, false);
    let (mut moves, mut steps) =
        (String::from(if solution.is_some() { "" } else { "-1 " }), String::new());
    for (place, &(x, y, g)) in solution.iter().flatten().enumerate() {
        board = mayan::play(&board, (x, y, g), |_, _| {});
        moves += &format!("{x} {y} {g} ");
        let mut shown = board;
        if has("mirrors-move-2") && place == 1 {
            shown.reverse();
        }
        for column in shown {
            steps.extend(column.iter().filter(|&&colour| colour != 0).map(|it| format!("{it} ")));
            steps += "0 ";
        }
    }
    parts.split(',').map(|part| if part == "moves" { &*moves } else { &*steps }).collect()
}

fn hang() -> ! {
    loop {
        std::thread::sleep(Duration::from_secs(60));
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (rules, parts) = (&arguments[0], &arguments[1]);
    let has = |habit: &str| arguments[2..].iter().any(|argument| argument == habit);
    if has("logs-starts") {
        let log = std::fs::File::options().create(true).append(true).open("starts");
        log.unwrap().write_all(format!("{}\n", std::process::id()).as_bytes()).unwrap();
    }
    #[cfg(windows)]
    windows::act(&has);
    if has("starts-slowly") {
        std::thread::sleep(Duration::from_millis(1500));
    }
    let mut input: Box<dyn BufRead> = Box::new(io::stdin().lock());
    if has("reads-rows") {
        let mut text = String::new();
        input.read_to_string(&mut text).unwrap();
        input = Box::new(io::Cursor::new(text.replace('\n', " ")));
    }
    let mut out = BufWriter::new(io::stdout().lock());
    let mut block = String::new();
    if has("greets") {
        block += "ready\n";
    }
    let mut had_garbage = false;
    for (number, line) in (1..).zip(input.lines().map(Result::unwrap)) {
        assert!(!has("four-colours") || !line.contains('P'));
        let (mut answer, links) = match &**rules {
            "mayan" => (mayan_answer(&line, parts, &has), 0),
            _ => puyo::answer(&line, parts, &has),
        };
        let is_struck = links == 3;
        if has("leaks") && had_garbage && links == 2 || has("tires") && number == 300 {
            answer.insert(0, '1');
        }
        if has("is-random") && (std::process::id() + number) % 97 == 0 {
            answer.insert(0, '1');
        }
        if has("crashes") && is_struck || has("overflows") && number == 200 {
            eprintln!("out of luck");
            std::process::exit(3);
        }
        if has("hangs") && is_struck {
            hang();
        }
        had_garbage = line.contains('O');
        if has("logs") {
            eprintln!("case {number}: {line}");
        }
        if has("dawdles") && number <= 200 {
            std::thread::sleep(Duration::from_millis(15));
        }
        block += &match () {
            _ if has("chats-before") && is_struck => format!("debug\n{answer}\n"),
            _ if has("chats-after") && is_struck => format!("{answer}\ndebug\n"),
            _ if has("stutters") && is_struck => format!("{answer}\n{answer}\n"),
            _ if has("skips") && is_struck => String::new(),
            _ if has("wraps") => answer.replace(' ', "\n"),
            _ if has("never-ends-lines") => answer,
            _ if has("pads") => format!(" {answer} \t\r\n\r\n"),
            _ if has("ends-lines-in-crlf") => answer.trim_end().to_owned() + "\r\n",
            _ => answer + "\n",
        };
        if has("answers-in-blocks") && number % 100 != 0 {
            continue;
        }
        out.write_all(std::mem::take(&mut block).as_bytes()).unwrap();
        if !(has("never-flushes") || has("forgets-a-flush") && links == 0) {
            out.flush().unwrap();
        }
        if has("answers-once") {
            return;
        }
    }
    out.write_all(block.as_bytes()).and_then(|()| out.flush()).unwrap();
    assert!(!has("throws-at-the-end"));
    if has("lingers") {
        hang();
    }
}
