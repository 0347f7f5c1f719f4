import { create, part } from "chainfall:page";
import { formatAddress } from "../address";
import { Embedded } from "../embedded";
import { type Rules, type Verdict, puzzleOf } from "../engine/types";
import { messageOf } from "../thread";
import { say } from "../words";
import type { Language, OtherLanguage } from "./languages";
import { linkLines, unlinkLines } from "./lines";

/** What a report says besides the library's page. */
export interface Context {
  rules: Rules;
  language: Language;
  warning?: string;
  hasTimedOut: boolean;
}

const paragraph = (text: string, className = ""): HTMLElement => create("p", { className }, text);
const textBox = (ariaLabel: string, text: string): HTMLElement => create("pre", { tabIndex: 0, role: "group", ariaLabel }, text);

/** The place beside the editor. It shows the introduction, the library's report, or why there is none. */
export class Report {
  private readonly embedded: Embedded;
  private readonly introduction: Element;

  constructor(
    readonly element: HTMLElement,
    private readonly goTo: (line: number) => void,
  ) {
    this.embedded = new Embedded(element);
    this.introduction = part(element, ".card", HTMLElement);
  }

  showIntroduction(): void {
    this.embedded.show("", this.introduction);
  }

  clear(): void {
    this.embedded.show("");
  }

  /** A failure is only folded away, since the user may be mending the code from it. */
  showOutdated(): void {
    const failure = this.element.querySelector(":scope > :is(.failure, .undecided)");
    const card = create("section", { className: "card" }, create("h2", {}, say("outdated")), paragraph(say("outdated-help")));
    if (!failure) return this.embedded.show("", card);
    unlinkLines(failure);
    this.element.replaceChildren(card, create("details", { className: "earlier" }, create("summary", {}, say("outdated-report")), failure));
  }

  showVerdict({ page, isPass, input }: Verdict, { rules, language, warning, hasTimedOut }: Context): void {
    this.embedded.showPage(page);
    if (warning) part(this.element, ".top", HTMLElement).after(paragraph(warning, "card warning"));
    if (input !== undefined) {
      const link = create("a", { href: formatAddress({ view: "case", rules, text: input }) }, say("report-open-case"));
      this.element.querySelector(".row")?.after(create("p", { className: "card open-case" }, link));
    }
    const notes = [language.caveat, ...(hasTimedOut ? [say("report-raise-limit")] : [])].map((note) => paragraph(note));
    const [box, title] = isPass ? (["details", "summary"] as const) : (["section", "h2"] as const);
    this.embedded.append(create(box, { className: "card" }, create(title, {}, say("report-in-browser")), ...notes));
    linkLines(this.element, this.goTo);
    // If the last step of a program's own play has marks, the report speaks of that step.
    const slider = this.element.querySelector<HTMLInputElement>(".own:has(figure:last-child .differs) .controls input");
    if (slider) Object.assign(slider, { value: slider.max }).dispatchEvent(new Event("input"));
  }

  showEmptySource(): void {
    this.showMessage("", say("report-empty"), paragraph(say("report-empty-help")));
  }

  showStopped(): void {
    this.showMessage("", say("report-stopped"), paragraph(say("report-stopped-help")));
  }

  showOtherLanguage({ name, program }: OtherLanguage, rules: Rules): void {
    const help = paragraph(say("report-other-language-help", { language: name }));
    const command = textBox(say("report-command"), `chainfall stress ${puzzleOf(rules)} --rules ${rules} ${program}`);
    command.className = "command";
    this.showMessage("", say("report-other-language", { language: name }), help, command);
  }

  showError(error: unknown, { name: language, caveat }: Language): void {
    const [kind, message] = [error instanceof Error && error.name, messageOf(error)];
    if (kind === "CompileError") {
      this.showMessage("failure", say("report-compile-error"), textBox(say("report-compiler"), message), paragraph(caveat, "help"));
      return linkLines(this.element, this.goTo);
    }
    if (kind === "NotLoaded") return this.showMessage("", say("report-no-verdict"), paragraph(say("report-not-loaded", { language })));
    const why =
      kind === "Unsupported"
        ? [paragraph(say("report-unsupported", { language, name: message }))]
        : [paragraph(say("report-fault")), textBox(say("report-error"), message)];
    this.showMessage("", say("report-no-verdict"), ...why, paragraph(say("report-use-command")));
  }

  private showMessage(kind: string, heading: string, ...content: Element[]): void {
    const headline = create("h2", { className: "headline" }, heading);
    this.embedded.show(kind, create("section", { className: "card box" }, headline, ...content));
  }
}
