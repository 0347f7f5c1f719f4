import { create } from "chainfall:page";
import { type Cell, type Columns, type Rules, puzzleOf } from "../engine/types";
import { say } from "../words";
import { nameOf, piece } from "./pieces";
import { followPointer } from "./pointer";

/** What the pointer and the keys do to a grid. */
export interface Tool {
  /** Whether a click gives the board the keys. Otherwise they stay with the player. */
  readonly takesFocus: boolean;
  /** A click, Enter or Space. */
  press(cell: Cell): void;
  /** The pointer, still down, has come to another cell. */
  drag(cell: Cell): void;
  release?(): void;
  /** Returns whether it has a use for the key. */
  key(cell: Cell, event: KeyboardEvent): boolean;
}

const STEPS: Partial<Record<string, Cell>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** A board whose cells take the pointer and the keys. It is one stop for Tab. */
export class Grid {
  tool?: Tool;
  private cells: HTMLElement[][] = [];
  private cursor: Cell = [0, 0];

  constructor(private readonly element: HTMLElement) {
    followPointer(element, {
      cellAt: (event) => this.cellAt(event),
      has: (cell) => this.has(cell),
      press: (cell) => {
        if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
        this.setCursor(cell);
        if (this.tool?.takesFocus) this.cells[cell[0]][cell[1]].focus({ preventScroll: true });
        this.tool?.press(cell);
      },
      drag: (cell) => this.tool?.drag(cell),
      release: () => this.tool?.release?.(),
    });
    element.addEventListener("mousedown", (event) => event.preventDefault());
    element.addEventListener("keydown", (event) => this.onKey(event));
  }

  show(rules: Rules, columns: Columns, clearing: Cell[] = []): void {
    if (columns.length !== this.cells.length || columns[0].length !== this.cells[0].length) this.build(rules, columns);
    columns.forEach((column, x) =>
      column.forEach((colour, y) => {
        const cell = this.cells[x][y];
        cell.ariaLabel = say("case-cell", { x, y, piece: nameOf(rules, colour) });
        cell.replaceChildren(colour ? piece(rules, colour) : "");
      }),
    );
    for (const [x, y] of clearing) this.cells[x][y].firstElementChild?.classList.add("clearing");
  }

  select(cell?: Cell): void {
    this.element.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
    if (cell) this.cells[cell[0]][cell[1]].ariaSelected = "true";
  }

  /** Gives the focus to this cell, if there is one. */
  moveCursor([x, y]: Cell): void {
    if (!this.has([x, y])) return;
    this.setCursor([x, y]);
    this.cells[x][y].focus();
  }

  private has([x, y]: Cell): boolean {
    return x in this.cells && y in this.cells[x];
  }

  private setCursor([x, y]: Cell): void {
    this.cells[this.cursor[0]][this.cursor[1]].tabIndex = -1;
    this.cursor = [x, y];
    this.cells[x][y].tabIndex = 0;
  }

  private build(rules: Rules, columns: Columns): void {
    this.cells = columns.map((column) => column.map(() => create("div", { role: "gridcell", tabIndex: -1 })));
    const rows = columns[0].map((_, y) => create("div", { role: "row" }, ...this.cells.map((column) => column[y])));
    // The style sheet shows these numbers as axes. Mayan's moves count from 0, and Puyo's players from 1.
    const first = puzzleOf(rules) === "mayan" ? 0 : 1;
    rows.forEach((row, y) => (row.dataset.y = String(first + y)));
    this.cells.forEach(([bottom], x) => (bottom.dataset.x = String(first + x)));
    this.element.replaceChildren(...rows.reverse());
    this.cursor = [0, 0];
    this.cells[0][0].tabIndex = 0;
  }

  /** The cell under a point, as if the board went on beyond its edges. */
  private cellAt({ clientX, clientY }: PointerEvent): Cell {
    const { left, bottom, width, height } = this.cells[0][0].getBoundingClientRect();
    return [Math.floor((clientX - left) / width), Math.floor((bottom - clientY) / height)];
  }

  private onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [x, y] = this.cursor;
    const step = STEPS[event.key];
    if (event.key === "Enter" || event.key === " ") {
      this.tool?.press(this.cursor);
      this.tool?.release?.();
    } else if (!this.tool?.key(this.cursor, event)) {
      if (!step) return;
      this.moveCursor([x + step[0], y + step[1]]);
    }
    event.preventDefault();
  }
}
