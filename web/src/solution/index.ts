import { part } from "chainfall:page";
import { Choice } from "../controls";
import { type Puzzle, type Rules, puzzleOf } from "../engine/types";
import { acrossReload } from "../reload";
import { say } from "../words";
import { type Change, Draft, store, stored } from "./drafts";
import { Editor } from "./editor";
import mayanExample from "./examples/mayan.py";
import puyoExample from "./examples/puyo.py";
import { LANGUAGES, type LanguageName, guessLanguage } from "./languages";
import { Result } from "./result";

type Slot = "own" | "example";

const TASKS: Record<Rules, string> = {
  boj: say("task-boj"),
  tsu: say("task-tsu"),
  original: say("task-mayan"),
  statement: say("task-mayan"),
};
const NUMBERS = ["cases", "seed", "seconds"];

function example(puzzle: Puzzle, about: string, code: string): Draft {
  return new Draft(`${puzzle}-example`, `"""${about}\n\n${say("example-help")}\n"""\n\n${code}`);
}

/** The view in which a solution is edited and tested. */
export class SolutionView {
  private readonly drafts: Record<Slot, Record<Puzzle, Draft>> = {
    own: { puyo: new Draft("puyo"), mayan: new Draft("mayan") },
    example: { puyo: example("puyo", say("example-puyo"), puyoExample), mayan: example("mayan", say("example-mayan"), mayanExample) },
  };
  private rules: Rules = "boj";
  private shown?: Draft;

  private readonly editor: Editor;
  private readonly result: Result;
  private readonly slot: Choice<Slot>;
  private readonly language: HTMLSelectElement;
  private readonly form: HTMLFormElement;

  constructor(private readonly view: HTMLElement) {
    this.result = new Result(part(view, ".result", HTMLElement), (line) => this.editor.goTo(line));
    this.slot = new Choice(part(view, "#slot", HTMLElement), () => this.showDraft());
    this.slot.value = stored("slot") === "example" ? "example" : "own";
    this.language = part(view, "#language", HTMLSelectElement);
    this.language.addEventListener("change", () => this.change({ language: this.language.value as LanguageName }));
    this.form = part(view, "form", HTMLFormElement);
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.test();
    });
    this.form.addEventListener("input", () => this.result.outdate());
    // The browser cannot point to a field that is folded away.
    this.form.addEventListener("invalid", () => (part(this.form, "details", HTMLDetailsElement).open = true), { capture: true });
    const numbers = acrossReload("settings", () => NUMBERS.map((name) => this.field(name).value));
    numbers?.forEach((value, index) => (this.field(NUMBERS[index]).value = value));
    this.editor = new Editor(part(view, ".editor", HTMLElement), {
      onEdit: (source, isNew) => this.change({ source, language: (isNew && guessLanguage(source)) || this.draft.language }),
      onSubmit: () => this.form.requestSubmit(),
    });
    part(view, ".primary", HTMLButtonElement).disabled = false;
  }

  switchTo(rules: Rules): void {
    if (this.shown && rules === this.rules) return;
    this.rules = rules;
    // As in the command, to name the statement's rules is to insist on them.
    this.field("either").checked = rules !== "statement";
    part(this.view, "#task", HTMLElement).textContent = TASKS[rules];
    // The example prints no score.
    this.slot.button("example").disabled = rules === "tsu";
    if (rules === "tsu") this.slot.value = "own";
    this.showDraft();
  }

  private get draft(): Draft {
    return this.drafts[this.slot.value][puzzleOf(this.rules)];
  }

  private showDraft(): void {
    this.result.reset();
    store("slot", this.slot.value);
    if (this.shown === this.draft) return;
    this.shown = this.draft;
    this.editor.open(this.draft.source);
    void this.showLanguage();
  }

  private async showLanguage(): Promise<void> {
    const { language } = this.draft;
    this.language.value = language;
    // Without its colours, as when the connection is lost, the editor still works.
    const syntax = await LANGUAGES[language].syntax().catch(() => []);
    if (language === this.draft.language) this.editor.highlightAs(syntax);
  }

  private change(change: Change): void {
    this.result.outdate();
    const { language } = this.draft;
    part(this.view, "#unsaved", HTMLElement).hidden = this.draft.change(change);
    if (language !== this.draft.language) void this.showLanguage();
  }

  private field(name: string): HTMLInputElement {
    return part(this.form, `[name=${name}]`, HTMLInputElement);
  }

  private test(): void {
    void this.result.test(this.draft, {
      rules: this.rules,
      acceptsEither: this.field("either").checked,
      cases: this.field("cases").valueAsNumber,
      seed: this.field("seed").valueAsNumber,
      seconds: this.field("seconds").valueAsNumber || undefined,
    });
  }
}
