// Runs a compiled C++ program under WASI, in a new instance for each case.

import { ConsoleStdout, type Fd, File, OpenFile, PreopenDirectory, WASI, wasi } from "@bjorn3/browser_wasi_shim";
import { expose } from "comlink";
import type { Ending, Task } from "../../engine/types";
import { messageOf } from "../../thread";
import { type Outcome, Streams, Unsupported, exited } from "../streams";
import { type HOST_FUNCTIONS, MEMORY_MIB } from "./limits";

let program: WebAssembly.Module;
let hasCatch: boolean;

class Thrown extends Error {}

class Stdin extends OpenFile {
  constructor(private readonly streams: Streams) {
    super(new File(streams.input));
  }

  override fd_read(size: number): { ret: number; data: Uint8Array } {
    this.streams.onStdinRead();
    return super.fd_read(size);
  }
}

/** A folder in which every file is the input, an output, or missing. */
class Folder extends PreopenDirectory {
  constructor(private readonly streams: Streams) {
    super("/", new Map());
  }

  override path_open(_lookup: number, name: string, flags: number): { ret: number; fd_obj: Fd | null } {
    if (flags & wasi.OFLAGS_CREAT) return { ret: 0, fd_obj: new ConsoleStdout(this.streams.create(name)) };
    if (this.streams.holdsInput(name)) return { ret: 0, fd_obj: new OpenFile(new File(this.streams.input)) };
    return { ret: wasi.ERRNO_NOENT, fd_obj: null };
  }
}

function raise(): never {
  throw new Thrown();
}

const env: Record<(typeof HOST_FUNCTIONS)[number], () => number> = {
  // For `system("pause")`, which also fails on a judge.
  system: () => 127,
  __cxa_allocate_exception: raise,
  __cxa_throw: raise,
  __cxa_rethrow: raise,
};

function crash(error: unknown, memory: WebAssembly.Memory): Ending {
  const crashed = (how: string): Ending => ({ kind: "crashed", how });
  if (error instanceof Thrown) {
    if (hasCatch) throw new Unsupported("The program throws an exception, which the browser's C++ cannot catch.");
    return crashed("throws an exception");
  }
  // A container that doubles its size fails well short of the limit.
  const isFull = memory.buffer.byteLength > (MEMORY_MIB << 20) / 2;
  if (isFull && messageOf(error).includes("unreachable")) return { kind: "out-of-memory", mib: MEMORY_MIB / 2 };
  if (!(error instanceof WebAssembly.RuntimeError)) return crashed("overflows its stack");
  if (error.message.includes("unreachable")) {
    return crashed("aborts, or does what C++ leaves undefined, such as ending a function without its `return`");
  }
  return crashed(`is stopped: ${error.message}`);
}

const api = {
  prepare(module: WebAssembly.Module, source: string): void {
    [program, hasCatch] = [module, /\bcatch\s*\(/.test(source)];
  },

  async run(task: Task): Promise<Outcome> {
    const streams = new Streams(task);
    const stdin = new Stdin(streams);
    const files = [stdin, new ConsoleStdout(streams.stdout), new ConsoleStdout(streams.stderr), new Folder(streams)];
    const system = new WASI(["solution"], [], files, { debug: false });
    const instance = await WebAssembly.instantiate(program, { wasi_snapshot_preview1: system.wasiImport, env });
    const exports = instance.exports as { memory: WebAssembly.Memory; _start: () => void };
    let ending;
    try {
      ending = exited(system.start({ exports }));
    } catch (error) {
      ending = crash(error, exports.memory);
    }
    return streams.outcome(ending);
  },
};

export type CppApi = typeof api;
expose(api);
