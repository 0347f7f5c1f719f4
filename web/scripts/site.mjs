// Bundles the page, its workers and the languages' runtimes into dist/.

import { cpSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import esbuild from "esbuild";
import { MODULE } from "./engine.mjs";
import { notices } from "./notices.mjs";

const web = resolve(import.meta.dirname, "..");
export const SITE = join(web, "dist");

/** The files of each package that are served as they are, and the folder that they go to. */
const RUNTIMES = {
  python: { from: "pyodide", files: /^(pyodide\.mjs|pyodide\.asm\.\w+|python_stdlib\.zip|pyodide-lock\.json)$/ },
  cpp: { from: "@yowasp/clang/gen", files: /./ },
};

/**
 * Makes a module of the scripts of the library's own pages, which share one scope.
 * @type {esbuild.Plugin}
 */
const pageScripts = {
  name: "page-scripts",
  setup(build) {
    build.onResolve({ filter: /^chainfall:page$/ }, ({ path }) => ({ path, namespace: "page" }));
    build.onLoad({ filter: /./, namespace: "page" }, () => {
      const read = (/** @type {string} */ name) => readFileSync(join(web, `../src/render/html/${name}.js`), "utf8");
      const scripts = ["player", "keys", "page"].map(read).join("\n");
      return { contents: `${scripts}\nexport { create, enableCopy, mountPlayer, part };` };
    });
  },
};

/**
 * Copies a runtime, and returns the size of each of its files.
 * @param {keyof typeof RUNTIMES} language
 */
function copyRuntime(language) {
  const from = join(web, "node_modules", RUNTIMES[language].from);
  const names = readdirSync(from).filter((name) => RUNTIMES[language].files.test(name));
  for (const name of names) cpSync(join(from, name), join(SITE, language, name));
  return Object.fromEntries(names.map((name) => [name, statSync(join(from, name)).size]));
}

export async function buildSite() {
  rmSync(SITE, { recursive: true, force: true });
  const pythonSizes = copyRuntime("python");
  copyRuntime("cpp");
  cpSync(MODULE, join(SITE, "engine.wasm"));
  cpSync(join(web, "src/index.html"), join(SITE, "index.html"));
  writeFileSync(join(SITE, "licences.txt"), notices());

  /** @type {esbuild.BuildOptions} */
  const common = {
    absWorkingDir: web,
    outdir: SITE,
    bundle: true,
    minify: true,
    target: "es2022",
    loader: { ".py": "text", ".h": "text", ".ftl": "text" },
    define: { PYTHON_FILES: JSON.stringify(pythonSizes) },
    plugins: [pageScripts],
  };
  const page = { main: "src/main.ts", style: "src/style.css" };
  const workers = {
    "engine-worker": "src/engine/worker.ts",
    "python-worker": "src/runtime/python/worker.ts",
    "cpp-compiler": "src/runtime/cpp/compiler.ts",
    "cpp-worker": "src/runtime/cpp/worker.ts",
  };
  // A sandboxed frame could load a module only with special headers.
  const sandboxed = {
    "javascript-frame": "src/runtime/javascript/frame.ts",
    "javascript-worker": "src/runtime/javascript/worker.ts",
  };
  await Promise.all([
    esbuild.build({ ...common, entryPoints: page, format: "esm", splitting: true }),
    esbuild.build({ ...common, entryPoints: workers, format: "esm" }),
    esbuild.build({ ...common, entryPoints: sandboxed }),
  ]);
}

/**
 * Serves a folder to this machine alone, with no special headers.
 * @param {string} folder
 * @param {number} [port] by default, the first free one from 8000
 */
export async function serve(folder, port) {
  const server = await esbuild.context({ logLevel: "silent" });
  const served = await server.serve({ servedir: folder, host: "127.0.0.1", port });
  return { url: `http://127.0.0.1:${served.port}/`, close: () => server.dispose() };
}
