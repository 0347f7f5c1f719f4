import { create } from "chainfall:page";
import type { Cell, Columns, Rules } from "../engine/types";
import { nameOf, piece } from "./pieces";

/** What the pointer and the keys do to a grid. */
export interface Tool {
  /** A click, Enter or Space. */
  press(cell: Cell): void;
  /** The pointer, still down, has come to another cell. */
  drag(cell: Cell): void;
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
  private dragged?: Cell;

  constructor(private readonly element: HTMLElement) {
    element.addEventListener("pointerdown", (event) => {
      const cell = event.button === 0 ? this.cellAt(event) : undefined;
      this.dragged = cell;
      if (!cell) return;
      element.setPointerCapture(event.pointerId);
      this.moveCursor(cell);
      this.tool?.press(cell);
    });
    element.addEventListener("pointermove", (event) => this.dragTo(this.cellAt(event)));
    element.addEventListener("lostpointercapture", () => (this.dragged = undefined));
    element.addEventListener("keydown", (event) => this.onKey(event));
  }

  show(rules: Rules, columns: Columns, clearing: Cell[] = []): void {
    if (columns.length !== this.cells.length || columns[0].length !== this.cells[0].length) this.build(columns);
    this.element.firstElementChild?.classList.toggle("hidden-row", rules === "tsu");
    columns.forEach((column, x) =>
      column.forEach((colour, y) => {
        const cell = this.cells[x][y];
        cell.ariaLabel = `x ${x}, y ${y}: ${nameOf(rules, colour)}`;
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
    if (!(x in this.cells && y in this.cells[x])) return;
    this.cells[this.cursor[0]][this.cursor[1]].tabIndex = -1;
    this.cursor = [x, y];
    this.cells[x][y].tabIndex = 0;
    this.cells[x][y].focus({ preventScroll: this.dragged !== undefined });
  }

  private build(columns: Columns): void {
    this.cells = columns.map((column) => column.map(() => create("div", { role: "gridcell", tabIndex: -1 })));
    const rows = columns[0].map((_, y) => create("div", { role: "row" }, ...this.cells.map((column) => column[y])));
    this.element.replaceChildren(...rows.reverse());
    this.cursor = [0, 0];
    this.dragged = undefined;
    this.cells[0][0].tabIndex = 0;
  }

  private cellAt({ clientX, clientY }: PointerEvent): Cell | undefined {
    const target = document.elementFromPoint(clientX, clientY) as HTMLElement;
    const x = this.cells.findIndex((column) => column.includes(target));
    return x < 0 ? undefined : [x, this.cells[x].indexOf(target)];
  }

  /** A quick pointer skips cells, so those between are visited too. */
  private dragTo(to?: Cell): void {
    const from = this.dragged;
    if (!from || !to) return;
    this.dragged = to;
    const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
    for (let step = 1; step <= steps; step++) {
      const along = (axis: number): number => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
      this.tool?.drag([along(0), along(1)]);
    }
  }

  private onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [x, y] = this.cursor;
    const step = STEPS[event.key];
    if (event.key === "Enter" || event.key === " ") this.tool?.press(this.cursor);
    else if (!this.tool?.key(this.cursor, event)) {
      if (!step) return;
      this.moveCursor([x + step[0], y + step[1]]);
    }
    event.preventDefault();
  }
}
