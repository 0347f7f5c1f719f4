// The user's code, kept in the browser. Each tab has its own copy, and a new tab starts from the newest.

import { type LanguageName, isLanguage } from "./languages";

function stored(key: string): string | null {
  try {
    return sessionStorage.getItem(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

export class Draft {
  source: string;
  language: LanguageName;

  /** `initial` is Python, and stands in for a draft that is missing or was emptied. */
  constructor(
    private readonly name: string,
    initial = "",
  ) {
    const [source, language] = [stored(this.keyOf("source")), stored(this.keyOf("language"))];
    this.source = source || initial;
    this.language = isLanguage(language) && (source || !initial) ? language : "python";
  }

  /** Returns whether the browser has stored the change. */
  change(change: Change): boolean {
    Object.assign(this, change);
    try {
      for (const [field, value] of Object.entries(change)) {
        for (const storage of [sessionStorage, localStorage]) storage.setItem(this.keyOf(field), value);
      }
      return true;
    } catch {
      return false;
    }
  }

  private keyOf(field: string): string {
    return `chainfall.${this.name}.${field}`;
  }
}

export type Change = Partial<Pick<Draft, "source" | "language">>;
