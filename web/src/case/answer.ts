import { create, part } from "chainfall:page";
import { onClick } from "../controls";
import { Embedded } from "../embedded";
import { Solver } from "../engine";
import type { Rules, Solution } from "../engine/types";
import { Ended, messageOf } from "../thread";

/** A search that ends sooner than this, in milliseconds, is never mentioned. */
const PATIENCE = 400;

const HEADINGS: Record<Rules, string> = { boj: "Links", tsu: "Links, score", original: "Answer", statement: "Answer" };

/** The answer to the case, and its play. */
export class Answer {
  private readonly solver = new Solver();
  private readonly output: HTMLOutputElement;
  private readonly button: HTMLButtonElement;
  private readonly play: Embedded;
  private action?: () => void;
  private timer?: number;

  constructor(
    private readonly line: HTMLElement,
    play: HTMLElement,
  ) {
    this.output = part(line, "output", HTMLOutputElement);
    this.button = onClick(line, "button", () => this.action?.());
    this.play = new Embedded(play);
  }

  solve(rules: Rules, text: string): void {
    part(this.line, "h2", HTMLElement).textContent = HEADINGS[rules];
    const again = { label: "Search again", action: () => this.solve(rules, text) };
    const stop = { label: "Stop", action: () => this.withdraw("Stopped.", again) };
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.say("Searching…", stop), PATIENCE);
    this.play.element.ariaBusy = "true";
    this.solver.solve(rules, text).then(
      (solution) => this.show(solution),
      (error: unknown) => error instanceof Ended || this.withdraw(messageOf(error), again),
    );
  }

  /** Ends any search, and shows a message in place of an answer. */
  withdraw(message: string, offer?: Offer): void {
    this.solver.stop();
    this.say(message, offer);
  }

  private say(message: string, offer?: Offer): void {
    this.write(message, "message", offer);
    this.play.show("");
  }

  private show({ answer, page, simulator }: Solution): void {
    const text = answer.replaceAll("\n", ", ");
    this.write(text, text.length > 12 ? "long" : "");
    this.play.showPage(page);
    if (!simulator) return;
    const link = create("a", { href: simulator, target: "_blank", rel: "noreferrer" }, "Open this field in a simulator");
    this.play.append(create("p", { className: "card simulator" }, link));
  }

  private write(text: string, kind: string, offer?: Offer): void {
    clearTimeout(this.timer);
    this.play.element.ariaBusy = "false";
    this.output.value = text;
    this.output.className = kind;
    this.action = offer?.action;
    this.button.textContent = offer?.label ?? "";
    this.button.hidden = !offer;
  }
}

interface Offer {
  label: string;
  action: () => void;
}
