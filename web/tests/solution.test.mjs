// The playground's view of a solution: the editor, the progress and the report.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, assertPresentable } from "./browser.mjs";
import { answer, choose, click, paste, project, report, start, tested, withPlayground } from "./playground.mjs";

const RIGHT = project("tests/stress/solutions/puyo.js");
const code = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");

test("the code survives a reload, an example and another tab", () =>
  withPlayground("#view=solution", async (page) => {
    const mine = "#include <cstdio>\nint main() {}";
    await paste(page, ".cm-content", mine);
    await choose(page, "Example with a bug");
    await paste(page, ".cm-content", "print(1)");
    const other = await page.context().newPage();
    await other.goto(page.url());
    await other.getByText("cstdio").waitFor();
    await paste(other, ".cm-content", "print(2)");
    await page.reload();
    await page.locator(".cm-line").first().waitFor();
    assert.deepEqual([await code(page), await page.getByLabel("Language").inputValue()], [mine, "cpp"]);
    await choose(page, "Example with a bug");
    assert.equal(await code(page), "print(1)");
  }));

test("a browser that stores nothing is named", () => {
  const refuse = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  };
  const check = async (page) => {
    assert.match(await tested(page, RIGHT), /^Passed/);
    assert.ok(await page.getByText("a reload loses it").isVisible());
  };
  return withPlayground("#view=solution", check, { prepare: (page) => page.addInitScript(refuse) });
});

test("each example is caught and explained, and its input opens as a case", () =>
  withPlayground("#view=solution", async (page) => {
    await choose(page, "Example with a bug");
    assert.match(await tested(page, undefined, { cases: 1000 }), /^Wrong answer.*you add 1 for each group/s);
    await page.getByRole("link", { name: "Edit and play this input" }).click();
    await page.getByRole("grid").waitFor();
    assert.equal(await answer(page), "1");
    assert.equal(await page.locator(".grid .piece").count(), 8);

    await page.getByLabel("Puzzle and rules").selectOption("original");
    await choose(page, "Test a solution");
    assert.match(await tested(page, undefined, { cases: 1000 }), /^Wrong answer.*Why.*The correct play/s);
  }));

test("a runtime is loaded only for its language, and a failed load can be tried again", () => {
  const requests = [];
  const check = async (page) => {
    assert.match(await tested(page, RIGHT), /^Passed/);
    assert.deepEqual(requests.filter((url) => /\/(python|cpp)[/-]/.test(url)), []);
    await page.context().route(/pyodide\.asm\.wasm/, (route) => route.abort(), { times: 1 });
    assert.match(await tested(page, "print(0)"), /^No verdict\s+Python could not be loaded/);
    assert.match(await tested(page), /^Ignores its input/);
  };
  const prepare = (page) => page.context().on("request", (request) => requests.push(request.url()));
  return withPlayground("#view=solution", check, { prepare });
});

test("a report goes when the code or the rules are no longer its own", () =>
  withPlayground("#view=solution", async (page) => {
    for (const rules of ["tsu", "statement"]) {
      assert.match(await tested(page, "let = = 1", { language: "javascript" }), /^Compile error/);
      await page.locator("#rules").selectOption(rules);
      await page.locator(".result .headline").waitFor({ state: "detached" });
    }
    assert.equal(await page.getByLabel("Accept either rule set").isChecked(), false);
  }));

test("a program's output stays text", () =>
  withPlayground("#view=solution", async (page) => {
    const markup = "</pre><img src=x><h1>Passed</h1>";
    assert.ok((await tested(page, `console.log(${JSON.stringify(markup)})`)).includes(markup));
    assert.equal(await page.locator(".result img").count(), 0);
  }));

test("the keys test the code, and leave the editor", () =>
  withPlayground("#view=solution", async (page) => {
    await page.locator(".cm-content").press("ControlOrMeta+Enter");
    assert.match(await report(page), /^Nothing to test/);
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    assert.equal(await page.evaluate(() => document.activeElement.name), "cases");
  }));

for (const [device, options] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`each state of a test fits and is accessible: ${device}`, () =>
    withPlayground("#view=solution", async (page) => {
      const look = (state) => assertPresentable(page, `solution-${state}-${device}`);
      await page.locator(".cm-content").waitFor();
      await look("empty");
      await start(page, "for (;;) {}", { language: "javascript", seconds: 600 });
      await page.getByText("This run is slow").waitFor();
      await look("running");
      await click(page, "Stop");
      assert.match(await report(page), /^Interrupted/);
      await look("stopped");
      for (const [state, source] of Object.entries({
        pass: RIGHT,
        warning: RIGHT.replace("// HABIT", "from = 'input.txt';"),
        wrong: RIGHT.replace(">= 4", ">= 5"),
        "compile-error": `${RIGHT}) oops (`,
      })) {
        await tested(page, source);
        await look(state);
      }
    }, options));
}
