// The part of Node that contest solutions use.

import { Buffer } from "buffer";
import events from "events";
import { Unsupported } from "../errors";
import type { Sink, Streams } from "../streams";
import { format } from "./format";
import { Lines, Readable } from "./input";
import type { EventLoop } from "./loop";

const SCRIPT = "/solution.js";
/** The descriptor of any file that is open for reading. */
const INPUT_FILE = 4;

type Data = string | Uint8Array;
type Encoding = string | { encoding?: string | null } | null;
type Callback = (error?: unknown, data?: Data) => void;

function writable(fd: number, sink: Sink, loop: EventLoop): events.EventEmitter & { write(data: Data): boolean } {
  const write = (data: Data, ...rest: unknown[]): boolean => {
    if (typeof data !== "string" && !(data instanceof Uint8Array)) {
      throw new TypeError(`write takes a string or a Buffer, not ${typeof data}`);
    }
    sink(data);
    const done = rest.at(-1);
    if (typeof done === "function") loop.later(done as () => void);
    return true;
  };
  const end = (data: Data = "", ...rest: unknown[]): boolean => write(data, ...rest);
  return Object.assign(new events.EventEmitter(), { fd, write, end });
}

function fileSystem(streams: Streams, loop: EventLoop) {
  const input = Buffer.from(streams.input);
  let position = 0;
  const take = (fd: number, most = Infinity): Buffer => {
    if (fd !== INPUT_FILE) streams.onStdinRead();
    const start = position;
    position = Math.min(start + most, input.length);
    return input.slice(start, position);
  };
  const contents = (file: string | number): Buffer => {
    if (typeof file === "number") return take(file);
    if (streams.holdsInput(String(file))) return input;
    throw Object.assign(new Error(`ENOENT: no such file or directory, open '${file}'`), { code: "ENOENT" });
  };
  const sink = (file: string | number): Sink =>
    typeof file === "number" ? (file === 2 ? streams.stderr : streams.stdout) : streams.create(file);
  const readFileSync = (file: string | number, options?: Encoding): Data =>
    (typeof options === "string" ? options : options?.encoding) ? contents(file).toString() : contents(file);
  const writeFileSync = (file: string | number, data: Data): number => (sink(file)(data), data.length);
  const promises = {
    readFile: (file: string | number, options?: Encoding) => Promise.resolve().then(() => readFileSync(file, options)),
    writeFile: (file: string | number, data: Data) => Promise.resolve(void writeFileSync(file, data)),
  };
  return {
    promises,
    readFileSync,
    writeFileSync,
    appendFileSync: writeFileSync,
    writeSync: writeFileSync,
    existsSync: (file: string) => streams.holdsInput(file),
    openSync: (file: string, flags = "r") => (flags === "r" ? (contents(file), INPUT_FILE) : file),
    closeSync: () => {},
    fstatSync: () => ({ size: input.length }),
    readSync: (fd: number, into: Uint8Array, offset = 0, length = into.length - offset) => {
      const chunk = take(fd, length);
      into.set(chunk, offset);
      return chunk.length;
    },
    readFile: (file: string | number, ...rest: unknown[]) => {
      const done = rest.pop() as Callback;
      promises.readFile(file, rest[0] as Encoding).then((data) => loop.later(() => done(null, data)), done);
    },
    createReadStream: (file: string) => new Readable(loop, () => contents(file)),
    createWriteStream: (file: string) => writable(3, sink(file), loop),
  };
}

/** A module that refuses to judge a program which calls what is not here, since Node would run it. */
function partial<T extends object>(name: string, members: T): T {
  const get = (target: T, key: string | symbol, whole: unknown): unknown => {
    if (key === "default") return whole;
    if (key in target || typeof key === "symbol" || key === "then") return Reflect.get(target, key);
    return () => {
      throw new Unsupported(`${name}.${key}`);
    };
  };
  return new Proxy(members, { get });
}

function ok(value: unknown, message = "assertion failed"): void {
  if (!value) throw new Error(message);
}

const strictEqual = (a: unknown, b: unknown, message?: string): void => ok(Object.is(a, b), message);
const equal = (a: unknown, b: unknown, message?: string): void => ok(a == b, message);

/** Node's globals, for one run. */
export function nodeGlobals(streams: Streams, loop: EventLoop, exit: (code?: number) => never) {
  const fs = fileSystem(streams, loop);
  const nanoseconds = (): bigint => BigInt(Math.round(performance.now() * 1e6));
  const process = Object.assign(new events.EventEmitter(), {
    stdin: new Readable(loop, () => fs.readFileSync(0) as Buffer),
    stdout: writable(1, streams.stdout, loop),
    stderr: writable(2, streams.stderr, loop),
    exit,
    exitCode: 0,
    platform: "linux",
    argv: ["node", SCRIPT],
    env: { ONLINE_JUDGE: "1" },
    cwd: () => ".",
    uptime: () => performance.now() / 1000,
    hrtime: Object.assign(() => [Number(nanoseconds() / 10n ** 9n), Number(nanoseconds() % 10n ** 9n)], {
      bigint: nanoseconds,
    }),
    nextTick: (task: (...values: unknown[]) => void, ...values: unknown[]) => queueMicrotask(() => task(...values)),
  });
  const print = (sink: Sink) => (...values: unknown[]) => sink(`${format(...values)}\n`);
  const [log, error] = [print(streams.stdout), print(streams.stderr)];
  const timeEnd = (label = "default"): void => log(`${label}: ${performance.now().toFixed(3)}ms`);
  const console = { log, info: log, debug: log, table: log, dir: log, error, warn: error, trace: error };

  const createInterface = (options: Readable | { input: Readable; output?: typeof process.stdout }): Lines =>
    options instanceof Readable ? new Lines(options) : new Lines(options.input, options.output);
  const join = (...parts: string[]): string => parts.filter((part) => part !== ".").join("/") || ".";
  const modules: Record<string, object> = {
    assert: Object.assign(ok.bind(null), { ok, equal, strictEqual }),
    "assert/strict": Object.assign(ok.bind(null), { ok, equal: strictEqual, strictEqual }),
    buffer: { Buffer },
    console,
    events,
    fs,
    "fs/promises": fs.promises,
    module: { createRequire: () => require },
    os: { EOL: "\n" },
    path: { join, resolve: join, dirname: () => ".", sep: "/" },
    perf_hooks: { performance },
    process,
    readline: { createInterface },
    "readline/promises": { createInterface },
    url: { fileURLToPath: () => SCRIPT, pathToFileURL: () => new URL(`file://${SCRIPT}`) },
    util: { format },
  };
  const require = (id: string): object => {
    const name = id.replace(/^node:/, "");
    // Editors add imports that are never used, so an unknown module fails only when it is called.
    return partial(name, Object.hasOwn(modules, name) ? modules[name] : {});
  };
  const module = { exports: {} };
  return {
    process: partial("process", process),
    console: partial("console", { ...console, time: () => {}, timeEnd, assert: () => {} }),
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    global: globalThis,
    Buffer,
    __dirname: ".",
    __filename: SCRIPT,
    // script.ts puts this in place of a dynamic `import`.
    __import: (id: string) => Promise.resolve(require(id)),
  };
}
