/** The results of spectators' calls (guesses at the secret), shown to players and spectators. */

import { api, explain } from "../net/api.js";
import { el } from "../shared/dom.js";
import { gettext, ngettext } from "../shared/i18n.js";
import { named } from "./names.js";
import { sentences } from "./words.js";

const LISTED = 3;
/** Requests are delayed at random by up to this many ms per spectator, to spread the load. */
const MS_A_WATCHER = 10;
const RETRY_MS = 3000;
const MOST_TRIES = 3;

/** Return whether spectators of this game may call its codes. @param {State} state */
export const takesCalls = ({ facts, shared, party }) =>
  (facts.solo || facts.makers) && !facts.code_moves && !shared && !party;

/** @param {State} state */
const roundsOver = ({ rounds }) => rounds.filter(({ phase }) => phase === "over").length;

/**
 * Say "3 of 5 watchers called it, Dara 2 guesses early."
 * @param {Schemas["RoundCalls"]} round @param {boolean} withName
 * @param {string | null} you the reader's player id
 */
export function calledIt({ callers, right, best }, withName, you) {
  const count = ngettext(
    "%(right)s of %(count)s watcher called it.",
    "%(right)s of %(count)s watchers called it.",
    callers,
    { right },
  );
  if (!best || !withName) return count;
  if (best.player === you) {
    const yours = ngettext(
      "You called it %(count)s guess early.",
      "You called it %(count)s guesses early.",
      best.points,
    );
    return sentences(callers > 1 && count, yours);
  }
  const values = { right, callers, name: named(best.name) };
  if (callers === 1) {
    return ngettext(
      "%(name)s was watching, and called it %(count)s guess early.",
      "%(name)s was watching, and called it %(count)s guesses early.",
      best.points,
      values,
    );
  }
  return ngettext(
    "%(right)s of %(callers)s watchers called it, %(name)s %(count)s guess early.",
    "%(right)s of %(callers)s watchers called it, %(name)s %(count)s guesses early.",
    best.points,
    values,
  );
}

export class CallResults {
  /** @type {Schemas["Calls"]} */
  latest = { you: null, yours: [], table: [], rounds: [] };
  /** How many rounds were over at the last request, or -1 before the first state. */
  #over = -1;
  #watchers = 0;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** @param {PresenceFrame} presence */
  notePresence({ watchers }) {
    this.#watchers = watchers;
  }

  /** Fetch the results when the page opens and when each round ends. @param {State} state */
  follow(state) {
    const over = roundsOver(state);
    if (over === this.#over || !takesCalls(state)) return;
    this.#over = over;
    const watches = state.you === null && state.rounds.length > 0;
    if (watches || over) {
      setTimeout(() => this.#ask(state.id), Math.random() * this.#watchers * MS_A_WATCHER);
    }
  }

  /** @param {string} id */
  async #ask(id, tries = 1) {
    const over = this.#over;
    try {
      const answer = await api("GET", `/games/${id}/calls?top=${LISTED}`);
      if (over !== this.#over) return;
      this.latest = answer;
      if (answer.yours.length || answer.rounds.length) this.#changed();
    } catch (error) {
      explain(error);
      if (tries < MOST_TRIES) setTimeout(() => this.#ask(id, tries + 1), tries * RETRY_MS);
    }
  }

  /** Return the callers whom the page may name, so that they can be reported. */
  get named() {
    const { table, rounds } = this.latest;
    const all = [...table, ...rounds.flatMap(({ best }) => best ?? [])].filter((c) => c.points);
    return [...new Map(all.map((caller) => [caller.player, caller])).values()];
  }

  /** Draw the sentence on how the last finished round's calls did. @param {State} state */
  line(state, withNames = true) {
    const { you, table, rounds } = this.latest;
    const last = rounds.find(({ round }) => round === roundsOver(state));
    const scores = table
      .filter(({ points }) => points)
      .map((c) => `${c.player === you ? gettext("You") : named(c.name)} ${c.points}`);
    const totals = withNames && rounds.some((round) => round !== last) && scores.length > 0;
    if (!last && !totals) return null;
    return el(
      "p",
      { class: "note called-it", "data-key": "called" },
      last ? calledIt(last, withNames, you) : null,
      totals && [" ", gettext("Best callers: %(scores)s", { scores: scores.join(" · ") })],
    );
  }
}
