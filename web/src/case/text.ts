import { create, part } from "chainfall:page";
import { onClick } from "../controls";
import type { Rules } from "../engine/types";
import { say } from "../words";
import { isLink, readCase, rulesFor } from "./reading";
import type { State } from "./state";

export interface Editor {
  rules(): Rules;
  onType(text: string): void;
  /** The text takes the place of the whole input. */
  onPaste(text: string): void;
}

const [FEWEST_ROWS, MOST_ROWS] = [7, 18];
const ROW_WIDTH = 6;

/** The case as text, with what the engine's reader has to say about it. */
export class CaseText {
  private readonly area: HTMLTextAreaElement;
  private readonly remarks: HTMLElement;

  constructor(
    view: HTMLElement,
    private readonly editor: Editor,
  ) {
    this.area = part(view, "#text", HTMLTextAreaElement);
    this.remarks = part(view, "#remarks", HTMLElement);
    this.area.addEventListener("input", () => editor.onType(this.area.value));
    // A drop, or a phone's keyboard, puts the clipboard in with no paste event.
    this.area.addEventListener("beforeinput", (event) => event.cancelable && this.insert(event.data, event));
    document.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text");
      if (event.target === this.area) this.insert(text, event);
      else if (!view.hidden && text) editor.onPaste(text);
    });
    onClick(view, "#paste", () => void this.pasteClipboard());
  }

  show({ text, found }: State): void {
    // To set the same text would move the caret.
    if (this.area.value !== text) this.area.value = text;
    this.area.rows = Math.max(FEWEST_ROWS, Math.min(MOST_ROWS, text.split("\n").length));
    this.area.ariaInvalid = String("error" in found);
    this.remark("error" in found ? [found.error] : found.notes);
  }

  private remark(remarks: string[]): void {
    this.remarks.replaceChildren(...remarks.map((remark) => create("p", {}, remark)));
  }

  private async pasteClipboard(): Promise<void> {
    try {
      this.editor.onPaste(await navigator.clipboard.readText());
    } catch {
      this.remark([say("case-paste-blocked")]);
      this.area.focus();
      this.remarks.scrollIntoView({ block: "nearest" });
    }
  }

  private insert(text: string | null | undefined, event: Event): void {
    if (!text || !this.isWholeInput(text)) return;
    event.preventDefault();
    this.editor.onPaste(text);
  }

  /** Whether text that is put into the box is a case of its own, and not a part of the one that is there. */
  private isWholeInput(text: string): boolean {
    const { value, selectionStart: start, selectionEnd: end } = this.area;
    const rules = this.editor.rules();
    const isCase = (under: Rules, input: string): boolean => !("error" in readCase(under, input));
    const [before, after] = [value.slice(0, start), value.slice(end)];
    const { length } = text.trim();
    // No case is shorter than a row, and every key that is typed comes here.
    if (length < ROW_WIDTH) return false;
    if (isLink(text) || (before + after).trim() === "") return true;
    const isOneRow = length === ROW_WIDTH;
    if ((start < end || isOneRow) && isCase(rules, before + text + after)) return false;
    const isCleared = /^[.\s]*$/.test(value);
    if (isCleared || isOneRow) return isCleared;
    // So many lines are meant as a case even if they have a fault, and its line number should be theirs.
    return text.trim().split("\n").length >= 5 || isCase(rulesFor(text, rules), text);
  }
}
