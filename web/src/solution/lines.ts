// Makes each mention of a line of the source a way to that line.

import { create } from "chainfall:page";

/** How the library, the compilers and the runtimes name a line. */
const PLACE = /(solution\.(?:py|js|cpp)(?::|", line )\d+)/;

export function linkLines(root: Element, goTo: (line: number) => void): void {
  const link = (place: string, ...content: (string | Node)[]): HTMLElement => {
    const onclick = (): void => goTo(Number(/\d+$/.exec(place)));
    return create("button", { type: "button", className: "to-line", onclick }, place, ...content);
  };
  // The editor shows the lines around the one that made a board.
  for (const mark of root.querySelectorAll(".own mark")) {
    const caption = mark.closest("figcaption");
    const text = create("code", {}, mark.textContent.replace(/^\s*\d+\s*/, ""));
    caption?.replaceChildren(link(caption.querySelector("strong")?.textContent ?? "", text));
  }
  for (const box of root.querySelectorAll("pre")) {
    box.replaceChildren(...box.textContent.split(PLACE).map((text, index) => (index % 2 ? link(text) : text)));
  }
}

/** After an edit, the numbers may be those of other lines. */
export function unlinkLines(root: Element): void {
  for (const button of root.querySelectorAll<HTMLButtonElement>(".to-line")) button.disabled = true;
}
