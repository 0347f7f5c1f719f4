// Cases for the playground, and ways to drive the view that plays them.

import { cell } from "./playground.mjs";

export const STAIRS = "https://puyonexus.com/chainsim/?chain=47650054765054765554765";
export const SAMPLE = "3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0";
export const SAMPLE_ANSWER = "2 1 1, 3 1 1, 3 0 1";
export const field = (...rows) => [...Array(12 - rows.length).fill("......"), ...rows].join("\n");

export const text = async (page) => (await page.locator("#text").inputValue()).trim();
export const rules = (page) => page.getByLabel("Puzzle and rules");
export const handStatus = (page) => page.locator(".hand [role=status]").textContent();

export const caption = (page) => page.locator("figcaption strong:visible").textContent();

export function isInView(page, selector) {
  return page.locator(selector).evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= -1 && bottom > top && bottom <= innerHeight + 1;
  });
}

export async function drag(page, from, to) {
  await cell(page, ...from).hover();
  await page.mouse.down();
  await cell(page, ...to).hover();
  await page.mouse.up();
}

export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}
