import { proxy } from "comlink";
import { Thread } from "../../thread";
import { CompileError } from "../errors";
import type { Build, RunApi } from "../language";
import type { PythonApi } from "./worker";

export const build: Build = (source, site) => {
  const start = async (): Promise<Thread<RunApi>> => {
    const thread = site.own(new Thread<PythonApi>("python-worker.js"));
    const error = await thread.call((python) => python.prepare(source, proxy(site.onStage)));
    if (error) throw new CompileError(error);
    return thread;
  };
  return Promise.resolve({ start, graceSeconds: 1 });
};
