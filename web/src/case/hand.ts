import { create, part } from "chainfall:page";
import { onClick } from "../controls";
import { swap, write } from "../engine";
import type { Cell, Columns, Drawing, Rules, Turn } from "../engine/types";
import { acrossReload } from "../reload";
import { messageOf } from "../thread";
import { say } from "../words";
import type { Grid, Tool } from "./grid";

/** How long a board shows before its runs clear, and how long they take, in milliseconds. */
const [LOOK_TIME, CLEAR_TIME] = [200, 350];

/** Plays a Mayan case by hand. The engine makes every move, and refuses those that its rules do. */
export class Hand implements Tool {
  readonly takesFocus = true;
  /** The moves made on each case, which wait there while the user draws. */
  private readonly plays: Map<string, Turn[]> = acrossReload("hand", () => this.plays) ?? new Map<string, Turn[]>();
  private readonly status: HTMLElement;
  private readonly list: HTMLElement;
  private readonly buttons: HTMLButtonElement[];
  private rules: Rules = "original";
  private start: Drawing = { columns: [], moves: 0 };
  private turns: Turn[] = [];
  private held?: Cell;
  private timers: number[] = [];

  constructor(
    panel: HTMLElement,
    private readonly grid: Grid,
  ) {
    this.status = part(panel, "[role=status]", HTMLElement);
    this.list = part(panel, "ol", HTMLElement);
    this.buttons = [
      onClick(panel, ".take-back", () => this.takeBack()),
      onClick(panel, ".restart", () => this.takeBack(this.turns.length)),
    ];
  }

  begin(rules: Rules, start: Drawing): void {
    const key = JSON.stringify([rules, start]);
    [this.rules, this.start, this.turns] = [rules, start, this.plays.get(key) ?? []];
    this.plays.set(key, this.turns);
    this.show();
  }

  /** Lets go of the grid. */
  end(): void {
    this.timers.splice(0).forEach(clearTimeout);
    this.hold(undefined);
  }

  takeBack(moves = 1): void {
    this.turns.splice(-moves);
    this.show();
  }

  press([x, y]: Cell): void {
    const { held } = this;
    if (held?.[1] === y && Math.abs(held[0] - x) === 1) this.move(held, x - held[0]);
    else if (held?.[0] === x && held[1] === y) this.hold(undefined);
    else this.hold(this.board()[x][y] ? [x, y] : undefined);
  }

  drag([x]: Cell): void {
    if (this.held && x !== this.held[0]) this.move(this.held, Math.sign(x - this.held[0]));
  }

  key(cell: Cell, { key, shiftKey }: KeyboardEvent): boolean {
    const from = shiftKey ? cell : this.held;
    if (!from || (key !== "ArrowLeft" && key !== "ArrowRight")) {
      if (key === "Escape" || key.startsWith("Arrow")) this.hold(undefined);
      return false;
    }
    const step = key === "ArrowLeft" ? -1 : 1;
    this.move(from, step);
    this.grid.moveCursor([from[0] + step, from[1]]);
    return true;
  }

  private board(): Columns {
    return this.turns.at(-1)?.frames.at(-1)?.columns ?? this.start.columns;
  }

  private hold(cell?: Cell): void {
    this.held = cell;
    this.grid.select(cell);
  }

  private move([x, y]: Cell, step: number): void {
    this.hold(undefined);
    if (this.turns.length === this.start.moves || !(x + step in this.start.columns)) return;
    try {
      const text = write(this.rules, { ...this.start, columns: this.board() });
      const turn = swap(this.rules, text, Math.min(x, x + step), y);
      this.turns.push(turn);
      this.show();
      this.animate(turn);
    } catch (error) {
      this.status.textContent = messageOf(error);
    }
  }

  private animate({ frames }: Turn): void {
    const showAt = (time: number, columns: Columns, clearing?: Cell[]): void => {
      this.timers.push(window.setTimeout(() => this.grid.show(this.rules, columns, clearing), time));
    };
    this.grid.show(this.rules, frames[0].columns);
    frames.forEach(({ columns, popped }, link) => {
      const start = link * (LOOK_TIME + CLEAR_TIME);
      if (link > 0) showAt(start, columns);
      if (popped.length > 0) showAt(start + LOOK_TIME, columns, popped);
    });
  }

  private show(): void {
    this.end();
    this.grid.show(this.rules, this.board());
    const [made, { moves }] = [this.turns.length, this.start];
    const blocks = this.board().flat().filter(Boolean).length;
    let text = [say("case-hand-moves-left", { moves: moves - made }), say("case-hand-blocks-left", { blocks })].join("\n");
    if (blocks === 0 && made === moves) text = say("case-hand-won", { moves });
    else if (blocks === 0) text = say("case-hand-early", { moves });
    else if (made === moves) text = say("case-hand-lost", { blocks });
    this.status.textContent = text;
    this.status.classList.toggle("won", blocks === 0 && made === moves);
    this.list.replaceChildren(...this.turns.map(({ played }) => create("li", {}, played)));
    for (const button of this.buttons) button.ariaDisabled = String(made === 0);
  }
}
