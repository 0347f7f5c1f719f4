#![no_main]

chainfall_fuzz::target!(mayan_move, case);
