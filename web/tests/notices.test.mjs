import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { packageNotice, withEveryCrate } from "../scripts/notices.mjs";

const notices = readFileSync(join(import.meta.dirname, "../dist/licences.txt"), "utf8");
const sections = notices.split(/^== /m).slice(1);
const section = (name) => sections.find((text) => text.startsWith(`${name} `));

test("the site has the licence texts of its runtimes and its crates", () => {
  assert.match(section("@yowasp/clang"), /^.* \(Apache-2\.0 WITH LLVM-exception\)\n/);
  assert.match(section("@yowasp/clang"), /Apache License[^]*LLVM Exceptions to the Apache 2\.0 License/);
  assert.match(section("pyodide"), /Mozilla Public License Version 2\.0[^]*PYTHON SOFTWARE FOUNDATION LICENSE/);
  for (const crate of ["bytemuck", "serde", "wasm-bindgen"]) assert.match(notices, new RegExp(`^- ${crate} \\d`, "m"));
  for (const text of sections) assert.ok(text.length > 500, `a bare heading: ${text}`);
});

test("a missing notice fails the build", (context) => {
  const bare = mkdtempSync(join(tmpdir(), "package-"));
  context.after(() => rmSync(bare, { recursive: true }));
  assert.throws(() => packageNotice(bare, { version: "1.0.0", license: "MIT" }), /has no licence file/);
  assert.throws(() => packageNotice("node_modules/pyodide", { version: "0.1.0" }), /check the notice of pyodide/);
  assert.throws(() => withEveryCrate(notices.replaceAll("- bytemuck ", "")), /no notice of the crate bytemuck/);
});
