import { part } from "chainfall:page";
import { onClick } from "../controls";
import type { Progress, Task } from "../engine/types";
import type { Stage } from "../runtime/language";
import { PATIENCE } from "../thread";
import { say } from "../words";

/** A run that takes this many milliseconds is mentioned. */
const SLOW_RUN = 1000;

/** The panel that says what a test is doing, and why nothing is happening. It has the Stop button. */
export class ProgressPanel {
  private readonly remark: HTMLElement;
  private timers: number[] = [];

  constructor(
    readonly element: HTMLElement,
    onStop: () => void,
  ) {
    this.remark = part(element, ".remark", HTMLElement);
    onClick(element, "button", onStop);
  }

  showStage(stage: Stage, language: string): void {
    if (stage.kind === "compiling") return this.show(say("progress-compiling", { dialect: stage.dialect }));
    if (stage.kind === "starting") {
      this.show(say("progress-starting", { language }));
    } else {
      const [done, total] = [stage.done, stage.total].map((bytes) => Math.round(bytes / 1e6));
      this.show(say("progress-loading", { language, done, total }), stage.done / stage.total);
    }
    this.remarkAfter(PATIENCE, say("progress-silent"));
  }

  showRun({ seconds }: Task, { passed, pieces }: Progress, cases: number): void {
    if (pieces !== undefined) this.show(say("progress-shrinking", { pieces }));
    else if (passed >= cases) this.show(say("progress-large", { cases }));
    else this.show(say("progress-cases", { passed, cases }), passed / cases);
    this.remarkAfter(SLOW_RUN, say("progress-slow", { seconds: Number(seconds.toFixed(1)) }));
    // A run may have to load a new worker first.
    this.remarkAfter(1000 * seconds + PATIENCE, say("progress-silent"));
  }

  hide(): void {
    this.clearRemark();
    this.element.hidden = true;
  }

  private show(text: string, share?: number): void {
    this.clearRemark();
    this.element.hidden = false;
    part(this.element, "p", HTMLElement).textContent = text;
    const bar = part(this.element, "progress", HTMLProgressElement);
    if (share === undefined) bar.removeAttribute("value");
    else bar.value = share;
  }

  private remarkAfter(delay: number, text: string): void {
    this.timers.push(window.setTimeout(() => (this.remark.textContent = text), delay));
  }

  private clearRemark(): void {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
    this.remark.textContent = "";
  }
}
