// Runs Python under Pyodide.

import { expose } from "comlink";
import type { PyodideAPI, loadPyodide } from "pyodide";
import type { Task } from "../../engine/types";
import { NotLoaded, messageOf } from "../../thread";
import { Unsupported, isStackOverflow } from "../errors";
import type { OnStage } from "../language";
import { type Outcome, Streams, exited } from "../streams";
import harness from "./harness.py";
import watcher from "../../../../src/program/watch/watch.py";

const FOLDER = new URL("python/", location.href).href;
const SIGINT = 2;

let run: (task: Task, streams: Streams) => number | string | undefined;
let streams: Streams | undefined;

/**
 * Raises KeyboardInterrupt at a deadline, which saves loading Python again after each time-out.
 * Python polls element 0 of what it takes for shared memory.
 */
const alarm = {
  deadline: Infinity,
  hasRung: false,
  polls: 0,
  get 0(): number {
    // Reading the clock at every poll would slow the program.
    if (++this.polls % 256 !== 0 || performance.now() < this.deadline) return 0;
    [this.deadline, this.hasRung] = [Infinity, true];
    return SIGINT;
  },
  set 0(_cleared: number) {},
};

/** Loads Pyodide. It reports no progress itself, so its downloads are counted on their way in. */
async function load(onStage: OnStage): Promise<PyodideAPI> {
  const large = Object.entries(PYTHON_FILES).filter(([name]) => !name.endsWith(".mjs"));
  const total = large.reduce((sum, [, size]) => sum + size, 0);
  let done = 0;
  const count = (chunk: Uint8Array, next: TransformStreamDefaultController<Uint8Array>): void => {
    done += chunk.length;
    onStage(done < total ? { kind: "loading", done, total } : { kind: "starting" });
    next.enqueue(chunk);
  };
  const plainFetch = fetch;
  // Pyodide only logs a download that fails, and then waits for ever.
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(new NotLoaded(FOLDER));
    globalThis.fetch = async (...request) => {
      const { ok, body } = await plainFetch(...request).catch(() => Response.error());
      const counted = new TransformStream({ transform: count });
      if (ok && body) body.pipeTo(counted.writable).catch(fail);
      else fail();
      // Of the files, only the module's type matters, and not every server knows it.
      return new Response(counted.readable, { headers: { "Content-Type": "application/wasm" } });
    };
    (import(`${FOLDER}pyodide.mjs`) as Promise<{ loadPyodide: typeof loadPyodide }>)
      .then(({ loadPyodide }) => loadPyodide({ indexURL: FOLDER, env: { ONLINE_JUDGE: "1" } }))
      .then(resolve, fail);
  });
}

const api = {
  /** Returns the syntax error, if there is one. */
  async prepare(source: string, onStage: OnStage): Promise<string | undefined> {
    const python = await load(onStage);
    python.setStdout({ write: (bytes) => (streams?.stdout(bytes), bytes.length) });
    python.setStderr({ write: (bytes) => (streams?.stderr(bytes), bytes.length) });
    const globals = python.toPy({ source, watcher, __name__: "harness" }) as typeof python.globals;
    python.runPython(harness, { globals, filename: "<harness>" });
    const error = python.runPython("syntax_error(source)", { globals }) as string | undefined;
    if (error) return error;
    run = python.runPython("Solution(source, watcher).run", { globals }) as typeof run;
    python.setInterruptBuffer(alarm as unknown as Uint8Array);
    return undefined;
  },

  run(task: Task): Outcome {
    streams = new Streams(task);
    [alarm.deadline, alarm.hasRung] = [performance.now() + 1000 * task.seconds, false];
    let code;
    try {
      code = run(task, streams);
    } catch (error) {
      if (isStackOverflow(error)) {
        const outcome = streams.outcome({ kind: "stack-limit" });
        // Pyodide prints its last traceback on the standard output.
        const [stdout, trace = ""] = outcome.stdout.split("Stack (most recent call first):");
        return { ...outcome, stdout, stderr: trace, isSpent: true };
      }
      if (!alarm.hasRung) {
        const isFatal = !(error instanceof Error && error.name === "PythonError");
        streams.stderr(messageOf(error));
        return { ...streams.outcome(exited(1)), isSpent: isFatal };
      }
    } finally {
      alarm.deadline = Infinity;
    }
    if (typeof code === "string") throw new Unsupported(code);
    if (alarm.hasRung) return streams.outcome({ kind: "timed-out" });
    return streams.outcome(code === undefined ? { kind: "stack-limit" } : exited(code));
  },
};

export type PythonApi = typeof api;
expose(api);
