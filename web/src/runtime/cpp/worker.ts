// Runs a compiled C++ program under WASI, in a new instance for each case.

import { ConsoleStdout, type Fd, File, OpenFile, PreopenDirectory, WASI, wasi } from "@bjorn3/browser_wasi_shim";
import { expose } from "comlink";
import type { Ending, Task } from "../../engine/types";
import { Unsupported, isStackOverflow } from "../errors";
import { type Crash, type Outcome, Streams, exited } from "../streams";
import { type HOST_FUNCTIONS, MEMORY_MIB, STACK_BYTES } from "./limits";

interface Exports {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  _start: () => void;
}

let program: WebAssembly.Module;
let hasCatch: boolean;

class Thrown extends Error {}
class Aborted extends Error {}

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
  __wrap_abort: () => {
    throw new Aborted();
  },
  __cxa_allocate_exception: raise,
  __cxa_throw: raise,
  __cxa_rethrow: raise,
};

function crash(error: unknown, exports: Exports, streams: Streams): Ending<Crash> {
  // Calls are on the browser's stack. Local arrays are on one in memory, which grows down past address 0.
  const stackPointer = (exports.__stack_pointer.value as number) >>> 0;
  if (isStackOverflow(error) || stackPointer > STACK_BYTES || stackPointer === 0) return { kind: "stack-limit" };
  if (error instanceof Thrown) {
    if (hasCatch) throw new Unsupported("try/catch");
    return { kind: "crashed", how: "exception" };
  }
  // A container that doubles its size fails well short of the limit.
  if (exports.memory.buffer.byteLength > (MEMORY_MIB << 20) / 2) return { kind: "out-of-memory", mib: MEMORY_MIB / 2 };
  if (error instanceof Aborted) return { kind: "crashed", how: "abort" };
  streams.stderr(String(error));
  return { kind: "crashed", how: "trap" };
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
    const exports = instance.exports as unknown as Exports;
    let ending;
    try {
      ending = exited(system.start({ exports }));
    } catch (error) {
      ending = crash(error, exports, streams);
    }
    const outcome = streams.outcome(ending);
    // A failed `assert` prints (FILE: FUNCTION: LINE), and a report knows a line as (FILE:LINE).
    return { ...outcome, stderr: outcome.stderr.replace(/\((solution\.cpp): \S+: (\d+)\)/, "($1:$2)") };
  },
};

export type CppApi = typeof api;
expose(api);
