import { onClick } from "../controls";
import { say } from "../words";

/** How long the button shows what it has done, in milliseconds. */
const REPLY_TIME = 2000;

/** The button that copies the case's link. */
export class Share {
  private readonly button: HTMLButtonElement;
  private timer?: number;

  /** `link` gives nothing for input that is refused. */
  constructor(view: HTMLElement, link: () => string | undefined) {
    this.button = onClick(view, "#share", () => void this.copy(link()));
  }

  /** Takes back any reply, which would be about an earlier case. */
  reset(): void {
    clearTimeout(this.timer);
    this.button.textContent = say("case-copy-link");
  }

  private async copy(link?: string): Promise<void> {
    try {
      if (link) await navigator.clipboard.writeText(link);
      this.button.textContent = link ? say("case-copied") : say("case-copy-refused");
    } catch {
      this.button.textContent = say("case-copy-blocked");
    }
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.reset(), REPLY_TIME);
  }
}
