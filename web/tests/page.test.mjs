// The pages of `--trace html` and `stress --html`.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE, accessibilityFaults, assertPresentable } from "./browser.mjs";
import { BOARD, GARBAGE, STAIRS, TALL, UNSOLVABLE } from "./pages.mjs";
import { failure, report, trace, withPage, write } from "./pages.mjs";

/** @typedef {import("playwright-core").Page} Page */

const FRAME_TIME = 1300;
const FULL_COLUMN = "10 9 10 9 10 9 10 0";

const stairs = trace(["puyo", "--rules", "tsu", STAIRS]);
const tall = trace(["puyo", "--rules", "tsu", TALL]);
const garbage = trace(["puyo", "--rules", "tsu"], GARBAGE);
const sample = trace(["mayan"], BOARD);
const unsolvable = trace(["mayan"], UNSOLVABLE);
const batch = trace(["mayan", "--batch"], BOARD.repeat(20));
const cutShort = trace(["mayan", "--batch"], `${BOARD}${UNSOLVABLE}1 <i>\n${BOARD}`, 2);
// Each second turn clears the field, and so makes four steps with the turn before it.
const game = (language) =>
  trace(["game", "--lang", language], `${"......\n".repeat(13)}40\n${"RR 0 up 0 0 0 0 0 0\n".repeat(40)}`);
const twoPlayers = (language) =>
  report(["puyo", "--lang", language, join(import.meta.dirname, "../src/solution/examples/puyo.py")]);
// The right answer; but before a solution, 25 boards of debugging output.
const noisy = failure(
  "mayan --seed 7",
  `answer=$("$CHAINFALL" mayan)
   [ "$answer" = -1 ] && exec echo -1
   for i in $(seq 25); do for j in 1 2 3 4 5 6 7; do echo ". . . . ."; done; echo; done
   echo "<i>$(seq -s , 200)" >&2
   echo "$answer"`,
);
// The final field, with every red puyo lost if anything popped.
const wrongField = failure(
  "puyo --compare field",
  `steps=$("$CHAINFALL" puyo --trace text)
   case $steps in *pop*) lost=R ;; *) lost=none ;; esac
   { yes ...... | head -n 12; echo "$steps" | sed "1,/^end/d; s/ //g; s/$lost/./g"; } | tail -n 12`,
);

/**
 * Checks that one frame shows, and that it and the status line are this step's.
 * @param {Page} page
 * @param {string} caption
 */
async function shows(page, caption) {
  assert.deepEqual(await page.locator("figcaption strong:visible").allTextContents(), [caption]);
  assert.equal(await page.getByRole("status").textContent(), caption);
}

/** @type {(page: Page, name: string) => Promise<void>} */
const click = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @type {(page: Page, selector: string) => Promise<string[]>} */
const ids = (page, selector) => page.$$eval(selector, (all) => all.map(({ id }) => id));

/** @type {(page: Page) => Promise<string[]>} */
const playing = (page) => ids(page, ".player:has(.play:text('Pause'))");

/**
 * Scrolls as a reader would, without a click, and waits for the page to hear of it.
 * @param {Page} page
 * @param {string} selector
 * @param {ScrollLogicalPosition} block
 */
const scrollTo = (page, selector, block = "start") =>
  page.$eval(
    selector,
    (element, block) =>
      new Promise((resolve) => {
        addEventListener("scroll", () => resolve(undefined), { once: true });
        element.scrollIntoView({ block });
      }),
    block,
  );

/** @type {(page: Page, selector: string) => Promise<boolean>} */
const isOnScreen = (page, selector) =>
  page.$eval(selector, (element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top > -1 && bottom < innerHeight + 1;
  });

test("the mouse steps and scrubs", () =>
  withPage(stairs, {}, async (page) => {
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
  withPage(sample, {}, async (page) => {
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
  withPage(trace(["puyo", STAIRS]), {}, async (page) => {
    await page.keyboard.press("Space");
    await page.clock.runFor(FRAME_TIME);
    await shows(page, "link 3: 4 pop");
    await click(page, "Pause");
    await page.clock.runFor(5000);
    await shows(page, "link 3: 4 pop");
    await click(page, "Play");
    await page.clock.runFor(9 * FRAME_TIME);
    await shows(page, "end");
    await click(page, "Play");
    await shows(page, "link 1: 4 pop");
  }));

test("Space plays after a click on a step or on Back, but presses a button reached with Tab", () =>
  withPage(trace(["puyo", STAIRS]), {}, async (page) => {
    await click(page, "link 2: 4 pop");
    await page.keyboard.press("Space");
    await shows(page, "link 3: 4 pop");
    await click(page, "Back");
    await page.keyboard.press("Space");
    await page.clock.runFor(FRAME_TIME);
    await shows(page, "link 4: 4 pop");
    for (const key of ["Tab", "Shift+Tab", "Space"]) await page.keyboard.press(key);
    await shows(page, "link 3: 4 pop");
    assert.deepEqual(await playing(page), []);
  }));

for (const [device, options] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`the keys go to the player in view, which is marked: ${device}`, () =>
    withPage(batch, options, async (page) => {
      // Neither a click nor the focus keeps the keys with a player that has scrolled away.
      await page.locator("#case-1 .back").click({ force: true });
      await page.keyboard.press("Tab");
      for (const [id, block] of /** @type {const} */ ([
        ["case-14", "start"],
        ["case-7", "center"],
        ["case-20", "start"],
      ])) {
        await scrollTo(page, `#${id}`, block);
        assert.deepEqual(await ids(page, ".has-keys"), [id]);
        await page.keyboard.press("Space");
        assert.deepEqual(await playing(page), [id]);
      }
      assert.deepEqual(await ids(page, ".player:has(.status:text('move 2: 3 1 1'))"), [
        "case-7",
        "case-14",
        "case-20",
      ]);
    }));

  test(`the index leads to a case, which takes the keys: ${device}`, () =>
    withPage(batch, options, async (page) => {
      const links = page.getByRole("navigation").getByRole("link");
      assert.equal(await links.count(), 20);
      await links.filter({ hasText: "Case 19 solved in 3 moves" }).click();
      await page.keyboard.press("Space");
      assert.deepEqual(await playing(page), ["case-19"]);
      assert.ok(await isOnScreen(page, "#case-19 .frames"));
      assert.match(String(await page.locator("nav [aria-current]").textContent()), /^Case 19/);
    }));
}

test("of two players in view, the one clicked has the keys", () =>
  withPage(batch, { viewport: { width: 1200, height: 1400 } }, async (page) => {
    assert.deepEqual(await ids(page, ".has-keys"), ["case-1"]);
    await page.locator("#case-2 .frames").click();
    await page.keyboard.press("Space");
    assert.deepEqual(await playing(page), ["case-2"]);
  }));

test("with no player in view, the keys scroll", () => {
  const html = trace(["mayan", "--batch"], BOARD + UNSOLVABLE.repeat(12));
  return withPage(html, { hasRealClock: true }, async (page) => {
    await click(page, "Next");
    await scrollTo(page, "#case-5");
    assert.deepEqual(await ids(page, ".has-keys"), []);
    const start = await page.evaluate(() => scrollY);
    assert.match(String(await page.locator("nav [aria-current]").textContent()), /^Case 5/);
    await page.keyboard.press("Space");
    await page.waitForFunction((start) => scrollY > start + 300, start);
    await shows(page, "move 2: 3 1 1");
  });
});

test("on a phone, a tap on a step brings the board into view", () =>
  withPage(tall, PHONE, async (page) => {
    await scrollTo(page, ".steps");
    assert.ok(!(await isOnScreen(page, ".frames")));
    await page.getByRole("button", { name: "end" }).tap();
    await shows(page, "end");
    assert.ok(await isOnScreen(page, ".stage"));
  }));

test("the buttons stay put from step to step", () =>
  withPage(sample, PHONE, async (page) => {
    const first = await page.locator(".next").boundingBox();
    await page.keyboard.press("End");
    assert.deepEqual(await page.locator(".next").boundingBox(), first);
  }));

test("pieces slide, then fall, and burst only once they have landed", () =>
  // The top 1 slides right, falls three rows, and completes a row of three.
  withPage(trace(["mayan"], "1  2 2 2 1 0  0  1 0  1 0  0"), {}, async (page) => {
    await click(page, "Next");
    const phases = await page.$eval(".shown", (frame) => {
      const piece = /** @type {Element} */ (frame.querySelector(".moved text"));
      /** @type {(selector: string) => number} */
      const seen = (selector) =>
        [...frame.querySelectorAll(selector)].filter(
          (shape) => getComputedStyle(shape).visibility === "visible",
        ).length;
      /** @type {(time: number) => DOMRect} */
      const placeAt = (time) => {
        for (const animation of animations) animation.currentTime = time;
        return piece.getBoundingClientRect();
      };
      // Replay the step, since it may have ended already.
      frame.classList.remove("arriving");
      frame.getAnimations({ subtree: true });
      frame.classList.add("arriving");
      const animations = frame.getAnimations({ subtree: true });
      const [end, start] = [placeAt(2000), placeAt(0)];
      const phases = new Set();
      for (let time = 5; time < 1300; time += 10) {
        const { x, y } = placeAt(time);
        const height = y === end.y ? "landed" : y === start.y ? "up" : "falling";
        const column = x === end.x ? "across" : "sliding";
        phases.add(`${column}, ${height}, ${seen(".whole")} whole, ${seen(".pops")} burst`);
      }
      return [...phases];
    });
    assert.deepEqual(phases, [
      "sliding, up, 6 whole, 0 burst",
      "across, falling, 6 whole, 0 burst",
      "across, landed, 6 whole, 0 burst",
      "across, landed, 0 whole, 6 burst",
    ]);
  }));

test("Tsu counts garbage apart, explains the score and names the hidden row", () =>
  withPage(garbage, {}, async (page) => {
    await shows(page, "link 1: 4 pop, 5 garbage, score 40, total 40");
    assert.equal(await page.locator(".shown .pops").count(), 4);
    assert.equal(await page.locator(".shown .cleared").count(), 5);
    const text = await page.locator("main").innerText();
    assert.match(text, /10 × 4 puyos × \(chain power 0 .* raised to 1\) = 40/);
    assert.match(text, /hidden row.*cannot pop/);
  }));

test("Mayan's axes number the block that a move names", () =>
  withPage(sample, {}, async (page) => {
    await shows(page, "move 1: 2 1 1");
    const mark = await page.locator(".shown .swap").boundingBox();
    const column = await page.locator(".shown .axes text:text-is('2')").first().boundingBox();
    const row = await page.locator(".shown .axes text:text-is('1')").last().boundingBox();
    assert.ok(mark && column && row);
    assert.ok(mark.x < column.x && column.x < mark.x + mark.width / 2);
    assert.ok(mark.y < row.y && row.y < mark.y + mark.height);
    assert.match(await page.locator(".key").innerText(), /x y g\s+A move.*right if g is 1/);
  }));

test("a case with no steps says so, and has no controls", async () => {
  const noChain = trace(["puyo"], "......\n".repeat(11) + "RRR...\n");
  for (const [html, verdict] of [
    [unsolvable, /^No solution/],
    [noChain, /^Nothing pops/],
  ]) {
    await withPage(String(html), {}, async (page) => {
      assert.match(await page.locator(".verdict").innerText(), new RegExp(verdict));
      assert.equal(await page.locator("button, input").count(), 0);
    });
  }
});

test("a file's name stays text, in the index too", () => {
  const name = write(`<img src=x onerror=console.log(1)>&amp;"'.txt`, BOARD + BOARD);
  const html = trace(["mayan", "--batch", name, write("other.txt", BOARD)]);
  return withPage(html, {}, async (page) => {
    const names = [`${name}, case 1`, `${name}, case 2`, "other.txt, case 1"];
    assert.deepEqual(await page.locator(".name").allTextContents(), names);
    const entries = names.map((name) => `${name} solved in 3 moves`);
    assert.deepEqual(await page.locator("nav a").allTextContents(), entries);
    assert.equal(await page.locator("img").count(), 0);
  });
});

test("a batch with a bad case says first what is missing, with or without the script", async () => {
  for (const javaScriptEnabled of [true, false]) {
    await withPage(cutShort, { javaScriptEnabled }, async (page) => {
      assert.match(await page.locator(".missing").innerText(), /only 2 cases.*line 3/s);
      assert.ok(Number((await page.locator(".missing").boundingBox())?.y) < 100);
      assert.equal(await page.locator("i").count(), 0);
    });
  }
});

test("only a page that is cut off has a warning", async () => {
  for (const end of [batch.length, batch.indexOf("</section>")]) {
    await withPage(batch.slice(0, end), {}, async (page) => {
      assert.equal(await page.locator(".warning:visible").count(), end < batch.length ? 1 : 0);
    });
  }
});

test("without its script, the page shows every frame", () =>
  withPage(sample, { javaScriptEnabled: false }, async (page) => {
    assert.equal(await page.locator("figcaption:visible").count(), 7);
  }));

test("a failure page starts with the reason, and keeps long output in its box", () =>
  withPage(noisy, PHONE, async (page) => {
    assert.equal(await page.locator("h2").first().textContent(), "Why");
    assert.ok(await isOnScreen(page, ".reason"));
    assert.match(await page.locator(".facts").innerText(), /Program\s*sh sol\.sh.*Test\s*mayan, either set of rules, seed 7\b/s);
    assert.match(await page.locator("#correct-play h2").innerText(), /The correct play/);
    const actual = page.getByRole("group", { name: "Actual" });
    const [shown, all] = await actual.evaluate((box) => [box.clientHeight, box.scrollHeight]);
    assert.ok(shown < 320 && all > 2000, `${shown} of ${all}`);
    assert.match(await page.locator(".size").innerText(), /^20\d lines$/);
  }));

test("a full Mayan column neither wraps nor needs scrolling", () => {
  const html = noisy.replace(/(?<=aria-label="Input">\n)[^<]*/, `${FULL_COLUMN}\n`);
  return withPage(html, { viewport: { width: 320, height: 640 } }, async (page) => {
    const fit = await page.getByRole("group", { name: "Input" }).evaluate((box) => {
      const line = document.createRange();
      line.setStart(box.childNodes[0], 0);
      line.setEnd(box.childNodes[0], String(box.textContent).trimEnd().length);
      return [line.toString(), line.getClientRects().length, box.scrollWidth - box.clientWidth];
    });
    assert.deepEqual(fit, [FULL_COLUMN, 1, 0]);
  });
});

test("a box that has the focus keeps the keys that scroll it", () =>
  withPage(noisy, { viewport: { width: 1200, height: 1600 }, hasRealClock: true }, async (page) => {
    assert.deepEqual(await ids(page, ".has-keys"), ["correct-play"]);
    await page.getByRole("group", { name: "Actual" }).press("End");
    await page.waitForFunction(() => Number(document.activeElement?.scrollTop) > 1000);
  }));

test("a failure's input can be copied exactly, or opened in a simulator", () =>
  withPage(wrongField, { permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
    await page.locator(".box:has(h2:text-is('Input')) .copy").click();
    await page.getByRole("button", { name: "Copied" }).waitFor();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.match(copied, /^([.RGBPY]{6}\n){12}$/);
    const url = String(await page.locator(".simulator a").getAttribute("href"));
    const board = /Rows from the top: [^"]*/;
    assert.equal(trace(["puyo", url]).match(board)?.[0], trace(["puyo"], copied).match(board)?.[0]);
  }));

test("the boards of a difference stand side by side, with the same cells marked", () =>
  withPage(wrongField, PHONE, async (page) => {
    const boards = await page.locator(".difference svg").all();
    const [expected, actual] = await Promise.all(boards.map((board) => board.boundingBox()));
    assert.ok(expected && actual && expected.y === actual.y && expected.x < actual.x);
    const marks = await Promise.all(boards.map((board) => board.locator(".differs").count()));
    assert.ok(marks[0] > 0 && marks[0] === marks[1]);
  }));

test("a game is played turn by turn, and its long list of steps follows", () =>
  withPage(game("en"), {}, async (page) => {
    await click(page, "Play");
    await page.clock.runFor(2 * FRAME_TIME);
    await shows(page, "link 1: 4 pop, score 40, total 40");
    await page.keyboard.press("End");
    await shows(page, "end");
    assert.ok((await isOnScreen(page, ".stage")) && (await isOnScreen(page, ".steps [aria-current]")));
  }));

test("a report plays the program's boards and the right ones, each by itself", () =>
  withPage(twoPlayers("en"), {}, async (page) => {
    const steps = () => page.locator(".controls input").evaluateAll((all) => all.map(({ value }) => value).join());
    assert.deepEqual(await ids(page, ".scripted"), ["own-play", "correct-play"]);
    assert.match(await page.locator("mark:visible").textContent(), /readline/);
    await page.locator("#own-play .next").click();
    assert.equal(await steps(), "1,0");
    assert.doesNotMatch(await page.locator("mark:visible").textContent(), /readline/);
    await page.locator("#correct-play .frames").click();
    await page.keyboard.press("ArrowRight");
    assert.equal(await steps(), "1,1");
  }));

for (const [name, make, language, tag] of [["game", game, "zh", "zh-Hans"], ["report", twoPlayers, "ko", "ko"]]) {
  test(`a translated page fits a phone, and is accessible: ${name}`, () =>
    withPage(make(language), { ...PHONE, hasRealClock: true }, async (page) => {
      assert.equal(await page.locator("html").getAttribute("lang"), tag);
      for (const words of await page.locator("h1, h2, footer").allTextContents()) {
        assert.doesNotMatch(words.replace(/tsu|chainfall|AI/g, ""), /[a-z]/i);
      }
      await assertPresentable(page, `${name}-${language}-phone`);
    }));
}

test("a player can be set up on any element, and leaves nothing behind", () =>
  withPage(sample, {}, async (page) => {
    const session = await page.context().newCDPSession(page);
    const listeners = async (/** @type {string} */ expression) => {
      const { objectId = "" } = (await session.send("Runtime.evaluate", { expression })).result;
      const found = await session.send("DOMDebugger.getEventListeners", { objectId, depth: -1 });
      return found.listeners.length;
    };
    await page.evaluate(`
      var host = document.createElement("div");
      var markup = document.querySelector(".player").innerHTML;
      mountPlayer(document.querySelector(".player"))();
      document.querySelector(".player").replaceWith(host);`);
    // Playwright adds listeners of its own on first use.
    await page.locator("main").evaluate(() => {});
    const idle = [await listeners("window"), await listeners("host")];

    for (let edit = 0; edit < 3; edit++) {
      await page.evaluate("host.innerHTML = markup; var unmount = mountPlayer(host)");
      await page.keyboard.press("Space");
      await shows(page, "move 2: 3 1 1");
    }
    assert.ok((await listeners("window")) > idle[0]);
    await page.evaluate("host.before(document.createElement('textarea'))");
    await page.locator("textarea").press("Space");
    assert.equal(await page.locator("textarea").inputValue(), " ");

    await page.evaluate("unmount()");
    await page.clock.runFor(5 * FRAME_TIME);
    assert.equal(await page.locator(".status").textContent(), "move 2: 3 1 1");
    assert.deepEqual([await listeners("window"), await listeners("host")], idle);
  }));

test("the accessibility check finds planted faults", () => {
  const html = sample.replace(' aria-label="Step"', "").replace(/--faint: #\w+/, "--faint: #ccc");
  return withPage(html, { hasRealClock: true }, async (page) => {
    const faults = (await accessibilityFaults(page)).map((fault) => fault.split(":")[0]);
    assert.deepEqual(faults, ["color-contrast", "label"]);
  });
});

for (const [name, html] of Object.entries({ tall, garbage, sample, cutShort, noisy, wrongField })) {
  for (const [device, options] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
    test(`the page fits, and is accessible in light and dark: ${name}, ${device}`, () =>
      withPage(html, { ...options, hasRealClock: true }, async (page) => {
        if ([tall, garbage, sample].includes(html)) assert.ok(await isOnScreen(page, ".stage"));
        await assertPresentable(page, `${name}-${device}`);
      }));
  }
}
