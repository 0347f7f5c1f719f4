import { create, enableCopy, mountPlayer, part } from "chainfall:page";

/** An element that shows the content of one of the library's pages, with its players at work. */
export class Embedded {
  private unmounts: (() => void)[] = [];

  constructor(readonly element: HTMLElement) {}

  /** `page` must come from the library, which escapes the user's text. */
  showPage(page: string): void {
    const { body } = new DOMParser().parseFromString(page, "text/html");
    body.querySelector(".unfinished")?.remove();
    const heading = part(body, "h1", HTMLElement);
    if (body.matches(".traces")) part(body, ".top", HTMLElement).remove();
    else heading.replaceWith(create("h2", { className: "headline" }, ...heading.childNodes));
    this.show(body.className, ...part(body, "main", HTMLElement).children);
    this.unmounts = [...this.element.querySelectorAll(".player")].map(mountPlayer);
    this.element.querySelectorAll(".box:has(.copy)").forEach(enableCopy);
  }

  show(kind: string, ...content: Element[]): void {
    for (const unmount of this.unmounts.splice(0)) unmount();
    this.element.replaceChildren(create("div", { className: `embedded ${kind}` }, ...content));
  }

  append(...content: Element[]): void {
    this.element.firstElementChild?.append(...content);
  }
}
