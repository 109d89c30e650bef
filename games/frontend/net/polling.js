// Stands in for a socket where WebSockets are blocked: the same frames, fetched over HTTP.

import { api, Refusal } from "./api.js";

const POLL_MS = 1_000;
/** This interval is for the lobby, a finished game, a hidden page, and after a failure. */
const SLOW_POLL_MS = 2_500;
const PRESENCE_MS = 3_000;
/** These API errors stand for a socket's final close codes. @type {Record<string, number>} */
const CLOSE_CODES = { unauthenticated: 4401, not_found: 4404 };
/** Paths that answer with no state have these frame types. @type {Record<string, string>} */
const FRAME_TYPES = { lobby: "lobby", me: "inbox", challenges: "challenge" };

export class Poller {
  /** How long the last poll took, in milliseconds. */
  roundTrip = 0;
  #path;
  #query;
  #listeners;
  #next = 0;
  #presenceDue = 0;
  /** The last state that was passed on, as JSON without its time, to detect repeats. */
  #known = "";

  /**
   * @param {string} path under /api/v1, such as `/games/k3x9q2abm7` or `/lobby`
   * @param {string} query added to the path when it is read
   * @param {import("./socket.js").Status} status the status to report until the first answer
   * @param {import("./socket.js").SocketListeners} listeners
   */
  constructor(path, query, status, listeners) {
    this.#path = path;
    this.#query = query;
    this.status = status;
    this.#listeners = listeners;
    this.#poll();
  }

  /**
   * Send a command. Its answer comes as the frames that a socket would bring.
   * @param {Command & {id: number}} frame
   */
  async ask({ id, ...command }) {
    try {
      this.#hear(await api("POST", `${this.#path}/commands`, command));
      this.#listeners.onFrame({ type: "ack", id });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#listeners.onFrame({ type: "error", id, error });
    }
  }

  stop() {
    clearTimeout(this.#next);
    this.status = "stopped";
  }

  async #poll() {
    let lively = false;
    try {
      const askedAt = performance.now();
      const answer = await api("GET", this.#path + this.#query);
      if (this.status === "stopped") return;
      this.roundTrip = performance.now() - askedAt;
      const type = FRAME_TYPES[this.#path.split("/")[1]];
      if (type) this.#listeners.onFrame({ ...answer, type });
      else this.#follow(answer);
      // A party's many phones also poll their games, so they poll the party itself slowly.
      const urgent = ["waiting", "playing"].includes(answer.status) && answer.hosting !== false;
      lively = urgent && !document.hidden;
      this.#report("in-touch");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const closeCode = CLOSE_CODES[error.code];
      this.#report(closeCode ? "stopped" : "out-of-touch", closeCode);
    } finally {
      if (this.status !== "stopped") {
        this.#next = setTimeout(() => this.#poll(), lively ? POLL_MS : SLOW_POLL_MS);
      }
    }
  }

  /** @param {State} state */
  #follow(state) {
    this.#listeners.onFrame({ type: "pong", version: state.version, now: state.now });
    this.#hear(state);
    // A party has no seats and needs no presence request: polling it counts as being present.
    if (!state.seats || this.status === "stopped" || performance.now() < this.#presenceDue) return;
    this.#presenceDue = performance.now() + PRESENCE_MS;
    // With no socket, a player must report being present. A later poll retries a failure.
    api(state.you === null ? "GET" : "POST", `${this.#path}/presence`).then(
      (presence) => this.status === "stopped" || this.#listeners.onFrame(presence),
      () => {},
    );
  }

  /** @param {State} state */
  #hear(state) {
    const position = JSON.stringify({ ...state, now: 0 });
    if (position === this.#known || this.status === "stopped") return;
    this.#known = position;
    this.#listeners.onFrame({ type: "state", state });
  }

  /**
   * @param {import("./socket.js").Status} status
   * @param {number} [closeCode]
   */
  #report(status, closeCode) {
    if (status === this.status || this.status === "stopped") return;
    this.status = status;
    this.#listeners.onStatus(status, closeCode);
  }
}
