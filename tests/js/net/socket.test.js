import assert from "node:assert/strict";
import { test } from "node:test";
import { HealingSocket } from "../../../games/frontend/net/socket.js";
import { openPage } from "../browser.js";

const STATE = { type: "state", state: { version: 5, status: "waiting" } };
const PING = { type: "ping" };

function open(context) {
  const page = openPage(context);
  const heard = { frames: [], statuses: [], blocked: 0 };
  const listeners = {
    onFrame: (frame) => heard.frames.push(frame),
    onStatus: (status, code) => heard.statuses.push(code ? `${status} ${code}` : status),
  };
  const socket = new HealingSocket("/ws/games/g", listeners, () => heard.blocked++);
  return { page, socket, heard };
}

function inTouch(context) {
  const opened = open(context);
  opened.page.socket.receive(STATE);
  opened.page.socket.receive({ type: "pong" });
  return opened;
}

test("it sends nothing until the first frame has come", (context) => {
  const { page, socket, heard } = open(context);
  socket.send({ type: "draft" });
  page.socket.receive(STATE);
  assert.equal(page.socket.url, "wss://site.test/ws/games/g?changes=1");
  assert.deepEqual(page.socket.sent, [PING]);
  assert.deepEqual(heard, { frames: [STATE], statuses: ["in-touch"], blocked: 0 });
});

test("it pings ten seconds after a pong, and gives up on six seconds of silence", async (context) => {
  const { page, socket, heard } = inTouch(context);
  await page.wait(15_900);
  assert.deepEqual(page.socket.sent, [PING, PING]);
  assert.equal(socket.status, "in-touch");
  await page.wait(100);
  assert.equal(page.socket.closed, true);
  await page.wait(400);
  page.sockets[1].receive(STATE);
  assert.deepEqual(heard.statuses, ["in-touch", "out-of-touch", "in-touch"]);
  assert.equal(heard.blocked, 0);
});

test("it backs off to five seconds, and opens no socket until HTTP answers", async (context) => {
  const { page } = inTouch(context);
  const times = [];
  page.respond = () => {
    times.push(performance.now());
    return new Response(null, { status: 502 });
  };
  page.socket.hangUp();
  await page.wait(16_000);
  assert.deepEqual(times, [400, 1200, 2800, 6000, 11_000, 16_000]);
  assert.equal(page.sockets.length, 1);
  page.respond = () => new Response(null);
  await page.wait(5000);
  assert.equal(page.sockets.length, 2);
});

test("a socket that fails before its first frame is reported as blocked", (context) => {
  const { page, heard } = open(context);
  page.socket.hangUp();
  assert.deepEqual(heard, { frames: [], statuses: ["out-of-touch"], blocked: 1 });
});

test("a diff comes out as a whole state, and a gap brings a new socket", async (context) => {
  const { page, heard } = inTouch(context);
  page.socket.receive({ type: "changes", after: 5, set: [[["state", "version"], 6]] });
  page.socket.receive({ type: "changes", after: 7, set: [[["state", "version"], 8]] });
  const states = heard.frames.flatMap((frame) => frame.state ?? []);
  assert.deepEqual(states, [STATE.state, { version: 6, status: "waiting" }]);
  await page.wait(400);
  assert.equal(page.sockets.length, 2);
});

test("a page kept for the Back button hangs up, and returns at once", async (context) => {
  const { page } = inTouch(context);
  page.fire("pagehide");
  await page.wait(30_000);
  assert.deepEqual([page.sockets.length, page.socket.closed], [1, true]);
  page.fire("pageshow", { persisted: true });
  await page.wait();
  assert.equal(page.sockets.length, 2);
});

for (const code of [4401, 4404, 1008]) {
  test(`close code ${code} is final`, async (context) => {
    const { page, socket, heard } = inTouch(context);
    page.socket.hangUp(code);
    page.fire("online");
    socket.reconnect();
    await page.wait(30_000);
    assert.deepEqual(heard.statuses, ["in-touch", `stopped ${code}`]);
    assert.equal(page.sockets.length, 1);
  });
}
