// Connects a page to a game, a party or the lobby. It retries commands, drops outdated states and
// tracks the server's time. While it cannot open a socket, it polls over HTTP.

import { gettext } from "../shared/i18n.js";
import { keep, recall } from "../shared/storage.js";
import { api, explain, Refusal } from "./api.js";
import { Poller } from "./polling.js";
import { HealingSocket } from "./socket.js";

/** @typedef {import("./socket.js").Status} Status */
/**
 * @template Subject
 * @typedef {object} Listeners
 * @property {(state: Subject) => boolean} [holdsBack] whether to pass over a state, as if it had
 *   not come
 * @property {(state: Subject) => void} [onState] never older than the one before
 * @property {(frame: Frame) => void} [onFrame] presence, drafts, reactions, the lobby, and errors
 *   that answer no command
 * @property {(status: Status, closeCode?: number) => void} [onStatus] "stopped" is final, and has a
 *   close code if the server asked for it. Also called when `polling` changes
 */
/**
 * @typedef {object} Unanswered
 * @property {Command & {id: number}} frame
 * @property {() => void} resolve
 * @property {(refusal: Refusal) => void} reject
 */

const WORTH_RETRYING = ["unavailable", "rate_limited"];
const RETRY_MS = 1_000;
const CLOSED = { code: "closed", message: gettext("The connection has closed. Reload the page.") };
/** This storage key tells the next page to poll without waiting for its socket to time out. */
const BLOCKED = "sockets-blocked";

/** @template {{version: number, now: number}} [Subject=State] */
export class Connection {
  /** @type {Status} */
  status = "connecting";
  /** Whether the page is connected by HTTP polling alone, which carries no drafts or reactions. */
  polling = false;
  #socket;
  /** @type {Poller | null} */
  #poller = null;
  #path;
  #listeners;
  /** @type {Map<number, Unanswered>} */
  #unanswered = new Map();
  #lastId = 0;
  #version = -1;
  #checkingForRestore = false;
  /** The server's time when this page's own clock read 0. @type {number | null} */
  #epoch = null;
  /** @type {import("./socket.js").SocketListeners} */
  #transportListeners = {
    onFrame: (frame) => this.#receive(frame),
    onStatus: (status, closeCode) => this.#statusChanged(status, closeCode),
  };

  /**
   * @param {string} path such as `/ws/games/k3x9q2abm7`
   * @param {Listeners<Subject>} listeners
   */
  constructor(path, listeners) {
    this.#listeners = listeners;
    this.#path = path;
    this.#socket = new HealingSocket(path, this.#transportListeners, () => this.#startPolling());
    if (recall(BLOCKED)) this.#startPolling();
  }

  /** Return the server's time in Unix seconds, whatever the device's clock says. */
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
   * Send a draft or a reaction. They go stale quickly, so with no socket they are dropped.
   * @param {Command} frame
   */
  send(frame) {
    this.#socket.send(frame);
  }

  /**
   * Take a state from anywhere (the page, the API), and pass it on unless it is an old one.
   * @param {Subject} state
   */
  accept(state) {
    // A state may have been delayed, so its time may only move our clock forward.
    if (this.#epoch === null || state.now > this.now()) this.#setClock(state.now);
    if (state.version < this.#version || this.#listeners.holdsBack?.(state)) return;
    this.#version = state.version;
    this.#listeners.onState?.(state);
  }

  /** Connect afresh, as is needed when the visitor has just become a player. */
  reconnect() {
    // A poll that is still on its way was sent without the new session, so its answer is ignored.
    if (this.#poller) {
      this.#poller.stop();
      this.#poller = null;
      this.#startPolling();
    }
    this.#socket.reconnect();
  }

  close() {
    this.#socket.stop();
  }

  get #transport() {
    return this.#poller ?? this.#socket;
  }

  get #apiPath() {
    return this.#path.replace("/ws/inbox", "/me/inbox").replace(/^\/ws|\?.*/g, "");
  }

  /** Return the query that reads over HTTP the same view as the socket brings. */
  get #query() {
    if (!this.#path.startsWith("/ws/games/")) return "";
    // A page polls while it is hidden too, so a poll must not count as opening the game.
    return this.#path.includes("tv=1") ? "?tv=1" : "?peek=1";
  }

  #startPolling() {
    this.#poller ??= new Poller(this.#apiPath, this.#query, this.status, this.#transportListeners);
  }

  /** @param {Frame} frame */
  #receive(frame) {
    /** @type {any} */
    const subject = frame.type === "state" ? frame.state : frame.type === "party" && frame.party;
    if (subject) this.accept(subject);
    else if (frame.type === "ack") this.#take(Number(frame.id))?.resolve();
    else if (frame.type === "error" && frame.id) this.#refused(Number(frame.id), frame.error);
    else if (frame.type !== "pong") this.#listeners.onFrame?.(frame);
    else {
      if (frame.now) this.#setClock(frame.now + this.#transport.roundTrip / 2000);
      if (frame.version && frame.version < this.#version) this.#checkForRestore();
    }
  }

  /**
   * Reload the page if the server has been restored from a backup. A version older than ours may
   * also come from a delayed frame. A fresh request cannot be older than the state that we already
   * hold, so its answer tells the two cases apart.
   */
  async #checkForRestore() {
    if (this.#checkingForRestore) return;
    this.#checkingForRestore = true;
    const held = this.#version;
    try {
      const { version } = await api("GET", this.#apiPath + this.#query);
      if (version < held) return location.reload();
    } catch (error) {
      // The next pong repeats the check.
      explain(error);
    }
    this.#checkingForRestore = false;
  }

  /**
   * @param {number} id
   * @param {ErrorBody} error
   */
  #refused(id, error) {
    if (!WORTH_RETRYING.includes(error.code)) this.#take(id)?.reject(new Refusal(error));
    else setTimeout(() => this.#ask(id), RETRY_MS * (1 + Math.random()));
  }

  /**
   * @param {Status} reported by the socket or by the poller
   * @param {number} [closeCode]
   */
  #statusChanged(reported, closeCode) {
    // Stopping the socket makes it report "stopped", which calls this method again.
    if (reported === "stopped" && this.#socket.status !== "stopped") {
      return this.#socket.stop(closeCode);
    }
    if (["in-touch", "stopped"].includes(this.#socket.status)) {
      this.#poller?.stop();
      this.#poller = null;
    }
    const { status } = this.#transport;
    const polling = status === "in-touch" && this.#poller !== null;
    if (status === this.status && polling === this.polling) return;
    this.status = status;
    this.polling = polling;
    if (status === "in-touch") keep(BLOCKED, polling || null);
    for (const id of this.#unanswered.keys()) {
      if (status === "in-touch") this.#ask(id);
      if (status === "stopped") this.#take(id)?.reject(new Refusal(CLOSED));
    }
    this.#listeners.onStatus?.(status, closeCode);
  }

  /** @param {number} id */
  #ask(id) {
    const command = this.#unanswered.get(id);
    if (command && this.status === "in-touch") this.#transport.ask(command.frame);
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
