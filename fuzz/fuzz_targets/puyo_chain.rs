#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| chainfall_fuzz::puyo_chain(bytes));
