// The playground in Korean and Chinese.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, paste, withPlayground } from "./playground.mjs";

const tag = (page) => page.locator("html").getAttribute("lang");

async function switchTo(page, language) {
  await Promise.all([page.waitForEvent("load"), page.locator("#translation").selectOption(language)]);
  await page.locator("#loading").waitFor({ state: "hidden" });
}

test("the page and the library follow the browser, and then the switch", () =>
  withPlayground("", async (page) => {
    await answer(page);
    assert.deepEqual([await tag(page), await page.title()], ["ko", "chainfall 플레이그라운드"]);
    assert.match(await page.locator("figcaption strong:visible").textContent(), /^1연쇄/);
    await switchTo(page, "zh");
    await page.reload();
    await answer(page);
    assert.equal(await tag(page), "zh-Hans");
    await paste(page, "#text", "RRYG\n");
    assert.match(await page.locator("#remarks").textContent(), /第 1 行/);
  }, { locale: "ko-KR" }));
