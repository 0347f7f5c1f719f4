// Which of the engine's readers a text is meant for. Under the Tsu rules, it may be a field or a game.

import { read } from "../engine";
import { type Kind, type Puzzle, type Reading, type Rules, puzzleOf } from "../engine/types";

export type Found = Reading & {
  kind: Kind;
  /** The text of the field that a game's link gives when it is read as one. */
  field?: string;
};

export const isLink = (text: string): boolean => /\w\.\w+\/|:\/\/|#case=/.test(text);

/** A row, the number of turns, and a pair. */
const looksLikeGame = (text: string): boolean => /[.a-z]{6}\s+\d+\s+[a-z]{2}\s+\d/i.test(text);

export function readCase(rules: Rules, text: string): Found {
  const own = { kind: rules, ...read(rules, text) };
  if (rules !== "tsu") return own;
  const game = { kind: "game" as const, ...read("game", text) };
  if ("error" in own) return "error" in game && !game.needsTsu && !looksLikeGame(text) ? own : game;
  return "error" in game || game.drawing.moves === 0 ? own : { ...game, field: own.text };
}

/** The puzzle whose words make up most of the text, even if the text has a fault. */
function likelyPuzzle(text: string): Puzzle | undefined {
  const words = text.trim().split(/\s+/);
  const areMost = (form: RegExp): boolean => 2 * words.filter((word) => form.test(word)).length > words.length;
  if (isLink(text) || areMost(/^[.RGBPYO]+$/i)) return "puyo";
  return areMost(/^\d+$/) ? "mayan" : undefined;
}

/** The rules for a pasted text: those that read it, or else those that can say what is wrong with it. */
export function rulesFor(text: string, current: Rules): Rules {
  const tsu = readCase("tsu", text);
  if (tsu.kind === "game") return "tsu";
  if (!("error" in read(current, text))) return current;

  // Much prose can be read with a note, so a note is no ground for changing the puzzle.
  const isClean = (found: Reading): boolean => !("error" in found) && found.notes.length === 0;
  const puzzle = isClean(read("original", text)) ? "mayan" : isClean(tsu) ? "puyo" : likelyPuzzle(text);
  let rules = current;
  if (puzzle && puzzle !== puzzleOf(current)) rules = puzzle === "puyo" ? "boj" : "original";
  const found = read(rules, text);
  return "error" in found && found.needsTsu ? "tsu" : rules;
}
