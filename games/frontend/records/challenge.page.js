// A challenge's page. Those who know the code see the attempts, kept fresh while they look.

import "../accounts/new-guest.js";
import "../shared/local-times.js";
import { miniBoard } from "../board/mini.js";
import { api, explain } from "../net/api.js";
import { Connection } from "../net/connection.js";
import { nameElement } from "../play/names.js";
import { bindCopying } from "../shared/copying.js";
import { el, find, pageData } from "../shared/dom.js";
import { gettext, ngettext, sentence } from "../shared/i18n.js";
import { patch } from "../shared/patch.js";

/** @typedef {{id: string, standing: string, open: boolean, tried: number, solved: number,
 *   attempts: State[], next_page: number | null}} Challenge */

const PAUSE_MS = 500;
const RETRY_MS = 4000;
const FEWEST_ROWS = 5;

/** @type {Challenge} */
let challenge = pageData("challenge");
let behind = false;
let asking = false;

bindCopying();
if (challenge.standing === "knows") {
  show();
  new Connection(`/ws/challenges/${challenge.id}`, { onFrame });
  document.addEventListener("visibilitychange", catchUp);
}

/** @param {Frame} frame */
function onFrame(frame) {
  if (frame.type !== "challenge") return;
  // When the connection polls, each frame is the first page of attempts itself.
  if ("attempts" in frame && !location.search) {
    challenge = /** @type {any} */ (frame);
    show();
  } else {
    behind = true;
    catchUp();
  }
}

/** Fetch the attempts, but not while the tab is hidden, since reading them clears the inbox. */
async function catchUp() {
  if (!behind || asking || document.hidden) return;
  [behind, asking] = [false, true];
  let pause = PAUSE_MS;
  try {
    challenge = await api("GET", `/challenges/${challenge.id}${location.search}`);
    find("#trouble").textContent = "";
    show();
  } catch (error) {
    [behind, pause] = [true, RETRY_MS];
    find("#trouble").textContent = explain(error);
  } finally {
    setTimeout(() => {
      asking = false;
      catchUp();
    }, pause);
  }
}

function show() {
  const { attempts, tried, solved } = challenge;
  patch(find("#attempts"), attempts.map(cardOf));
  const tally = tried
    ? ngettext("%(count)s game, %(solved)s solved", "%(count)s games, %(solved)s solved", tried, {
        solved,
      })
    : "";
  if (find("#tally").textContent !== tally) find("#tally").textContent = tally;
  find("#nobody").hidden = tried > 0;
  find("#older").hidden = challenge.next_page === null;
}

/** @param {State} attempt */
function cardOf(attempt) {
  const [seat] = attempt.seats;
  const [board] = attempt.rounds[0].boards;
  const open = board.status === "open";
  const rows = board.rows.length;
  const unsolved = open ? gettext("In play") : gettext("Unsolved");
  const verdict =
    board.status === "solved"
      ? ngettext("Solved in %(count)s", "Solved in %(count)s", rows)
      : unsolved;
  const name = nameElement(seat);
  const who = attempt.you === null ? name : sentence(gettext("%(name)s (you)"), { name });
  const link = el(
    "a",
    { href: `/g/${attempt.id}` },
    el(
      "span",
      { class: "space-between" },
      el("b", { class: "clipped" }, who),
      el("span", { class: open ? "tag accent" : "note" }, verdict),
    ),
    miniBoard(attempt.options, board, Math.max(FEWEST_ROWS, rows + Number(open))),
  );
  return el("li", { "data-key": attempt.id }, link);
}
