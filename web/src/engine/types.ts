// The values that cross to and from the WebAssembly module in engine/.

export type Rules = "boj" | "tsu" | "original" | "statement";
export type Puzzle = "puyo" | "mayan";

export function puzzleOf(rules: Rules): Puzzle {
  return rules === "boj" || rules === "tsu" ? "puyo" : "mayan";
}

/** Whole columns from the bottom. A cell is 0, a block's colour, or a puyo's place in RGBPYO from 1. */
export type Columns = number[][];
export type Cell = [x: number, y: number];

export interface Drawing {
  columns: Columns;
  /** Mayan's n. */
  moves: number;
}

export interface Case {
  /** The contest's text. */
  text: string;
  drawing: Drawing;
  notes: string[];
}

export type Reading = Case | { error: string; needsTsu: boolean };

export interface Solution {
  answer: string;
  page: string;
  simulator?: string;
}

export interface Turn {
  played: string;
  frames: { columns: Columns; popped: Cell[] }[];
}

export interface Settings {
  rules: Rules;
  acceptsEither: boolean;
  cases: number;
  seed: number;
  seconds?: number;
  name: string;
}

export type Ending =
  | { kind: "finished" | "timed-out" | "flooded" }
  | { kind: "crashed"; how: string }
  | { kind: "out-of-memory"; mib: number };

export interface Run {
  ending: Ending;
  stdout: string;
  stderr: string;
  seconds: number;
}

export interface Progress {
  passed: number;
  pieces?: number;
}

/** Runs the program on one input. No result ends the test early. */
export type Runner = (input: string, seconds: number, progress: Progress) => Promise<Run | undefined>;

export interface Verdict {
  page: string;
  input?: string;
}
