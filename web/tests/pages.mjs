// Makes pages with the command, and opens them in headless Chromium.
// CHAINFALL names another binary.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { DESKTOP, browser } from "./browser.mjs";

/** @typedef {import("playwright-core").Page} Page */

export const STAIRS = "https://puyonexus.com/chainsim/?chain=47650054765054765554765";
export const TALL = "https://ishikawapuyo.net/simu/pe.html?g00g00G00a00h00m00l00q00t03l03h06b02r_46";
export const BOARD = "3  1 0  2 1 0  2 3 4 0  3 1 0  2 4 3 4 0\n";
export const UNSOLVABLE = "2  1 2 0  2 0  0  10 0  0\n";
export const GARBAGE = "......\n".repeat(11) + "OOOO..\nRRRRO.\n";

const built = join(import.meta.dirname, "../../target/debug/chainfall");
const binary = resolve(process.env.CHAINFALL ?? built);
const folder = mkdtempSync(join(tmpdir(), "chainfall-page-"));
after(() => rmSync(folder, { recursive: true }));

// The pages are in English unless a test asks for another language.
Object.assign(process.env, { LANGUAGE: "en", LC_ALL: "C.UTF-8" });

/** @type {(name: string, text: string) => string} */
export function write(name, text) {
  writeFileSync(join(folder, name), text);
  return name;
}

/**
 * The page that `--trace html` prints.
 * @param {string[]} args
 * @param {string} input
 * @param {number} status the exit code expected
 */
export function trace(args, input = "", status = 0) {
  const options = { cwd: folder, input, maxBuffer: 1 << 26 };
  const ran = spawnSync(binary, [...args, "--trace", "html"], options);
  assert.equal(ran.status, status, String(ran.stderr));
  return String(ran.stdout);
}

/**
 * The page that `stress` writes for a wrong program.
 * @param {string} args
 * @param {string} script the program, for `sh`; `$CHAINFALL` is the command
 */
export function failure(args, script) {
  return report([...args.split(" "), "--", "sh", write("sol.sh", script)]);
}

/**
 * The page that `stress` writes for a failure.
 * @param {string[]} args
 */
export function report([puzzle, ...args]) {
  const file = join(folder, "failure.html");
  rmSync(file, { force: true });
  const words = ["stress", puzzle, "--html", file, ...args];
  const ran = spawnSync(binary, words, { cwd: folder, env: { ...process.env, CHAINFALL: binary } });
  assert.equal(ran.status, 1, String(ran.stderr));
  return readFileSync(file, "utf8");
}

/**
 * Opens a page, and fails on any error or request that it makes.
 * @param {string} html
 * @param {import("playwright-core").BrowserContextOptions & { hasRealClock?: boolean }} options
 *   by default, the page's timers run only when told to
 * @param {(page: Page) => Promise<void>} check
 */
export async function withPage(html, { hasRealClock, ...options }, check) {
  const url = pathToFileURL(join(folder, write("page.html", html))).href;
  const page = await browser.newPage({ offline: true, ...DESKTOP, ...options });
  /** @type {string[]} */
  const trouble = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("console", (message) => trouble.push(message.text()));
  page.on("request", (request) => request.url().startsWith(url) || trouble.push(request.url()));
  try {
    if (!hasRealClock) {
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(3_600_000);
    }
    await page.goto(url);
    await check(page);
  } finally {
    await page.close();
  }
  assert.deepEqual(trouble, []);
}
