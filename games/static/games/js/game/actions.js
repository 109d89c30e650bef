/** What each `data-act` button and form does. Its `data-value` is the second argument. */

import { plural } from "../plural.js";
import { copy, share } from "../share.js";
import { boardOf, hasEnded } from "./facts.js";
import { prefer, preferences } from "./storage.js";
import { keysMeaning } from "./words.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {Record<string, (table: Table, value: string) => unknown>} Actions */

/** @param {Table} table */
export const linkTo = (table) => `${location.origin}/g/${table.state.id}`;

/** @param {Table} table */
async function copyLink(table) {
  const link = linkTo(table);
  table.say((await copy(link)) ? "Link copied." : `Copy this link: ${link}`);
}

/** Put the player's name in the site's header, as the server now draws it. */
async function signHeader() {
  const page = await (await fetch("/rules")).text();
  const name = new DOMParser().parseFromString(page, "text/html").querySelector(".whoami");
  if (name) document.querySelector(".whoami")?.replaceWith(name);
}

/** @type {Actions} */
const composing = {
  submit: (table) => table.say(table.moves.submit()),
  backspace: (table) => table.edit((draft) => draft.backspace()),
  random: (table) => table.edit((draft) => draft.randomise()),
  mark: (table) =>
    table.edit((draft) => {
      draft.marking = !draft.marking;
      if (draft.marking) table.say("Notes: pick a colour to cross it off, or a peg to lock it.");
    }),
  copyRow(table, row) {
    const { rounds, you } = table.state;
    const code = boardOf(rounds.at(-1), you)?.rows[Number(row) - 1]?.code;
    if (code) table.edit((draft) => draft.set(code));
  },
  explainKeys(table, counts) {
    const [exact, misplaced] = counts.split(",").map(Number);
    table.say(keysMeaning(exact, misplaced));
  },
  async hint(table) {
    const hint = await table.ask("POST", `/games/${table.state.id}/hint`);
    if (!hint) return;
    table.edit((draft) => draft.set(hint.code));
    table.say(`Try this row. ${plural(hint.possible, "code")} still possible.`);
  },
};

/** @type {Actions} */
const seating = {
  ready: (table) => table.command({ type: "ready", round: table.state.rounds.length + 1 }),
  start: (table) => table.command({ type: "start" }),
  kick: (table, player) => table.command({ type: "kick", player }),
  addBot: (table, level) => table.command({ type: "add_bot", level }),
  claim: (table) => table.command({ type: "claim" }),
  resign: (table) => table.command({ type: "resign" }),
  async leave(table) {
    if (await table.command({ type: "resign" })) location.assign("/");
  },
  async playBot(table, bot) {
    const { mode, options } = table.state;
    const { pegs, colours, rows, repeats } = options;
    if (!(await table.command({ type: "resign" }))) return;
    const game = await table.ask("POST", "/games", { mode, pegs, colours, rows, repeats, bot });
    if (game) location.replace(`/g/${game.id}`);
  },
  rematch: (table) => table.rematch.accept(),
  withdraw: (table) => table.rematch.withdraw(),
};

/** @type {Actions} */
const replaying = {
  async replay(table) {
    const { Replay } = await import("./replay.js");
    table.replay = new Replay(table);
    table.replay.go(0, true);
  },
  step: ({ replay }, by) => replay?.go(replay.position + Number(by)),
  playPause: ({ replay }) => replay?.toggle(),
  speed: ({ replay }) => replay?.nextSpeed(),
  endReplay(table) {
    table.replay?.go(0);
    table.replay = null;
  },
};

/** @type {Actions} */
export const actions = {
  ...composing,
  ...seating,
  ...replaying,
  copyLink,
  async shareLink(table) {
    const result = await share({ title: "Play Mastermind with me", url: linkTo(table) });
    if (result === "copied" || result === "failed") await copyLink(table);
  },
  react: (table, reaction) => table.connection.send({ type: "reaction", reaction }),
  toggle(_, value) {
    const name = /** @type {keyof typeof preferences} */ (value);
    prefer(name, !preferences[name]);
  },
  open(table, dialog) {
    table.dialog = dialog;
  },
  close() {},
  choose(table, seat) {
    table.chosen = Number(seat);
    // A player who is still breaking keeps their own board in front of them.
    if (table.moves.draft && !hasEnded(table.state)) table.dialog = "board";
  },
  fullScreen: () =>
    document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen(),
  reload: () => location.reload(),
};

/** @type {Record<string, (table: Table, fields: Record<string, FormDataEntryValue>) => unknown>} */
export const forms = {
  async join(table, { name }) {
    if (String(name ?? "").trim() && !(await table.ask("PATCH", "/me", { name }))) return;
    if (!(await table.command({ type: "join" }))) return;
    // A visitor's socket was opened, and their header drawn, before they were anyone.
    table.connection.reconnect();
    if (!document.querySelector(".whoami-name")) await signHeader().catch(() => {});
  },
  async report(table, fields) {
    const sent = await table.ask("POST", `/games/${table.state.id}/reports`, fields);
    if (sent === undefined) return;
    table.dialog = "";
    table.say("Thank you. Staff will look at this game.");
  },
};
