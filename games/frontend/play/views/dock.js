/** Draws the area under the board: the colour tray, a result, or a note about waiting. */

import { holes, tray } from "../../board/composer.js";
import { el, icon } from "../../shared/dom.js";
import { gettext, isolated, ngettext, pgettext, sentence } from "../../shared/i18n.js";
import {
  boardMadeBy,
  boardOf,
  hasEnded,
  isPlaying,
  isSlow,
  takesHints,
  taskOf,
  toMove,
} from "../facts.js";
import { nameAt, named, namesAt, seatName } from "../names.js";
import { preferences } from "../preferences.js";
import { departure, labels, progress } from "../words.js";
import { isLong, notesButton } from "./boards.js";
import { cheer } from "./cheer.js";
import {
  button,
  coverButton,
  deleteButton,
  div,
  link,
  mayLeave,
  note,
  RAPID,
  spectatorNote,
  timer,
} from "./parts.js";
import { quickReactions, reactionsButton } from "./reactions.js";
import { nextSteps, resultBand, roundBand } from "./result.js";
import { scoreTable } from "./scores.js";

/** @typedef {Child[]} Children */

/**
 * Draw the submit button. It is only `aria-disabled`, so that pressing it can say why not.
 * @param {Scene["game"]} game @param {Draft} draft @param {string} label
 */
function submit({ moves, state }, draft, label) {
  const counting = state.rounds.at(-1)?.phase === "countdown";
  const blocked = Boolean(draft.problem) || moves.spent || moves.awaitsKeys || counting;
  return div(
    "submit",
    button("submit", label, "primary", { "aria-disabled": blocked }),
    el("span", { class: "shortcut", "aria-hidden": true }, pgettext("on the keyboard", "Enter")),
  );
}

/** @param {Scene} scene @param {Draft} draft */
function guessing(scene, draft) {
  const { state, wide } = scene;
  const tools = [
    reactionsButton(scene.game),
    takesHints(state) && button("hint", gettext("Hint")),
    notesButton(draft),
    isLong(scene) && deleteButton(""),
  ];
  return div(
    "controls",
    tray(draft),
    div(
      "tools",
      !wide && tools,
      submit(scene.game, draft, pgettext("the button that sends a guess", "Guess")),
    ),
  );
}

/**
 * Ask a new guest for a name, with the first code that they hide from a friend.
 * @param {Scene["game"]} game @param {string} rival
 */
function nameField({ state, viewer }, rival) {
  const hidBefore = state.rounds.slice(0, -1).some((round) => boardMadeBy(round, state.you));
  const amongFriends = rival && !state.options.clock && !state.seats.some((seat) => seat.bot);
  if (!viewer.unnamed || !amongFriends || hidBefore) return null;
  const field = el("input", {
    name: "name",
    autocomplete: "nickname",
    spellcheck: "false",
    "aria-label": gettext("Your name"),
    placeholder: gettext("Your name, so %(name)s knows who it is", { name: isolated(rival) }),
  });
  return el("form", { class: "own-name", "data-key": "name" }, field);
}

/**
 * @param {Scene["game"]} game @param {Draft} draft
 * @param {string} rival who will break the code, or "" if that is not yet known
 * @param {boolean} wide @returns {Children}
 */
export function setter(game, draft, rival, wide) {
  const { state, moves, arrival } = game;
  const back = Boolean(boardOf(state.rounds.at(-1), state.you)?.rows.length);
  const title = (/** @type {string} */ name) => {
    if (back) return gettext("Now hide one for %(name)s", { name });
    return rival
      ? gettext("Hide a code for %(name)s", { name })
      : gettext("Hide a code for your friend");
  };
  const send = back
    ? pgettext("a narrow button that sends a code", "Send it back")
    : gettext("Hide code");
  const random = (/** @type {string} */ look) =>
    button("random", [icon("dice"), gettext("Random")], look, RAPID);
  return [
    el(
      "div",
      {
        class: "shield setter",
        role: "group",
        "aria-label": title(isolated(rival)),
        tabindex: -1,
        "data-focus": "",
      },
      el("b", { class: "clipped" }, title(named(rival))),
      coverButton(),
      wide && random("quiet"),
      deleteButton(),
      holes(draft, preferences.covered),
    ),
    div(
      "controls",
      tray(draft),
      nameField(game, rival),
      div(
        "tools",
        !wide && [state.rounds.length > 0 && !back && reactionsButton(game), random("")],
        submit(game, draft, moves.spent || arrival.sending ? gettext("Sending…") : send),
      ),
    ),
  ];
}

/** Draw the controls for a race's pause between rounds. @param {Scene} scene @returns {Children} */
function pausing(scene) {
  const { game, state, current, wide } = scene;
  const ready = state.you !== null && state.seats[state.you].ready;
  const next = sentence(
    gettext("Round %(number)s begins in %(seconds)s s, or when all are ready."),
    {
      number: state.rounds.length + 1,
      seconds: timer(game, current.deadline ?? 0, "seconds"),
    },
  );
  return [
    roundBand(scene, true),
    div(
      "controls steps",
      !wide && scoreTable(state, 3),
      isPlaying(state) &&
        button(
          "ready",
          ready ? gettext("Waiting for the others…") : gettext("Ready"),
          "primary large",
          {
            "aria-disabled": ready,
          },
        ),
      note(next),
    ),
  ];
}

/** @param {Scene} scene */
function waitingWords({ state, current, early }) {
  const own = boardOf(current, state.you);
  const open = toMove(state);
  if (state.you !== null && !isPlaying(state)) return labels(departure(state, state.you));
  if (current.phase === "judging") return gettext("Judging the reasoning…");
  if (early?.status === "open") {
    return gettext("Waiting for %(names)s…", { names: nameAt(state, early.seat) });
  }
  if (current.phase === "setting") {
    return ngettext("%(names)s is hiding a code…", "%(names)s are hiding codes…", open.length, {
      names: namesAt(state, open),
    });
  }
  if (!own) return "";
  const awaited =
    open.length === 1
      ? gettext("Waiting for %(names)s…", { names: nameAt(state, open[0]) })
      : ngettext("Waiting for %(count)s player…", "Waiting for %(count)s players…", open.length);
  return labels(progress(state, own), awaited);
}

/** @param {string} words */
const waitingLine = (words) => el("p", { class: "waiting", tabindex: -1, "data-focus": "" }, words);

/** Return the seat of an offline rival who is to move in a slow game. @param {Scene} scene */
function awaitedLater({ game, state }) {
  if (!isSlow(state) || !isPlaying(state)) return undefined;
  return toMove(state).find(
    (seat) => !state.seats[seat].bot && !game.presence?.online.includes(seat),
  );
}

/** @param {Scene} scene @returns {Children} */
function watching(scene) {
  const { game, state, wide } = scene;
  const later = awaitedLater(scene);
  if (later !== undefined) {
    const move = gettext("It is %(name)s’s move", { name: nameAt(state, later) });
    const daily = link("/daily", gettext("Meanwhile, try the daily code"), "primary large");
    return [div("controls steps", waitingLine(move), daily, mayLeave())];
  }
  const words = waitingWords(scene);
  if (state.you === null && !words && !wide) {
    return game.viewer.loss ? [] : [div("controls steps", spectatorNote(state))];
  }
  const reactions = !wide && game.reactions.offered && quickReactions();
  const waiting = words && waitingLine(words);
  return waiting || reactions ? [div("controls steps", waiting, reactions)] : [];
}

/** Ask for a tap after a timeout or a round, so nothing is sent by mistake. @param {Scene} scene */
function resuming({ game, state }) {
  const setting = taskOf(state) === "set_code";
  const label = setting ? gettext("Hide your code") : gettext("Start guessing");
  return div(
    "controls steps",
    !setting &&
      game.moves.interrupted &&
      note(gettext("Time ran out, so a code was picked for you.")),
    button("resume", label, "primary large", { "data-focus": "" }),
  );
}

/** @param {Scene} scene @returns {Children} */
function contents(scene) {
  const { game, state, current, round, guess, secret } = scene;
  if (hasEnded(state) && game.party) return game.party.dock(scene);
  if (hasEnded(state)) return [resultBand(scene), nextSteps(scene)];
  if (guess) return [guessing(scene, guess)];
  if (game.chase.maker) return game.chase.maker.dock(scene);
  if (current.phase === "over") return pausing(scene);
  const last = round === current ? [cheer(scene)].filter(Boolean) : [roundBand(scene)];
  if (game.moves.interrupted || game.moves.recapping) return [...last, resuming(scene)];
  if (!secret) return [...last, ...watching(scene)];
  const rival = state.seats[boardMadeBy(current, state.you)?.seat ?? 0];
  return [...last, ...setter(game, secret, seatName(rival), scene.wide)];
}

/** @param {Scene} scene */
export function dock(scene) {
  const children = contents(scene);
  return children.length > 0 && div("dock", children);
}
