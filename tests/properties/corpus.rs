//! Replays the fuzzers' committed inputs, so that a finding stays a regression test.

use std::fs;
use std::path::Path;

use crate::laws;

fn replay(name: &str, target: fn(&[u8])) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut inputs = vec![Vec::new(), vec![0x55; 300]];
    let files = fs::read_dir(root.join("fuzz/corpus").join(name)).unwrap();
    inputs.extend(files.map(|file| fs::read(file.unwrap().path()).unwrap()));
    inputs.iter().for_each(|input| target(input));
}

macro_rules! replays {
    ($($target:ident),*) => {$(
        #[test]
        fn $target() {
            replay(stringify!($target), laws::$target);
        }
    )*};
}
replays!(puyo_chain, mayan_move, mayan_answer, puyo_text, mayan_text);
