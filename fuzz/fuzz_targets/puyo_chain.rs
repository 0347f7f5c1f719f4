#![no_main]

chainfall_fuzz::target!(puyo_chain, field);
