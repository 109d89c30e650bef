/**
 * What each `data-act` button and form does. Its `data-value` is the second argument.
 * One that returns a promise keeps its control busy until that settles.
 */

import { UNREACHABLE } from "../net/api.js";
import { gettext, ngettext } from "../shared/i18n.js";
import { copy, publicLink, share } from "../shared/share.js";
import { goTo } from "../shared/taps.js";
import { boardMadeBy, boardOf, hasEnded, purposeOf } from "./facts.js";
import { prefer, preferences } from "./preferences.js";
import { keysMeaning } from "./words.js";

/** @typedef {Record<string, (game: LiveGame, value: string) => unknown>} Actions */

/** @param {LiveGame} game */
export const linkTo = (game) => publicLink(`/g/${game.state.id}`);

/** @param {LiveGame} game */
async function copyLink(game) {
  const link = linkTo(game);
  game.say(
    (await copy(link)) ? gettext("Link copied.") : gettext("Copy this link: %(link)s", { link }),
  );
}

/** Send the draft, after any typed name and a visitor's request to join. @param {LiveGame} game */
function submit(game) {
  if (purposeOf(game.state) === "answer") return game.chase.page?.answer(true);
  const field = document.querySelector(".own-name input");
  const name = field instanceof HTMLInputElement ? field.value.trim() : "";
  return name || game.state.you === null ? game.arrival.send(name) : game.coach.submit();
}

/** @type {Actions} */
const composing = {
  submit,
  stay: (game) => game.chase.page?.answer(false),
  copyCode(game) {
    const code = boardMadeBy(game.state.rounds.at(-1), game.state.you)?.secret;
    if (code) game.setRow(code);
  },
  sendAnyway: (game) => game.coach.send(),
  resume: (game) => game.moves.resume(),
  coach: (game) => game.coach.toggle(),
  backspace: (game) => game.edit((draft) => draft.backspace()),
  random: (game) => game.edit((draft) => draft.randomise()),
  mark: (game) =>
    game.edit((draft) => {
      draft.marking = !draft.marking;
      if (draft.marking)
        game.say(gettext("Notes: pick a colour to cross it off, or a peg to lock it."));
    }),
  copyRow(game, row) {
    const { rounds, you } = game.state;
    const code = boardOf(rounds.at(-1), you)?.rows[Number(row) - 1]?.code;
    if (code) game.setRow(code);
  },
  explainKeys(game, counts) {
    const [exact, misplaced] = counts.split(",").map(Number);
    game.say(keysMeaning(exact, misplaced));
  },
  async hint(game) {
    const hint = await game.ask("POST", `/games/${game.state.id}/hint`);
    if (!hint) return;
    const advice = ngettext(
      "Try this guess. %(count)s code still possible.",
      "Try this guess. %(count)s codes still possible.",
      hint.possible,
    );
    game.setRow(hint.code, advice);
  },
};

/** @type {Actions} */
const seating = {
  ready: (game) => game.command({ type: "ready", round: game.state.rounds.length + 1 }),
  start: (game) => game.command({ type: "start" }),
  kick: (game, player) => game.command({ type: "kick", player }),
  addBot: (game, level) => game.command({ type: "add_bot", level }),
  list: (game) => game.command({ type: "set_listed", listed: !game.state.options.listed }),
  watch: (game) => game.arrival.watch(),
  claim: (game) => game.command({ type: "claim" }),
  resign: (game) => game.command({ type: "resign" }),
  async leave(game) {
    if (await game.pairing.leave()) await goTo("/");
  },
  async playBot(game, bot) {
    const { mode, options } = game.state;
    const { pegs, colours, rows, repeats } = options;
    const wish = { mode, pegs, colours, rows, repeats, bot };
    if (!(await game.pairing.leave())) return;
    const made = await game.ask("POST", "/games", { ...wish, tiebreak: true });
    if (made) await goTo(`/g/${made.id}`, { replace: true });
  },
  async invite(game, invite) {
    const { pegs, colours, rows, repeats } = game.state.options;
    const wish = { mode: "swap", pace: "slow", pegs, colours, rows, repeats, invite };
    const made = await game.ask("POST", "/games", { ...wish, tiebreak: true });
    if (made) await goTo(`/g/${made.id}`);
  },
  decline: (game) => game.command({ type: "decline" }),
  declineRematch: (game) => game.rematch.decline(),
  searchAgain: (game) => game.pairing.searchAgain(),
  rematch: (game) => game.rematch.accept(),
  withdraw: (game) => game.rematch.withdraw(),
};

/** @type {Actions} */
const replaying = {
  async replay(game) {
    const page = await game.watching.load();
    if (page) {
      game.replay = await page.newReplay();
      return game.replay.open();
    }
    // A browser may not retry a script that failed to load, and an upgrade may have removed it.
    // Reloading the page fixes both.
    if (game.inTouch) location.reload();
    else game.say(UNREACHABLE.message);
  },
  step: ({ replay }, by) => replay?.go(replay.position + Number(by)),
  playPause: ({ replay }) => replay?.toggle(),
  speed: ({ replay }) => replay?.nextSpeed(),
  endReplay(game) {
    game.replay?.go(0);
    game.replay = null;
  },
};

/** @type {Actions} */
export const actions = {
  ...composing,
  ...seating,
  ...replaying,
  copyLink,
  async shareLink(game) {
    const result = await share({ title: gettext("Play Mastermind with me"), url: linkTo(game) });
    if (result === "copied" || result === "failed") await copyLink(game);
  },
  async shareResult(game) {
    const result =
      game.sharedResult.answer ?? (await game.ask("GET", `/games/${game.state.id}/share`));
    if (!result) return;
    const outcome = await share({ text: `${result.text}\n${result.link}` });
    if (outcome === "copied") game.say(gettext("Result copied. Paste it into a chat."));
    if (outcome === "failed") game.say(gettext("Copy this link: %(link)s", { link: result.link }));
  },
  react: (game, reaction) => game.connection.send({ type: "reaction", reaction }),
  toggle(_, value) {
    const name = /** @type {keyof typeof preferences} */ (value);
    prefer(name, !preferences[name]);
  },
  open(game, dialog) {
    game.dialog = dialog;
  },
  close() {},
  choose(game, seat) {
    game.chosen = Number(seat);
    // A player who is still breaking keeps their own board in front of them.
    if (game.moves.draft && !hasEnded(game.state)) game.dialog = "board";
  },
  reload: () => location.reload(),
};

/**
 * The forms' handlers. Each first clears the message, which may be its last attempt's error.
 * @type {Record<string, (game: LiveGame, fields: Record<string, FormDataEntryValue>) => unknown>}
 */
export const forms = {
  name: submit,
  join: (game, { name }) => game.arrival.join(String(name ?? "").trim()),
  async report(game, fields) {
    game.say("");
    const sent = await game.ask("POST", `/games/${game.state.id}/reports`, fields);
    if (sent === undefined) return;
    game.dialog = "";
    game.say(gettext("Thank you. Staff will look at this game."));
  },
};
