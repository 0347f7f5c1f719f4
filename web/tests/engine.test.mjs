// Holds the WebAssembly build, as the page loads it, to the C++ programs' recorded answers.

import assert from "node:assert/strict";
import { test } from "node:test";
import esbuild from "esbuild";
import { neverPaused } from "../scripts/engine.mjs";
import { project, withPlayground } from "./playground.mjs";

const { outputFiles } = await esbuild.build({
  entryPoints: [`${import.meta.dirname}/../src/engine/index.ts`],
  bundle: true,
  globalName: "engine",
  logLevel: "error",
  write: false,
});

for (const [puzzle, rules, count] of [["puyo", "boj", 1500], ["mayan", "original", 500]]) {
  test(`the module gives every answer of the ${puzzle} vectors`, () =>
    withPlayground("", async (page) => {
      const lines = project(`tests/vectors/${puzzle}.txt`).split("\n").filter((line) => /^[^#]/.test(line));
      assert.equal(lines.length, count);
      await page.evaluate(`${outputFiles[0].text}; globalThis.engine = engine; 0`);
      const answered = async ([rules, inputs]) => {
        const { Solver, loadEngine, read, write } = globalThis.engine;
        await loadEngine();
        const [solver, results] = [new Solver(), []];
        for (const input of inputs) {
          // Each case also goes through the editor's form of it.
          const { answer } = await solver.solve(rules, write(rules, read(rules, input).drawing));
          results.push(`${input} = ${answer.replaceAll("\n", " ")}`.trim());
        }
        return results;
      };
      const inputs = lines.map((line) => line.split(" =")[0]);
      assert.deepEqual(await page.evaluate(answered, [rules, inputs]), lines.map((line) => line.trim()));
    }));
}

for (const crate of ["chainfall", "chainfall[29273d4bc97a740f]"]) {
  test(`Asyncify skips the engines and not the test, in names that start with ${crate}`, () => {
    const skipped = [`${crate}::fast::mayan::solve`, `<${crate}::fast::mayan::Search>::run`];
    const paused = [`${crate}::judging::stress::pipeline::test::<${crate}::model::puyo::Boj>`, `<${crate}::api::Stress<${crate}::model::puyo::Boj>>::run_program`];
    const names = [...skipped, ...paused];
    const patterns = neverPaused(names.join("\0")).map((it) => new RegExp(`^${it.replace(/[[\]]/g, "\\$&").replaceAll("*", ".*")}$`));
    assert.deepEqual(names.filter((name) => patterns.some((pattern) => pattern.test(name))), skipped);
  });
}
