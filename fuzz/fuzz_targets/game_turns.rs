#![no_main]

chainfall_fuzz::target!(game_turns, field);
