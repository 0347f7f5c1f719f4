// Runs a Node program on one case. Each case has a new worker, since a program may change globals.

import { expose } from "comlink";
import type { Ending, Task } from "../../engine/types";
import { Unsupported, isStackOverflow } from "../errors";
import { type Crash, type Outcome, Streams, exited } from "../streams";
import { EventLoop } from "./loop";
import { nodeGlobals } from "./node";

const SHOWN_FRAMES = 10;

let body: string;
/** The way to the page, which frame.ts passes on. */
let page: MessagePort;

/** WebKit leaves the lines of evaluated code out of the stack, but tells where the error was made. */
type WebKitError = Partial<Error> & { line?: number; sourceURL?: string };

/** Unwinds a program that has called `process.exit`. */
class Exit extends Error {}

/** The error, and those frames of its stack that are in the program, as Node prints them in any browser. */
function described(error: unknown): string {
  const { stack = "", line, sourceURL = "solution.js" } = (error instanceof Error ? error : {}) as WebKitError;
  const frames = stack.matchAll(/(?:([\w$.]+)(?: \(|@))?(solution\.js:\d+:\d+)/g);
  const lines = Array.from(frames, ([, name = "<anonymous>", place]) => `    at ${name} (${place})`);
  if (lines.length === 0 && line && sourceURL === "solution.js") lines.push(`    at <anonymous> (solution.js:${line})`);
  return [String(error), ...lines.slice(0, SHOWN_FRAMES)].join("\n");
}

/** Lets a program use as its own variables the names that a worker has and Node does not. */
function freeNames(): void {
  for (const name of ["name", "location", "origin", "self", "close", "caches", "fonts"]) {
    Object.defineProperty(globalThis, name, { value: undefined, writable: true });
  }
}

const api = {
  prepare(functionBody: string): void {
    body = functionBody;
  },

  run: (task: Task): Promise<Outcome> =>
    new Promise((resolve, reject) => {
      const streams = new Streams(task, page);
      const end = (ending: Ending<Crash>): void => resolve({ ...streams.outcome(ending), isSpent: true });
      const fail = (error: unknown): void => {
        if (error instanceof Unsupported) return reject(error);
        streams.stderr(described(error));
        end(isStackOverflow(error) ? { kind: "stack-limit" } : exited(1));
      };
      let isExiting = false;
      const exit = (code = globals.process.exitCode): never => {
        if (!isExiting) {
          isExiting = true;
          globals.process.emit("exit", code);
        }
        end(exited(Number(code)));
        throw new Exit();
      };
      const loop = new EventLoop(fail);
      const globals = nodeGlobals(streams, loop, exit);
      addEventListener("error", (event) => (event.preventDefault(), fail(event.error)));
      addEventListener("unhandledrejection", (event) => (event.preventDefault(), fail(event.reason)));
      const timers = loop.timers();
      freeNames();
      Object.assign(globalThis, globals, timers);
      const main = (0, eval)(`(function () { ${body}\n})\n//# sourceURL=solution.js`) as () => void;
      // A rejection that nobody handles is reported in a task of its own, so the exit waits a turn.
      loop.run(main, () => loop.run(() => {}, exit));
    }),
};

export type JavaScriptApi = typeof api;
addEventListener("message", ({ ports: [port] }) => expose(api, (page = port)), { once: true });
