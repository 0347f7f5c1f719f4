import { proxy } from "comlink";
import { Thread } from "../../thread";
import { type Build, CompileError, type RunApi } from "../language";
import { Unsupported } from "../streams";
import type { Compiled, CompilerApi } from "./compiler";
import type { CppApi } from "./worker";

/** The last source and its program, so that a test with other settings needs no new build. */
let last: { source: string; compiled: Compiled } | undefined;

export const build: Build = async (source, site) => {
  if (last?.source !== source) {
    const compiler = site.own(new Thread<CompilerApi>("cpp-compiler.js"));
    last = { source, compiled: await compiler.call((clang) => clang.compile(source, proxy(site.onStatus))) };
    compiler.end();
  }
  const { module, message, renamed } = last.compiled;
  if (!module) {
    const [, header] = /fatal error: '(.*)' file not found/.exec(message) ?? [];
    if (header) throw new Unsupported(`The program includes ${header}, which the browser's C++ does not have.`);
    throw new CompileError(message);
  }
  const start = async (): Promise<Thread<RunApi>> => {
    const thread = site.own(new Thread<CppApi>("cpp-worker.js"));
    await thread.call((worker) => worker.prepare(module, source));
    return thread;
  };
  const note = `The C++ library here also has ${renamed.join(", ")}, so yours were renamed. A judge whose library has them would not build it.`;
  return { start, note: renamed.length > 0 ? note : undefined };
};
