import { create, part } from "chainfall:page";
import { read } from "../engine";
import { type Case, type Rules, puzzleOf } from "../engine/types";

export interface Reader {
  rules(): Rules;
  /** `isNew` tells a paste from a small change. */
  onCase(rules: Rules, found: Case, isNew: boolean): void;
  onError(): void;
}

/** The case as text, with what the engine's reader has to say about it. */
export class CaseText {
  private readonly area: HTMLTextAreaElement;
  private readonly remarks: HTMLElement;

  constructor(
    view: HTMLElement,
    private readonly reader: Reader,
  ) {
    this.area = part(view, "#text", HTMLTextAreaElement);
    this.remarks = part(view, "#remarks", HTMLElement);
    this.area.addEventListener("input", (event) => this.read((event as InputEvent).inputType === "insertFromPaste"));
    document.addEventListener("paste", ({ target, clipboardData }) => {
      const text = clipboardData?.getData("text");
      if (!view.hidden && target !== this.area && text) this.paste(text);
    });
  }

  get isRefused(): boolean {
    return this.area.ariaInvalid === "true";
  }

  show({ text, notes }: Case): void {
    this.area.value = text;
    this.area.rows = text.split("\n").length;
    this.remark(notes, false);
  }

  paste(text: string): void {
    this.area.value = text;
    this.read(true);
  }

  /** Pasted text that these rules refuse changes the rules, if others read it with no doubt. */
  private read(isPasted: boolean): void {
    let rules = this.reader.rules();
    let reading = read(rules, this.area.value);
    if ("error" in reading && isPasted) {
      const others: Rules[] = puzzleOf(rules) === "mayan" ? ["boj", "tsu"] : [reading.needsTsu ? "tsu" : "original"];
      for (const other of others) {
        const second = read(other, this.area.value);
        if ("error" in second || (second.notes.length > 0 && puzzleOf(other) !== puzzleOf(rules))) continue;
        [rules, reading] = [other, second];
        break;
      }
    }
    if ("error" in reading) {
      this.remark([reading.error], true);
      this.reader.onError();
    } else {
      this.remark(reading.notes, false);
      this.reader.onCase(rules, reading, isPasted);
    }
  }

  private remark(remarks: string[], isError: boolean): void {
    this.area.ariaInvalid = String(isError);
    this.remarks.replaceChildren(...remarks.map((remark) => create("p", {}, remark)));
  }
}
