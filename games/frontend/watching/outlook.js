/** Fetches and keeps the server's forecast (outlook) for each round that is being looked at. */

import { api, Refusal } from "../net/api.js";

/**
 * The game being watched. Its owner keeps `state` and `presence` current, and redraws on `changed`.
 * @typedef {object} Watched
 * @property {State} state
 * @property {() => void} changed
 * @property {boolean} [tv] whether it is shown as on a big screen
 * @property {{watchers: number}} [presence]
 * @property {Schemas["OutlookFrame"]} [sent] the last outlook that came on the socket
 */

/** Requests are delayed at random by up to this many ms per spectator, to spread the load. */
const MS_A_WATCHER = 10;
/** If the socket brings outlooks, the page waits this long for one before asking over HTTP. */
const SOCKET_MS = 3000;
const RETRY_MS = 3000;
const MOST_TRIES = 4;
const LONGEST_WAIT_MS = 3000;

/** Return a cache key for the outlook, or null. @param {State} state @param {number} number */
function positionOf({ facts, rounds, shared }, number) {
  const { boards, secret } = rounds[number - 1];
  if (!facts.outlook || (shared && !secret)) return null;
  const seen = boards.map(({ rows }) => (rows[0]?.code ? rows.length : 0));
  return `${seen} ${boards.map(({ status }) => status)}`;
}

export class Outlooks {
  /** @type {Map<number, {position: string, outlook: Outlook | null, tries: number}>} */
  #rounds = new Map();
  /** @type {Promise<void> | null} */
  #asking = null;
  /** @type {Watched["sent"]} */
  #taken;
  #game;
  #openedInPlay;
  #redraw = () => this.#game.changed();

  /** @param {Watched} game */
  constructor(game) {
    this.#game = game;
    this.#openedInPlay = game.state.status === "playing";
  }

  /** Return the latest outlook received, which may be a row behind. @param {number} number */
  of(number) {
    return this.#rounds.get(number)?.outlook ?? null;
  }

  /** Fetch a round's outlook unless the tab is hidden, and then redraw. @param {number} number */
  async follow(number) {
    this.#takeSent();
    const position = positionOf(this.#game.state, number);
    if (position === null || position === this.#rounds.get(number)?.position) return;
    if (document.hidden) {
      document.addEventListener("visibilitychange", this.#redraw, { once: true });
      return;
    }
    this.#asking ??= this.#ask(number).finally(() => {
      this.#asking = null;
      this.#redraw();
    });
    await this.#asking;
  }

  /** Fetch a round's outlook, but stop waiting if the solver is slow. @param {number} number */
  async waitFor(number) {
    const timeout = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS));
    await Promise.race([this.follow(number), timeout]);
  }

  #takeSent() {
    const { sent, state } = this.#game;
    if (!sent || sent === this.#taken || sent.outlook.round > state.rounds.length) return;
    this.#taken = sent;
    const { outlook, version } = sent;
    const position = (version >= state.version && positionOf(state, outlook.round)) || "";
    this.#rounds.set(outlook.round, { position, outlook, tries: 0 });
  }

  /** @param {number} number */
  async #ask(number) {
    const known = this.#rounds.get(number) ?? { position: "", outlook: null, tries: 0 };
    const { sent, presence } = this.#game;
    // Spread requests at the end too: all spectators may first read a rated game's outlook then.
    const { status, rounds } = this.#game.state;
    const inCrowd = status === "playing" || (this.#openedInPlay && number === rounds.length);
    const crowd = inCrowd ? (presence?.watchers ?? 0) : 0;
    const due = sent && number >= sent.outlook.round ? SOCKET_MS : 0;
    const pause = due + known.tries * RETRY_MS + Math.random() * crowd * MS_A_WATCHER;
    if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
    const { state } = this.#game;
    const position = positionOf(state, number) ?? "";
    // The socket has brought something newer meanwhile. If that is behind too, `follow` asks again.
    if (this.#game.sent !== sent) return;
    try {
      const query = `round=${number}&course=true${this.#game.tv ? "&tv=1" : ""}`;
      const outlook = await api("GET", `/games/${state.id}/outlook?${query}`);
      if (this.#game.sent === sent) this.#rounds.set(number, { position, outlook, tries: 0 });
    } catch (error) {
      // The outlook is optional. After a few failed tries, the page waits for the next guess.
      const tries = (known.tries + 1) % MOST_TRIES;
      this.#rounds.set(number, { ...known, tries, position: tries ? "" : position });
      if (!(error instanceof Refusal)) throw error;
    }
  }
}
