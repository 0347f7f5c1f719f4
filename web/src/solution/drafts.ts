// The user's code, kept in the browser. Each tab has its own copy, and a new tab starts from the newest.

import { acrossReload } from "../reload";
import { type LanguageName, isLanguage } from "./languages";

/** What the browser has refused to store. */
const unsaved: Record<string, string> = acrossReload("drafts", () => unsaved) ?? {};

export function stored(name: string): string | null {
  try {
    return unsaved[name] ?? sessionStorage.getItem(`chainfall.${name}`) ?? localStorage.getItem(`chainfall.${name}`);
  } catch {
    return null;
  }
}

/** Returns whether the browser has stored it. */
export function store(name: string, value: string): boolean {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(`chainfall.${name}`, value);
    delete unsaved[name];
    return true;
  } catch {
    unsaved[name] = value;
    return false;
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
    const [source, language] = [stored(`${name}.source`), stored(`${name}.language`)];
    this.source = source || initial;
    this.language = isLanguage(language) && (source || !initial) ? language : "python";
  }

  /** Returns whether the browser has stored the change. */
  change(change: Change): boolean {
    Object.assign(this, change);
    // The two are stored together, or this tab's source could come back with another tab's language.
    return [store(`${this.name}.source`, this.source), store(`${this.name}.language`, this.language)].every(Boolean);
  }
}

export type Change = Partial<Pick<Draft, "source" | "language">>;
