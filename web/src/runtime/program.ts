import type { Ending, Run, Task } from "../engine/types";
import { Ended, type Thread } from "../thread";
import type { Build, Built, OnStatus, RunApi } from "./language";
import type { Notice, Outcome } from "./streams";

/** A user's program, run in a worker that is killed if it takes too long. */
export class Program {
  private readonly threads = new Set<Thread<unknown>>();
  private built?: Built;
  private worker?: Promise<Thread<RunApi>>;
  private isStopped = false;

  /** Rejects with a `CompileError`, or with `Ended` after `stop`. */
  async build(build: Build, source: string, onStatus: OnStatus): Promise<void> {
    const own = <Api>(thread: Thread<Api>): Thread<Api> => {
      this.threads.add(thread);
      if (this.isStopped) thread.end();
      return thread;
    };
    this.built = await build(source, { onStatus, own });
    await (this.worker = this.built.start());
  }

  /** Gives nothing once it has been stopped. */
  async run(task: Task): Promise<Run | undefined> {
    const listening = new AbortController();
    try {
      if (!this.built) throw new Error("the program is not built");
      const thread = await (this.worker ??= this.built.start());
      const reads = { hasReadStdin: false, missingFiles: [] as string[] };
      const onNotice = ({ hasReadStdin, missingFile }: Notice): void => {
        if (hasReadStdin) reads.hasReadStdin = true;
        if (missingFile !== undefined) reads.missingFiles.push(missingFile);
      };
      thread.listen((data) => onNotice(data as Notice), listening.signal);
      return { ...(await this.runInTime(this.built, thread, task)), ...reads };
    } catch (error) {
      if (this.isStopped) return undefined;
      throw error;
    } finally {
      listening.abort();
    }
  }

  stop(): void {
    this.isStopped = true;
    for (const thread of this.threads) thread.end();
  }

  /** What the report should say of its build. */
  get note(): string | undefined {
    return this.built?.note;
  }

  private async runInTime(built: Built, thread: Thread<RunApi>, task: Task): Promise<Outcome> {
    const timer = setTimeout(() => thread.end(), 1000 * (task.seconds + (built.graceSeconds ?? 0)));
    try {
      const outcome = await thread.call((worker) => worker.run(task));
      if (outcome.isSpent) this.retire(thread);
      return outcome;
    } catch (error) {
      if (this.isStopped || !(error instanceof Ended)) throw error;
      this.retire(thread);
      const hasDied = await built.hasDied?.();
      const ending: Ending = hasDied ? { kind: "crashed", how: "uses up the browser's memory" } : { kind: "timed-out" };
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
