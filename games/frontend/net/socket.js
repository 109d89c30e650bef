// A WebSocket that detects when it is dead and keeps reconnecting.

import { DiffApplier } from "./apply-diffs.js";

/**
 * @typedef {"connecting" | "in-touch" | "out-of-touch" | "stopped"} Status
 * @typedef {object} SocketListeners
 * @property {(frame: Frame) => void} onFrame
 * @property {(status: Status, closeCode?: number) => void} onStatus
 */

const PING_MS = 10_000;
const TIMEOUT_MS = 6_000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 5_000;
/** Retries can be slower when HTTP works and only WebSockets are blocked. */
const LONGEST_BLOCKED_RETRY_MS = 20_000;
const STOP_CODES = [4401, 4404, 1008];

export class HealingSocket {
  /** @type {Status} */
  status = "connecting";
  /** How long the last ping took to come back, in milliseconds. */
  roundTrip = 0;
  /** @type {WebSocket | null} */
  #socket = null;
  #url;
  #listeners;
  #onBlocked;
  /** Aborts the request that checks whether the server is up. @type {AbortController | null} */
  #probe = null;
  #events = new AbortController();
  #failures = 0;
  /** Whether the present socket has brought a frame. */
  #heard = false;
  #heardAt = 0;
  #pingedAt = 0;
  /** The timer for the next ping or, with no socket, for the next attempt to connect. */
  #next = 0;
  /** The timer that gives up on the socket if the server does not answer. */
  #watchdog = 0;

  /**
   * @param {string} path
   * @param {SocketListeners} listeners
   * @param {() => void} onBlocked called whenever a socket fails before its first frame
   */
  constructor(path, listeners, onBlocked) {
    this.#url = new URL(location.origin.replace("http", "ws") + path);
    this.#url.searchParams.set("changes", "1");
    this.#listeners = listeners;
    this.#onBlocked = onBlocked;
    const { signal } = this.#events;
    addEventListener("online", () => this.#wake(), { signal });
    addEventListener("offline", () => this.#lose(), { signal });
    // Close the socket, or a page cached for the Back button would keep its player online.
    addEventListener("pagehide", () => this.#drop(), { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && this.#wake(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake(), {
      signal,
    });
    this.#open();
  }

  /**
   * Send a frame if the socket is connected, and otherwise drop it.
   * @param {object} frame
   */
  send(frame) {
    if (this.status === "in-touch") this.#socket?.send(JSON.stringify(frame));
  }

  /**
   * Send a frame that the server always answers, so that silence means a dead socket.
   * @param {object} frame
   */
  ask(frame) {
    this.send(frame);
    if (this.status === "in-touch") this.#expectAnswer();
  }

  reconnect() {
    if (this.status === "stopped") return;
    this.#report("connecting");
    this.#open();
  }

  /** @param {number} [closeCode] */
  stop(closeCode) {
    this.#drop();
    this.#events.abort();
    this.#report("stopped", closeCode);
  }

  #open() {
    this.#drop();
    this.#socket = new WebSocket(this.#url);
    const diffs = new DiffApplier();
    this.#socket.onmessage = ({ data }) => {
      const frame = diffs.apply(JSON.parse(data));
      // If a diff was missed, we reconnect, because a new socket brings the whole state.
      if (frame) this.#hear(frame);
      else this.#lose();
    };
    this.#socket.onclose = ({ code }) =>
      STOP_CODES.includes(code) ? this.stop(code) : this.#fail();
    this.#expectAnswer();
  }

  /** Reconnect once HTTP works. Firefox delays sockets up to a minute after failed handshakes. */
  async #reopen() {
    this.#drop();
    this.#probe = new AbortController();
    const { signal } = this.#probe;
    this.#expectAnswer();
    const reached = await fetch("/robots.txt", { method: "HEAD", cache: "no-store", signal }).then(
      ({ status }) => status < 500,
      () => false,
    );
    if (signal.aborted) return;
    if (reached) this.#open();
    else this.#lose();
  }

  /** @param {Frame} frame */
  #hear(frame) {
    const socket = this.#socket;
    this.#heard = true;
    this.#heardAt = Date.now();
    this.#stopWaiting();
    if (frame.type === "pong") {
      this.#failures = 0;
      this.roundTrip = performance.now() - this.#pingedAt;
      // The ping is timed from the answer, as browsers slow chained timers in background tabs.
      this.#after(PING_MS, () => this.#ping());
    }
    this.#listeners.onFrame(frame);
    // The server's first frame is the whole state, so the page counts as connected only now.
    if (this.status !== "in-touch" && socket === this.#socket) {
      this.#report("in-touch");
      this.#ping();
    }
  }

  #ping() {
    if (!this.#socket) return;
    this.#pingedAt = performance.now();
    this.ask({ type: "ping" });
    this.#after(PING_MS, () => this.#ping());
  }

  #wake() {
    const heardLately = Date.now() - this.#heardAt < PING_MS + TIMEOUT_MS;
    if (this.#socket && this.status === "connecting") return;
    if (this.#socket && this.status === "in-touch" && heardLately) {
      this.#ping();
    } else {
      this.#reopen();
      this.#report("out-of-touch");
    }
  }

  #fail() {
    const blocked = this.#socket && !this.#heard;
    if (blocked) this.#onBlocked();
    this.#lose(blocked ? LONGEST_BLOCKED_RETRY_MS : LONGEST_RETRY_MS);
  }

  #lose(longestRetry = LONGEST_RETRY_MS) {
    this.#drop();
    const longest = Math.min(longestRetry, FIRST_RETRY_MS * 2 ** this.#failures++);
    // Jitter keeps a restarted server from meeting every player at once.
    this.#after((longest * (1 + Math.random())) / 2, () => this.#reopen());
    this.#report("out-of-touch");
  }

  #drop() {
    clearTimeout(this.#next);
    this.#stopWaiting();
    this.#probe?.abort();
    this.#heard = false;
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #expectAnswer() {
    this.#watchdog ||= setTimeout(() => this.#fail(), TIMEOUT_MS);
  }

  #stopWaiting() {
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
  }

  /**
   * @param {number} delay
   * @param {() => void} step
   */
  #after(delay, step) {
    clearTimeout(this.#next);
    this.#next = setTimeout(step, delay);
  }

  /**
   * @param {Status} status
   * @param {number} [closeCode]
   */
  #report(status, closeCode) {
    if (status === this.status) return;
    this.status = status;
    this.#listeners.onStatus(status, closeCode);
  }
}
