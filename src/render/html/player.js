"use strict";
/* exported Player */

/** How long a frame shows while playing, in milliseconds: its animation, and time to look. */
const FRAME_TIME = 1300;

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function part(parent, selector, type) {
  const element = parent.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

/**
 * How much of an element's height is on the screen, from 0 to 1. Filling the screen counts as 1.
 * @param {Element} element
 * @returns {number}
 */
function shareInView(element) {
  const { top, bottom, height } = element.getBoundingClientRect();
  const seen = Math.min(bottom, innerHeight) - Math.max(top, 0);
  // Rounded, so that two elements in full view tie.
  return seen > 0 ? Math.round((100 * seen) / Math.min(height, innerHeight)) / 100 : 0;
}

/**
 * Brings an item into view in its list. `scrollIntoView` would scroll the page as well.
 * @param {HTMLElement} list
 * @param {HTMLElement} item
 */
function scrollWithin(list, item) {
  const lowest = item.offsetTop + item.offsetHeight - list.clientHeight;
  list.scrollTop = Math.max(lowest, Math.min(item.offsetTop, list.scrollTop));
}

/** Shows one frame of a trace at a time. */
class Player {
  /** @param {Element} section a `.player`, or any element that holds the markup of one */
  constructor(section) {
    this.section = section;
    this.stage = part(section, ".stage", HTMLElement);
    this.board = part(section, ".frames", HTMLElement);
    this.frames = [...this.board.children];
    this.list = part(section, ".steps", HTMLElement);
    this.steps = [...section.querySelectorAll(".steps button")];
    this.slider = part(section, ".controls input", HTMLInputElement);
    this.status = part(section, ".status", HTMLElement);
    this.back = part(section, ".back", HTMLButtonElement);
    this.play = part(section, ".play", HTMLButtonElement);
    this.next = part(section, ".next", HTMLButtonElement);
    this.last = this.frames.length - 1;
    this.index = 0;
    /** @type {number | undefined} */
    this.timer = undefined;
    this.listeners = new AbortController();

    this.listen(this.back, "click", () => this.seek(this.index - 1));
    this.listen(this.next, "click", () => this.seek(this.index + 1));
    this.listen(this.play, "click", () => this.toggle());
    this.listen(this.slider, "input", () => this.seek(this.slider.valueAsNumber));
    // Scrolling moves a button from under the pointer, so only a board mostly unseen is worth it.
    for (const button of [this.back, this.play, this.next]) {
      this.listen(button, "click", () => this.reveal(0.5));
    }
    this.steps.forEach((step, index) =>
      this.listen(step, "click", () => {
        this.seek(index);
        this.reveal(1);
      }),
    );
    section.classList.add("scripted");
    this.show(0);
  }

  /**
   * Listens until the player is destroyed.
   * @param {Element} target
   * @param {string} type
   * @param {() => void} listener
   */
  listen(target, type, listener) {
    target.addEventListener(type, listener, { signal: this.listeners.signal });
  }

  /** Stops playing, and lets go of the markup. */
  destroy() {
    this.pause();
    this.listeners.abort();
    this.section.classList.remove("scripted");
  }

  /** @param {number} share how much of the board must be in view for the page to stay still */
  reveal(share) {
    if (shareInView(this.board) >= share) return;
    // On a low screen, the board matters more than the controls.
    const target = this.stage.offsetHeight < innerHeight ? this.stage : this.board;
    target.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} wanted */
  show(wanted) {
    const index = Math.max(0, Math.min(this.last, wanted));
    this.frames.forEach((frame, i) => {
      frame.classList.toggle("shown", i === index);
      // Pieces move only on a step forward: any other jump has no such motion.
      frame.classList.toggle("arriving", i === index && index === this.index + 1);
    });
    this.steps.forEach((step, i) => (step.ariaCurrent = i === index ? "step" : null));
    // To measure costs a layout, which a batch of many players must not pay at its start.
    if (index !== this.index) scrollWithin(this.list, /** @type {HTMLElement} */ (this.steps[index]));
    this.index = index;
    const caption = this.steps[index].textContent;
    this.status.textContent = caption;
    this.slider.valueAsNumber = index;
    this.slider.ariaValueText = caption;
    // A button that was truly disabled would lose the keyboard's focus.
    this.back.ariaDisabled = String(index === 0);
    this.next.ariaDisabled = String(index === this.last);
  }

  /** @param {number} index */
  seek(index) {
    this.pause();
    this.show(index);
  }

  pause() {
    if (this.timer === undefined) return;
    clearInterval(this.timer);
    this.timer = undefined;
    this.play.textContent = this.play.dataset.play ?? "";
  }

  toggle() {
    if (this.timer !== undefined) return this.pause();
    this.play.textContent = this.play.dataset.pause ?? "";
    this.timer = window.setInterval(() => this.advance(), FRAME_TIME);
    if (this.index === this.last) this.show(0);
    else this.advance();
  }

  advance() {
    this.show(this.index + 1);
    if (this.index === this.last) this.pause();
  }
}
