// Headless Chromium, and the checks that every page must pass.
// SCREENSHOTS names a folder for pictures of the pages.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const DESKTOP = { viewport: { width: 1200, height: 720 } };
export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((dir) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(dir, name)))
  .find(existsSync);
assert.ok(executablePath, "no Chromium on PATH");
export const browser = await chromium.launch({
  executablePath,
  chromiumSandbox: process.getuid?.() !== 0,
  // Frames are isolated as in a desktop Chrome, and a heap is quick to fill.
  args: [
    "--disable-background-networking",
    "--site-per-process",
    "--enable-features=IsolateSandboxedIframes",
    "--js-flags=--max-old-space-size=256",
  ],
});
after(() => browser.close());

export async function accessibilityFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].target}`);
}

/** Checks that the page fits the screen's width, and is accessible in light and dark. */
export async function assertPresentable(page, name) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width, name);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const colour = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(Number(colour.match(/\d+/)) < 128, colorScheme === "dark", colour);
    const { SCREENSHOTS } = process.env;
    if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${name}-${colorScheme}.png`), fullPage: true });
    assert.deepEqual(await accessibilityFaults(page), [], `${name}, ${colorScheme}`);
  }
}
