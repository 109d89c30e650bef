/** One game as this page knows it: the latest state, who is there, and what is on show. */

import { api, explain } from "../net/api.js";
import { Connection } from "../net/connection.js";
import { ngettext } from "../shared/i18n.js";
import { announce } from "./announcer.js";
import { Arrival } from "./arrival.js";
import { Chasing } from "./chasing.js";
import { Coach } from "./coach.js";
import { eventsBetween } from "./events.js";
import { boardMadeBy, boardOf, guessCount, taskOf } from "./facts.js";
import { Grades, Insight, Ratings, SharedResult } from "./lookups.js";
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

/**
 * @typedef {object} Visit What the server says of this visit to the page.
 * @property {string | null} player
 * @property {boolean} account
 * @property {boolean} [unnamed] whether they have yet to choose a name
 * @property {Record<string, string>} [invited] the names of those who were invited, by player
 * @property {string | null} preset the name by which a quick match asks for this board
 * @property {{link: string, label: string} | null} [origin] the page that an ended game leads back to
 * @property {boolean} [inClub] whether they wait in a game that only a club's members can join
 * @property {PartyParts} [party] on a party's page
 *
 * @typedef {object} PartyParts What a party puts into the page of an entrant's game.
 * @property {() => string} name what the party calls the player
 * @property {() => string} round
 * @property {(scene: Scene) => Child[]} dock
 *   once the board has closed
 */

/**
 * @typedef {object} Requests How a part reaches the server. Both show a refusal to the player.
 * @property {LiveGame["ask"]} ask
 * @property {LiveGame["command"]} command
 */

const MESSAGE_MS = 5000;
const READING_MS_A_CHARACTER = 80;
const DRAFT_MS = 80;

/** Copy a game, giving its player their party name. @param {State} state @param {string} name */
const withName = (state, name) => ({
  ...state,
  seats: state.seats.with(0, { ...state.seats[0], name }),
});

export class LiveGame {
  /** Who is online and away, or null until the server has said. @type {PresenceFrame | null} */
  presence = null;
  /** The breaker's row, as the maker sees it. */
  rivalDraft = "";
  /** A message that is shown for a few seconds, such as why a row cannot be sent. */
  message = "";
  dialog = "";
  /** The seat whose board the viewer chose to look at. @type {number | null} */
  chosen = null;
  /** @type {import("../watching/replay.js").Replay | null} */
  replay = null;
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
    this.invitedNames = visit.invited ?? {};
    this.party = visit.party;
    this.origin = visit.origin;
    this.inClub = visit.inClub;
    this.changed = changed;
    this.connection = new Connection(`/ws/games/${state.id}?outlook=1`, {
      holdsBack: (next) => this.arrival.holdsBack(next),
      onState: (next) => this.#take(next),
      onFrame: (frame) => this.#hear(frame),
      onStatus: () => this.changed(),
    });

    // Each part gets only what it uses. `#take` gives them every new state.
    const { connection } = this;
    const redraw = () => this.changed();
    const say = this.say.bind(this);
    /** @type {Requests} */
    const requests = { ask: this.ask.bind(this), command: this.command.bind(this) };
    this.moves = new Moves(state, connection, (message, code) => {
      if (code) this.edit((draft) => draft.set(code));
      this.say(message);
    });
    this.coach = new Coach(state, this.moves, {
      ask: requests.ask,
      say,
      inTouch: () => this.inTouch,
      onHold: () => {
        this.dialog = "held";
        this.changed();
      },
    });
    this.arrival = new Arrival(this);
    this.pairing = new Pairing(state, visit.preset, requests, redraw);
    this.rematch = new Rematch(state, requests, redraw);
    this.reactions = new Reactions(state, connection, redraw);
    this.insight = new Insight(state, redraw);
    this.ratings = new Ratings(state, redraw);
    // A party's page shows no grade, and its reviews are withheld during the round.
    this.grades = visit.party ? null : new Grades(state, redraw);
    this.sharedResult = new SharedResult(state, () => {});
    this.watching = new Watching(state, redraw);
    this.chase = new Chasing(this);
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
   * @param {"GET" | "POST" | "PATCH"} method @param {string} path @param {object} [body]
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
   * Send a command once. It is not queued like a move, since a late resignation is unwanted.
   * @param {Command} command @returns {Promise<State | undefined>}
   */
  async command(command) {
    const state = await this.ask("POST", `/games/${this.state.id}/commands`, command);
    if (state) this.connection.accept(state);
    return state;
  }

  /** @type {import("../board/gestures.js").Edit} */
  edit(change) {
    const { draft, spent } = this.moves;
    if (!draft || spent || this.arrival.sending) return;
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

  /** @param {State} sent by the server. It is never changed, since later diffs apply to it. */
  #take(sent) {
    const before = this.state;
    const state = this.party ? withName(sent, this.party.name()) : this.arrival.withTask(sent);
    this.state = state;
    const items = eventsBetween(before, state).filter((item) => item.text);
    for (const { text } of items) announce(text);
    const tune = items.findLast((item) => item.tune)?.tune;
    if (tune) play(tune);

    const rowsIn = (/** @type {State} */ { rounds, you }) =>
      [rounds.length, guessCount(boardMadeBy(rounds.at(-1), you))].join();
    if (rowsIn(state) !== rowsIn(before)) this.rivalDraft = "";
    if (taskOf(state) !== taskOf(before)) this.chosen = null;
    this.viewer.follow(state);
    const solved = state.rounds.some((round) => boardOf(round, state.you)?.status === "solved");
    if (solved && preferences.explain) prefer("explain", false);

    const { moves, coach, pairing, reactions, insight, ratings, grades } = this;
    for (const part of [moves, coach, pairing, reactions, insight, ratings, grades]) {
      part?.follow(state);
    }
    this.sharedResult.follow(state);
    this.arrival.follow(before);
    this.rematch.follow(state, this.viewer.player);
    this.watching.follow(state, this.viewer.loss !== null);
    this.chase.follow(state);
    this.#seen.follow(state, this.viewer.player);
    this.#shareDraft();
    this.changed();
  }

  /** @param {Frame} frame */
  #hear(frame) {
    this.watching.hear(frame);
    if (frame.type === "reaction") this.reactions.receive(frame);
    else if (frame.type === "draft") this.rivalDraft = frame.code;
    else if (frame.type === "presence") {
      this.presence = frame;
      this.watching.notePresence(frame);
      // The draft is sent again, because the maker may have just reconnected.
      this.#shareDraft();
    }
    this.changed();
  }

  #shareDraft() {
    this.#draftTimer ||= setTimeout(() => {
      this.#draftTimer = 0;
      const code = this.moves.draft?.code;
      const { facts, you } = this.state;
      if (facts.makers && you !== null && taskOf(this.state) === "guess") {
        this.connection.send({ type: "draft", code });
      }
    }, DRAFT_MS);
  }
}
