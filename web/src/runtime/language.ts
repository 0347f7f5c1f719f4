import type { Task } from "../engine/types";
import type { Thread } from "../thread";
import type { Outcome } from "./streams";

/** What a build is waiting for. A download counts bytes. */
export type Stage = { kind: "starting" } | { kind: "loading"; done: number; total: number } | { kind: "compiling"; dialect: string };
export type OnStage = (stage: Stage) => void;

/** What the worker of every language offers. */
export interface RunApi {
  run(task: Task): Outcome | Promise<Outcome>;
}

/** What a language is given to build a program with. */
export interface Site {
  onStage: OnStage;
  /** Tells that the test has ended. */
  signal: AbortSignal;
  /** Has a thread ended when the test ends. */
  own<Api>(thread: Thread<Api>): Thread<Api>;
}

export interface Built {
  /** Starts a worker that is ready for a case. */
  start(): Promise<Thread<RunApi>>;
  /** How long after the time limit a worker is killed, if it tries to stop the program itself. */
  graceSeconds?: number;
  /** What a judge may refuse in the source, although it was built here. */
  warning?: string;
  /** Whether a worker that never answered has run out of memory, and not out of time. */
  hasDied?(): Promise<boolean>;
}

export type Build = (source: string, site: Site) => Promise<Built>;
