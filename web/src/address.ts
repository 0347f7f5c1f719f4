// What the page shows, as the part of its address after the #. A browser sends that to no server.

import { type Rules, isRules } from "./engine/types";

export type View = "case" | "solution";

export interface Address {
  view: View;
  rules: Rules;
  /** The case as the contest's input, or input that is refused. */
  text?: string;
}

/** Enough for the longest game. Only refused input is longer. */
const LONGEST_TEXT = 20_000;

export function parseAddress(hash: string): Address {
  const fields = new URLSearchParams(hash.slice(1).replaceAll("_", "%0A"));
  const rules = fields.get("rules") ?? "";
  return {
    view: fields.get("view") === "solution" ? "solution" : "case",
    rules: isRules(rules) ? rules : "boj",
    text: fields.get("case") ?? undefined,
  };
}

/** The address in a text that has a link to the playground, on any host. */
export function findAddress(text: string): Address | undefined {
  // The link may be in brackets, or end a sentence.
  const hash = /#(?:case|rules|view)=[\w.%+*&=-]*\w/.exec(text)?.[0];
  return hash === undefined ? undefined : parseAddress(hash);
}

export function formatAddress({ view, rules, text }: Address): string {
  const fields = new URLSearchParams();
  // The case is not last, since a chat program would take its final dots for punctuation.
  if (text !== undefined && text.length <= LONGEST_TEXT) fields.set("case", text.trimEnd());
  fields.set("rules", rules);
  if (view !== "case") fields.set("view", view);
  return `#${fields.toString().replaceAll("_", "%5F").replaceAll("%0A", "_")}`;
}
