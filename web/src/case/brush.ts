import { create } from "chainfall:page";
import { Choice } from "../controls";
import type { Cell, Columns, Rules } from "../engine/types";
import type { Tool } from "./grid";
import { colourOfKey, nameOf, paletteOf, piece } from "./pieces";

export interface Canvas {
  columns(): Columns;
  /** `startsStroke` tells whether this is a new step for Undo. */
  paint(cell: Cell, colour: number, startsStroke: boolean): void;
}

/** Draws in the colour that is chosen in a palette. A stroke that starts on that colour erases. */
export class Brush implements Tool {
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
    this.rules = rules;
    const swatch = (colour: number): HTMLElement => {
      const ariaLabel = colour ? nameOf(rules, colour) : "eraser";
      const input = create("input", { type: "radio", name: "colour", value: String(colour), ariaLabel });
      const eraser = create("span", { className: "piece eraser", ariaHidden: "true" }, "×");
      return create("label", { title: ariaLabel }, input, colour ? piece(rules, colour) : eraser);
    };
    this.palette.replaceChildren(...paletteOf(rules).map(swatch));
    this.chosen.value = "1";
  }

  press([x, y]: Cell): void {
    const colour = Number(this.chosen.value);
    this.stroke = this.canvas.columns()[x][y] === colour ? 0 : colour;
    this.canvas.paint([x, y], this.stroke, true);
  }

  drag(cell: Cell): void {
    this.canvas.paint(cell, this.stroke, false);
  }

  key(cell: Cell, { key }: KeyboardEvent): boolean {
    const colour = this.rules && colourOfKey(this.rules, key);
    if (colour === undefined) return false;
    if (colour) this.chosen.value = String(colour);
    this.canvas.paint(cell, colour, true);
    return true;
  }
}
