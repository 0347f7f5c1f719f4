// The values that cross to and from the WebAssembly module in engine/.

/** Each rule set, by its name in the library, and its puzzle. */
const PUZZLES = { boj: "puyo", tsu: "puyo", original: "mayan", statement: "mayan" } as const;

export type Rules = keyof typeof PUZZLES;
export type Puzzle = (typeof PUZZLES)[Rules];

/** What the engine reads and answers: a case under some rules, or a whole game under Tsu. */
export type Kind = Rules | "game";

export function isRules(name: string): name is Rules {
  return Object.hasOwn(PUZZLES, name);
}

export function puzzleOf(rules: Rules): Puzzle {
  return PUZZLES[rules];
}

/** Whole columns from the bottom. A cell is 0, a block's colour, or a puyo's place in RGBPYO from 1. */
export type Columns = number[][];
export type Cell = [x: number, y: number];

export interface Drawing {
  columns: Columns;
  /** Mayan's n, or the number of turns in a game. */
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
  source: string;
  /** Whether the runtime heeds `watcherVariables`. */
  canWatch: boolean;
}

export interface Task {
  input: string;
  /** Each of these files holds the input. Any other file is missing. */
  inputFiles: string[];
  /** If there are any, the program runs under the library's watcher, with these in its environment. */
  watcherVariables: [name: string, value: string][];
  seconds: number;
}

export type Ending<How = string> =
  | { kind: "finished" | "timed-out" | "flooded" | "stack-limit" }
  | { kind: "exited"; code: number }
  | { kind: "crashed"; how: How }
  | { kind: "out-of-memory"; mib: number };

export interface Run {
  ending: Ending;
  stdout: string;
  stderr: string;
  hasReadStdin: boolean;
  writtenFiles: [name: string, text: string][];
  /** The files that the program tried to read and did not find. */
  missingFiles: string[];
  seconds: number;
}

export interface Progress {
  passed: number;
  pieces?: number;
}

/** Runs the program on one input. No result ends the test early. */
export type Runner = (task: Task, progress: Progress) => Promise<Run | undefined>;

export interface Verdict {
  page: string;
  isPass: boolean;
  input?: string;
}
