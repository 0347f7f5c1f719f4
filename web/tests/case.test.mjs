// The playground's view of a case.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { SITE } from "../scripts/site.mjs";
import { DESKTOP, PHONE, assertPresentable } from "./browser.mjs";
import { ADDRESS, answer, cell, choose, click, paste, withPlayground } from "./playground.mjs";

const STAIRS = "https://puyonexus.com/chainsim/?chain=47650054765054765554765";
const SAMPLE = "3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0";
const SAMPLE_ANSWER = "2 1 1, 3 1 1, 3 0 1";
const field = (...rows) => [...Array(12 - rows.length).fill("......"), ...rows].join("\n");

const text = async (page) => (await page.getByLabel("Input").inputValue()).trim();
const rules = (page) => page.getByLabel("Puzzle and rules");
const handStatus = (page) => page.locator(".hand [role=status]").textContent();

async function drag(page, from, to) {
  await cell(page, ...from).hover();
  await page.mouse.down();
  await cell(page, ...to).hover();
  await page.mouse.up();
}

async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

test("the first screen is under 1 MB compressed, and plays the sample", (t) => {
  const files = new Set();
  const prepare = (page) => page.context().on("request", (request) => files.add(request.url().slice(ADDRESS.length)));
  const check = async (page) => {
    assert.equal(await answer(page), "3");
    await click(page, "Next");
    assert.match(await page.locator("figcaption strong:visible").textContent(), /^link 2/);
    assert.ok(files.has("engine.wasm") && files.has("engine-worker.js"));
    const bytes = [...files].reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name || "index.html"))).length, 0);
    t.diagnostic(`${bytes} bytes in ${files.size} files`);
    assert.ok(bytes < 1e6);
  };
  return withPlayground("", check, { prepare });
});

test("a stroke draws, erases and is undone as one, and the answer follows", () =>
  withPlayground("", async (page) => {
    await click(page, "Clear");
    assert.equal(await answer(page), "0");
    await choose(page, "blue");
    await drag(page, [0, 0], [4, 0]);
    assert.deepEqual([await text(page), await answer(page)], [field("BBBBB."), "1"]);
    await drag(page, [3, 0], [4, 0]);
    assert.deepEqual([await text(page), await answer(page)], [field("BBB..."), "0"]);
    await click(page, "Undo");
    assert.equal(await text(page), field("BBBBB."));
    await press(page, "ControlOrMeta+z ControlOrMeta+z");
    assert.equal(await answer(page), "3");
  }));

test("a field is drawn by keys alone, and they do not reach the player", () =>
  withPlayground("", async (page) => {
    await answer(page);
    const caption = await page.locator("figcaption strong:visible").textContent();
    await page.getByRole("button", { name: "Garbage" }).focus();
    await press(page, "Tab ArrowRight ArrowLeft");
    assert.equal(await page.locator("figcaption strong:visible").textContent(), caption);
    await press(page, "p ArrowUp Delete ArrowRight ArrowRight ArrowRight ArrowRight Enter");
    assert.equal(await text(page), field(".Y....", ".YG...", ".RYGP.", "PRYGG."));
  }));

test("the address holds the case, and Copy link gives it", () =>
  withPlayground("#rules=statement", async (page) => {
    await click(page, "The rule sets differ");
    assert.equal(await answer(page), "0 0 1, 1 0 1");
    await click(page, "Copy link");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(link, `${ADDRESS}#case=2_1+0_1+1+0_0_0_0&rules=statement`);
    await page.waitForURL(link);
    await page.reload();
    assert.equal(await answer(page), "0 0 1, 1 0 1");
    await rules(page).selectOption("original");
    assert.equal(await answer(page), "-1");
  }));

test("a paste brings its own rules, and a bad one has its cause and no answer", () =>
  withPlayground("", async (page) => {
    for (const [pasted, name, expected] of [
      [`\`\`\`\r\n${SAMPLE.replaceAll("\n", "\r\n")}\r\n\`\`\``, "original", SAMPLE_ANSWER],
      [field("RRRR.."), "boj", "1"],
      [`......\n${field("RRRRO.")}`, "tsu", "1 40"],
      [STAIRS, "tsu", "5 4840"],
    ]) {
      await paste(page, "#text", pasted);
      assert.deepEqual([await answer(page), await rules(page).inputValue()], [expected, name]);
    }
    await paste(page, "#text", field("RRRRR"));
    assert.match(await page.locator("#remarks").textContent(), /^line 12.*has 5 cells/);
    assert.match(await answer(page), /^None/);
    assert.equal(await page.locator(".trace").count(), 0);
    await click(page, "Undo");
    assert.equal(await answer(page), "5 4840");
    await paste(page, "[role=gridcell][tabindex='0']", SAMPLE);
    assert.equal(await answer(page), SAMPLE_ANSWER);
  }));

test("a case that would be misread is refused, and a link that is read with doubt has a note", () =>
  withPlayground("#rules=original", async (page) => {
    await paste(page, "#text", "1 2 0\n2 0\n1 0\n2 0\n1 0\n");
    assert.match(await answer(page), /^None/);
    assert.match(await page.locator("#remarks").textContent(), /^line 1.*no line for n/);
    await rules(page).selectOption("boj");
    await paste(page, "#text", "https://www.puyop.com/s/8000?utm_source=x");
    assert.equal(await answer(page), "0");
    assert.match(await page.locator("#remarks").textContent(), /floating puyos stay/);
  }));

test("a damaged address shows its text and the cause", () =>
  withPlayground("#case=3_1+0_%3Cimg+src%3Dx%3E&rules=original", async (page) => {
    assert.equal(await text(page), "3\n1 0\n<img src=x>");
    assert.match(await page.locator("#remarks").textContent(), /line 3/);
    assert.match(await answer(page), /^None/);
  }));

test("a change of rules loses no piece", () =>
  withPlayground("", async (page) => {
    await click(page, "Eleven links");
    await rules(page).selectOption("tsu");
    assert.match(await answer(page), /^11 \d+$/);
    await cell(page, 0, 12).click();
    await rules(page).selectOption("original");
    assert.equal(await answer(page), SAMPLE_ANSWER);
    await rules(page).selectOption("tsu");
    assert.match(await text(page), /^R\.{5}\n/);
    await rules(page).selectOption("boj");
    assert.equal(await answer(page), "11");
    await click(page, "Undo");
    assert.match(await text(page), /^R\.{5}\n/);
  }));

test("a Mayan block lands, and n can be set", () =>
  withPlayground("#case=2_0_0_0_0_0&rules=original", async (page) => {
    await choose(page, "colour 10");
    for (const x of [0, 1, 3]) await cell(page, x, 5).click();
    await page.locator("#moves").selectOption("1");
    assert.deepEqual([await text(page), await answer(page)], ["1\n10 0\n10 0\n0\n10 0\n0", "3 0 -1"]);
  }));

test("Mayan is played by hand: by a drag, two clicks or keys", () =>
  withPlayground("#rules=original", async (page) => {
    await choose(page, "Play by hand");
    await drag(page, [1, 0], [2, 0]);
    assert.match(await handStatus(page), /^Not a move/);
    await drag(page, [0, 0], [1, 0]);
    assert.equal(await handStatus(page), "2 moves left, and 12 blocks.");
    await click(page, "Undo");
    await drag(page, [2, 1], [3, 1]);
    for (const x of [3, 4]) await cell(page, x, 1).click();
    await press(page, "ArrowDown ArrowLeft Shift+ArrowRight");
    assert.equal(await handStatus(page), "Cleared in exactly 3 moves!");
    assert.equal((await page.locator(".hand li").allTextContents()).join(", "), SAMPLE_ANSWER);
    await page.locator(".grid .piece").first().waitFor({ state: "detached" });
    assert.equal(await text(page), SAMPLE);
  }));

test("a long search can be stopped, and gives way to an edit", () =>
  withPlayground("#rules=original", async (page) => {
    await click(page, "A long search");
    await click(page, "Stop");
    assert.equal(await answer(page), "Stopped.");
    await click(page, "Search again");
    await page.getByText("Searching…").waitFor();
    await click(page, "Three moves");
    assert.equal(await answer(page), SAMPLE_ANSWER);
  }));

test("a finger draws", () =>
  withPlayground("", async (page) => {
    await cell(page, 5, 0).tap();
    assert.match(await text(page), /RRYGGR$/);
  }, PHONE));

for (const [device, options] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`each state of a case fits and is accessible: ${device}`, () =>
    withPlayground("", async (page) => {
      const look = async (state) => {
        await answer(page);
        await assertPresentable(page, `case-${state}-${device}`);
      };
      await look("first");
      await click(page, "Garbage");
      await look("tsu");
      await paste(page, "#text", "RRYG\n");
      await look("refused");
      await rules(page).selectOption("original");
      await click(page, "Five moves");
      await look("mayan");
      await choose(page, "Play by hand");
      await drag(page, [0, 0], [1, 0]);
      await cell(page, 2, 1).click();
      await look("hand");
    }, { ...options, reducedMotion: "reduce" }));
}
