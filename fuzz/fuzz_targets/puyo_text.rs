#![no_main]

chainfall_fuzz::target!(puyo_text, puyo_text);
