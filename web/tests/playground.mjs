// Serves the built playground from a subfolder, as GitHub Pages would, and drives it as a user.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { after } from "node:test";
import { SITE, serve } from "../scripts/site.mjs";
import { DESKTOP, browser } from "./browser.mjs";

const server = await serve(dirname(SITE), 0);
after(() => server.close());
export const ADDRESS = `${server.url}${basename(SITE)}/`;

export const project = (path) => readFileSync(join(import.meta.dirname, "../..", path), "utf8");

/** Opens the playground, and fails on any uncaught error, or request to another place. */
export async function withPlayground(hash, check, { prepare, ...options } = {}) {
  const context = await browser.newContext({ ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"], ...options });
  // A build by Clang takes long on a busy machine.
  context.setDefaultTimeout(240_000);
  const trouble = [];
  context.on("weberror", (error) => trouble.push(error.error().message));
  context.on("request", (request) => {
    const isOurs = request.url().startsWith(ADDRESS) || request.url().startsWith("blob:");
    if (!isOurs || request.method() !== "GET") trouble.push(request.url());
  });
  try {
    const page = await context.newPage();
    page.on("console", (message) => message.text().includes("Content Security Policy") && trouble.push(message.text()));
    await prepare?.(page);
    await page.goto(ADDRESS + hash);
    const loading = page.locator("#loading");
    await loading.filter({ visible: true, hasText: /^Loading|…$/ }).waitFor({ state: "detached" });
    assert.ok(await loading.isHidden(), await loading.textContent());
    await check(page);
  } finally {
    await context.close();
  }
  assert.deepEqual(trouble, []);
}

export const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
export const cell = (page, x, y) => page.getByRole("gridcell", { name: `x ${x}, y ${y}:` });

export async function paste(page, selector, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.locator(selector).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
}

export async function answer(page) {
  await page.locator(".answered[aria-busy=false]").waitFor({ state: "attached" });
  return (await page.locator(".answer output").textContent()).replaceAll("\n", ", ");
}

/** Pastes a solution, and presses Test. */
export async function start(page, source, { language, ...settings } = {}) {
  if (source !== undefined) await paste(page, ".cm-content", source);
  if (language) await page.locator("#language").selectOption(language);
  if (await page.locator("[name=cases]").isHidden()) await page.locator(".more summary").click();
  for (const [name, value] of Object.entries({ cases: 10, seconds: 60, ...settings })) {
    await page.locator(`[name=${name}]`).fill(String(value));
  }
  await page.locator("form .primary").click();
}

/** The result's text, which starts with its headline. */
export async function report(page) {
  await page.locator(".result > .embedded > .embedded .headline").waitFor();
  return page.locator(".result > .embedded").innerText();
}

export async function tested(page, source, settings) {
  await start(page, source, settings);
  return report(page);
}
