// What the page shows, as the part of its address after the #. A browser sends that to no server.

import { type Rules, isRules } from "./engine/types";

export type View = "case" | "solution";

export interface Address {
  view: View;
  rules: Rules;
  /** The case, as the contest's input. */
  text?: string;
}

export function parseAddress(hash: string): Address {
  const fields = new URLSearchParams(hash.slice(1));
  const rules = fields.get("rules") ?? "";
  return {
    view: fields.get("view") === "solution" ? "solution" : "case",
    rules: isRules(rules) ? rules : "boj",
    text: fields.get("case")?.replaceAll("_", "\n"),
  };
}

export function formatAddress({ view, rules, text }: Address): string {
  const fields = new URLSearchParams();
  // The case is not last, since a chat program would take its final dots for punctuation.
  if (text !== undefined) fields.set("case", text.trim().replaceAll("\n", "_"));
  fields.set("rules", rules);
  if (view !== "case") fields.set("view", view);
  return `#${fields.toString()}`;
}
