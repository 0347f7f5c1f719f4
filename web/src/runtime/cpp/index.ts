import { proxy } from "comlink";
import { Thread } from "../../thread";
import { type Build, CompileError, type RunApi } from "../language";
import type { CompilerApi } from "./compiler";
import type { CppApi } from "./worker";

/** The last source and its program, so that a test with other settings needs no new build. */
let last: { source: string; compiled: WebAssembly.Module | string } | undefined;

export const build: Build = async (source, site) => {
  if (last?.source !== source) {
    const compiler = site.own(new Thread<CompilerApi>("cpp-compiler.js"));
    last = { source, compiled: await compiler.call((clang) => clang.compile(source, proxy(site.onStatus))) };
    compiler.end();
  }
  const { compiled } = last;
  if (typeof compiled === "string") throw new CompileError(compiled);
  const start = async (): Promise<Thread<RunApi>> => {
    const thread = site.own(new Thread<CppApi>("cpp-worker.js"));
    await thread.call((worker) => worker.prepare(compiled, source));
    return thread;
  };
  return { start };
};
