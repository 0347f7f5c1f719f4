import { stress } from "../engine";
import type { Runner, Settings, Verdict } from "../engine/types";
import { Program } from "../runtime/program";
import type { Language } from "./languages";
import type { ProgressPanel } from "./progress";

export type Options = Omit<Settings, "name" | "source" | "canWatch">;

/** One test, from its build to its verdict. */
export class Test {
  readonly program = new Program();
  hasTimedOut = false;
  private readonly engine = new AbortController();
  private hasRun = false;

  /** `panel` gives nothing once this test is no longer the one on the screen. */
  async run(source: string, language: Language, options: Options, panel: () => ProgressPanel | undefined): Promise<Verdict> {
    const { name, file, build, canWatch = false } = language;
    const runner: Runner = async (task, progress) => {
      this.hasRun = true;
      panel()?.showRun(task, progress, options.cases);
      const run = await this.program.run(task);
      this.hasTimedOut ||= run?.ending.kind === "timed-out" && task.watcherVariables.length === 0;
      return run;
    };
    try {
      panel()?.showStage({ kind: "starting" }, name);
      await this.program.build(build, source, (stage) => panel()?.showStage(stage, name));
      return await stress({ ...options, name: file, source, canWatch }, runner, this.engine.signal);
    } finally {
      this.end();
    }
  }

  /** An engine that has started goes on to report what it has found so far. */
  stop(): void {
    if (this.hasRun) this.program.stop();
    else this.end();
  }

  end(): void {
    this.program.stop();
    this.engine.abort();
  }
}
