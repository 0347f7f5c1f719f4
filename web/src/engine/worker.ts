// The engine's slow work, off the page's thread.

import { expose } from "comlink";
import instantiate, { chooseLanguage, solve } from "../../generated/engine.js";
import { type Exports, test } from "./host";
import type { Kind, Runner, Settings, Solution, Verdict } from "./types";

interface Setup {
  module: WebAssembly.Module;
  language: string;
}

async function start({ module, language }: Setup): Promise<Exports> {
  const exports = await instantiate({ module_or_path: module });
  chooseLanguage(language);
  return exports as unknown as Exports;
}

const api = {
  async solve(setup: Setup, kind: Kind, text: string): Promise<Solution> {
    await start(setup);
    return solve(kind, text);
  },

  async test(setup: Setup, settings: Settings, runner: Runner): Promise<Verdict> {
    return test(await start(setup), settings, runner);
  },
};

export type EngineApi = typeof api;
expose(api);
