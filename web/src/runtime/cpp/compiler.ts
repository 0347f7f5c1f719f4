// Compiles C++ to WebAssembly, with Clang compiled to WebAssembly.

import type * as Clang from "@yowasp/clang";
import { expose } from "comlink";
import { type OnStatus, downloading } from "../language";
import { HOST_FUNCTIONS, MEMORY_MIB } from "./limits";
import header from "./stdc++.h";

const SOURCE = "solution.cpp";
/** Judges offer several, so each is tried until one builds. */
const DIALECTS = ["gnu++17", "gnu++23", "gnu++11"];

const OPTIONS = [
  "-O2",
  "-DONLINE_JUDGE",
  "-Iinclude",
  "-fno-color-diagnostics",
  "-ferror-limit=5",
  // Clang refuses some things at which GCC only warns, such as `register` and narrowing.
  "-Wno-everything",
  // The library cannot unwind. This way `try` compiles, and only a `throw` that happens is a problem.
  "-fignore-exceptions",
  "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
  ...["PROCESS_CLOCKS", "MMAN"].map((name) => `-D_WASI_EMULATED_${name}`),
  ...["process-clocks", "mman"].map((name) => `-lwasi-emulated-${name}`),
  "-lc-printscan-long-double",
  "-Wl,--allow-undefined-file=host-functions",
  // With the stack below the data, an overflow traps and corrupts nothing.
  `-Wl,--stack-first,-z,stack-size=${64 << 20},--max-memory=${MEMORY_MIB << 20}`,
];

const api = {
  /** Returns the program, or the compiler's message. */
  async compile(source: string, onStatus: OnStatus): Promise<WebAssembly.Module | string> {
    const clang = await load(onStatus);
    const files = {
      // GCC lets `main` leave out its type.
      [SOURCE]: source.replace(/(?<=^|[;}>][ \t]*\n\s*)main(?=\s*\()/, "int main"),
      include: { bits: { "stdc++.h": header } },
      "host-functions": HOST_FUNCTIONS.join("\n"),
    };
    let first: string | undefined;
    for (const dialect of DIALECTS) {
      onStatus(`Compiling as ${dialect.replace("gnu", "C")}`);
      const decoder = new TextDecoder();
      let message = "";
      const stderr = (bytes: Uint8Array | null): void => {
        if (bytes) message += decoder.decode(bytes, { stream: true });
      };
      const words = [`-std=${dialect}`, SOURCE, ...OPTIONS, "-o", "solution.wasm"];
      try {
        const made = await clang.commands["clang++"](words, files, { stderr, stdout: stderr, decodeASCII: false });
        return await WebAssembly.compile(made?.["solution.wasm"] as Uint8Array<ArrayBuffer>);
      } catch (error) {
        if (!(error instanceof clang.Exit)) throw error;
        first ??= message;
      }
    }
    return first ?? "";
  },
};

async function load(onStatus: OnStatus): Promise<typeof Clang> {
  const fetchProgress: Clang.ProgressCallback = ({ doneLength, totalLength }) =>
    onStatus(...downloading("the C++ compiler", doneLength, totalLength));
  try {
    const clang = (await import(new URL("cpp/bundle.js", location.href).href)) as typeof Clang;
    await clang.runLLVM(undefined, {}, { fetchProgress });
    return clang;
  } catch (cause) {
    throw new Error("The C++ compiler could not be loaded. Check the connection, and try again.", { cause });
  }
}

export type CompilerApi = typeof api;
expose(api);
