// A list of games that changes under the reader's eyes without moving what they are looking at.

import { find } from "../dom.js";

/** @template {{id: string}} Game */
export class GameList {
  /** @type {Map<string, {element: HTMLElement, update: (game: Game) => void}>} */
  #items = new Map();
  #section;
  #build;

  /**
   * @param {HTMLElement} section holds a heading, a `ul` and an `.empty`
   * @param {(game: Game) => {element: HTMLElement, update: (game: Game) => void}} build
   */
  constructor(section, build) {
    this.#section = section;
    this.#build = build;
  }

  /**
   * Games that stay keep their place and their element, and so the focus. New ones go last.
   * @param {Game[]} games
   */
  show(games, limit = Infinity) {
    const current = new Set(games.map(({ id }) => id));
    for (const id of this.#items.keys()) if (!current.has(id)) this.#remove(id);
    for (const game of games) {
      if (!this.#items.has(game.id) && this.#items.size < limit) this.#add(game);
      this.#items.get(game.id)?.update(game);
    }
    this.#find(".empty").hidden = games.length > 0;
  }

  /** @param {Game} game */
  #add(game) {
    const item = this.#build(game);
    this.#items.set(game.id, item);
    this.#find("ul").append(item.element);
  }

  /** @param {string} id */
  #remove(id) {
    const element = this.#items.get(id)?.element;
    if (element?.contains(document.activeElement))
      this.#find("h1, h2").focus({ preventScroll: true });
    element?.remove();
    this.#items.delete(id);
  }

  /** @param {string} selector */
  #find(selector) {
    return find(selector, HTMLElement, this.#section);
  }
}
