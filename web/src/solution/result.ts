import { part } from "chainfall:page";
import { CompileError } from "../runtime/errors";
import { Ended } from "../thread";
import { say } from "../words";
import type { Draft } from "./drafts";
import { LANGUAGES, guessOtherLanguage } from "./languages";
import { ProgressPanel } from "./progress";
import { Report } from "./report";
import { type Options, Test } from "./test";

/** Runs one test at a time, and shows its progress and then its report. */
export class Result {
  private readonly panel: ProgressPanel;
  private readonly report: Report;
  private running?: Test;
  /** Whether what is shown is about one source with its settings. */
  private isAboutSource = false;

  constructor(
    private readonly element: HTMLElement,
    goTo: (line: number) => void,
  ) {
    this.panel = new ProgressPanel(part(element, ".progress", HTMLElement), () => this.running?.stop());
    this.report = new Report(part(element, ".embedded", HTMLElement), goTo);
  }

  /** Ends any test, and goes back to the introduction. */
  reset(): void {
    this.abandon();
    this.report.showIntroduction();
  }

  /** Takes back the test or its result, since the source or a setting has changed. */
  outdate(): void {
    if (!this.isAboutSource) return;
    this.abandon();
    this.report.showOutdated();
    this.announce(say("outdated"));
  }

  async test({ source, language: name }: Draft, options: Options): Promise<void> {
    this.abandon();
    this.isAboutSource = true;
    const [language, other] = [LANGUAGES[name], guessOtherLanguage(source)];
    if (!source.trim()) return this.finish(() => this.report.showEmptySource());
    // A source with the marks of both may only quote the other language, so it gets its build first.
    if (other && !language.mark.test(source)) return this.finish(() => this.report.showOtherLanguage(other, options.rules));

    const test = (this.running = new Test());
    this.report.clear();
    this.announce(say("progress-testing"));
    const outcome = test.run(source, language, options, () => (this.running === test ? this.panel : undefined));
    this.panel.element.scrollIntoView({ block: "nearest" });
    const show = await outcome.then(
      (verdict) => (): void => {
        const { program, hasTimedOut } = test;
        this.report.showVerdict(verdict, { rules: options.rules, language, warning: program.warning, hasTimedOut });
      },
      (error: unknown) => (): void => {
        if (error instanceof Ended) this.report.showStopped();
        else if (other && error instanceof CompileError) this.report.showOtherLanguage(other, options.rules);
        else this.report.showError(error, language);
      },
    );
    if (this.running === test) this.finish(show);
  }

  private abandon(): void {
    this.running?.end();
    this.running = undefined;
    this.isAboutSource = false;
    this.panel.hide();
    this.announce("");
  }

  private finish(show: () => void): void {
    show();
    const headline = part(this.report.element, ".headline", HTMLElement);
    headline.tabIndex = -1;
    // The focus would be lost with the Stop button.
    if (this.panel.element.contains(document.activeElement)) headline.focus();
    this.panel.hide();
    this.running = undefined;
    this.announce(headline.textContent);
    const isBelow = headline.getBoundingClientRect().top > innerHeight / 2;
    if (isBelow && !document.activeElement?.closest(".editor")) this.element.scrollIntoView();
  }

  private announce(text: string): void {
    part(this.element, ":scope > .status", HTMLElement).textContent = text;
  }
}
