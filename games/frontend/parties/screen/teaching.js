/** A board on the big screen, row by row, with the codes that each row left. */

import { usesDigits } from "../../board/colours.js";
import { pegs, span } from "../../board/pegs.js";
import { futureRow, playedRow } from "../../board/rows.js";
import { api, explain } from "../../net/api.js";
import { isSolvable } from "../../play/facts.js";
import { button, div, iconButton, RAPID, secretOf, toggleButton } from "../../play/views/parts.js";
import { keysMeaning, sentences } from "../../play/words.js";
import { el } from "../../shared/dom.js";
import { gettext, ngettext, number, sentence } from "../../shared/i18n.js";
import { nameOf, resultOf } from "../words.js";
import { controls, topBar } from "./parts.js";

/** @typedef {Schemas["RowReview"]} RowReview */

const RETRY_MS = 1000;
const MOST_LISTED = 8;
/** A better guess is shown only if it would have saved at least this many guesses on average. */
const SLIGHT_LOSS = 0.1;

/** One board of the round that is over, stepped through row by row. */
export class Lesson {
  /** How many rows are on show. */
  step = 0;
  /** @type {Board | null} */
  board = null;
  /** The review's rows. It is empty while loading, or on too large a board. @type {RowReview[]} */
  reviewed = [];
  #screen;

  /**
   * @param {BigScreen} screen
   * @param {Tile} tile
   * @param {boolean} named whether the room is told whose board it is
   */
  constructor(screen, tile, named) {
    this.named = named;
    this.#screen = screen;
    this.tile = tile;
  }

  async load() {
    const { party, draw } = this.#screen;
    const path = `/games/${this.tile.game}`;
    try {
      this.board ??= (await api("GET", path)).rounds[0].boards[0];
      draw();
      if (!this.tile.rows || !isSolvable(party.state.options)) return;
      const { rounds } = await api("GET", `${path}/review`);
      if (rounds) this.reviewed = rounds[0].boards[0].rows;
      else setTimeout(() => this.#screen.lesson === this && this.load(), RETRY_MS);
      draw();
    } catch (error) {
      party.say(explain(error));
    }
  }
}

/** @param {Rules} rules @param {Lesson} lesson */
function board(rules, { board, reviewed, step, tile }) {
  const rows = (board?.rows ?? []).map((played, index) => {
    const line = index < step ? playedRow(rules, index + 1, played) : futureRow(rules, index + 1);
    line.classList.toggle("current", index === step - 1);
    const left = index < step && reviewed[index]?.after;
    line.append(span("codes-left", left ? number(left) : ""));
    return line;
  });
  const secret = step === tile.rows ? (board?.secret ?? null) : null;
  return el(
    "div",
    { class: "board lesson-board", "--rows": Math.max(6, tile.rows), "--pegs": rules.pegs },
    div(
      "shield",
      secretOf(rules, secret),
      reviewed.length > 0 && el("span", {}, gettext("Codes left")),
    ),
    rows,
  );
}

/** @param {Rules} rules @param {RowReview} row @param {number} guess its number */
function verdict(rules, { ruled_out_by, loss, best, exact }, guess) {
  const better = sentence(gettext("A better guess was %(code)s"), {
    code: pegs(best, usesDigits(rules)),
  });
  const why = gettext(
    "Guess %(guess)s could not be the code: it does not fit the keys of guess %(row)s.",
    { guess, row: ruled_out_by ?? 0 },
  );
  return [
    ruled_out_by &&
      el("p", {}, sentences(why, loss < SLIGHT_LOSS && gettext("It was still a good test."))),
    loss >= SLIGHT_LOSS && exact < rules.pegs && el("p", {}, better),
  ];
}

/** @param {Rules} rules @param {Lesson} lesson */
function reasoning(rules, { board, reviewed, step, tile }) {
  const [played, row] = [board?.rows[step - 1], reviewed[step - 1]];
  const left = row ? row.after : reviewed[0]?.before;
  const solved = played?.exact === rules.pegs;
  const listed = row?.left && !solved && row.after <= MOST_LISTED ? row.left : [];
  // Translators: this follows the number, which is drawn large.
  const possible = ngettext("code still possible", "codes still possible", left ?? 0);
  return el(
    "div",
    { class: "reasoning", "aria-live": "polite" },
    left && !solved
      ? el("p", { class: "possible" }, el("b", {}, number(left)), " ", possible)
      : null,
    solved && el("p", { class: "possible" }, el("b", {}, gettext("Solved"))),
    !tile.rows && el("p", {}, gettext("No guess was made on this board.")),
    listed.length > 0 &&
      div(
        "codes",
        listed.map((code) => pegs(code, usesDigits(rules))),
      ),
    played && !solved && el("p", {}, keysMeaning(played.exact ?? 0, played.misplaced ?? 0)),
    row ? verdict(rules, row, step).map((line) => line || null) : null,
  );
}

/** @param {BigScreen} screen @param {Lesson} lesson */
export function teaching(screen, lesson) {
  const { options } = screen.party.state;
  const { named, tile } = lesson;
  const { player, status, rows, points } = tile;
  const name = nameOf(screen.standingOf(player) ?? { name: "" });
  const title = named ? gettext("%(name)s’s board", { name }) : gettext("One player’s board");
  const result = resultOf({ status, rows, points: points ?? 0 });
  return div(
    "teaching-scene scene",
    topBar(screen, title, result),
    div("lesson", board(options, lesson), reasoning(options, lesson)),
    div(
      "bottom-bar",
      div(
        "buttons start",
        button("otherBoard:1", gettext("Another board"), "", RAPID),
        toggleButton("showName", named ? "eye" : "eye-off", gettext("Show the name"), named),
        named && iconButton(`entrant:${player}`, "edit", gettext("Rename or remove"), "quiet"),
      ),
      controls(
        screen,
        button("endLesson", gettext("Close")),
        iconButton("step:-1", "back", gettext("Previous guess"), "", RAPID),
        button("step:1", gettext("Next guess"), "primary go", {
          ...RAPID,
          "aria-disabled": lesson.step === rows,
        }),
      ),
    ),
  );
}
