/** Who is looking at the page. That can change under it: by joining, signing out or a ban. */

/** Put the site's header right, as the server now draws it. */
async function refreshHeader() {
  const page = await (await fetch(location.href)).text();
  const fresh = new DOMParser().parseFromString(page, "text/html").documentElement;
  document.documentElement.dataset.player = fresh.dataset.player ?? "";
  const name = fresh.querySelector(".whoami");
  if (name) document.querySelector(".whoami")?.replaceWith(name);
}

/**
 * Why the viewer no longer has the seat in which this player sat.
 * @param {State} state @param {string | null} player
 */
export function lossOf(state, player) {
  const seat = state.seats.find((taken) => taken.player === player);
  if (!seat && !state.rounds.length) return "unseated";
  if (seat?.departure === "banned") return "banned";
  return seat?.deleted ? "deleted" : "signed-out";
}

export class Viewer {
  /** Set while the viewer is without a seat that they had. @type {ReturnType<typeof lossOf> | null} */
  loss = null;
  #seated = false;

  /** @param {{player: string | null, account: boolean}} known who loaded the page */
  constructor({ player, account }) {
    this.player = player;
    this.account = account;
  }

  /** @param {State} state */
  follow(state) {
    const player = state.you === null ? this.player : state.seats[state.you].player;
    this.#seated ||= state.you !== null;
    const loss = this.#seated && state.you === null ? lossOf(state, player) : null;
    const changed = player !== this.player || loss !== this.loss;
    Object.assign(this, { player, loss });
    // Out of touch, the old header stays until the next page.
    if (changed) refreshHeader().catch(() => {});
  }
}
