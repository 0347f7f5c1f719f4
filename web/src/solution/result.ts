import { create, part } from "chainfall:page";
import { formatAddress } from "../address";
import { onClick } from "../controls";
import { Embedded } from "../embedded";
import { stress } from "../engine";
import type { Progress, Runner, Settings, Verdict } from "../engine/types";
import { CompileError } from "../runtime/language";
import { Program } from "../runtime/program";
import { Ended, messageOf } from "../thread";
import type { Draft } from "./drafts";
import { LANGUAGES } from "./languages";

/** A run that takes this many milliseconds is mentioned. */
const SLOW_RUN = 1000;

/** Runs one test at a time, and shows its progress and then its report. */
export class Result {
  private readonly panel: HTMLElement;
  private readonly report: Embedded;
  private readonly introduction: Element;
  private program?: Program;

  constructor(private readonly element: HTMLElement) {
    this.panel = part(element, ".progress", HTMLElement);
    this.report = new Embedded(part(element, ".embedded", HTMLElement));
    this.introduction = part(this.report.element, ".card", HTMLElement);
    onClick(this.panel, "button", () => this.program?.stop());
  }

  /** Ends any test, and goes back to the introduction. */
  reset(): void {
    this.program?.stop();
    this.program = undefined;
    this.panel.hidden = true;
    this.report.show("", this.introduction);
  }

  async test({ source, language }: Draft, settings: Omit<Settings, "name">): Promise<void> {
    this.reset();
    if (!source.trim()) return this.showMessage("", "Nothing to test", "Paste a solution into the editor first.");
    const program = (this.program = new Program());
    const { file, runtime, caveat } = LANGUAGES[language];
    const onStatus = (text: string, share?: number): void => {
      if (this.program === program) this.showProgress(text, share);
    };
    this.report.show("");
    this.announce("Testing");
    onStatus("Starting");
    this.panel.scrollIntoView({ block: "nearest" });
    try {
      await program.build((await runtime()).build, source, onStatus);
      const runner: Runner = async (task, progress) => {
        const [text, share] = described(progress, settings.cases);
        onStatus(text, share);
        const waiting = `${text}. This run is slow, and has up to ${Number(task.seconds.toFixed(1))} s.`;
        const timer = setTimeout(() => onStatus(waiting, share), SLOW_RUN);
        return program.run(task).finally(() => clearTimeout(timer));
      };
      const verdict = await stress({ ...settings, name: file }, runner);
      if (this.program === program) this.showVerdict(verdict, settings, [program.note, caveat]);
    } catch (error) {
      if (this.program === program) this.showError(error, caveat);
    } finally {
      program.stop();
    }
  }

  private showProgress(text: string, share?: number): void {
    this.panel.hidden = false;
    part(this.panel, "p", HTMLElement).textContent = text;
    const bar = part(this.panel, "progress", HTMLProgressElement);
    if (share === undefined) bar.removeAttribute("value");
    else bar.value = share;
  }

  private showVerdict({ page, input }: Verdict, { rules }: Pick<Settings, "rules">, notes: (string | undefined)[]): void {
    this.report.showPage(page);
    if (input !== undefined) {
      const link = create("a", { href: formatAddress({ view: "case", rules, text: input }) }, "Edit and play this input");
      this.report.element.querySelector(".row")?.after(create("p", { className: "card open-case" }, link));
    }
    const paragraphs = notes.flatMap((note) => (note ? create("p", {}, note) : []));
    this.report.append(create("section", { className: "card" }, create("h2", {}, "In the browser"), ...paragraphs));
    this.finish();
  }

  private showError(error: unknown, caveat: string): void {
    if (error instanceof Ended) return this.showMessage("", "Stopped", "No case was run.");
    if (!(error instanceof CompileError)) {
      const advice = "This says nothing about whether it is right. The chainfall command can test it on your machine.";
      return this.showMessage("", "No verdict", messageOf(error), advice);
    }
    const text = create("pre", { tabIndex: 0, role: "group", ariaLabel: "The compiler's message" }, error.message);
    this.showMessage("failure", "Compile error", text, create("p", { className: "help" }, caveat));
  }

  private showMessage(kind: string, heading: string, ...content: (string | Element)[]): void {
    const parts = content.map((it) => (typeof it === "string" ? create("p", {}, it) : it));
    const headline = create("h2", { className: "headline" }, heading);
    this.report.show(kind, create("section", { className: "card box" }, headline, ...parts));
    this.finish();
  }

  private finish(): void {
    const headline = part(this.report.element, ".headline", HTMLElement);
    headline.tabIndex = -1;
    // The focus would be lost with the Stop button.
    if (this.panel.contains(document.activeElement)) headline.focus();
    this.panel.hidden = true;
    this.program = undefined;
    this.announce(headline.textContent);
    const isBelow = headline.getBoundingClientRect().top > innerHeight / 2;
    if (isBelow && !document.activeElement?.closest(".editor")) this.element.scrollIntoView();
  }

  private announce(text: string): void {
    part(this.element, ":scope > .status", HTMLElement).textContent = text;
  }
}

function described({ passed, pieces }: Progress, cases: number): [text: string, share?: number] {
  if (pieces !== undefined) return [`Found a failure. Shrinking it: ${pieces} pieces`];
  if (passed >= cases) return [`All ${cases} cases passed. Trying contest-sized ones`];
  return [`${passed} of ${cases} cases passed`, passed / cases];
}
