#![no_main]

chainfall_fuzz::target!(mayan_answer, case);
