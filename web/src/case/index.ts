import { create, part } from "chainfall:page";
import { Choice, onClick } from "../controls";
import { read, write } from "../engine";
import { type Case, type Cell, type Drawing, type Puzzle, type Rules, puzzleOf } from "../engine/types";
import { Answer } from "./answer";
import { Brush } from "./brush";
import { EXAMPLES } from "./examples";
import { Grid } from "./grid";
import { Hand } from "./hand";
import { CaseText } from "./text";

interface State extends Case {
  rules: Rules;
}

const MOST_MOVES = 9;
/** How long the share button shows that it has copied, in milliseconds. */
const COPIED_TIME = 2000;

const HELP = {
  puyo: "Click or drag to draw, and again to erase. With the keys: arrows, a colour's letter, and Delete.",
  mayan: "Click or drag to draw, and again to erase. With the keys: arrows, a digit, and Delete.",
  hand: "Drag a block sideways, or click it and then its neighbour. With the keys: Shift and ← or →.",
};

/** The view in which a case is drawn or pasted, answered and played. */
export class CaseView {
  private state = stateOf("boj", EXAMPLES.puyo[0].text);
  /** Every earlier state, for Undo. */
  private readonly earlier: State[] = [];
  private isTyping = false;
  private examplesOf?: Puzzle;

  private readonly grid: Grid;
  private readonly brush: Brush;
  private readonly hand: Hand;
  private readonly text: CaseText;
  private readonly answer: Answer;
  private readonly mode: Choice<"draw" | "hand">;
  private readonly moves: HTMLSelectElement;

  constructor(
    private readonly view: HTMLElement,
    private readonly onChange: () => void,
    link: () => string,
  ) {
    this.grid = new Grid(this.part(".grid"));
    this.hand = new Hand(this.part(".hand"), this.grid);
    this.answer = new Answer(this.part(".answer"), this.part(".play"));
    this.mode = new Choice(this.part("#mode"), () => this.showBoard());
    this.brush = new Brush(this.part(".palette"), {
      columns: () => this.state.drawing.columns,
      paint: (cell, colour, startsStroke) => this.paint(cell, colour, startsStroke),
    });
    this.text = new CaseText(view, {
      rules: () => this.state.rules,
      onCase: (rules, found, isNew) => {
        if (isNew || !this.isTyping) this.remember();
        this.show({ rules, ...found });
        this.isTyping = true;
      },
      onError: () => {
        this.answer.withdraw("None, as the input is not a case.");
        this.part("#undo").ariaDisabled = "false";
      },
    });

    this.moves = part(view, "#moves", HTMLSelectElement);
    this.moves.append(...Array.from({ length: MOST_MOVES + 1 }, (_, n) => create("option", {}, String(n))));
    this.moves.addEventListener("change", () => this.redraw({ moves: Number(this.moves.value) }));
    onClick(view, "#clear", () => this.redraw({ columns: [] }));
    onClick(view, "#undo", () => this.undo());
    const share = onClick(view, "#share", () => void copy(link(), share));
    document.addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
      if (key === "z" && (ctrlKey || metaKey) && !view.hidden && !(target instanceof HTMLTextAreaElement)) this.undo();
    });
  }

  get current(): { rules: Rules; text: string } {
    return { rules: this.state.rules, text: this.state.text };
  }

  /** Shows a case from outside, or else why it is none. */
  open(rules: Rules, text: string): void {
    const reading = read(rules, text);
    if ("error" in reading) {
      this.switchTo(rules);
      this.text.paste(text);
    } else {
      this.replace({ rules, ...reading });
    }
  }

  /** Keeps the case if the new rules can hold it. Otherwise goes back to the last one that they can. */
  switchTo(rules: Rules): void {
    const puzzle = puzzleOf(rules);
    const candidates = [...this.earlier, this.state].reverse().filter((state) => puzzleOf(state.rules) === puzzle);
    for (const { drawing } of candidates) {
      const converted = convert(rules, drawing);
      if (converted) return this.replace(converted);
    }
    this.replace(stateOf(rules, EXAMPLES[puzzle][0].text));
  }

  private part(selector: string): HTMLElement {
    return part(this.view, selector, HTMLElement);
  }

  private get isByHand(): boolean {
    return puzzleOf(this.state.rules) === "mayan" && this.mode.value === "hand";
  }

  private paint([x, y]: Cell, colour: number, startsStroke: boolean): void {
    const columns = structuredClone(this.state.drawing.columns);
    columns[x][y] = colour;
    this.redraw({ columns }, startsStroke);
  }

  private redraw(change: Partial<Drawing>, isNewStep = true): void {
    const { rules, drawing } = this.state;
    this.replace(stateOf(rules, write(rules, { ...drawing, ...change })), isNewStep);
  }

  private undo(): void {
    if (this.text.isRefused) return this.replace(this.state, false);
    if (this.isByHand) return this.hand.takeBack();
    let state;
    do state = this.earlier.pop();
    while (state?.text === this.state.text && state.rules === this.state.rules);
    this.replace(state ?? this.state, false);
  }

  private remember(): void {
    // Nothing has been shown before the first case.
    if (this.examplesOf) this.earlier.push(this.state);
  }

  private replace(state: State, isNewStep = true): void {
    if (isNewStep) this.remember();
    this.isTyping = false;
    this.text.show(state);
    this.show(state);
  }

  private show(state: State): void {
    this.state = state;
    this.moves.value = String(state.drawing.moves);
    this.part("#undo").ariaDisabled = String(this.earlier.length === 0);
    this.showExamples();
    this.showBoard();
    this.answer.solve(state.rules, state.text);
    this.onChange();
  }

  private showBoard(): void {
    const { rules, drawing } = this.state;
    this.part(".tools").hidden = this.isByHand;
    this.part(".hand").hidden = !this.isByHand;
    this.part("#help").textContent = HELP[this.isByHand ? "hand" : puzzleOf(rules)];
    this.grid.tool = this.isByHand ? this.hand : this.brush;
    this.brush.switchTo(rules);
    this.hand.end();
    if (this.isByHand) this.hand.begin(rules, drawing);
    else this.grid.show(rules, drawing.columns);
  }

  private showExamples(): void {
    const puzzle = puzzleOf(this.state.rules);
    if (puzzle === this.examplesOf) return;
    this.examplesOf = puzzle;
    const buttons = EXAMPLES[puzzle].map(({ name, rules, text }) => {
      const onclick = (): void => this.replace(stateOf(rules ?? this.state.rules, text));
      return create("button", { type: "button", onclick }, name);
    });
    this.part(".examples").replaceChildren(...buttons);
  }
}

/** For text that is known to be a case. */
function stateOf(rules: Rules, text: string): State {
  const reading = read(rules, text);
  if ("error" in reading) throw new Error(reading.error);
  return { rules, ...reading, notes: [] };
}

/** The drawing under other rules, unless they refuse it or have no room for all of it. */
function convert(rules: Rules, drawing: Drawing): State | undefined {
  const pieces = ({ columns }: Drawing): number => columns.flat().filter(Boolean).length;
  try {
    const state = stateOf(rules, write(rules, drawing));
    return pieces(state.drawing) === pieces(drawing) ? state : undefined;
  } catch {
    return undefined;
  }
}

async function copy(text: string, button: HTMLButtonElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = "Copied";
  } catch {
    button.textContent = "Copy it from the address bar";
  }
  setTimeout(() => (button.textContent = "Copy link"), COPIED_TIME);
}
