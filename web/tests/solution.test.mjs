// The playground's view of a solution: the editor, the progress and the report.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, assertPresentable } from "./browser.mjs";
import { answer, choose, click, paste, project, report, start, tested, withPlayground } from "./playground.mjs";
import { GO, JAVA, JS as RIGHT, RUST, withHabit, wrong } from "./solutions.mjs";

const code = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");
const shown = (page) => page.locator(".result").innerText();
const cursorLine = (page) => page.locator(".cm-focused .cm-activeLine").textContent();

test("the code survives a reload, an example and another tab", () =>
  withPlayground("#view=solution", async (page) => {
    const mine = "#include <cstdio>\nint main() {}";
    await paste(page, ".cm-content", mine);
    await choose(page, "Example with a bug");
    await paste(page, ".cm-content", "print(1)");
    const other = await page.context().newPage();
    await other.goto(page.url());
    await other.locator(".cm-content").waitFor();
    await choose(other, "My code");
    await other.getByText("cstdio").waitFor();
    await paste(other, ".cm-content", "print(2)");
    await page.reload();
    await page.locator(".cm-line").first().waitFor();
    assert.equal(await code(page), "print(1)");
    await choose(page, "My code");
    assert.deepEqual([await code(page), await page.locator("#language").inputValue()], [mine, "cpp"]);
  }));

test("code that the last release stored still opens", () => {
  const store = () => Object.assign(localStorage, { "chainfall.mayan.source": "int old;", "chainfall.mayan.language": "cpp" });
  const check = async (page) => {
    await page.locator(".cm-line").waitFor();
    assert.deepEqual([await code(page), await page.locator("#language").inputValue()], ["int old;", "cpp"]);
  };
  return withPlayground("#rules=original&view=solution", check, { prepare: (page) => page.addInitScript(store) });
});

test("a browser that stores nothing is named, and a change of language keeps the work", () => {
  const refuse = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  };
  const check = async (page) => {
    assert.match(await tested(page, RIGHT), /^Passed/);
    assert.ok(await page.getByText("a reload loses it").isVisible());
    await Promise.all([page.waitForEvent("load"), page.locator("#translation").selectOption("zh")]);
    await page.locator(".cm-content").press("ControlOrMeta+Enter");
    assert.match(await report(page), /^通过\s+10 个测试点均未出错/);
  };
  return withPlayground("#view=solution", check, { prepare: (page) => page.addInitScript(refuse) });
});

test("each example is caught and explained, and its input opens as a case", () =>
  withPlayground("#view=solution", async (page) => {
    await choose(page, "Example with a bug");
    assert.match(await tested(page, undefined, { cases: 1000 }), /^Wrong answer.*you add 1 for each group.*counting is at fault.*Your program's play/s);
    await page.locator(".own").getByRole("button", { name: "Next" }).click();
    await page.getByRole("button", { name: /^solution\.py:31\s*field\[y\]\[x\] = / }).click();
    assert.equal((await cursorLine(page)).trim(), 'field[y][x] = "."');
    await page.getByRole("link", { name: "Edit and play this input" }).click();
    await page.getByRole("grid").waitFor();
    assert.equal(await answer(page), "1");
    assert.equal(await page.locator(".grid .piece").count(), 8);

    await choose(page, "Test a solution");
    const floating = project("web/src/solution/examples/puyo.py").replace("links += groups", "links += 1").replace("for x in range(COLUMNS)", "for x in range(COLUMNS - 1)");
    assert.match(await tested(page, floating, { cases: 1000 }), /^Wrong answer.*After line 33, in link 1, the marked puyo still floats/s);
    assert.ok(await page.locator(".own .shown .differs").first().isVisible(), "the player opens at the wrong step");
    await page.getByLabel("Puzzle and rules").selectOption("original");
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

test("a silent server is mentioned, and Stop works at every stage", (t) =>
  withPlayground("", async (page) => {
    const silence = (file) => new Promise((resolve) => void page.context().route(`**/${file}`, resolve, { times: 1 }));
    // Playwright does not see the requests of a sandboxed frame, so this keeps the frame from loading.
    const holdFrame = () => page.evaluate(() => new Promise((resolve) => (document.body.append = () => resolve(delete document.body.append))));
    // The case's own worker must not be taken for the test's.
    await answer(page);
    await choose(page, "Test a solution");
    for (const [language, what, hold = silence] of [
      ["javascript", "javascript-worker.js"],
      ["javascript", "the frame", holdFrame],
      ["javascript", "engine-worker.js"],
      ["python", "python-worker.js"],
      ["python", "pyodide.mjs"],
      ["cpp", "bundle.js"],
    ]) {
      await t.test(what, { timeout: 120_000 }, async () => {
        await Promise.all([hold(what), start(page, "0", { language })]);
        await page.clock.fastForward(20_000);
        assert.match(await shown(page), /the server may have stopped answering/);
        await click(page, "Stop");
        assert.match(await report(page), /^Stopped/);
      });
    }
    assert.match(await tested(page, RIGHT), /^Passed/);
  }, { prepare: (page) => page.clock.install() }));

test("an editor that does not come is explained in plain words", () =>
  withPlayground("", async (page) => {
    const asked = new Promise((resolve) => void page.route("**/solution-*.js", resolve));
    await choose(page, "Test a solution");
    const [route, loading] = [await asked, page.locator("#loading")];
    await page.clock.fastForward(20_000);
    assert.match(await loading.innerText(), /the server may have stopped answering/);
    await route.abort();
    assert.match(await loading.filter({ hasText: "could not" }).innerText(), /^The playground could not be loaded\. Check the connection, and reload the page\.$/);
  }, { prepare: (page) => page.clock.install() }));

test("a result goes when the code or a setting is no longer its own", (t) =>
  withPlayground("#view=solution", async (page) => {
    for (const [name, change] of Object.entries({
      "a key": () => page.locator(".cm-content").press("x"),
      "a paste": () => paste(page, ".cm-content", "print(0)"),
      "the language": () => page.locator("#language").selectOption("cpp"),
      "the seed": () => page.getByLabel("Seed").fill("2"),
      "the other code": () => choose(page, "Example with a bug"),
      "the rules": () => page.locator("#rules").selectOption("statement"),
    })) {
      await t.test(name, async () => {
        assert.match(await tested(page, RIGHT, { cases: 1 }), /^Passed/);
        await change();
        assert.doesNotMatch(await page.locator(".result").textContent(), /Passed/);
      });
    }
    assert.equal(await page.getByLabel("Accept either rule set").isChecked(), false);
  }));

test("an edit ends a test, and folds a failure away", () =>
  withPlayground("#view=solution", async (page) => {
    await start(page, "for (;;) {}", { language: "javascript", seconds: 600 });
    await page.getByText("This run is slow").waitFor();
    await page.locator(".cm-content").press("x");
    assert.doesNotMatch(await shown(page), /Stop/);

    await tested(page, withHabit(RIGHT, "null.size;"));
    const line = page.getByRole("button", { name: "solution.js:4" }).first();
    await line.click();
    assert.equal(await cursorLine(page), "null.size;");
    await page.keyboard.type("// ");
    assert.doesNotMatch(await shown(page), /Crash/);
    await page.getByText("The report from before the change").click();
    assert.match(await shown(page), /^Not tested yet.*Crash/s);
    assert.ok(await line.isDisabled());
  }));

test("a pass is a short card, and the settings are behind More", () =>
  withPlayground("#view=solution", async (page) => {
    await paste(page, ".cm-content", RIGHT);
    assert.ok(await page.getByLabel("Seed").isHidden());
    await page.getByText("More").click();
    await page.getByLabel("Cases").fill("0");
    await page.getByText("More").click();
    await click(page, "Test");
    assert.ok(await page.getByLabel("Cases").isVisible(), "a field that is refused is shown");
    const lines = (await tested(page)).split(/\n+/);
    assert.ok(lines.length <= 5, lines.join("\n"));
    await page.getByText("What was covered").click();
    assert.match(await report(page), /By family/);
  }));

test("a language that only the command runs is named", () =>
  withPlayground("#view=solution", async (page) => {
    for (const [name, source] of Object.entries({
      Java: JAVA,
      Go: GO,
      Rust: RUST,
      Kotlin: "import java.io.*\nfun main() {}",
      "C#": "using System;\nclass A { static void Main() {} }",
      Pascal: "begin\n  writeln(0)\nend.\n",
    })) {
      const text = await tested(page, source);
      assert.ok(text.startsWith(`This looks like ${name}\n`) && text.includes("chainfall stress puyo --rules boj "), text);
    }
    assert.match(await tested(page, `/* ${JAVA.match(/.*void main.*/)} */${RIGHT}`), /^Passed/);
    assert.match(await tested(page, `// It was console.log(0).\n${JAVA}`), /^This looks like Java\n/);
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
    assert.equal(await page.evaluate(() => document.activeElement.textContent), "Test");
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
        wrong: wrong(RIGHT),
        "compile-error": `${RIGHT}) oops (`,
      })) {
        await tested(page, source);
        await look(state);
      }
      await tested(page, "for (;;) {}", { cases: 1, seconds: 0.2 });
      await look("time-out");
      await page.locator(".cm-content").press("x");
      await look("outdated");
    }, options));
}
