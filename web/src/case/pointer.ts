// Turns the events of a mouse, a pen or a finger into strokes over a board's cells.

import type { Cell } from "../engine/types";

export interface Surface {
  /** The cell may lie beyond the board. */
  cellAt(event: PointerEvent): Cell;
  has(cell: Cell): boolean;
  press(cell: Cell): void;
  drag(cell: Cell): void;
  release(): void;
}

/** How far a finger moves sideways, in pixels, before that is a stroke. By then a browser has chosen whether to scroll. */
const SLOP = 16;

export function followPointer(element: HTMLElement, surface: Surface): void {
  /** The pointer that is down. It is `at` a cell once its stroke has begun. */
  let down: { start: PointerEvent; cell: Cell; at?: Cell } | undefined;

  const begin = (): void => {
    if (!down || down.at) return;
    down.at = down.cell;
    surface.press(down.cell);
  };

  /** A quick pointer skips cells, so those between are visited too. */
  const moveTo = (to: Cell): void => {
    if (!down?.at) return;
    const from = down.at;
    down.at = to;
    const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
    for (let step = 1; step <= steps; step++) {
      const along = (axis: number): number => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
      if (surface.has([along(0), along(1)])) surface.drag([along(0), along(1)]);
    }
  };

  element.addEventListener("pointerdown", (event) => {
    const cell = surface.cellAt(event);
    if (down || event.button !== 0 || !surface.has(cell)) return;
    down = { start: event, cell };
    element.setPointerCapture(event.pointerId);
    // A finger or a pen may be about to scroll, so it waits until it lifts or moves sideways.
    if (event.pointerType === "mouse") begin();
  });

  element.addEventListener("pointermove", (event) => {
    if (event.pointerId !== down?.start.pointerId) return;
    const [across, along] = [event.clientX - down.start.clientX, event.clientY - down.start.clientY].map(Math.abs);
    if (across > Math.max(SLOP, along)) begin();
    // A busy page gets one event for a whole curve.
    for (const point of [...(event.getCoalescedEvents?.() ?? []), event]) moveTo(surface.cellAt(point));
  });

  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    element.addEventListener(type, (event) => {
      if (event.pointerId !== down?.start.pointerId) return;
      if (type === "pointerup") begin();
      if (down.at) surface.release();
      down = undefined;
    });
  }
}
