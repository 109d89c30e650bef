// Our duel on boardgame.io, with its default in-memory storage. Usage: node server.js PORT
const { Server } = require("boardgame.io/server");
const { INVALID_MOVE, ActivePlayers } = require("boardgame.io/core");

const ROWS = 12;
const ROUNDS = 2;
const CODE = /^[ROYGBP]{4}$/;

/** @param {string} secret @param {string} guess */
function score(secret, guess) {
  const exact = [...guess].filter((peg, hole) => peg === secret[hole]).length;
  const count = (/** @type {string} */ code, /** @type {string} */ peg) => code.split(peg).length - 1;
  const shared = [...new Set(guess)].reduce(
    (sum, peg) => sum + Math.min(count(secret, peg), count(guess, peg)),
    0,
  );
  return { exact, misplaced: shared - exact };
}

/** @param {number} maker */
const newRound = (maker) => ({ phase: "setting", maker, secret: null, rows: [] });

/** @typedef {{G: any, playerID: string}} Context */

/** @param {Context} context @param {string} code */
function setCode({ G, playerID }, code) {
  const round = G.rounds.at(-1);
  if (round.phase !== "setting" || round.maker !== Number(playerID) || !CODE.test(code)) {
    return INVALID_MOVE;
  }
  Object.assign(round, { phase: "breaking", secret: code });
}

/** @param {Context} context @param {string} code */
function guess({ G, playerID }, code) {
  const round = G.rounds.at(-1);
  if (round.phase !== "breaking" || round.maker === Number(playerID) || !CODE.test(code)) {
    return INVALID_MOVE;
  }
  round.rows.push({ code, ...score(round.secret, code) });
  if (code !== round.secret && round.rows.length < ROWS) return;
  round.phase = "over";
  G.points[round.maker] += code === round.secret ? round.rows.length : ROWS + 1;
  if (G.rounds.length < ROUNDS) G.rounds.push(newRound(1 - round.maker));
}

const duel = {
  name: "duel",
  disableUndo: true,
  setup: () => ({ rounds: [newRound(0)], points: [0, 0] }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: { setCode: { move: setCode, client: false }, guess: { move: guess, client: false } },
  endIf: (/** @type {Context} */ { G }) => G.rounds.at(-1).phase === "over" && { points: G.points },
  playerView: (/** @type {Context} */ { G, playerID }) => ({
    ...G,
    rounds: G.rounds.map((/** @type {any} */ round) =>
      round.phase === "over" || String(round.maker) === playerID
        ? round
        : { ...round, secret: null },
    ),
  }),
};

// run() cannot be given a host, and the benchmark must stay on loopback.
Server({ games: [duel], origins: [] }).app.listen(Number(process.argv[2]), "127.0.0.1");
