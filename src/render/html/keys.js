// The players of a document, and which of them has the keys: always one that the reader can see.
/* global Player, shareInView */
/* exported mountPlayer */

/** A board is in view if at least this share of it is on the screen. */
const IN_VIEW = 0.5;
/** A player that the reader chose keeps the keys until this share of its board has scrolled away. */
const SLACK = 0.15;

/** @type {Map<string, (player: Player) => void>} */
const KEYS = new Map([
  [" ", (player) => player.toggle()],
  ["ArrowLeft", (player) => player.seek(player.index - 1)],
  ["ArrowRight", (player) => player.seek(player.index + 1)],
  ["Home", (player) => player.seek(0)],
  ["End", (player) => player.seek(player.last)],
]);

/**
 * Whether an element has its own use for all of the keys.
 * @param {EventTarget | null} target
 * @returns {boolean}
 */
function isField(target) {
  const fields = "textarea, select, input:not(.controls input), [role=grid] *";
  return target instanceof HTMLElement && (target.matches(fields) || target.isContentEditable);
}

/** Sends the keys to the player in view. It listens to the document only while it has players. */
class Keys {
  /** @type {Map<Element, Player>} */
  players = new Map();
  /** @type {Player | undefined} */
  holder;
  /**
   * The player last clicked or focused, and the most of its board seen since.
   * @type {{ player: Player, share: number } | undefined}
   */
  chosen;
  /** Whether the focus was last moved with the keyboard, and not with a pointer. */
  isTabbing = true;
  /** @type {AbortController | undefined} */
  listeners;
  isUpdateDue = false;

  /** @param {Player} player */
  add(player) {
    if (this.players.size === 0) this.listen();
    this.players.set(player.section, player);
    const choose = () => {
      this.chosen = { player, share: 0 };
      this.update();
    };
    player.listen(player.section, "click", choose);
    player.listen(player.section, "focusin", choose);
    this.updateSoon();
  }

  /** @param {Player | undefined} player */
  remove(player) {
    if (!player || this.players.get(player.section) !== player) return;
    player.destroy();
    this.players.delete(player.section);
    if (this.chosen?.player === player) this.chosen = undefined;
    if (this.holder === player) this.handTo(undefined);
    if (this.players.size === 0) this.listeners?.abort();
    else this.updateSoon();
  }

  listen() {
    this.listeners = new AbortController();
    // Scroll events do not bubble, so capturing is the way to hear those of an inner pane.
    const options = { signal: this.listeners.signal, capture: true };
    addEventListener("scroll", () => this.scrolled(), options);
    addEventListener("resize", () => this.update(), options);
    for (const type of ["focusin", "focusout"]) addEventListener(type, () => this.updateSoon(), options);
    addEventListener("pointerdown", () => (this.isTabbing = false), options);
    addEventListener("keydown", (event) => this.press(event), options);
  }

  /** Measures once, however many players are added in a row. */
  updateSoon() {
    if (this.isUpdateDue) return;
    this.isUpdateDue = true;
    queueMicrotask(() => {
      this.isUpdateDue = false;
      this.update();
    });
  }

  update() {
    /** @type {Player | undefined} */
    let best;
    let most = IN_VIEW;
    // The first of equals wins, except at the foot of the page, where the last can rise no further.
    const isAtFoot = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
    for (const player of this.players.values()) {
      if (!player.section.isConnected) this.remove(player);
      const share = shareInView(player.board);
      if (share === 0) player.pause();
      if (share > most || (share === most && (isAtFoot || !best))) [best, most] = [player, share];
    }
    if (this.chosen) {
      const share = shareInView(this.chosen.player.board);
      this.chosen.share = Math.max(this.chosen.share, share);
      if (share < this.chosen.share - SLACK) this.chosen = undefined;
      else if (share > 0) best = this.chosen.player;
    }
    // The holder lists its keys, so there is none while a field would take them.
    this.handTo(isField(document.activeElement) ? undefined : best);
  }

  scrolled() {
    this.update();
    // A control that has scrolled away would still take keys, and act unseen.
    const focus = document.activeElement;
    if (!(focus instanceof HTMLElement) || !focus.matches("button, [type=range], pre")) return;
    if (shareInView(focus) === 0 && !this.holder?.section.contains(focus)) focus.blur();
  }

  /** @param {Player | undefined} player */
  handTo(player) {
    if (player === this.holder) return;
    this.holder?.section.classList.remove("has-keys");
    player?.section.classList.add("has-keys");
    this.holder = player;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.key === "Tab") this.isTabbing = true;
    const action = KEYS.get(event.key);
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!action || isModified || this.belongsToFocus(event)) return;
    this.update();
    if (!this.holder) return;
    event.preventDefault();
    if (!(event.repeat && event.key === " ")) action(this.holder);
    this.holder.reveal(IN_VIEW);
  }

  /**
   * Whether the focused element has its own use for the key.
   * @param {KeyboardEvent} event
   * @returns {boolean}
   */
  belongsToFocus({ target, key }) {
    if (!(target instanceof HTMLElement)) return false;
    if (isField(target)) return true;
    if (shareInView(target) === 0) return false;
    if (target.matches("pre")) {
      return target.scrollHeight > target.clientHeight || target.scrollWidth > target.clientWidth;
    }
    // Space presses a button that was reached with Tab, but not one that was only clicked.
    return key === " " && this.isTabbing && target.matches("button, summary");
  }
}

const keys = new Keys();

/**
 * Sets up a player on an element, in place of any that it had.
 * A player whose element leaves the document is also taken down, at the next scroll or key.
 * @param {Element} element a `.player`, or any element that holds the markup of one
 * @returns {() => void} a function that takes the player down
 */
function mountPlayer(element) {
  keys.remove(keys.players.get(element));
  const player = new Player(element);
  keys.add(player);
  return () => keys.remove(player);
}
