import { create } from "chainfall:page";
import { Choice } from "../controls";
import type { Cell, Columns, Rules } from "../engine/types";
import { say } from "../words";
import type { Tool } from "./grid";
import { colourOfKey, nameOf, paletteOf, piece } from "./pieces";

export interface Canvas {
  columns(): Columns;
  /** `startsStroke` tells whether this is a new step for Undo. */
  paint(columns: Columns, startsStroke: boolean): void;
  endStroke(): void;
}

/** Draws in the colour that is chosen in a palette. A stroke that starts on that colour erases. */
export class Brush implements Tool {
  /** The board during a stroke. A Mayan block stays under the pointer, and lands when the stroke ends. */
  draft?: Columns;
  readonly takesFocus = false;
  private readonly chosen: Choice<string>;
  private rules?: Rules;
  private stroke = 0;

  constructor(
    private readonly palette: HTMLElement,
    private readonly canvas: Canvas,
  ) {
    this.chosen = new Choice(palette, () => {});
  }

  switchTo(rules: Rules): void {
    if (rules === this.rules) return;
    [this.rules, this.draft] = [rules, undefined];
    const swatch = (colour: number): HTMLElement => {
      const ariaLabel = colour ? nameOf(rules, colour) : say("case-eraser");
      const input = create("input", { type: "radio", name: "colour", value: String(colour), ariaLabel });
      const eraser = create("span", { className: "piece eraser", ariaHidden: "true" }, "×");
      return create("label", { title: ariaLabel }, input, colour ? piece(rules, colour) : eraser);
    };
    this.palette.replaceChildren(...paletteOf(rules).map(swatch));
    this.chosen.value = "1";
  }

  press([x, y]: Cell): void {
    const colour = Number(this.chosen.value);
    this.start([x, y], this.canvas.columns()[x][y] === colour ? 0 : colour);
  }

  drag([x, y]: Cell): void {
    if (!this.draft || this.draft[x][y] === this.stroke) return;
    this.draft[x][y] = this.stroke;
    this.canvas.paint(structuredClone(this.draft), false);
  }

  release(): void {
    this.draft = undefined;
    this.canvas.endStroke();
  }

  key(cell: Cell, { key }: KeyboardEvent): boolean {
    const colour = this.rules && colourOfKey(this.rules, key);
    if (colour === undefined) return false;
    if (colour) this.chosen.value = String(colour);
    this.start(cell, colour);
    this.release();
    return true;
  }

  private start([x, y]: Cell, colour: number): void {
    this.draft = structuredClone(this.canvas.columns());
    this.draft[x][y] = this.stroke = colour;
    this.canvas.paint(structuredClone(this.draft), true);
  }
}
