"use strict";

/** How long a frame shows while playing, in milliseconds. */
const FRAME_TIME = 1000;

/**
 * @template {Element} T
 * @param {Element} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function part(parent, selector, type) {
  const element = parent.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

/** Shows one frame of a trace at a time. */
class Player {
  /** @param {Element} section */
  constructor(section) {
    this.section = section;
    this.frames = [...section.querySelectorAll("figure")];
    this.steps = [...section.querySelectorAll(".steps button")];
    this.slider = part(section, "input", HTMLInputElement);
    this.status = part(section, ".status", HTMLElement);
    this.back = part(section, ".back", HTMLButtonElement);
    this.play = part(section, ".play", HTMLButtonElement);
    this.next = part(section, ".next", HTMLButtonElement);
    this.last = this.frames.length - 1;
    this.index = 0;
    /** @type {number | undefined} */
    this.timer = undefined;

    this.back.addEventListener("click", () => this.seek(this.index - 1));
    this.next.addEventListener("click", () => this.seek(this.index + 1));
    this.play.addEventListener("click", () => this.toggle());
    this.slider.addEventListener("input", () => this.seek(this.slider.valueAsNumber));
    this.steps.forEach((step, index) => step.addEventListener("click", () => this.seek(index)));
    this.play.ariaDisabled = String(this.last === 0);
    this.show(0);
  }

  /** @param {number} wanted */
  show(wanted) {
    const index = Math.max(0, Math.min(this.last, wanted));
    this.frames.forEach((frame, i) => {
      frame.hidden = i !== index;
      // Pieces move only on a step forward: any other jump has no such motion.
      frame.classList.toggle("arriving", i === index && index === this.index + 1);
    });
    this.steps.forEach((step, i) => (step.ariaCurrent = i === index ? "step" : null));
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
    clearInterval(this.timer);
    this.timer = undefined;
    this.play.textContent = "Play";
  }

  toggle() {
    if (this.timer !== undefined) return this.pause();
    this.play.textContent = "Pause";
    this.timer = window.setInterval(() => this.advance(), FRAME_TIME);
    if (this.index === this.last && this.last > 0) this.show(0);
    else this.advance();
  }

  advance() {
    this.show(this.index + 1);
    if (this.index === this.last) this.pause();
  }

  /**
   * @param {string} key
   * @returns {boolean} whether the key is one of the player's
   */
  press(key) {
    if (key === "ArrowLeft") this.seek(this.index - 1);
    else if (key === "ArrowRight") this.seek(this.index + 1);
    else if (key === "Home") this.seek(0);
    else if (key === "End") this.seek(this.last);
    else if (key === " ") this.toggle();
    else return false;
    return true;
  }
}

const players = [...document.querySelectorAll(".player")].map((section) => new Player(section));
document.body.classList.add("scripted");

// The keys go to the player last touched.
let active = players.at(0);
for (const player of players) {
  for (const type of ["pointerdown", "focusin"]) {
    player.section.addEventListener(type, () => (active = player));
  }
}
document.addEventListener("keydown", (event) => {
  const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
  if (event.altKey || event.ctrlKey || event.metaKey || pressesButton) return;
  if (active?.press(event.key)) event.preventDefault();
});
