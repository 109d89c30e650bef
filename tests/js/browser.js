// The few browser globals that the network code uses, with the clock and the server scripted.

import { setImmediate } from "node:timers/promises";

/** Installs the globals afresh, and returns the controls of the page for one test. */
export function openPage({ mock }) {
  mock.timers.enable({ apis: ["setTimeout", "Date"], now: 1_000_000_000_000 });
  const openedAt = Date.now();
  mock.method(performance, "now", () => Date.now() - openedAt);
  // Retries have jitter, and this makes each wait its longest.
  mock.method(Math, "random", () => 1);
  const events = new EventTarget();
  const page = {
    sockets: [],
    /** Each HTTP request, as "METHOD path". */
    requests: [],
    storage: new Map(),
    reloads: 0,
    /** Answers an HTTP request. Tests replace it. */
    respond: () => new Response(null),
    get socket() {
      return this.sockets.at(-1);
    },
    fire: (type, fields) => events.dispatchEvent(Object.assign(new Event(type), fields)),
    /** Lets time pass in small steps, so that promises settle between timers. */
    async wait(milliseconds = 0) {
      await setImmediate();
      for (let left = milliseconds; left > 0; left -= 100) {
        mock.timers.tick(Math.min(left, 100));
        await setImmediate();
      }
    },
  };

  class WebSocket {
    sent = [];
    closed = false;
    constructor(url) {
      this.url = String(url);
      page.sockets.push(this);
    }
    send(text) {
      this.sent.push(JSON.parse(text));
    }
    close() {
      this.closed = true;
    }
    /** The server sends a frame. */
    receive(frame) {
      this.onmessage?.({ data: JSON.stringify(frame) });
    }
    /** The server, or the network, closes the socket. */
    hangUp(code = 1006) {
      this.onclose?.({ code });
    }
  }

  Object.assign(globalThis, {
    WebSocket,
    addEventListener: events.addEventListener.bind(events),
    document: Object.assign(new EventTarget(), { cookie: "", documentElement: { dataset: {} } }),
    location: { origin: "https://site.test", reload: () => page.reloads++ },
    localStorage: {
      getItem: (key) => page.storage.get(key) ?? null,
      setItem: (key, value) => page.storage.set(key, value),
      removeItem: (key) => page.storage.delete(key),
    },
    async fetch(path, { method }) {
      page.requests.push(`${method} ${path}`);
      return page.respond(path);
    },
  });
  return page;
}
