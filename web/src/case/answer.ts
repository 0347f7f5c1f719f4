import { create, part } from "chainfall:page";
import { onClick } from "../controls";
import { Embedded } from "../embedded";
import { Solver } from "../engine";
import type { Kind, Solution } from "../engine/types";
import { Ended, messageOf } from "../thread";
import { say } from "../words";

/** How long an edit waits for the next before a search starts, in milliseconds. To end a search costs a worker. */
const DELAY = 30;
/** How often a search shows its time, in milliseconds. One that ends sooner is never mentioned. */
const TICK = 400;

const HEADINGS: Record<Kind, string> = {
  boj: say("case-heading-links"),
  tsu: say("case-heading-links-and-score"),
  game: say("case-heading-game-score"),
  original: say("case-heading-moves"),
  statement: say("case-heading-moves"),
};

interface Offer {
  label: string;
  action: () => void;
  className?: string;
}

/** The answer to the case, and its play. Those of an earlier case fade at once, and go within a tick. */
export class Answer {
  private readonly solver = new Solver();
  private readonly heading: HTMLElement;
  private readonly output: HTMLOutputElement;
  private readonly time: HTMLElement;
  private readonly button: HTMLButtonElement;
  private readonly play: Embedded;
  /** The case whose answer is shown or sought. */
  private asked?: string;
  private last?: { asked: string; solution: Solution };
  private action?: () => void;
  private stop?: () => void;
  private isFollowed = false;
  private startTime = 0;
  private delay?: number;
  private ticker?: number;

  constructor(private readonly pane: HTMLElement) {
    this.heading = part(pane, "h2", HTMLElement);
    this.output = part(pane, "output", HTMLOutputElement);
    this.time = part(pane, ".time", HTMLElement);
    this.button = onClick(pane, "button", () => this.action?.());
    this.play = new Embedded(part(pane, ".play", HTMLElement));
  }

  solve(kind: Kind, text: string): void {
    const asked = `${kind}\n${text}`;
    if (asked === this.asked) return;
    if (!this.asked?.startsWith(`${kind}\n`)) this.withdraw(HEADINGS[kind], "");
    this.asked = asked;
    this.startTime = performance.now();
    clearTimeout(this.delay);
    if (this.last?.asked === asked) return this.show(kind, this.last.solution);

    this.pane.ariaBusy = "true";
    const stop = (message: string): void =>
      this.withdraw(HEADINGS[kind], message, { label: say("case-search-again"), action: () => this.solve(kind, text) });
    const search = async (): Promise<void> => {
      try {
        const solution = await this.solver.solve(kind, text);
        this.last = { asked, solution };
        if (this.asked === asked) this.show(kind, solution);
      } catch (error) {
        if (this.asked === asked && !(error instanceof Ended)) stop(say("case-search-failed", { cause: messageOf(error) }));
      }
    };
    this.delay = window.setTimeout(() => void search(), DELAY);
    this.stop = () => stop(say("case-search-stopped"));
    // An edit does not restart the ticker, or a run of edits would keep an old answer up.
    this.ticker ??= window.setInterval(() => this.showSearch(), TICK);
  }

  /** Ends any search, and shows a message in place of an answer. */
  withdraw(heading: string, message: string, offer?: Offer, className = "message"): void {
    [this.asked, this.isFollowed] = [undefined, false];
    this.endSearch();
    this.heading.textContent = heading;
    this.write(message, className, offer);
    this.play.show("");
  }

  /** Scrolls to the answer, and again if a quick search changes the page's height. */
  reveal(): void {
    this.isFollowed = this.ticker !== undefined;
    this.heading.parentElement?.scrollIntoView({ block: "nearest" });
  }

  private endSearch(): void {
    this.solver.stop();
    clearTimeout(this.delay);
    clearInterval(this.ticker);
    this.ticker = undefined;
    this.pane.ariaBusy = "false";
    this.time.textContent = "";
  }

  private get seconds(): number {
    return Math.floor((performance.now() - this.startTime) / 1000);
  }

  private showSearch(): void {
    this.isFollowed = false;
    this.time.textContent = this.seconds ? say("case-search-time", { seconds: this.seconds }) : "";
    if (this.output.matches(".searching")) return;
    this.write(say("case-searching"), "message searching", { label: say("case-search-stop"), action: () => this.stop?.() });
    this.play.show("");
  }

  private show(kind: Kind, { answer, page, simulator }: Solution): void {
    this.endSearch();
    if (this.seconds) this.time.textContent = say("case-search-time", { seconds: this.seconds });
    this.play.showPage(page);
    const start = this.play.element.querySelector<HTMLElement>(".controls .play");
    const watch = start ? { label: say("case-watch"), action: () => start.click(), className: "narrow-only" } : undefined;
    if (answer) this.write(answer, start && (kind === "original" || kind === "statement") ? "moves" : "", watch);
    else this.write(say("case-no-moves"), "message");
    if (simulator) {
      const link = create("a", { href: simulator, target: "_blank", rel: "noreferrer" }, say("case-open-in-simulator"));
      this.play.append(create("p", { className: "card simulator" }, link));
    }
    if (this.isFollowed) this.reveal();
  }

  private write(text: string, className: string, offer?: Offer): void {
    this.output.value = text;
    this.output.className = className;
    this.action = offer?.action;
    this.button.textContent = offer?.label ?? "";
    this.button.className = offer?.className ?? "";
    this.button.hidden = !offer;
  }
}
