import assert from "node:assert/strict";
import { test } from "node:test";
import { Connection } from "../../../games/frontend/net/connection.js";
import { openPage } from "../browser.js";

const SERVER_TIME = 2_000_000_000;
const GUESS = { type: "guess", round: 1, row: 1, code: "ROGY" };
const SENT = { ...GUESS, id: 1 };

const stateAt = (version) => ({ version, now: SERVER_TIME });
const commandsOn = (socket) => socket.sent.filter(({ type }) => type !== "ping");
const refusal = (code) => ({ type: "error", id: 1, error: { code, message: "No." } });

function greet(socket) {
  socket.receive({ type: "state", state: stateAt(5) });
  socket.receive({ type: "pong", now: SERVER_TIME });
}

function open(context) {
  const page = openPage(context);
  const [versions, outcomes] = [[], []];
  const onState = ({ version }) => versions.push(version);
  const connection = new Connection("/ws/games/g", { onState });
  const guess = () =>
    void connection.command(GUESS).then(
      () => outcomes.push("stored"),
      ({ code }) => outcomes.push(code),
    );
  return { page, connection, versions, outcomes, guess };
}

test("states never go back, and the time is the server's", async (context) => {
  const { page, connection, versions } = open(context);
  greet(page.socket);
  for (const version of [7, 6, 8]) page.socket.receive({ type: "state", state: stateAt(version) });
  await page.wait(3000);
  assert.deepEqual(versions, [5, 7, 8]);
  assert.equal(connection.now(), SERVER_TIME + 3);
});

test("a command waits for the socket, and resolves only on its acknowledgement", async (context) => {
  const { page, outcomes, guess } = open(context);
  guess();
  assert.deepEqual(page.socket.sent, []);
  greet(page.socket);
  await page.wait();
  assert.deepEqual([commandsOn(page.socket), outcomes], [[SENT], []]);
  page.socket.receive({ type: "ack", id: 1 });
  await page.wait();
  assert.deepEqual(outcomes, ["stored"]);
});

for (const final of ["stale", "server_error"]) {
  test(`a command is retried until it gets a final answer: ${final}`, async (context) => {
    const { page, outcomes, guess } = open(context);
    greet(page.socket);
    guess();
    for (const code of ["unavailable", "rate_limited", final]) {
      page.socket.receive(refusal(code));
      await page.wait(2000);
    }
    assert.deepEqual([commandsOn(page.socket), outcomes], [[SENT, SENT, SENT], [final]]);
  });
}

test("a command that meets silence is sent again on a new socket", async (context) => {
  const { page, outcomes, guess } = open(context);
  greet(page.socket);
  guess();
  await page.wait(6400);
  greet(page.socket);
  page.socket.receive({ type: "ack", id: 1 });
  await page.wait();
  assert.deepEqual(page.sockets.map(commandsOn), [[SENT], [SENT]]);
  assert.deepEqual(outcomes, ["stored"]);
});

test("a final close refuses the commands before it and after it", async (context) => {
  const { page, connection, outcomes, guess } = open(context);
  greet(page.socket);
  guess();
  page.socket.hangUp(4404);
  guess();
  await page.wait();
  assert.deepEqual([connection.status, outcomes], ["stopped", ["closed", "closed"]]);
});

test("it uses HTTP for as long as sockets are blocked", async (context) => {
  const { page, connection, outcomes, guess } = open(context);
  page.respond = () => Response.json(stateAt(5));
  page.socket.hangUp();
  guess();
  await page.wait(400);
  assert.deepEqual([connection.polling, outcomes], [true, ["stored"]]);
  assert.ok(page.requests.includes("POST /api/v1/games/g/commands"));

  greet(page.socket);
  page.requests.length = 0;
  await page.wait(5000);
  assert.deepEqual([connection.status, connection.polling, page.requests], ["in-touch", false, []]);
});

for (const [stored, reloads] of [
  [3, 1],
  [5, 0],
]) {
  test(`after an old pong, a stored version of ${stored} causes ${reloads} reloads`, async (context) => {
    const { page } = open(context);
    greet(page.socket);
    page.respond = () => Response.json(stateAt(stored));
    page.socket.receive({ type: "pong", version: 3 });
    await page.wait();
    assert.deepEqual([page.requests, page.reloads], [["GET /api/v1/games/g?peek=1"], reloads]);
  });
}
