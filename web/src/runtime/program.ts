import type { Ending, Run, Task } from "../engine/types";
import { Ended, type Thread } from "../thread";
import { say } from "../words";
import type { Build, Built, OnStage, RunApi } from "./language";
import type { Crash, Notice, Outcome } from "./streams";

const CRASHES: Record<Crash, string> = {
  abort: say("crash-abort"),
  exception: say("crash-exception"),
  trap: say("crash-trap"),
  "full-heap": say("crash-full-heap"),
};

/** A user's program, run in a worker that is killed if it takes too long. */
export class Program {
  private readonly threads = new Set<Thread<unknown>>();
  private readonly stopper = new AbortController();
  private built?: Built;
  private worker?: Promise<Thread<RunApi>>;

  /** Rejects with a `CompileError`, or with `Ended` after `stop`. */
  async build(build: Build, source: string, onStage: OnStage): Promise<void> {
    const { signal } = this.stopper;
    const own = <Api>(thread: Thread<Api>): Thread<Api> => {
      this.threads.add(thread);
      if (signal.aborted) thread.end();
      return thread;
    };
    this.built = await this.unlessStopped(build(source, { onStage, signal, own }));
    onStage({ kind: "starting" });
    await this.startWorker(this.built);
  }

  /** Gives nothing once it has been stopped. */
  async run(task: Task): Promise<Run | undefined> {
    const listening = new AbortController();
    try {
      if (!this.built) throw new Error("the program is not built");
      const thread = await this.startWorker(this.built);
      const reads = { hasReadStdin: false, missingFiles: [] as string[] };
      const onNotice = ({ hasReadStdin, missingFile }: Notice): void => {
        if (hasReadStdin) reads.hasReadStdin = true;
        if (missingFile !== undefined) reads.missingFiles.push(missingFile);
      };
      thread.listen((data) => onNotice(data as Notice), listening.signal);
      const { ending, ...outcome } = await this.runInTime(this.built, thread, task);
      return { ...outcome, ...reads, ending: ending.kind === "crashed" ? { ...ending, how: CRASHES[ending.how] } : ending };
    } catch (error) {
      if (this.stopper.signal.aborted) return undefined;
      throw error;
    } finally {
      listening.abort();
    }
  }

  stop(): void {
    this.stopper.abort(new Ended());
    for (const thread of this.threads) thread.end();
  }

  get warning(): string | undefined {
    return this.built?.warning;
  }

  private startWorker(built: Built): Promise<Thread<RunApi>> {
    return (this.worker ??= this.unlessStopped(built.start()));
  }

  /** Some waits cannot be cancelled, such as that for a frame whose server is silent. */
  private unlessStopped<T>(work: Promise<T>): Promise<T> {
    const { signal } = this.stopper;
    return new Promise((resolve, reject) => {
      const onStop = (): void => reject(new Ended());
      if (signal.aborted) onStop();
      signal.addEventListener("abort", onStop);
      void work.then(resolve, reject).finally(() => signal.removeEventListener("abort", onStop));
    });
  }

  private async runInTime(built: Built, thread: Thread<RunApi>, task: Task): Promise<Outcome> {
    const timer = setTimeout(() => thread.end(), 1000 * (task.seconds + (built.graceSeconds ?? 0)));
    try {
      const outcome = await thread.call((worker) => worker.run(task));
      if (outcome.isSpent) this.retire(thread);
      return outcome;
    } catch (error) {
      if (this.stopper.signal.aborted || !(error instanceof Ended)) throw error;
      this.retire(thread);
      const hasDied = await built.hasDied?.();
      const ending: Ending<Crash> = hasDied ? { kind: "crashed", how: "full-heap" } : { kind: "timed-out" };
      return { ending, stdout: "", stderr: "", writtenFiles: [], seconds: task.seconds };
    } finally {
      clearTimeout(timer);
    }
  }

  private retire(thread: Thread<RunApi>): void {
    thread.end();
    this.threads.delete(thread);
    this.worker = undefined;
  }
}
