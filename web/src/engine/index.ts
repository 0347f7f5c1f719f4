// The engine as the page uses it. Reading and single moves are quick, and run on the page's thread.

import { proxy } from "comlink";
import instantiate, { chooseLanguage } from "../../generated/engine.js";
import { Thread } from "../thread";
import { language } from "../words/language";
import type { Kind, Runner, Settings, Solution, Verdict } from "./types";
import type { EngineApi } from "./worker";

export { read, swap, write } from "../../generated/engine.js";

const WORKER = "engine-worker.js";
let module: WebAssembly.Module;

export async function loadEngine(): Promise<void> {
  const response = await fetch("engine.wasm");
  if (!response.ok) throw new Error(`engine.wasm: HTTP ${response.status}`);
  // Streaming would need the server to know the file's type.
  module = await WebAssembly.compile(await response.arrayBuffer());
  await instantiate({ module_or_path: module });
  chooseLanguage(language);
}

/** Answers one case at a time: a new one ends the search for the last. */
export class Solver {
  private idle?: Thread<EngineApi>;
  private busy?: Thread<EngineApi>;

  async solve(kind: Kind, text: string): Promise<Solution> {
    this.stop();
    const thread = this.idle ?? new Thread<EngineApi>(WORKER);
    [this.busy, this.idle] = [thread, undefined];
    const solution = await thread.call((engine) => engine.solve({ module, language }, kind, text));
    if (this.busy === thread) [this.busy, this.idle] = [undefined, thread];
    return solution;
  }

  stop(): void {
    this.busy?.end();
    this.busy = undefined;
  }
}

/** Runs `chainfall stress`, with `runner` in place of a process. The signal ends it with no verdict. */
export async function stress(settings: Settings, runner: Runner, signal: AbortSignal): Promise<Verdict> {
  const thread = new Thread<EngineApi>(WORKER);
  signal.addEventListener("abort", () => thread.end());
  try {
    return await thread.call((engine) => engine.test({ module, language }, settings, proxy(runner)));
  } finally {
    thread.end();
  }
}
