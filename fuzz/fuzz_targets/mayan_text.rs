#![no_main]

chainfall_fuzz::target!(mayan_text, mayan_text);
