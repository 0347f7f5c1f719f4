// How puyos and blocks look. The colours are those of the library's pictures.

import { create } from "chainfall:page";
import { type Rules, puzzleOf } from "../engine/types";
import { say } from "../words";

const COLOURS = "ff6b6b 51d07a 5cabff c88cff ffd84d c3c8d0 ff9f43 5fe3e0 ffb0d9 c2e05a c49a6c f5f2e8".split(" ");
const PUYO_LETTERS = "RGBPYO";
const PUYO_NAMES = [say("case-red"), say("case-green"), say("case-blue"), say("case-purple"), say("case-yellow"), say("case-garbage")];
const COLOUR_COUNTS: Record<Rules, number> = { boj: 5, tsu: 6, original: 10, statement: 10 };

/** The colours that the palette offers, and then 0 for an empty cell. */
export function paletteOf(rules: Rules): number[] {
  return [...Array.from({ length: COLOUR_COUNTS[rules] }, (_, place) => place + 1), 0];
}

export function nameOf(rules: Rules, colour: number): string {
  if (colour === 0) return say("case-empty");
  return puzzleOf(rules) === "puyo" ? PUYO_NAMES[colour - 1] : say("case-colour", { colour });
}

function labelOf(rules: Rules, colour: number): string {
  return puzzleOf(rules) === "puyo" ? PUYO_LETTERS[colour - 1] : String(colour);
}

/** The colour that a key types: the last character of its label. */
export function colourOfKey(rules: Rules, key: string): number | undefined {
  if (["Delete", "Backspace", "."].includes(key)) return 0;
  return paletteOf(rules).find((colour) => colour && labelOf(rules, colour).at(-1) === key.toUpperCase());
}

export function piece(rules: Rules, colour: number): HTMLElement {
  const element = create("span", { className: "piece", ariaHidden: "true" }, labelOf(rules, colour));
  element.style.setProperty("--colour", `#${COLOURS[(colour - 1) % COLOURS.length]}`);
  return element;
}
