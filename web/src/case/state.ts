// One step of Undo. Input that is refused is a state too, so that no other case ever stands in for it.

import { write } from "../engine";
import type { Drawing, Rules } from "../engine/types";
import { type Found, readCase } from "./reading";

export interface State {
  rules: Rules;
  /** What the Input box holds. */
  text: string;
  found: Found;
  /** What the board shows. If the text is refused, drawing goes on from this. */
  drawing: Drawing;
}

const EMPTY: Drawing = { columns: [], moves: 1 };
const EMPTY_ROW_13 = /^\.{6}\n/;

/** `drawing` is for the board if the text is refused. */
export function stateOf(rules: Rules, text: string, drawing?: Drawing): State {
  const found = readCase(rules, text);
  return { rules, text, found, drawing: "error" in found ? (drawing ?? drawn(rules, EMPTY).drawing) : found.drawing };
}

/** A drawing as text. One that needs the Tsu rules keeps every puyo under BOJ's, and is refused there. */
export function drawn(rules: Rules, drawing: Drawing): State {
  if (rules !== "boj") return stateOf(rules, write(rules, drawing));
  const text = write("tsu", drawing);
  const columns = EMPTY_ROW_13.test(text) ? drawing.columns.map((column) => column.slice(0, 12)) : drawing.columns;
  return stateOf(rules, text.replace(EMPTY_ROW_13, ""), { ...drawing, columns });
}

/** The same input under other rules of its puzzle. */
export function underRules(rules: Rules, state: State): State {
  if (rules === state.rules) return state;
  const isDrawing = !("error" in state.found) && state.found.kind !== "game";
  return isDrawing ? drawn(rules, state.drawing) : stateOf(rules, state.text, state.drawing);
}

/** The contest's text, or the input as it is if that is refused. */
export function textOf({ found, text }: State): string {
  return "error" in found ? text : found.text;
}
