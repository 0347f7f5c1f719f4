// The engine's slow work, off the page's thread.

import { expose } from "comlink";
import instantiate, { solve } from "../../generated/engine.js";
import { type Exports, test } from "./host";
import type { Rules, Runner, Settings, Solution, Verdict } from "./types";

const api = {
  async solve(module: WebAssembly.Module, rules: Rules, text: string): Promise<Solution> {
    await instantiate({ module_or_path: module });
    return solve(rules, text);
  },

  async test(module: WebAssembly.Module, settings: Settings, runner: Runner): Promise<Verdict> {
    const exports = await instantiate({ module_or_path: module });
    return test(exports as unknown as Exports, settings, runner);
  },
};

export type EngineApi = typeof api;
expose(api);
