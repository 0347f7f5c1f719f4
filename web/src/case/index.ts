import { create, part } from "chainfall:page";
import { findAddress } from "../address";
import { Choice, onClick } from "../controls";
import { type Drawing, type Puzzle, type Rules, puzzleOf } from "../engine/types";
import { acrossReload } from "../reload";
import { say } from "../words";
import { Answer } from "./answer";
import { Brush } from "./brush";
import { EXAMPLES } from "./examples";
import { Grid } from "./grid";
import { Hand } from "./hand";
import { rulesFor } from "./reading";
import { Share } from "./share";
import { type State, drawn, stateOf, textOf, underRules } from "./state";
import { CaseText } from "./text";

const MOST_MOVES = 9;

/** For each way to use the board, the help for a pointer and for the keys. */
const HELP = {
  puyo: [say("case-help-draw"), say("case-help-puyo-keys")],
  mayan: [say("case-help-draw"), say("case-help-mayan-keys")],
  hand: [say("case-help-hand"), say("case-help-hand-keys")],
  game: [say("case-help-game"), ""],
};
const REFUSALS: Record<Puzzle, string> = { puyo: say("case-refused-puyo"), mayan: say("case-refused-mayan") };

/** The view in which a case is drawn or pasted, answered and played. */
export class CaseView {
  private state = example("boj", EXAMPLES.puyo[0].text);
  /** Every earlier state, for Undo. */
  private earlier: State[] = [];
  private isTyping = false;
  private examplesOf?: Puzzle;

  private readonly grid: Grid;
  private readonly brush: Brush;
  private readonly hand: Hand;
  private readonly text: CaseText;
  private readonly answer: Answer;
  private readonly share: Share;
  private readonly mode: Choice<"draw" | "hand">;
  private readonly moves: HTMLSelectElement;

  constructor(
    private readonly view: HTMLElement,
    private readonly onChange: () => void,
    link: () => string,
  ) {
    this.grid = new Grid(this.part(".grid"));
    this.hand = new Hand(this.part(".hand"), this.grid);
    this.answer = new Answer(this.part(".answered"));
    this.share = new Share(view, () => ("error" in this.state.found ? undefined : link()));
    this.mode = new Choice(this.part("#mode"), () => this.show());
    this.brush = new Brush(this.part(".palette"), {
      columns: () => this.state.drawing.columns,
      paint: (columns, startsStroke) => this.redraw({ columns }, startsStroke),
      endStroke: () => this.showBoard(),
    });
    this.text = new CaseText(view, {
      rules: () => this.state.rules,
      onPaste: (text) => this.paste(text),
      onType: (text) => {
        this.replace(stateOf(this.state.rules, text, this.state.drawing), !this.isTyping);
        this.isTyping = true;
      },
    });

    this.moves = part(view, "#moves", HTMLSelectElement);
    this.moves.append(...Array.from({ length: MOST_MOVES + 1 }, (_, n) => create("option", {}, String(n))));
    this.moves.addEventListener("change", () => this.redraw({ moves: Number(this.moves.value) }));
    onClick(view, "#clear", () => this.redraw({ columns: [] }));
    onClick(view, "#undo", () => this.undo());
    onClick(view, "#only-field", () => this.open("tsu", this.state.found.field));
    document.addEventListener("keydown", (event) => {
      // The browser can undo typing in the box, but not what the page has put there.
      const isForBrowser = this.isTyping && event.target === this.part("#text");
      if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || view.hidden || isForBrowser) return;
      event.preventDefault();
      if (this.isByHand) this.hand.takeBack();
      else this.undo();
    });
  }

  get current(): { rules: Rules; text: string } {
    return { rules: this.state.rules, text: textOf(this.state) };
  }

  /** Goes on from before a change of language. Returns whether there was one. */
  resume(): boolean {
    const saved = acrossReload("case", () => ({ states: [...this.earlier, this.state], mode: this.mode.value }));
    if (!saved) return false;
    // Each text is read again, for its remarks in the new language.
    this.earlier = saved.states.map(({ rules, text, drawing }) => stateOf(rules, text, drawing));
    this.mode.value = saved.mode;
    this.replace(this.earlier.pop() ?? this.state, false);
    return true;
  }

  /** Shows this text, or with none, the latest input of that puzzle under these rules. */
  open(rules: Rules, text?: string): void {
    if (text !== undefined) return this.replace(stateOf(rules, text));
    const puzzle = puzzleOf(rules);
    const latest = [...this.earlier, this.state].findLast((state) => puzzleOf(state.rules) === puzzle);
    this.replace(latest ? underRules(rules, latest) : example(rules, EXAMPLES[puzzle][0].text));
  }

  private part(selector: string): HTMLElement {
    return part(this.view, selector, HTMLElement);
  }

  private get isByHand(): boolean {
    return puzzleOf(this.state.rules) === "mayan" && this.mode.value === "hand" && !("error" in this.state.found);
  }

  private paste(text: string): void {
    const address = findAddress(text) ?? { rules: rulesFor(text, this.state.rules), text };
    this.open(address.rules, address.text);
    // A fault is mended in the box, so whoever pasted there stays there.
    const isMending = "error" in this.state.found && document.activeElement === this.part("#text");
    if (isMending) return this.part("#remarks").scrollIntoView({ block: "nearest" });
    this.part("#text").blur();
    this.answer.reveal();
  }

  private redraw(change: Partial<Drawing>, isNewStep = true): void {
    this.replace(drawn(this.state.rules, { ...this.state.drawing, ...change }), isNewStep);
  }

  private undo(): void {
    let state;
    do state = this.earlier.pop();
    while (state?.text === this.state.text && state.rules === this.state.rules);
    this.replace(state ?? this.state, false);
  }

  private replace(state: State, isNewStep = true): void {
    // Nothing has been shown before the first case.
    if (isNewStep && this.examplesOf) this.earlier.push(this.state);
    this.isTyping = false;
    this.state = state;
    this.show();
    this.onChange();
  }

  private show(): void {
    const { found, drawing } = this.state;
    this.moves.value = String(drawing.moves);
    this.part("#undo").ariaDisabled = String(this.earlier.length === 0);
    this.part("#only-field").hidden = found.field === undefined;
    this.text.show(this.state);
    this.share.reset();
    this.showExamples();
    this.showBoard();
    this.showAnswer();
  }

  private showAnswer(): void {
    const { rules, found } = this.state;
    if ("error" in found) return this.answer.withdraw(REFUSALS[puzzleOf(rules)], found.error, undefined, "message refusal");
    const solve = (): void => this.answer.solve(found.kind, found.text);
    if (!this.isByHand) return solve();
    this.answer.withdraw(say("case-heading-moves"), say("case-answer-hidden"), { label: say("case-show-answer"), action: solve });
  }

  private showBoard(): void {
    const { rules, drawing, found } = this.state;
    const isGame = found.kind === "game" && !("error" in found);
    const [pointer, keys] = HELP[isGame ? "game" : this.isByHand ? "hand" : puzzleOf(rules)];
    this.part("#help").replaceChildren(pointer, " ", create("span", { className: "keyboard-only" }, keys));
    this.part(".easel").classList.toggle("game", isGame);
    this.part(".easel").classList.toggle("refused", "error" in found);
    this.part(".tools").hidden = this.isByHand;
    this.part(".hand").hidden = !this.isByHand;
    this.grid.tool = this.isByHand ? this.hand : this.brush;
    this.brush.switchTo(rules);
    this.hand.end();
    if (this.isByHand) this.hand.begin(rules, drawing);
    else this.grid.show(rules, this.brush.draft ?? drawing.columns);
  }

  private showExamples(): void {
    const puzzle = puzzleOf(this.state.rules);
    if (puzzle === this.examplesOf) return;
    this.examplesOf = puzzle;
    const buttons = EXAMPLES[puzzle].map(({ name, rules, text }) => {
      const onclick = (): void => this.replace(example(rules ?? this.state.rules, text));
      return create("button", { type: "button", onclick }, name);
    });
    this.part(".examples").replaceChildren(...buttons);
  }
}

/** An example is shown as the contest's text, whatever form it is kept in. */
function example(rules: Rules, text: string): State {
  return stateOf(rules, textOf(stateOf(rules, text)));
}
