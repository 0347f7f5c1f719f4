//! The files that the recorded command lines read. They are made here because Git and editors
//! would change the line ends and encodings of stored ones.

/// Each file's name and contents.
pub fn files() -> Vec<(&'static str, Vec<u8>)> {
    let field = |rows: &str| "......\n".repeat(12 - rows.lines().count()) + rows;
    // The contests' samples.
    let puyo = field(".Y....\n.YG...\nRRYG..\nRRYGG.\n");
    let mayan = "3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0\n";
    // Only the statement rules solve this case.
    let spare_move = "2\n1 0\n1 1 0\n0\n0\n0\n";
    // This search is long for the fast engine, and endless for the reference.
    let hard =
        "9  1 2 3 4 1 2 3 0  3 4 1 2 3 4 1 0  1 2 3 4 1 2 3 0  3 4 1 2 3 4 1 0  1 2 3 4 1 2 0";

    let windows = format!("\u{FEFF}{}", puyo.replace('\n', "\r\n"));
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    vec![
        ("empty", Vec::new()),
        ("puyo.in", puyo.clone().into()),
        ("floating.in", field("RR....\n......\nRR....\n").into()),
        ("tsu.in", ("G.....\nB.....\n".repeat(5) + "G.B...\nOOBBYB\nRRRRBB\n").into()),
        ("fields.in", format!("{puyo}\n{}{}", field("RRRR..\n"), field("")).into()),
        ("then-short.in", format!("{puyo}\nRRRR..\n").into()),
        ("lower-case.in", puyo.to_lowercase().into()),
        ("one-line.in", puyo.replace('\n', "").into()),
        ("wide-spaces.in", puyo.replace('\n', "\u{3000}\u{A0}\r").into()),
        ("crlf.in", puyo.replace('\n', "\r\n").into()),
        ("bom.in", windows.clone().into()),
        ("utf16le.in", utf16(&windows, u16::to_le_bytes)),
        ("utf16be.in", utf16(&windows, u16::to_be_bytes)),
        ("not-utf8.in", [puyo.as_bytes(), b"\xFF"].concat()),
        ("url.in", "https://www.puyop.com/s/4004g09y09yg\n".into()),
        ("mayan.in", mayan.into()),
        ("mayan-utf16.in", utf16(&format!("\u{FEFF}{mayan}"), u16::to_le_bytes)),
        ("spare-move.in", spare_move.into()),
        ("boards.in", format!("{mayan}{spare_move}").into()),
        ("no-moves.in", "0\n0\n0\n0\n0\n0\n".into()),
        ("run.in", "1\n1 1 1 0\n0\n0\n0\n0\n".into()),
        ("ten-moves.in", "10\n1 0\n0\n0\n0\n0\n".into()),
        ("hard.in", hard.into()),
        ("3.out", "3\n".into()),
        ("3-utf16.out", utf16("\u{FEFF}3\r\n", u16::to_le_bytes)),
        ("3-bom.out", "\u{FEFF} 3".into()),
        ("03.out", "03\n".into()),
        ("4.out", "4\n".into()),
        ("word.out", "three\n".into()),
        ("3-1000.out", "3 1000\n".into()),
        ("mayan.out", "2 1 1\n3 1 1\n3 0 1\n".into()),
        ("spare-move.out", "0 0 1\n1 0 1\n".into()),
        ("none.out", "-1\n".into()),
    ]
}
