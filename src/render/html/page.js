// What a whole page adds to its players: the index of a batch, and the copy buttons.
/* global IN_VIEW, mountPlayer, part, scrollWithin, shareInView */

/** How long a copy button shows that it has copied, in milliseconds. */
const COPIED_TIME = 2000;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children a string is added as text
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function create(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Adds a link to each case, and one from each case back. The command cannot write this list
 * itself, since it streams a batch in constant memory.
 * @param {Element[]} cases
 */
function addIndex(cases) {
  /** @type {(section: Element, selector: string) => string} */
  const text = (section, selector) => part(section, selector, HTMLElement).textContent ?? "";
  const files = new Set(cases.map((section) => section.getAttribute("data-source")));
  const words = part(document, "#index-words", HTMLElement).dataset;
  const { heading = "", label = "", back = "" } = words;
  const list = create("ol", {});
  /** @type {Map<Element | undefined, HTMLElement>} */
  const links = new Map();
  for (const section of cases) {
    const name = text(section, ".name");
    const title = (files.size === 1 && section.getAttribute("data-short")) || name;
    const outcome = create("span", {}, text(section, ".outcome"));
    const link = create("a", { href: `#${section.id}` }, title, " ", outcome);
    links.set(section, link);
    list.append(create("li", {}, link));
    const toIndex = create("a", { href: "#index", className: "to-index" }, back);
    part(section, "header", HTMLElement).append(toIndex);
  }
  const properties = { id: "index", className: "card index", ariaLabel: label };
  cases[0].before(create("nav", properties, create("h2", {}, heading), list));
  for (const type of ["load", "scroll", "resize", "focusin"]) {
    addEventListener(type, () => markInIndex(list, links.get(caseInView(cases))));
  }
}

/**
 * The player that has the keys, unless the reader is at a case with nothing to play.
 * @param {Element[]} cases
 * @returns {Element | undefined}
 */
function caseInView(cases) {
  const likely = [".still:focus", ".has-keys"].flatMap((it) => document.querySelector(it) ?? []);
  return (
    likely.find((section) => shareInView(section) > 0) ??
    cases.find((section) => shareInView(section) >= IN_VIEW)
  );
}

/**
 * @param {HTMLElement} list
 * @param {HTMLElement | undefined} link
 */
function markInIndex(list, link) {
  if (!link || link.ariaCurrent) return;
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  link.ariaCurrent = "true";
  scrollWithin(list, link);
}

/** @param {Element} box a text box that has a copy button */
function enableCopy(box) {
  const button = part(box, ".copy", HTMLButtonElement);
  const text = part(box, "pre", HTMLElement);
  const { copied = "", blocked = "" } = part(document, "[data-copied]", HTMLElement).dataset;
  const label = button.textContent;
  button.hidden = false;
  button.addEventListener("click", async () => {
    try {
      // Copying a selection would drop the final newline, which some programs need.
      await navigator.clipboard.writeText(text.textContent ?? "");
      button.textContent = copied;
      setTimeout(() => (button.textContent = label), COPIED_TIME);
    } catch {
      button.textContent = blocked;
      getSelection()?.selectAllChildren(text);
    }
  });
}

// The style sheet already shows the warning first; this has it read first too.
document.querySelector(".top")?.after(...document.querySelectorAll(".missing"));
const traces = [...document.querySelectorAll(".trace")];
// A report may have two players, but they show one case.
if (traces.length > 1 && document.body.classList.contains("traces")) addIndex(traces);
document.querySelectorAll(".player").forEach(mountPlayer);
document.querySelectorAll(".box:has(.copy)").forEach(enableCopy);
