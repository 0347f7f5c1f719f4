// The JavaScript half of engine/src/stress.rs, which says why a test has to be paused.

import type { Progress, Run, Runner, Settings, Task, Verdict } from "./types";

/** The module's own exports, with those that Asyncify adds. */
export interface Exports {
  memory: WebAssembly.Memory;
  stress(): void;
  reserve(bytes: number): number;
  asyncify_start_unwind(stack: number): void;
  asyncify_stop_unwind(): void;
  asyncify_start_rewind(stack: number): void;
  asyncify_stop_rewind(): void;
}

const STACK_BYTES = 1 << 20;

class Host {
  private readonly stack: number;
  private running?: Promise<Run | undefined>;
  private ended?: Run;
  private verdict?: Verdict;
  private isResuming = false;

  constructor(
    private readonly exports: Exports,
    readonly settings: () => Settings,
    private readonly runner: Runner,
  ) {
    this.stack = exports.reserve(STACK_BYTES);
    // Asyncify keeps the bounds of the free part in the first two words.
    new Uint32Array(exports.memory.buffer, this.stack, 2).set([this.stack + 8, this.stack + STACK_BYTES]);
  }

  async test(): Promise<Verdict> {
    for (;;) {
      this.exports.stress();
      if (this.verdict) return this.verdict;
      this.exports.asyncify_stop_unwind();
      this.ended = await this.running;
      this.isResuming = true;
      this.exports.asyncify_start_rewind(this.stack);
    }
  }

  startRun(task: Task, progress: Progress): void {
    this.running = this.runner(task, progress);
  }

  /** It is called twice for a run: to unwind the stack, and once that has been wound up again. */
  pause(): void {
    if (this.isResuming) this.exports.asyncify_stop_rewind();
    else this.exports.asyncify_start_unwind(this.stack);
    this.isResuming = false;
  }

  endedRun(): Run | undefined {
    return this.ended;
  }

  finish(verdict: Verdict): void {
    this.verdict = verdict;
  }
}

/** The test under way. */
export let host: Host;

/** The module imports this directly, before there is a test. */
export function pause(): void {
  host.pause();
}

/** An instance of the module runs one test at a time. */
export function test(exports: Exports, settings: Settings, runner: Runner): Promise<Verdict> {
  host = new Host(exports, () => settings, runner);
  return host.test();
}
