// Compiles C++ to WebAssembly, with Clang compiled to WebAssembly.

import type * as Clang from "@yowasp/clang";
import { expose } from "comlink";
import { NotLoaded } from "../../thread";
import type { OnStage } from "../language";
import { HOST_FUNCTIONS, MEMORY_MIB, STACK_BYTES } from "./limits";
import { SOURCE, clashesIn, mayLackHeader, mended } from "./mends";
import header from "../../../../src/program/stdc++.h";

/** Judges offer several, so each is tried until one builds. */
const DIALECTS = ["gnu++17", "gnu++23", "gnu++11"];
/** One mend can uncover the need for another, up to this many builds for a dialect. */
const MOST_ROUNDS = 5;

const OPTIONS = [
  "-O2",
  "-DONLINE_JUDGE",
  "-D_GNU_SOURCE",
  "-Iinclude",
  "-fno-color-diagnostics",
  "-ferror-limit=5",
  // Clang refuses some things at which GCC only warns, such as `register` and narrowing.
  "-Wno-everything",
  "-Wformat",
  "-fdiagnostics-parseable-fixits",
  // The library cannot unwind. This way `try` compiles, and only a `throw` that happens is a problem.
  "-fignore-exceptions",
  ...["RANDOM_SHUFFLE", "BINDERS", "UNARY_BINARY_FUNCTION"].map((name) => `-D_LIBCPP_ENABLE_CXX17_REMOVED_${name}`),
  ...["PROCESS_CLOCKS", "MMAN"].map((name) => `-D_WASI_EMULATED_${name}`),
  ...["process-clocks", "mman"].map((name) => `-lwasi-emulated-${name}`),
  "-lc-printscan-long-double",
  "-Wl,--allow-undefined-file=host-functions",
  // With the stack below the data, an overflow traps and corrupts nothing.
  `-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--max-memory=${MEMORY_MIB << 20}`,
  // These tell an abort and a full stack from the other traps, which each browser words in its own way.
  "-Wl,--wrap=abort,--export=__stack_pointer",
];

const FILES = {
  // Templates include the headers of x86 without using them.
  include: { bits: { "stdc++.h": header }, "immintrin.h": "", "x86intrin.h": "" },
  "host-functions": HOST_FUNCTIONS.join("\n"),
};

export interface Compiled {
  module?: WebAssembly.Module;
  /** What the compiler said of the source as it was written. */
  message: string;
  /** The names that were changed to make it build. */
  renamed: string[];
}

const api = {
  async compile(written: string, onStage: OnStage): Promise<Compiled> {
    const clang = await load(onStage);
    const renamed = new Set<string>();
    let source = written;
    let first: string | undefined;
    let headers: string[] = [];
    for (const dialect of DIALECTS) {
      onStage({ kind: "compiling", dialect: dialect.replace("gnu", "C") });
      for (let round = 1; ; round++) {
        const { bytes, message } = await run(clang, source, [`-std=${dialect}`, ...headers]);
        first ??= message.replace(/^fix-it:.*\n/gm, "");
        const next = round < MOST_ROUNDS ? mended(source, message) : source;
        if (next !== source) {
          source = next;
          for (const name of clashesIn(message)) renamed.add(name);
        } else if (bytes) {
          return { module: await WebAssembly.compile(bytes), message: first, renamed: [...renamed] };
        } else if (headers.length === 0 && mayLackHeader(message) && !source.includes("bits/stdc++.h")) {
          headers = ["-include", "bits/stdc++.h"];
        } else {
          break;
        }
      }
    }
    return { message: first ?? "", renamed: [] };
  },
};

async function run(
  clang: typeof Clang,
  source: string,
  options: string[],
): Promise<{ bytes?: Uint8Array<ArrayBuffer>; message: string }> {
  const decoder = new TextDecoder();
  let message = "";
  const stderr = (bytes: Uint8Array | null): void => {
    if (bytes) message += decoder.decode(bytes, { stream: true });
  };
  const words = [...options, SOURCE, ...OPTIONS, "-o", "solution.wasm"];
  try {
    const files = { ...FILES, [SOURCE]: source };
    const made = await clang.commands["clang++"](words, files, { stderr, stdout: stderr, decodeASCII: false });
    return { bytes: made?.["solution.wasm"] as Uint8Array<ArrayBuffer>, message };
  } catch (error) {
    if (!(error instanceof clang.Exit)) throw error;
    return { message };
  }
}

async function load(onStage: OnStage): Promise<typeof Clang> {
  const fetchProgress: Clang.ProgressCallback = ({ doneLength: done, totalLength: total }) =>
    onStage(done < total ? { kind: "loading", done, total } : { kind: "starting" });
  try {
    const clang = (await import(new URL("cpp/bundle.js", location.href).href)) as typeof Clang;
    await clang.runLLVM(undefined, {}, { fetchProgress });
    return clang;
  } catch (cause) {
    throw new NotLoaded("cpp/bundle.js", { cause });
  }
}

export type CompilerApi = typeof api;
expose(api);
