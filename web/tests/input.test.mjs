// How a case gets into the playground, and out of it: pasting, links and changes of rules.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./browser.mjs";
import { SAMPLE, SAMPLE_ANSWER, STAIRS, caption, field, isInView, rules, text } from "./case.mjs";
import { ADDRESS, answer, cell, click, paste, withPlayground } from "./playground.mjs";

const GAME = `${"......\n".repeat(13)}2\nRR 0 up 0 0 0 0 0 0\nRR 1 up 0 0 0 0 0 1`;
const GAME_LINK = "https://www.puyop.com/s/_0808";

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const shown = async (page) => [await answer(page), await rules(page).inputValue()];

/** Pastes into the Input box, in place of only these of its characters. */
async function pasteAt(page, [start, end = start], pasted) {
  await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), pasted);
  await page.locator("#text").focus();
  await page.locator("#text").evaluate((box, range) => box.setSelectionRange(...range), [start, end]);
  await page.keyboard.press("ControlOrMeta+v");
}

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
    assert.match(await answer(page), /^line 12.*has 5 cells/);
    assert.equal(await page.locator(".trace").count(), 0);
    await click(page, "Undo");
    assert.equal(await answer(page), "5 4840");
    await paste(page, "[role=gridcell][tabindex='0']", SAMPLE);
    assert.equal(await answer(page), SAMPLE_ANSWER);
  }));

test("a case that would be misread is refused, and a link that is read with doubt has a note", () =>
  withPlayground("#rules=original", async (page) => {
    await paste(page, "#text", "1 2 0\n2 0\n1 0\n2 0\n1 0\n");
    assert.match(await answer(page), /^line 1.*no line for n/);
    await rules(page).selectOption("boj");
    await paste(page, "#text", "https://www.puyop.com/s/8000?utm_source=x");
    assert.equal(await answer(page), "0");
    assert.match(await page.locator("#remarks").textContent(), /floating puyos stay/);
  }));

test("a damaged address shows its text and the cause", () =>
  withPlayground("#case=3_1+0_%3Cimg+src%3Dx%3E&rules=original", async (page) => {
    assert.equal(await text(page), "3\n1 0\n<img src=x>");
    assert.match(await answer(page), /line 3/);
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
    assert.match(await answer(page), /13 rows, which only the tsu rules allow/);
    await cell(page, 0, 12).click();
    assert.equal(await answer(page), "11");

    await click(page, "Garbage");
    const garbage = await text(page);
    await rules(page).selectOption("boj");
    assert.match(await answer(page), /only the tsu rules have garbage/);
    assert.equal(await text(page), garbage);
    await rules(page).selectOption("tsu");
    assert.match(await answer(page), /^\d+ \d+$/);
    assert.equal(await text(page), garbage);
  }));

test("a case or a link that is pasted into the box replaces the input, and a part of one does not", () =>
  withPlayground("", async (page) => {
    await pasteAt(page, [20], field("RRRR.."));
    assert.equal(await text(page), field("RRRR.."));
    await pasteAt(page, [70, 83], "GGGG..\nBBBB..");
    await pasteAt(page, [63, 69], "Y.....");
    assert.equal(await text(page), field("Y.....", "GGGG..", "BBBB.."));
    await click(page, "Clear");
    await pasteAt(page, [84], field("RRRR.."));
    assert.deepEqual(await shown(page), ["1", "boj"]);
    await pasteAt(page, [3], STAIRS);
    assert.deepEqual(await shown(page), ["5", "boj"]);
    await pasteAt(page, [0], SAMPLE);
    assert.deepEqual(await shown(page), [SAMPLE_ANSWER, "original"]);
    await pasteAt(page, [2], "5 5 ");
    assert.equal(await text(page), SAMPLE.replace("1 0", "5 5 1 0"));
  }));

test("a phone pastes from its keyboard or with a button, and then sees the answer or the cause", () =>
  withPlayground("", async (page) => {
    await page.locator("#text").tap();
    await page.keyboard.insertText(SAMPLE);
    assert.deepEqual(await shown(page), [SAMPLE_ANSWER, "original"]);
    assert.ok(await isInView(page, ".answer"), "the answer");
    await pasteAt(page, [0], field("RRRRR"));
    assert.ok(await isInView(page, "#remarks"), "the cause, by the box");
    await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), `${SAMPLE} 7`);
    await click(page, "Paste");
    await page.locator(".answer", { hasText: "not a Mayan case" }).waitFor();
    assert.ok(await isInView(page, ".answer"));
  }, PHONE));

test("a refusal is for the puzzle that was pasted, and its reason is on screen", () =>
  withPlayground("", async (page) => {
    for (const [pasted, name, cause] of [
      [SAMPLE.replace(/ 0$/, ""), "original", /no closing 0/],
      [field("RRXR.."), "boj", /^line 12.*unknown cell 'X'/],
      [GAME.replace("1 up", "9 up"), "tsu", /^line 16.*the column of turn 2/],
      [`${"..O...\n".repeat(13)}1\nRR 0 up 0 0 0 0 0 0`, "tsu", /^turn 1 .* after the player has died/],
    ]) {
      await paste(page, "#undo", pasted);
      assert.match(await answer(page), cause);
      assert.equal(await rules(page).inputValue(), name);
      assert.ok(await isInView(page, ".answer"));
    }
  }));

test("refused input has no link to copy, and survives a paste and a reload", () =>
  withPlayground("", async (page) => {
    await click(page, "Copy link");
    await page.getByRole("button", { name: "Copied" }).waitFor();
    await page.evaluate(() => navigator.clipboard.writeText("untouched"));
    await page.locator("#text").fill("RR_G..\nRRYG..");
    await click(page, "Copy link");
    await page.getByRole("button", { name: "Correct the input first" }).waitFor();
    assert.equal(await clipboard(page), "untouched");
    await paste(page, "#text", SAMPLE);
    await page.locator("#text").press("ControlOrMeta+z");
    await page.waitForURL(/RR%5FG/);
    await page.reload();
    assert.match(await answer(page), /unknown cell '_'/);
    assert.equal(await text(page), "RR_G..\nRRYG..");
  }));

test("the playground's own link can be pasted, from any host and out of a sentence", () =>
  withPlayground("", async (page) => {
    await pasteAt(page, [9], "See (https://example.org/chainfall/#case=2_1+0_1+1+0_0_0_0&rules=statement).");
    assert.deepEqual(await shown(page), ["0 0 1, 1 0 1", "statement"]);
    await paste(page, "#undo", `${ADDRESS}#case=RRRR..&rules=tsu&view=solution`);
    assert.deepEqual(await shown(page), ["1 40", "tsu"]);
  }));

test("a game is pasted as text or as a link, watched and shared", () =>
  withPlayground("#rules=original", async (page) => {
    await paste(page, "#undo", GAME);
    assert.deepEqual(await shown(page), ["40", "tsu"]);
    await click(page, "Next");
    assert.equal(await caption(page), "turn 1: RR 0 up");
    await click(page, "Copy link");
    const link = await clipboard(page);
    await paste(page, "#text", GAME_LINK);
    await answer(page);
    assert.equal(await page.locator(".steps li").nth(2).textContent(), "turn 2: RR 0 up");
    await click(page, "Show only the field of its last chain");
    assert.deepEqual(await shown(page), ["1 40", "tsu"]);
    await page.waitForURL((url) => url.hash.endsWith("_R.....&rules=tsu"));
    await page.goto(link);
    await page.locator(".outcome", { hasText: "2 turns" }).waitFor();
    assert.equal(await text(page), GAME);
  }));
