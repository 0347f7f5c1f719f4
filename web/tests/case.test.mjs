// The playground's view of a case: its board and its answer.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { SITE } from "../scripts/site.mjs";
import { DESKTOP, PHONE, assertPresentable } from "./browser.mjs";
import { SAMPLE, SAMPLE_ANSWER, caption, drag, field, handStatus, isInView, press, rules, text } from "./case.mjs";
import { ADDRESS, answer, cell, choose, click, paste, withPlayground } from "./playground.mjs";

test("the first screen is under 1 MB compressed, and plays the sample", (t) => {
  const files = new Set();
  const prepare = (page) => page.context().on("request", (request) => files.add(request.url().slice(ADDRESS.length)));
  const check = async (page) => {
    assert.equal(await answer(page), "3");
    await click(page, "Next");
    assert.match(await caption(page), /^link 2/);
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
    const before = await caption(page);
    await page.getByRole("button", { name: "A game" }).focus();
    await press(page, "Tab ArrowRight ArrowLeft");
    assert.equal(await caption(page), before);
    assert.ok(await page.locator(".keys").isHidden());
    await press(page, "p ArrowUp Delete ArrowRight ArrowRight ArrowRight ArrowRight Enter");
    assert.equal(await text(page), field(".Y....", ".YG...", ".RYGP.", "PRYGG."));
  }));

test("after a click on the board, Space plays and erases nothing", () =>
  withPlayground("", async (page) => {
    await choose(page, "blue");
    await cell(page, 5, 0).click();
    await answer(page);
    assert.ok(await page.locator(".keys").isVisible());
    await press(page, "Space");
    assert.doesNotMatch(await caption(page), /^link 1/);
    assert.match(await text(page), /RRYGGB$/);
  }));

test("a quick stroke that leaves the board skips no cell, and the board has axes", () =>
  withPlayground("", async (page) => {
    await click(page, "Clear");
    await cell(page, 0, 0).hover();
    await page.mouse.down();
    const { y, height } = await cell(page, 0, 0).boundingBox();
    await page.mouse.move(900, y + height / 2);
    await page.mouse.up();
    assert.equal(await text(page), field("RRRRRR"));
    const numbers = (selector, pseudo) =>
      page.$$eval(selector, (all, pseudo) => all.map((it) => getComputedStyle(it, pseudo).content.slice(1, -1)).join(""), pseudo);
    await rules(page).selectOption("original");
    assert.equal(await numbers(".grid [role=row]", "::before"), "6543210");
    assert.equal(await numbers(".grid [role=row]:last-child > *", "::after"), "01234");
  }));

test("Mayan blocks stay under the pointer until the stroke ends", () =>
  withPlayground("#case=1_0_0_0_1+2+3+4+0_0&rules=original", async (page) => {
    await cell(page, 0, 6).hover();
    await page.mouse.down();
    await cell(page, 0, 2).hover();
    assert.match(await cell(page, 0, 6).getAttribute("aria-label"), /colour 1$/);
    await page.mouse.up();
    assert.match(await cell(page, 0, 6).getAttribute("aria-label"), /empty$/);
    await drag(page, [3, 0], [3, 2]);
    assert.equal(await text(page), "1\n1 1 1 1 1 0\n0\n0\n4 0\n0");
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
    assert.match(await handStatus(page), /is not a move/);
    await drag(page, [0, 0], [1, 0]);
    assert.equal(await handStatus(page), "2 moves left.\n12 blocks left.");
    await click(page, "Undo");
    await drag(page, [2, 1], [3, 1]);
    for (const x of [3, 4]) await cell(page, x, 1).click();
    await press(page, "ArrowDown ArrowLeft Shift+ArrowRight");
    assert.equal(await handStatus(page), "Cleared in exactly 3 moves!");
    assert.equal((await page.locator(".hand li").allTextContents()).join(", "), SAMPLE_ANSWER);
    await page.locator(".grid .piece").first().waitFor({ state: "detached" });
    assert.equal(await text(page), SAMPLE);
  }));

test("the Mayan answer is large, and hidden during a play by hand, which survives a visit to Draw", () =>
  withPlayground("#rules=original", async (page) => {
    await answer(page);
    assert.equal(await page.locator(".answer output").innerText(), "2 1 1\n3 1 1\n3 0 1");
    assert.ok((await page.locator(".answer output").boundingBox()).height > 3 * 24);
    await choose(page, "Play by hand");
    assert.deepEqual([await answer(page), await page.locator(".trace").count()], ["Hidden while you play.", 0]);
    await drag(page, [2, 1], [3, 1]);
    await choose(page, "Draw");
    await cell(page, 0, 5).click();
    await click(page, "Undo");
    await choose(page, "Play by hand");
    assert.deepEqual(await page.locator(".hand li").allTextContents(), ["2 1 1"]);
    await click(page, "Show the answer");
    assert.equal(await answer(page), SAMPLE_ANSWER);
  }));

test("an old answer fades at once, and goes even while edits keep coming; a search shows its time", () => {
  const check = async (page) => {
    await answer(page);
    await page.clock.pauseAt(3_600_000);
    await click(page, "A long search");
    const opacities = await page.$$eval(".answer output, .play.embedded", (all) => all.map((it) => getComputedStyle(it).opacity));
    assert.deepEqual(opacities, ["0.3", "0.3"]);
    for (const moves of ["8", "9", "8", "9"]) {
      await page.locator("#moves").selectOption(moves);
      await page.clock.runFor(150);
    }
    assert.deepEqual([await page.locator(".answer output").textContent(), await page.locator(".trace").count()], ["Searching…", 0]);
    await page.clock.runFor(65_400);
    assert.equal(await page.locator(".answer .time").textContent(), "65 s");
  };
  // The first case gets its answer. The worker hears of no other, so those searches never end.
  const answerOnce = () => {
    const post = Worker.prototype.postMessage;
    let count = 0;
    Worker.prototype.postMessage = function (...values) {
      if (count++ === 0) post.apply(this, values);
    };
  };
  const prepare = (page) => Promise.all([page.clock.install({ time: 0 }), page.addInitScript(answerOnce)]);
  return withPlayground("#rules=original", check, { prepare });
});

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

test("a finger draws with a tap or sideways, and a swipe that scrolls paints nothing", () =>
  withPlayground("", async (page) => {
    const session = await page.context().newCDPSession(page);
    const swipe = async (from, [dx, dy]) => {
      const { x, y } = await cell(page, ...from).boundingBox();
      const touch = (type, step) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + 9 + dx * step, y: y + 9 + dy * step }] });
      await touch("touchStart", 0);
      for (let step = 1; step <= 10; step++) await touch("touchMove", step);
      await touch("touchEnd", 10);
    };
    await click(page, "Clear");
    await cell(page, 5, 0).tap();
    await swipe([0, 1], [9, 0]);
    assert.equal(await text(page), field("RRRR..", ".....R"));
    await swipe([2, 3], [0, -12]);
    await page.waitForFunction(() => scrollY > 50);
    assert.equal(await text(page), field("RRRR..", ".....R"));
  }, PHONE));

test("on a phone the answer is on the first screen, and one press plays it", () =>
  withPlayground("", async (page) => {
    await answer(page);
    assert.ok(await isInView(page, ".answer"));
    await click(page, "Watch");
    assert.ok(await isInView(page, ".stage"));
    assert.doesNotMatch(await caption(page), /^link 1/);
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
      await click(page, "A game");
      await look("game");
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
