import { part } from "chainfall:page";
import { Choice } from "../controls";
import { type Puzzle, type Rules, puzzleOf } from "../engine/types";
import { type Change, Draft } from "./drafts";
import { Editor } from "./editor";
import mayanExample from "./examples/mayan.py";
import puyoExample from "./examples/puyo.py";
import { LANGUAGES, type LanguageName, guessLanguage } from "./languages";
import { Result } from "./result";

type Slot = "own" | "example";

const MAYAN_TASK = "It reads n and five columns, each ended by 0, and prints n moves as “x y g”, or -1.";
const TASKS: Record<Rules, string> = {
  boj: "It reads 12 rows of 6 characters, and prints the number of links.",
  tsu: "It reads 13 rows of 6 characters, and prints the number of links and the score.",
  original: MAYAN_TASK,
  statement: MAYAN_TASK,
};

/** The view in which a solution is edited and tested. */
export class SolutionView {
  private readonly drafts: Record<Slot, Record<Puzzle, Draft>> = {
    own: { puyo: new Draft("puyo"), mayan: new Draft("mayan") },
    example: { puyo: new Draft("puyo-example", puyoExample), mayan: new Draft("mayan-example", mayanExample) },
  };
  private rules: Rules = "boj";
  private shown?: Draft;

  private readonly editor: Editor;
  private readonly result: Result;
  private readonly slot: Choice<Slot>;
  private readonly language: HTMLSelectElement;
  private readonly form: HTMLFormElement;

  constructor(private readonly view: HTMLElement) {
    this.result = new Result(part(view, ".result", HTMLElement));
    this.slot = new Choice(part(view, "#slot", HTMLElement), () => this.showDraft());
    this.language = part(view, "#language", HTMLSelectElement);
    this.language.addEventListener("change", () => this.change({ language: this.language.value as LanguageName }));
    this.form = part(view, "form", HTMLFormElement);
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.test();
    });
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
    part(this.view, "#task", HTMLElement).textContent = `${TASKS[rules]} It may use standard input and output, or files.`;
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
