import type { Ending, Run } from "../engine/types";
import { Ended, type Thread } from "../thread";
import type { Build, Built, OnStatus, RunApi } from "./language";
import type { Outcome, Task } from "./streams";

/** A user's program, run in a worker that is killed if it takes too long. */
export class Program {
  private readonly threads = new Set<Thread<unknown>>();
  private built?: Built;
  private worker?: Promise<Thread<RunApi>>;
  private isStopped = false;
  private servesFiles = false;
  private hasTriedFiles = false;
  private inputFile?: string;
  private outputFile?: string;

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
  async run(input: string, seconds: number): Promise<Run | undefined> {
    try {
      let outcome = await this.attempt({ input, seconds, servesFiles: this.servesFiles });
      // A program that reads its standard input gets no files, as on a judge: many switch to a
      // file, or print more, only if that file exists.
      // One that was killed may have been waiting for its file, as a hand-written reader does.
      if (outcome.lacksFile ?? !this.hasTriedFiles) {
        const served = await this.attempt({ input, seconds, servesFiles: true });
        this.hasTriedFiles = true;
        this.servesFiles = served.inputFile !== undefined || outcome.lacksFile === true;
        outcome = served;
      }
      this.inputFile ??= outcome.inputFile;
      this.outputFile ??= outcome.outputFile;
      return outcome;
    } catch (error) {
      if (this.isStopped) return undefined;
      throw error;
    }
  }

  stop(): void {
    this.isStopped = true;
    for (const thread of this.threads) thread.end();
  }

  /** Notes on its build, and on the files that it used in place of the standard streams. */
  notes(): (string | undefined)[] {
    const habits = [this.inputFile && `reads ${this.inputFile}`, this.outputFile && `writes ${this.outputFile}`];
    const text = habits.filter(Boolean).join(" and ");
    const warning = "A judge that uses standard input and output would reject it.";
    return [this.built?.note, text && `The program ${text}, and was tested that way. ${warning}`];
  }

  private async attempt(task: Task): Promise<Outcome> {
    if (!this.built) throw new Error("the program is not built");
    const thread = await (this.worker ??= this.built.start());
    const timer = setTimeout(() => thread.end(), 1000 * (task.seconds + (this.built.graceSeconds ?? 0)));
    try {
      const outcome = await thread.call((worker) => worker.run(task));
      if (outcome.isSpent) this.retire(thread);
      return outcome;
    } catch (error) {
      if (this.isStopped || !(error instanceof Ended)) throw error;
      this.retire(thread);
      const hasDied = await this.built.hasDied?.();
      const ending: Ending = hasDied ? { kind: "crashed", how: "uses up the browser's memory" } : { kind: "timed-out" };
      return { ending, stdout: "", stderr: "", seconds: task.seconds };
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
