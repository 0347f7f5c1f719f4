import type { Task } from "../engine/types";
import type { Thread } from "../thread";
import type { Outcome } from "./streams";

/** Says what is being waited for, and what share of it is done, if that is known. */
export type OnStatus = (text: string, share?: number) => void;

/** What the worker of every language offers. */
export interface RunApi {
  run(task: Task): Outcome | Promise<Outcome>;
}

/** What a language is given to build a program with. */
export interface Site {
  onStatus: OnStatus;
  /** Has a thread ended when the test ends. */
  own<Api>(thread: Thread<Api>): Thread<Api>;
}

export interface Built {
  /** Starts a worker that is ready for a case. */
  start(): Promise<Thread<RunApi>>;
  /** How long after the time limit a worker is killed, if it tries to stop the program itself. */
  graceSeconds?: number;
  /** What the report should say of the build. */
  note?: string;
  /** Whether a worker that never answered has run out of memory, and not out of time. */
  hasDied?(): Promise<boolean>;
}

export type Build = (source: string, site: Site) => Promise<Built>;

/** The source is not a program. The message is the compiler's. */
export class CompileError extends Error {}

export function downloading(what: string, done: number, total: number): Parameters<OnStatus> {
  const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(0);
  return [`Loading ${what}: ${megabytes(done)} of ${megabytes(total)} MB`, done / total];
}
