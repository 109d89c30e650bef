/** One game as this page knows it: the latest state, who is there, and what is on show. */

import { api, explain } from "../net/api.js";
import { Connection } from "../net/connection.js";
import { ngettext } from "../shared/i18n.js";
import { announce } from "./announcer.js";
import { Coach } from "./coach.js";
import { eventsBetween } from "./events.js";
import { boardMadeBy, boardOf, taskOf } from "./facts.js";
import { Grades, Insight, Ratings } from "./lookups.js";
import { Moves } from "./moves.js";
import { Pairing } from "./pairing.js";
import { prefer, preferences } from "./preferences.js";
import { Reactions } from "./reactions.js";
import { Rematch } from "./rematch.js";
import { Seen } from "./seen.js";
import { play } from "./sounds.js";
import { Viewer } from "./viewer.js";
import { Watching } from "./watching.js";
import { sentences } from "./words.js";

/** @typedef {import("../shared/types.js").State} State */
/**
 * @typedef {object} Visit What the server says of this visit to the page.
 * @property {string | null} player
 * @property {boolean} account
 * @property {Record<string, string>} [invited] the names of those who were invited, by player
 * @property {string | null} preset the name by which a quick match asks for this board
 * @property {"game" | "live" | null} tv what the full-screen view follows
 * @property {PartyParts} [party] on a party's page
 *
 * @typedef {object} PartyParts What a party puts into the page of an entrant's game.
 * @property {() => string} name what the party calls the player
 * @property {() => string} round
 * @property {(scene: import("./views/scene.js").Scene) => import("../shared/dom.js").Child[]} dock
 *   once the board has closed
 */

const MESSAGE_MS = 5000;
const READING_MS_A_CHARACTER = 80;
const DRAFT_MS = 80;

export class LiveGame {
  /** Null until the server has said. @type {import("../shared/types.js").PresenceFrame | null} */
  presence = null;
  /** The breaker's row, as the maker sees it. */
  rivalDraft = "";
  /** A passing message, such as why a row cannot be sent. */
  message = "";
  dialog = "";
  /** The seat whose board was asked for. @type {number | null} */
  chosen = null;
  /** @type {import("../watching/replay.js").Replay | null} */
  replay = null;
  pairing = new Pairing(this);
  moves = new Moves(this);
  coach = new Coach(this);
  grades = new Grades(this);
  insight = new Insight(this);
  ratings = new Ratings(this);
  reactions = new Reactions(this);
  rematch = new Rematch(this);
  watching = new Watching(this);
  #seen = new Seen();
  #messageTimer = 0;
  #draftTimer = 0;

  /**
   * @param {State} state @param {Visit} visit
   * @param {() => void} changed called whenever the page should be redrawn
   */
  constructor(state, visit, changed) {
    this.state = state;
    this.viewer = new Viewer(visit);
    this.preset = visit.preset;
    this.tv = visit.tv;
    this.invitedNames = visit.invited ?? {};
    this.party = visit.party;
    this.changed = changed;
    this.connection = new Connection(`/ws/games/${state.id}`, {
      onState: (next) => this.#take(next),
      onFrame: (frame) => this.#hear(frame),
      onStatus: () => this.changed(),
    });
  }

  /** Begin with the state that came with the page. */
  open() {
    this.connection.accept(this.state);
  }

  close() {
    this.changed = () => {};
    this.connection.close();
    this.rematch.close();
    this.#seen.close();
  }

  get inTouch() {
    return ["in-touch", "connecting"].includes(this.connection.status);
  }

  /** @param {string} message */
  say(message) {
    this.message = message;
    clearTimeout(this.#messageTimer);
    const shown = Math.max(MESSAGE_MS, message.length * READING_MS_A_CHARACTER);
    if (message) this.#messageTimer = setTimeout(() => this.say(""), shown);
    this.changed();
  }

  /**
   * Call the API and show any refusal.
   * @param {"POST" | "PATCH"} method @param {string} path @param {object} [body]
   * @returns {Promise<any>} the answer, or undefined if it was refused
   */
  async ask(method, path, body) {
    try {
      return await api(method, path, body);
    } catch (error) {
      this.say(explain(error));
    }
  }

  /**
   * Unlike a move, a command is not queued: nobody wants to resign minutes after asking to.
   * @param {import("../shared/types.js").Command} command @returns {Promise<State | undefined>}
   */
  async command(command) {
    const state = await this.ask("POST", `/games/${this.state.id}/commands`, command);
    if (state) this.connection.accept(state);
    return state;
  }

  /** @type {import("../board/gestures.js").Edit} */
  edit(change) {
    const { draft, spent } = this.moves;
    if (!draft || spent) return;
    const before = draft.code;
    this.message = "";
    change(draft);
    if (draft.code !== before) play("peg");
    this.moves.saveDraft();
    this.#shareDraft();
    this.changed();
  }

  /** Put a whole row in the holes. @param {string} code @param {string} message */
  setRow(code, message = "") {
    this.edit((draft) => {
      const undone = draft.set(code);
      const locks = ngettext(
        "It replaces %(count)s locked peg.",
        "It replaces %(count)s locked pegs.",
        undone,
      );
      this.say(sentences(message, undone > 0 && locks));
    });
  }

  /** @param {State} state */
  #take(state) {
    const before = this.state;
    if (this.party) state.seats[0].name = this.party.name();
    this.state = state;
    const items = eventsBetween(before, state).filter((item) => item.text);
    for (const { text } of items) announce(text);
    const tune = items.findLast((item) => item.tune)?.tune;
    if (tune) play(tune);

    const rowsIn = (/** @type {State} */ { rounds, you }) =>
      boardMadeBy(rounds.at(-1), you)?.rows.length;
    if (rowsIn(state) !== rowsIn(before)) this.rivalDraft = "";
    if (taskOf(state) !== taskOf(before)) this.chosen = null;
    this.viewer.follow(state);
    const solved = state.rounds.some((round) => boardOf(round, state.you)?.status === "solved");
    if (solved && preferences.explain) prefer("explain", false);

    for (const part of [this.moves, this.insight, this.ratings, this.grades, this.rematch])
      part.follow();
    this.watching.follow();
    this.#seen.follow(state, this.viewer.player);
    this.#shareDraft();
    this.changed();
  }

  /** @param {import("../shared/types.js").Frame} frame */
  #hear(frame) {
    if (frame.type === "reaction") this.reactions.receive(frame);
    else if (frame.type === "draft") this.rivalDraft = frame.code;
    else if (frame.type === "presence") {
      this.presence = frame;
      // The maker may have just come back.
      this.#shareDraft();
    }
    this.changed();
  }

  #shareDraft() {
    this.#draftTimer ||= setTimeout(() => {
      this.#draftTimer = 0;
      const code = this.moves.draft?.code;
      if (this.state.facts.makers && taskOf(this.state) === "guess") {
        this.connection.send({ type: "draft", code });
      }
    }, DRAFT_MS);
  }
}
