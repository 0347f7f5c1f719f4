// Starts the page, and keeps its address, its top bar and its two views in step.

import { part } from "chainfall:page";
import { type View, formatAddress, parseAddress } from "./address";
import { CaseView } from "./case";
import { Choice } from "./controls";
import { loadEngine } from "./engine";
import { type Rules, puzzleOf } from "./engine/types";
import type { SolutionView } from "./solution";
import { PATIENCE } from "./thread";
import { fillPage, say } from "./words";
import { type Language, language, switchLanguage } from "./words/language";

/** Browsers refuse to change the address as often as a stroke changes the case. */
const ADDRESS_DELAY = 200;

const loading = part(document, "#loading", HTMLElement);
const rulesMenu = part(document, "#rules", HTMLSelectElement);
const languageMenu = part(document, "#translation", HTMLSelectElement);

class Playground {
  private readonly view = new Choice<View>(part(document, "#view", HTMLElement), () => this.update());
  private readonly cases = new CaseView(
    part(document, "#case", HTMLElement),
    () => this.update(),
    () => new URL(this.address(), location.href).href,
  );
  private solution?: Promise<SolutionView>;
  private addressTimer?: number;

  constructor() {
    rulesMenu.addEventListener("change", () => this.cases.open(rulesMenu.value as Rules));
    addEventListener("hashchange", ({ newURL }) => this.followAddress(new URL(newURL).hash));
    this.view.value = parseAddress(location.hash).view;
    if (!this.cases.resume()) this.followAddress(location.hash);
  }

  /** Stops changing the address, and returns the last one. */
  leave(): string {
    clearTimeout(this.addressTimer);
    return this.address();
  }

  private address(): string {
    return formatAddress({ view: this.view.value, ...this.cases.current });
  }

  private followAddress(hash: string): void {
    const { view, rules, text } = parseAddress(hash);
    this.view.value = view;
    this.cases.open(rules, text);
    scrollTo(0, 0);
  }

  private update(): void {
    const { rules } = this.cases.current;
    rulesMenu.value = rules;
    document.body.className = puzzleOf(rules);
    for (const id of ["case", "solution"]) part(document, `#${id}`, HTMLElement).hidden = id !== this.view.value;
    // The editor is most of the page's code, so it waits until it is wanted.
    if (this.view.value === "solution") this.solution ??= loadSolutionView();
    this.solution?.then((solution) => solution.switchTo(rules), showFault);
    clearTimeout(this.addressTimer);
    this.addressTimer = window.setTimeout(() => history.replaceState(null, "", this.address()), ADDRESS_DELAY);
  }
}

async function loadSolutionView(): Promise<SolutionView> {
  const { SolutionView } = await announced(say("editor-loading"), import("./solution"));
  return new SolutionView(part(document, "#solution", HTMLElement));
}

/** Says what is being loaded until it has come, and says so if that takes long. */
async function announced<T>(text: string, work: Promise<T>): Promise<T> {
  Object.assign(loading, { textContent: text, hidden: false });
  const timer = setTimeout(() => (loading.textContent = say("page-silent")), PATIENCE);
  const result = await work.finally(() => clearTimeout(timer));
  loading.hidden = true;
  return result;
}

function showFault(error: unknown): void {
  console.error(error);
  loading.textContent = say("page-not-loaded");
  loading.hidden = false;
}

let playground: Playground | undefined;
fillPage();
languageMenu.value = language;
languageMenu.addEventListener("change", () => switchLanguage(languageMenu.value as Language, playground?.leave() ?? location.href));
try {
  await announced(say("page-loading"), loadEngine());
  playground = new Playground();
} catch (error) {
  showFault(error);
}
