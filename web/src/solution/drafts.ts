// The user's code, kept in the browser. Each tab has its own copy, and a new tab starts from the newest.

import type { Puzzle } from "../engine/types";
import { type LanguageName, isLanguage } from "./languages";

export interface Draft {
  source: string;
  language: LanguageName;
}

const keyOf = (puzzle: Puzzle, field: keyof Draft): string => `chainfall.${puzzle}.${field}`;

function stored(key: string): string | null {
  try {
    return sessionStorage.getItem(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function loadDraft(puzzle: Puzzle): Draft {
  const language = stored(keyOf(puzzle, "language"));
  return { source: stored(keyOf(puzzle, "source")) ?? "", language: isLanguage(language) ? language : "python" };
}

/** Returns whether the browser took it. */
export function saveDraft(puzzle: Puzzle, draft: Draft): boolean {
  try {
    for (const storage of [sessionStorage, localStorage]) {
      for (const field of ["source", "language"] as const) storage.setItem(keyOf(puzzle, field), draft[field]);
    }
    return true;
  } catch {
    return false;
  }
}
