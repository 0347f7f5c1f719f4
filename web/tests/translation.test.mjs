// The playground in Korean and Chinese.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertPresentable } from "./browser.mjs";
import { drag } from "./case.mjs";
import { answer, cell, choose, click, paste, withPlayground } from "./playground.mjs";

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

test("a switch loses no work and leaves no English, even with no storage", () => {
  const check = async (page) => {
    await paste(page, "#text", "RRYG\n");
    await page.locator("#rules").selectOption("original");
    await cell(page, 0, 5).click();
    const drawn = await page.locator("#text").inputValue();
    await choose(page, "Play by hand");
    await drag(page, [2, 1], [3, 1]);

    await switchTo(page, "ko");
    assert.equal(await page.locator("#text").inputValue(), drawn);
    assert.deepEqual(await page.locator(".hand li:visible").allTextContents(), ["2 1 1"]);
    await choose(page, "그리기");
    for (let step = 0; step < 2; step++) await click(page, "되돌리기");
    assert.equal(await page.locator("#text").inputValue(), "RRYG\n");
    assert.match(await answer(page), /칸/);

    const labels = await page.$$eval("header [aria-label], #case [aria-label]", (all) => all.map((it) => it.ariaLabel));
    const names = /chainfall|English|Puyo|Mayan|original|statement|Nexus|puyop|pon2|Luogu|Tab|Delete/g;
    assert.equal(`${await page.locator("body").innerText()} ${labels}`.replace(names, "").match(/[A-Za-z][a-z]{2,}/g), null);
    await assertPresentable(page, "case-ko-phone");
  };
  const refuseStorage = () => Object.defineProperty(window, "localStorage", { get: () => { throw new Error("refused"); } });
  return withPlayground("", check, { ...PHONE, prepare: (page) => page.addInitScript(refuseStorage) });
});
