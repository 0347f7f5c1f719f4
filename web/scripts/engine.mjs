// Builds the WebAssembly module and its bindings into generated/.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";

const TARGET = "wasm32-unknown-unknown";
const web = resolve(import.meta.dirname, "..");
const built = join(resolve(process.env.CARGO_TARGET_DIR ?? join(web, "../target")), "web");

export const MODULE = join(web, "generated/engine.wasm");

/** @type {(program: string, ...args: string[]) => void} */
const run = (program, ...args) => void execFileSync(program, args, { cwd: web, stdio: "inherit" });

/** @type {(command: string, ...args: string[]) => void} */
function cargo(command, ...args) {
  const project = ["--manifest-path", "engine/Cargo.toml", "--target-dir", built];
  run("cargo", command, "--locked", ...project, ...args);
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

export function buildEngine() {
  ensureTarget();
  cargo("build", "--release", "--target", TARGET);
  const compiled = join(built, TARGET, "release/chainfall_web.wasm");
  const made = statSync(MODULE, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if ([compiled, import.meta.filename].every((file) => statSync(file).mtimeMs < made)) return;

  cargo("run", "--package", "bindgen", "--", compiled, "generated");
  const features = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];
  run(
    process.execPath,
    "node_modules/binaryen/bin/wasm-opt",
    ...features.map((feature) => `--enable-${feature}`),
    // engine/src/stress.rs says why.
    "--asyncify",
    "--pass-arg=asyncify-imports@*pause*",
    "-O1",
    "generated/engine_bg.wasm",
    `--output=${MODULE}`,
  );
}
