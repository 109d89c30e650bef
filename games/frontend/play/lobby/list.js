// A live list of games that updates without moving what the reader is about to press.

import { find } from "../../shared/dom.js";
import { moved } from "../../shared/taps.js";

/** How long the whole list holds still after a touch, or a move of the pointer. */
const HOLD_MS = 3_000;

/** @template {{id: string}} Game */
export class GameList {
  /** @type {Map<string, {element: HTMLElement, update: (game: Game) => void}>} */
  #items = new Map();
  /** @type {Game[]} */
  #games = [];
  #section;
  #list;
  #build;
  #limit;
  #ordered = false;
  /** The timer that runs while the list holds still. */
  #hold = 0;
  /** The item on which a mouse rests. @type {Element | null} */
  #pointedAt = null;

  /**
   * @param {HTMLElement} section holds a heading and a `ul`. While the list is empty, the section
   *   shows its `.empty` element, or is hidden if it has none
   * @param {(game: Game) => {element: HTMLElement, update: (game: Game) => void}} build
   */
  constructor(section, build, limit = Infinity) {
    this.#section = section;
    this.#list = this.#find("ul");
    this.#build = build;
    this.#limit = limit;
    this.#list.addEventListener("pointerdown", (event) => this.#point(event));
    this.#list.addEventListener("pointermove", (event) => this.#point(event));
    this.#list.addEventListener("pointerleave", ({ pointerType }) => {
      this.#pointedAt = null;
      if (pointerType === "mouse") this.#release();
    });
  }

  /**
   * Update the list. Existing games keep their element, place and focus. New ones go last.
   * @param {Game[]} games
   */
  show(games) {
    this.#games = games;
    const current = new Set(games.map(({ id }) => id));
    for (const [id, { element }] of this.#items) {
      if (current.has(id)) element.inert = false;
      else this.#retire(id, element);
    }
    for (const game of games) {
      if (!this.#items.has(game.id) && this.#items.size < this.#limit) this.#add(game);
      this.#items.get(game.id)?.update(game);
    }
    const empty = this.#section.querySelector(".empty");
    if (empty) empty.toggleAttribute("hidden", this.#items.size > 0);
    else this.#setHidden(this.#items.size === 0);
  }

  /**
   * Update the list, inserting each new game at its position in `games`.
   * @param {Game[]} games
   */
  showInOrder(games) {
    this.#ordered = true;
    this.show(games);
  }

  /** @param {boolean} hidden */
  #setHidden(hidden) {
    if (hidden === this.#section.hidden) return;
    if (this.#section.contains(document.activeElement)) find("h1").focus({ preventScroll: true });
    this.#section.hidden = hidden;
    for (let below = this.#section.nextElementSibling; below; below = below.nextElementSibling) {
      moved(below);
    }
  }

  /** @param {PointerEvent} event */
  #point({ clientX: x, clientY: y }) {
    // The item is found by position, because an inert item is never an event's target.
    const isUnder = (/** @type {Element} */ item) => {
      const { left, right, top, bottom } = item.getBoundingClientRect();
      return x >= left && x <= right && y >= top && y <= bottom;
    };
    this.#pointedAt = [...this.#list.children].find(isUnder) ?? null;
    clearTimeout(this.#hold);
    this.#hold = setTimeout(() => this.#release(), HOLD_MS);
  }

  #release() {
    clearTimeout(this.#hold);
    this.#hold = 0;
    this.show(this.#games);
  }

  /** @param {Game} game */
  #add(game) {
    const later = this.#ordered ? this.#games.slice(this.#games.indexOf(game) + 1) : [];
    const below = later.flatMap(({ id }) => this.#items.get(id)?.element ?? []);
    // Inserting now would shift what the player is about to press, so wait until `#hold` ends.
    if (below.length && this.#hold) return;
    const item = this.#build(game);
    this.#items.set(game.id, item);
    this.#list.insertBefore(item.element, below[0] ?? null);
    if (below.length) for (const element of [item.element, ...below]) moved(element);
  }

  /**
   * Remove a game's item, or leave it inert while removal would shift what may be pressed.
   * @param {string} id @param {HTMLElement} element
   */
  #retire(id, element) {
    if (element.contains(document.activeElement)) {
      this.#find("h1, h2").focus({ preventScroll: true });
    }
    element.inert = true;
    const items = [...this.#list.children];
    const affected = items.slice(items.indexOf(element));
    if (this.#hold || affected.some((item) => item === this.#pointedAt)) return;
    element.remove();
    this.#items.delete(id);
    for (const item of affected.slice(1)) moved(item);
  }

  /** @param {string} selector */
  #find(selector) {
    return find(selector, HTMLElement, this.#section);
  }
}
