// The playground's main jobs in the browser that CHAINFALL_BROWSER names. .ci/browsers runs this.
// Playwright drives only its own builds of Firefox and WebKit, so these go through WebDriver.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Builder, By, until } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { SITE, serve } from "../scripts/site.mjs";
import { MAIN_JOBS } from "./solutions.mjs";

/** On a busy machine, WebKit needs minutes to start Python or Clang. */
const PATIENCE = 1_200_000;

const BROWSERS = {
  firefox: { program: "geckodriver", capabilities: { browserName: "firefox" } },
  webkit: { program: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};
const { program, capabilities } = BROWSERS[process.env.CHAINFALL_BROWSER] ?? assert.fail("CHAINFALL_BROWSER must be firefox or webkit");

const server = await serve(SITE, 0);
const port = await findFreePort();
const service = new DriverService(program, { loopback: true, port, args: [`--port=${port}`] });
let driver;
after(async () => {
  await driver?.quit();
  await Promise.all([service.kill(), server.close()]);
});
driver = await new Builder().usingServer(await service.start()).withCapabilities(capabilities).build();

const find = (selector) => driver.wait(until.elementLocated(By.css(selector)), PATIENCE);
const textOf = async (selector) => driver.executeScript("return arguments[0].innerText.trim()", await find(selector));

async function open(hash) {
  await driver.get("about:blank");
  await driver.get(server.url + hash);
}

/** WebDriver has no clipboard, and keys would be indented as they are typed. */
function enter(source, values) {
  const editor = document.querySelector(".cm-content");
  editor.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true }));
  const clipboardData = { getData: () => source };
  editor.dispatchEvent(Object.assign(new Event("paste", { cancelable: true }), { clipboardData }));
  // Without a GPU, WebKit spends more time on drawing these animations than on the test.
  for (const animated of document.querySelectorAll("progress, .cm-cursorLayer")) animated.style.display = "none";
  for (const [selector, value] of Object.entries(values)) {
    Object.assign(document.querySelector(selector), { value }).dispatchEvent(new Event("change"));
  }
}

test("a case is answered, played and drawn on", async () => {
  await open(`#case=${"......_".repeat(8)}.Y...._.YG..._RRYG.._RRYGG.&rules=boj`);
  const answers = async (text) => driver.wait(until.elementTextIs(await find("output"), text), PATIENCE);
  await answers("3");
  const caption = await textOf(".player figure.shown figcaption");
  await (await find(".player .next")).click();
  assert.notEqual(await textOf(".player figure.shown figcaption"), caption);
  // A stroke on the brush's colour erases, which leaves three red puyos.
  await (await find("[role=gridcell][aria-label^='x 0, y 1:']")).click();
  await answers("0");
});

for (const [language, jobs] of Object.entries(MAIN_JOBS)) {
  test(language, async (t) => {
    await open("#view=solution");
    for (const [name, [source, expected, { cases = 10, seconds = 60 } = {}]] of Object.entries(jobs)) {
      await t.test(name, async () => {
        await (await find(".cm-editor")).click();
        await driver.executeScript(enter, source, { "#language": language, "[name=cases]": cases, "[name=seconds]": seconds });
        await (await find("form .primary")).click();
        await find(".result > .embedded > .embedded .headline");
        assert.match(await textOf(".result > .embedded"), expected);
      });
    }
  });
}
