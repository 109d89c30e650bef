/** Keeps a finished round on a screen for a moment, however soon the next code is hidden. */

const HOLD_MS = 4000;

/**
 * Return a receiver that passes states on to `show`. For a while after a round ends and the next
 * waits for its code, it holds them back, and then passes on the latest.
 * @param {State} first the state on show @param {(state: State) => void} show
 */
export function holdingResults(first, show) {
  let shown = first;
  /** The latest state, while a result is being held. @type {State | null} */
  let held = null;

  /** @param {State} state */
  function receive(state) {
    if (held) {
      held = state;
      return;
    }
    const count = shown.rounds.length;
    const ended = count > 0 && state.rounds[count]?.phase === "setting";
    if (ended) {
      held = state;
      setTimeout(release, HOLD_MS);
    }
    shown = state;
    show(state);
  }

  function release() {
    const latest = held;
    held = null;
    if (latest && latest !== shown) receive(latest);
  }

  return receive;
}
