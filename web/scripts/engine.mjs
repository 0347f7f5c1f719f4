// Builds the WebAssembly module and its bindings into generated/.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";

const TARGET = "wasm32-unknown-unknown";
const web = resolve(import.meta.dirname, "..");
const built = join(resolve(process.env.CARGO_TARGET_DIR ?? join(web, "../target")), "web");

const PROJECT = ["--locked", "--manifest-path", "engine/Cargo.toml", "--target-dir", built];

/** Code that is never on the stack during a run. Asyncify leaves it alone, so it stays small and fast. */
const NEVER_PAUSED = {
  chainfall: "lanes fast reference oracle model format render words cases::puyo cases::mayan judging::report judging::own_play",
  core: "slice::sort fmt ptr",
  alloc: "raw_vec",
};

export const MODULE = join(web, "generated/engine.wasm");

/** @type {(program: string, args: string[], variables?: Record<string, string>) => void} */
function run(program, args, variables) {
  execFileSync(program, args, { cwd: web, stdio: "inherit", env: { ...process.env, ...variables } });
}

function ensureTarget() {
  const asked = spawnSync("rustc", ["--print", "target-libdir", "--target", TARGET], { encoding: "utf8" });
  if (asked.error) throw new Error("building the playground needs Rust, and there is no rustc on the PATH");
  if (existsSync(asked.stdout.trim())) return;
  if (spawnSync("rustup", ["target", "add", TARGET], { stdio: "inherit" }).status === 0) return;
  throw new Error(
    `this Rust lacks the ${TARGET} target, and rustup could not add it. Put a Rust that has it ` +
      `on the PATH, such as conda-forge's packages rust and rust-std-${TARGET}.`,
  );
}

/**
 * Patterns for the functions of those modules, and for the methods of their types. A name starts
 * as `crate[hash]::module::`, or without the hash in an older standard library. A `*` for the hash
 * would also match a generic function that only has such a name among its arguments.
 * @param {string} names a text that has the names of all functions
 */
export function neverPaused(names) {
  return Object.entries(NEVER_PAUSED).flatMap(([crate, modules]) => {
    const spellings = new Set(names.match(new RegExp(`${crate}(\\[[0-9a-f]+\\])?(?=::)`, "g")));
    const paths = [...spellings].flatMap((spelling) => modules.split(" ").map((module) => `${spelling}::${module}`));
    return paths.flatMap((path) => [`${path}::*`, `<${path}::*>::*`]);
  });
}

export function buildEngine() {
  ensureTarget();
  // Asyncify cannot set a reference aside, so the bindings must use none. It also needs names,
  // which are asked for in the form that Rust uses from 1.97, so that every version gives the same.
  const flags = ["-Ctarget-feature=-reference-types", "-Clink-arg=--keep-section=name", "-Csymbol-mangling-version=v0"];
  run("cargo", ["build", ...PROJECT, "--release", "--target", TARGET], { CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") });
  const compiled = join(built, TARGET, "release/chainfall_web.wasm");
  const made = statSync(MODULE, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if ([compiled, import.meta.filename].every((file) => statSync(file).mtimeMs < made)) return;

  run("cargo", ["run", ...PROJECT, "--package", "bindgen", "--", compiled, "generated"]);
  const features = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];
  const names = readFileSync(join(web, "generated/engine_bg.wasm"), "latin1");
  const words = [
    "node_modules/binaryen/bin/wasm-opt",
    ...features.map((feature) => `--enable-${feature}`),
    // engine/src/stress.rs says why.
    "--asyncify",
    "--pass-arg=asyncify-imports@*pause*",
    `--pass-arg=asyncify-removelist@${neverPaused(names).join(",")}`,
    "--optimize-level=1",
    "generated/engine_bg.wasm",
    `--output=${MODULE}`,
  ];
  // It warns of each pattern whose code was all inlined, so its messages are shown only if it fails.
  execFileSync(process.execPath, words, { cwd: web, stdio: "pipe" });
}
