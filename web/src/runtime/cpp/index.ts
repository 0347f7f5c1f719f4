import { proxy } from "comlink";
import { Thread } from "../../thread";
import { say } from "../../words";
import { CompileError, Unsupported } from "../errors";
import type { Build, RunApi } from "../language";
import type { Compiled, CompilerApi } from "./compiler";
import type { CppApi } from "./worker";

/** The last source and its program, so that a test with other settings needs no new build. */
let last: { source: string; compiled: Compiled } | undefined;

export const build: Build = async (source, site) => {
  if (last?.source !== source) {
    const compiler = site.own(new Thread<CompilerApi>("cpp-compiler.js"));
    last = { source, compiled: await compiler.call((clang) => clang.compile(source, proxy(site.onStage))) };
    compiler.end();
  }
  const { module, message, renamed } = last.compiled;
  if (!module) {
    const [, header] = /fatal error: '(.*)' file not found/.exec(message) ?? [];
    if (header) throw new Unsupported(header);
    throw new CompileError(message);
  }
  const start = async (): Promise<Thread<RunApi>> => {
    const thread = site.own(new Thread<CppApi>("cpp-worker.js"));
    await thread.call((worker) => worker.prepare(module, source));
    return thread;
  };
  return { start, warning: renamed.length > 0 ? say("cpp-renamed", { names: renamed.join(", ") }) : undefined };
};
