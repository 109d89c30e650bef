// Keeps the inbox up to date: the moves, offers and results that wait for the player.

import { api } from "../net/api.js";
import { Connection } from "../net/connection.js";
import { GameList } from "../play/lobby/list.js";
import { seatName } from "../play/names.js";
import { dateOf, isNear } from "../shared/deadline.js";
import { avatar, el, fill, find, pageData } from "../shared/dom.js";
import { gettext, ngettext } from "../shared/i18n.js";
import { goToGame, showingRefusal } from "../shared/start.js";
import { moved, onPress } from "../shared/taps.js";
import { showCount } from "./count.js";
import { pushOffer } from "./push.js";
import { detail, headline, rivalOf } from "./words.js";

/** @typedef {Schemas["Inbox"]} Inbox */
/** @typedef {Inbox["items"][number] & {id: string}} Item */
/** @typedef {Schemas["Errand"]} Errand */

/** This must match the number of items that home.page.css shows at first. */
const FIRST_ITEMS = 4;
const RANKS = { your_move: 0, offer: 1, result: 2, attempt: 2 };

const section = find("#inbox");
const more = find("[data-more]", HTMLButtonElement, section);
const list = new GameList(section, (/** @type {Item | Errand} */ first) =>
  "link" in first ? errandRow(first) : row(first),
);
/** @type {Set<string> | null} */
let known = null;
/** @type {Item[]} */
let offers = [];
let onOfferGone = () => {};

/** @param {() => void} whenOfferGoes called when an offer is answered, withdrawn or lapses */
export function followInbox(whenOfferGoes) {
  onOfferGone = whenOfferGoes;
  if (!pageData("visitor").id) return;
  /** @type {Inbox} */
  const inbox = pageData("inbox-data");
  show(inbox);
  if (inbox.items.some(({ summary }) => summary.options.pace === "slow")) {
    section.append(pushOffer() ?? "");
  }
  more.addEventListener("click", () => {
    section.classList.add("whole");
    find(`li:nth-child(${FIRST_ITEMS + 1}) .button`, HTMLElement, section).focus();
  });
  new Connection("/ws/inbox", { onFrame: (frame) => frame.type === "inbox" && show(frame) });
}

/** @param {Inbox} inbox */
function show({ items: newest, older, errands, count }) {
  const items = [...newest, ...older].sort(byUrgency);
  const keyed = items.map((item) => ({ ...item, id: `${item.kind} ${item.game}` }));
  const height = section.offsetHeight;
  // Errands (other features' items, such as a club's task) go after offers and before results.
  const urgent = keyed.filter(({ kind }) => RANKS[kind] < RANKS.result);
  const all = [...urgent, ...errands, ...keyed.slice(urgent.length)];
  list.showInOrder(all);
  const left = all.length - FIRST_ITEMS;
  more.hidden = left < 1;
  more.textContent = ngettext("Show %(count)s more", "Show %(count)s more", Math.max(left, 0));
  showCount(count);
  leaveOutOfUnfinished(keyed);
  const arrived = all.find(({ id }) => known && !known.has(id));
  if (arrived) fill(find("#arrivals"), "link" in arrived ? arrived.title : headline(arrived));
  if (known && section.offsetHeight !== height) moved(find(".home"));
  known = new Set(all.map(({ id }) => id));
  if (offers.some(({ id }) => !known?.has(id))) onOfferGone();
  offers = keyed.filter(({ kind }) => kind === "offer");
}

/**
 * Sort moves first and then offers, by nearest deadline. The rest stay newest first.
 * @param {Inbox["items"][number]} one @param {Inbox["items"][number]} other
 */
function byUrgency(one, other) {
  // A live game has no deadline date and sorts first, because its rival is waiting now.
  return RANKS[one.kind] - RANKS[other.kind] || (one.expires_at ?? 0) - (other.expires_at ?? 0);
}

/** Hide unfinished games that the inbox lists, so that none shows twice. @param {Item[]} items */
function leaveOutOfUnfinished(items) {
  for (const card of document.querySelectorAll("#unfinished [data-id]")) {
    const item = items.find(({ game }) => game === card.getAttribute("data-id"));
    if (item?.kind === "result") card.remove();
    else card.toggleAttribute("hidden", Boolean(item));
  }
}

/** @param {Item} first */
function row(first) {
  const words = el("div", { id: `item-${first.kind}-${first.game}` });
  const element = el("li", {}, avatar(""), words, controls(first, words.id));
  let drawn = "";

  /** @param {Item | Errand} item */
  function update(item) {
    if ("link" in item || drawn === JSON.stringify(item)) return;
    drawn = JSON.stringify(item);
    const rival = rivalOf(item);
    element.firstElementChild?.replaceWith(avatar(item.invitee ?? (rival ? seatName(rival) : "?")));
    const details = el("span", { class: "note" }, detail(item));
    fill(words, el("b", {}, headline(item)), details, deadline(item));
  }

  return { element, update };
}

/** @param {Errand} first */
function errandRow({ id, link }) {
  const words = el("div", { id: `errand-${id}` });
  const go = el("a", { class: "button primary", href: link, "aria-describedby": words.id });

  /** @param {Item | Errand} errand */
  function update(errand) {
    if (!("link" in errand)) return;
    fill(words, el("b", {}, errand.title), el("span", { class: "note" }, errand.detail));
    go.textContent = errand.action;
  }

  return { element: el("li", {}, words, go), update };
}

/** @param {Item} item */
function deadline({ kind, expires_at }) {
  if (kind !== "your_move" || expires_at === null) return null;
  const look = isNear(expires_at, Date.now() / 1000) ? "note due" : "note";
  return el("span", { class: look }, gettext("Move by %(date)s", { date: dateOf(expires_at) }));
}

/** @param {Item} item @param {string} description the id of the words beside them */
function controls({ kind, game, summary, league }, description) {
  /** @param {string} look */
  const styled = (look) => ({ class: `button ${look}`, "aria-describedby": description });
  // A league offer has no Decline here: declining loses the match, so the game's page asks first.
  if (kind === "your_move" || (kind === "offer" && league)) {
    return el("a", { ...styled("primary"), href: `/g/${game}` }, gettext("Play"));
  }
  if (kind !== "offer") {
    const href = kind === "attempt" ? `/c/${summary.shared?.id}` : `/g/${game}`;
    return el("a", { ...styled(""), href }, gettext("View"));
  }
  const path = `/games/${game}/commands`;
  const join = el("button", { type: "button", ...styled("primary") }, gettext("Join"));
  const refuse = el("button", { type: "button", ...styled("quiet") }, gettext("Decline"));
  onPress(join, () => goToGame(path, { type: "join" }));
  onPress(refuse, () => decline(path));
  return el("span", { class: "answers" }, refuse, join);
}

/** @param {string} path */
function decline(path) {
  return showingRefusal(async () => {
    await api("POST", path, { type: "decline" });
    show(await api("GET", "/me/inbox"));
  });
}
