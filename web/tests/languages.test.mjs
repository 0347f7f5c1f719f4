// Right, wrong and unruly solutions in each of the playground's languages.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { click, report, start, tested, withPlayground } from "./playground.mjs";
import { C, JS, MAIN_JOBS, PASS, PY, WRONG, withHabit, wrong } from "./solutions.mjs";

const FILES = /^Passed.*Warnings\s+The program reads input\.txt and writes output\.txt/s;
const FLOOD = /^Wrong answer: the program was stopped for printing too much(?!.*Standard error)/s;

/** Tests the main jobs, and these other solutions. */
function testLanguage(language, solutions) {
  test(language, (t) =>
    withPlayground("#view=solution", async (page) => {
      for (const [name, [source, expected, settings]] of Object.entries({ ...MAIN_JOBS[language], ...solutions })) {
        await t.test(name, async () => assert.match(await tested(page, source, { language, ...settings }), expected));
      }
    }));
}

const pyReading = (lines) => PY.replace(/^field = .*/m, `${lines}\nfield = list("".join(rows))`);
testLanguage("python", {
  "right, by sys.stdin.readline": [pyReading("input = sys.stdin.readline\nrows = [input().strip() for _ in range(12)]"), PASS],
  "right, by open(0), with state and an exit": [
    pyReading("rows = open(0).read().split()\nassert not hasattr(sys, 'used')\nsys.used = 1") + "exit()\nprint('never')",
    PASS,
  ],
  "right, by fileinput, which keeps state": [
    pyReading("import fileinput, resource\nlines = fileinput.input()\nrows = [next(lines).strip() for _ in range(12)]"),
    PASS,
  ],
  "right, in files": [withHabit(PY, "sys.stdin, sys.stdout = open('input.txt'), open('output.txt', 'w')"), FILES],
  "right, with a file only if there is one": [
    withHabit(PY, "try: sys.stdin = open('input.txt'); print('debugging')\nexcept OSError: pass"),
    PASS,
  ],
  "wrong, in files": [wrong(withHabit(PY, "sys.stdin, sys.stdout = open('input.txt'), open('output.txt', 'w')")), WRONG],
  "an exit code": [`${PY}exit(3)`, /^Crash: the program exits with code 3/],
  "recursion past the program's own limit": [
    withHabit(PY, "import functools; deep = functools.cache(lambda n: n and deep(n - 1)); deep(1100)"),
    /^Crash.*RecursionError/s,
  ],
  "a syntax error": ["def f(:\n", /^Compile error.*line 1.*SyntaxError/s],
  "a flood": ["while True: print('x' * 99999)", FLOOD],
  "a missing module is not blamed": [`import numpy\n${PY}`, /^No verdict.*numpy/s],
});

const [, jsBody] = JS.split(/^const field = .*\n/m);
testLanguage("javascript", {
  "right, by readline": [
    `const field = [];
     require("readline").createInterface({ input: process.stdin })
       .on("line", (row) => field.push(...row))
       .on("close", () => { ${jsBody}; process.exit(); });`,
    PASS,
  ],
  "right, as a module": [JS.replace("const fs = require('fs')", "import fs from 'node:fs'"), PASS],
  "right, by a dynamic import": [
    JS.replace("require('fs')", "import.meta.url === `file://${process.argv[1]}` && (await import('fs')).default"),
    PASS,
  ],
  "right, in files": [withHabit(JS, "from = 'input.txt'; console.log = (text) => fs.writeFileSync('output.txt', text);"), FILES],
  "right, with a reader that waits for its file": [
    withHabit(JS, "from = 'input.txt'; while (!fs.existsSync(from)); from = fs.openSync(from);"),
    /^Passed.*The program reads input\.txt\./s,
    { seconds: 3 },
  ],
  "a syntax error": ["\nlet = = 1", /^Compile error\s+solution\.js:2/],
  "a program that is only slow is not blamed": [
    // A run's time is read from the clock of its own worker, so this one seems to take long.
    withHabit(JS, "const end = performance.now() + 500; performance.now = () => end;").replace("function group", "while (field.some((cell) => cell !== '.'));\nfunction group"),
    /^No verdict: the program needs more than 1 s here.*may only be slow/s,
    { seconds: 1 },
  ],
  "a flood": ["for (;;) console.log('x'.repeat(99999));", FLOOD],
  "a missing module is not blamed": [withHabit(JS, "require('child_process').execSync('true');"), /^No verdict.*execSync/s],
});

testLanguage("cpp", {
  "right, in files, on a deep stack": [
    withHabit(C, `freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout);
      volatile char big[32 << 20]; for (int i = 32 << 20; (i -= 512) > 0;) big[i] = 1;`),
    FILES,
  ],
  "right, with no type for main, and a reader that waits for its file": [
    withHabit(C, 'freopen("input.txt", "r", stdin); int c; while ((c = getchar()) == EOF); ungetc(c, stdin);').replace(
      "int main(void)",
      "#define int long\nmain()",
    ),
    /^Passed.*reads input\.txt/s,
    { seconds: 3 },
  ],
  "right, with what only GCC on x86-64 allows": [
    withHabit(C, "int n = 3; uint zeros[n] = {0}; y1 = read = zeros[2] + __lg(1);")
      .replace("char field", "#include <cmath>\n#include <immintrin.h>\nusing namespace std;\nint y1, read;\nchar field")
      .replace('printf("%d\\n", links)', 'printf("%d%c", (long long)links, 32)'),
    /^Passed.*also defines y1/s,
  ],
  "a local array that only the browser cannot hold": [
    withHabit(C, "volatile char big[100 << 20]; big[members] = 1;"),
    /^No verdict: the program needs a larger stack/,
  ],
  "a missing header is not blamed": [`#include <ext/rope>\n${C}`, /^No verdict.*ext\/rope/s],
  "a compile error": ["int main() {\n  oops;\n}", /^Compile error\s+solution\.cpp:2:3: error/],
  "a flood": [withHabit(C, 'for (;;) printf("%99999d", 1);'), FLOOD],
});

test("Stop ends a build, and an endless loop", () =>
  withPlayground("#view=solution", async (page) => {
    await start(page, C);
    await page.getByText(/Loading the C\+\+ compiler|Compiling/).waitFor();
    await click(page, "Stop");
    assert.match(await report(page), /^Stopped/);
    await start(page, "while True: pass", { language: "python", seconds: 600 });
    await page.getByText("This run is slow").waitFor();
    await click(page, "Stop");
    assert.match(await report(page), /^Interrupted/);
  }));

// Playwright gives a page up when any of its frames dies, so a second page hears the result.
test("a JavaScript heap that fills up spares the page", () =>
  withPlayground("#view=solution", async (page) => {
    const witness = await page.context().newPage();
    await witness.goto(page.url());
    await page.locator(".cm-content").waitFor();
    await page.evaluate(() => {
      const tell = () => localStorage.setItem("headline", document.querySelector(".headline")?.textContent ?? "");
      new MutationObserver(tell).observe(document.querySelector(".result"), { childList: true, subtree: true });
    });
    await page.bringToFront();
    await start(page, "for (const kept = []; ; ) kept.push(Array(1e6).fill(0.5));", { language: "javascript", cases: 1, seconds: 3 });
    const headline = await witness.waitForFunction(() => localStorage.getItem("headline"), null, { polling: 200 });
    assert.match(await headline.jsonValue(), /^Crash: the program uses up the browser's memory/);
  }));

const { CHAINFALL_SHARED } = process.env;
for (const [file, rules] of [["puyo.py", "boj"], ["puyo.cpp", "boj"], ["mayan.cpp", "original"]]) {
  test(`the original ${file} passes a default run`, { skip: !CHAINFALL_SHARED && "needs CHAINFALL_SHARED" }, () =>
    withPlayground(`#rules=${rules}&view=solution`, async (page) => {
      const source = readFileSync(join(CHAINFALL_SHARED, "originals", file), "utf8");
      assert.match(await tested(page, source, { cases: 1000, seconds: "" }), /^Passed.*No failure in 1000 cases/s);
    }));
}
