// The page of `--trace html`, in headless Chromium. Run `.ci/web`, or `cargo build` and then
// `npm ci` and `npm test` in this folder.
// CHAINFALL names another binary, and SCREENSHOTS a folder for pictures of the page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const STAIRS = "https://puyonexus.com/chainsim/?chain=47650054765054765554765";
const TALL = "https://ishikawapuyo.net/simu/pe.html?g00g00G00a00h00m00l00q00t03l03h06b02r_46";
const BOARD = "3  1 0  2 1 0  2 3 4 0  3 1 0  2 4 3 4 0\n";

const built = join(import.meta.dirname, "../target/debug/chainfall");
const binary = resolve(process.env.CHAINFALL ?? built);
const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((dir) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(dir, name)))
  .find(existsSync);
assert.ok(executablePath, "no Chromium on PATH");
const browser = await chromium.launch({
  executablePath,
  chromiumSandbox: process.getuid?.() !== 0,
  args: ["--disable-background-networking"],
});
const folder = mkdtempSync(join(tmpdir(), "chainfall-page-"));
writeFileSync(join(folder, "board.txt"), BOARD);
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/**
 * Opens what a command prints, with a clock that moves only when told to, and
 * fails on any error or request that the page makes.
 * @param {string[]} args
 * @param {import("playwright-core").BrowserContextOptions} options
 * @param {(page: Page) => Promise<void>} check
 */
async function withPage(args, options, check) {
  const file = join(folder, "page.html");
  const html = execFileSync(binary, [...args, "--trace", "html"], { cwd: folder });
  writeFileSync(file, html);
  const url = pathToFileURL(file).href;
  const page = await browser.newPage({ offline: true, ...options });
  /** @type {string[]} */
  const trouble = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("console", (message) => trouble.push(message.text()));
  page.on("request", (request) => request.url() === url || trouble.push(request.url()));
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.goto(url);
  await check(page);
  await page.close();
  assert.deepEqual(trouble, []);
}

/**
 * Checks that one frame shows, and that it and the status line are this step's.
 * @param {Page} page
 * @param {string} caption
 */
async function shows(page, caption) {
  assert.deepEqual(await page.locator("figure:visible figcaption").allTextContents(), [caption]);
  assert.equal(await page.getByRole("status").textContent(), caption);
}

/** @type {(page: Page, name: string) => Promise<void>} */
const click = (page, name) => page.getByRole("button", { name, exact: true }).click();

test("the mouse steps and scrubs", () =>
  withPage(["puyo", "--rules", "tsu", STAIRS], {}, async (page) => {
    await shows(page, "link 1: 4 pop, score 40, total 40");
    assert.equal(await page.locator("figure:visible .pops").count(), 4);
    await click(page, "Next");
    await shows(page, "link 2: 4 pop, score 320, total 360");
    await click(page, "Back");
    await shows(page, "link 1: 4 pop, score 40, total 40");
    await click(page, "link 5: 4 pop, score 2560, total 4840");
    await shows(page, "link 5: 4 pop, score 2560, total 4840");
    const slider = page.getByRole("slider");
    await slider.dragTo(slider, { targetPosition: { x: 2, y: 16 } });
    await shows(page, "link 1: 4 pop, score 40, total 40");
  }));

test("the keyboard steps, jumps and stops at the ends", () =>
  withPage(["mayan", "board.txt"], {}, async (page) => {
    for (const [key, caption] of [
      ["ArrowLeft", "move 1: 2 1 1"],
      ["ArrowRight", "move 2: 3 1 1"],
      ["End", "end"],
      ["ArrowRight", "end"],
      ["ArrowLeft", "move 3, link 3: 3 clear"],
      ["Home", "move 1: 2 1 1"],
      // On the slider, whose own step must not come on top of the player's.
      ["Tab", "move 1: 2 1 1"],
      ["ArrowRight", "move 2: 3 1 1"],
    ]) {
      await page.keyboard.press(key);
      await shows(page, caption);
    }
  }));

test("it plays, pauses, stops at the end and starts over", () =>
  withPage(["puyo", STAIRS], {}, async (page) => {
    await page.keyboard.press("Space");
    await page.clock.runFor(1000);
    await shows(page, "link 3: 4 pop");
    await click(page, "Pause");
    await page.clock.runFor(5000);
    await shows(page, "link 3: 4 pop");
    await click(page, "Play");
    await page.clock.runFor(9000);
    await shows(page, "end");
    await click(page, "Play");
    await shows(page, "link 1: 4 pop");
  }));

test("each of several cases has its player, and a file's name stays text", () => {
  const name = `<img src=x onerror=console.log(1)>&amp;"'.txt`;
  writeFileSync(join(folder, name), BOARD + BOARD);
  return withPage(["mayan", "--batch", name], {}, async (page) => {
    assert.deepEqual(await page.locator(".name").allTextContents(), [
      `${name}, case 1`,
      `${name}, case 2`,
    ]);
    assert.equal(await page.locator("img").count(), 0);
    await page.getByRole("button", { name: "Next" }).last().click();
    await page.keyboard.press("ArrowRight");
    const statuses = await page.getByRole("status").allTextContents();
    assert.deepEqual(statuses, ["move 1: 2 1 1", "move 3: 3 0 1"]);
  });
});

test("without its script, the page shows every frame", () =>
  withPage(["mayan", "board.txt"], { javaScriptEnabled: false }, async (page) => {
    assert.equal(await page.locator("figcaption:visible").count(), 7);
  }));

for (const [name, width, height, colorScheme, args] of /** @type {const} */ ([
  ["desktop-light", 1100, 720, "light", ["puyo", "--rules", "tsu", STAIRS]],
  ["desktop-dark", 1100, 720, "dark", ["mayan", "board.txt"]],
  ["phone-light", 320, 640, "light", ["mayan", "board.txt"]],
  ["phone-dark", 375, 667, "dark", ["puyo", "--rules", "tsu", TALL]],
])) {
  test(`the board and its controls fit one screen: ${name}`, () =>
    withPage([...args], { viewport: { width, height }, colorScheme }, async (page) => {
      const { SCREENSHOTS } = process.env;
      if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${name}.png`) });
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      const stage = await page.locator(".stage").boundingBox();
      assert.ok(stage && stage.y + stage.height <= height, JSON.stringify(stage));
      const colour = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      assert.equal(Number(colour.match(/\d+/)) < 128, colorScheme === "dark", colour);
    }));
}
