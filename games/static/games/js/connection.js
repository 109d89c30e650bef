// A page's line to a game or the lobby: commands that get through, states that only go forward,
// and the server's time.

import { Refusal } from "./api.js";
import { HealingSocket } from "./socket.js";

/**
 * @typedef {import("./types.js").Command} Command
 * @typedef {import("./types.js").Frame} Frame
 * @typedef {import("./types.js").State} State
 * @typedef {import("./socket.js").Touch} Touch
 *
 * @typedef {object} Listeners
 * @property {(state: State) => void} [onState] never older than the one before
 * @property {(frame: Frame) => void} [onFrame] presence, drafts, reactions, the lobby, and errors
 *   that answer no command
 * @property {(status: Touch, closeCode?: number) => void} [onStatus] "stopped" is final, and has a
 *   close code if the server asked for it
 *
 * @typedef {object} Unanswered
 * @property {Command} frame
 * @property {() => void} resolve
 * @property {(refusal: Refusal) => void} reject
 */

const WORTH_RETRYING = ["unavailable", "rate_limited"];
const RETRY_MS = 1_000;
const CLOSED = { code: "closed", message: "The connection has closed. Reload the page." };

export class Connection {
  #socket;
  #listeners;
  /** @type {Map<number, Unanswered>} */
  #unanswered = new Map();
  #lastId = 0;
  #version = -1;
  /** The server's time when this page's own clock read 0. @type {number | null} */
  #epoch = null;

  /**
   * @param {string} path such as `/ws/games/k3x9q2abm7`
   * @param {Listeners} listeners
   */
  constructor(path, listeners) {
    this.#listeners = listeners;
    this.#socket = new HealingSocket(path, {
      onFrame: (frame) => this.#receive(frame),
      onStatus: (status, closeCode) => this.#statusChanged(status, closeCode),
    });
  }

  get status() {
    return this.#socket.status;
  }

  /** The server's time in Unix seconds, whatever the device's clock says. */
  now() {
    return this.#epoch === null ? Date.now() / 1000 : this.#epoch + performance.now() / 1000;
  }

  /**
   * Send a command, again and again if need be. Resolves once it is stored, or throws a Refusal.
   * @param {Command} command
   * @returns {Promise<void>}
   */
  command(command) {
    if (this.status === "stopped") return Promise.reject(new Refusal(CLOSED));
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      this.#unanswered.set(id, { frame: { ...command, id }, resolve, reject });
      this.#ask(id);
    });
  }

  /**
   * Send a draft or a reaction. These are of the moment, so out of touch they are dropped.
   * @param {Command} frame
   */
  send(frame) {
    this.#socket.send(frame);
  }

  /**
   * Take a state from anywhere (the page, the API), and pass it on unless it is an old one.
   * @param {State} state
   */
  accept(state) {
    // A state may have waited on its way, so it can only show that our clock is behind.
    if (this.#epoch === null || state.now > this.now()) this.#setClock(state.now);
    if (state.version < this.#version) return;
    this.#version = state.version;
    this.#listeners.onState?.(state);
  }

  /** Open a fresh socket, as is needed when the visitor has just become a player. */
  reconnect() {
    this.#socket.reconnect();
  }

  close() {
    this.#socket.stop();
  }

  /** @param {Frame} frame */
  #receive(frame) {
    if (frame.type === "state") this.accept(frame.state);
    else if (frame.type === "ack") this.#take(frame.id)?.resolve();
    else if (frame.type === "error" && frame.id) this.#refused(frame.id, frame.error);
    else if (frame.type !== "pong") this.#listeners.onFrame?.(frame);
    else if (frame.now) this.#setClock(frame.now + this.#socket.roundTrip / 2000);
  }

  /**
   * @param {number} id
   * @param {import("./types.js").ErrorBody} error
   */
  #refused(id, error) {
    if (!WORTH_RETRYING.includes(error.code)) this.#take(id)?.reject(new Refusal(error));
    else setTimeout(() => this.#ask(id), RETRY_MS * (1 + Math.random()));
  }

  /**
   * @param {Touch} status
   * @param {number} [closeCode]
   */
  #statusChanged(status, closeCode) {
    for (const id of this.#unanswered.keys()) {
      if (status === "in-touch") this.#ask(id);
      if (status === "stopped") this.#take(id)?.reject(new Refusal(CLOSED));
    }
    this.#listeners.onStatus?.(status, closeCode);
  }

  /** @param {number} id */
  #ask(id) {
    const command = this.#unanswered.get(id);
    if (command) this.#socket.ask(command.frame);
  }

  /** @param {number} id */
  #take(id) {
    const command = this.#unanswered.get(id);
    this.#unanswered.delete(id);
    return command;
  }

  /** @param {number} now */
  #setClock(now) {
    this.#epoch = now - performance.now() / 1000;
  }
}
