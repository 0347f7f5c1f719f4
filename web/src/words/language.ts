// The language of the page. It stays the same until the page is loaded again.

import { acrossReload, reload } from "../reload";

/** Each language, and its tag in HTML's lang attribute. */
export const TAGS = { en: "en", ko: "ko", zh: "zh-Hans" };
export type Language = keyof typeof TAGS;

const KEY = "chainfall.language";
let next: Language | undefined;

function remembered(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

const wishes = [acrossReload(KEY, () => next), remembered(), ...navigator.languages.map((tag) => tag.split("-")[0])];
export const language = wishes.find((code): code is Language => Object.hasOwn(TAGS, code ?? "")) ?? "en";

export function switchLanguage(to: Language, address: string): void {
  next = to;
  try {
    localStorage.setItem(KEY, to);
  } catch {
    // The choice then lasts for this visit.
  }
  reload(address);
}
