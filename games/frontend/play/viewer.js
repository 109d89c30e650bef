/** Tracks who is viewing the page, which changes when they join, sign out or are banned. */

/** Fetch the page again and update the viewer's name in the site's header. */
async function refreshHeader() {
  const page = await (await fetch(location.href)).text();
  const fresh = new DOMParser().parseFromString(page, "text/html").documentElement;
  document.documentElement.dataset.player = fresh.dataset.player ?? "";
  const name = fresh.querySelector(".whoami");
  if (name) document.querySelector(".whoami")?.replaceWith(name);
}

/**
 * Return the reason why the viewer no longer holds this player's seat.
 * @param {State} state @param {string | null} player
 */
export function lossOf(state, player) {
  const seat = state.seats.find((taken) => taken.player === player);
  if (!seat && !state.rounds.length) return "unseated";
  if (seat?.departure === "banned") return "banned";
  return seat?.deleted ? "deleted" : "signed-out";
}

export class Viewer {
  /** Why the viewer lost their seat, if they did. @type {ReturnType<typeof lossOf> | null} */
  loss = null;
  #seated = false;

  /** @param {{player: string | null, account: boolean, unnamed?: boolean}} known who loaded the page */
  constructor({ player, account, unnamed = false }) {
    this.player = player;
    this.account = account;
    /** Whether they still have the name that a new guest is given. */
    this.unnamed = unnamed;
  }

  /** @param {State} state */
  follow(state) {
    const player = state.you === null ? this.player : state.seats[state.you].player;
    this.#seated ||= state.you !== null;
    const loss = this.#seated && state.you === null ? lossOf(state, player) : null;
    const changed = player !== this.player || loss !== this.loss;
    Object.assign(this, { player, loss });
    // If the request fails, the old header stays until the next page.
    if (changed) refreshHeader().catch(() => {});
  }
}
