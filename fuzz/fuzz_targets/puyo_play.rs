#![no_main]

chainfall_fuzz::target!(puyo_play, field);
