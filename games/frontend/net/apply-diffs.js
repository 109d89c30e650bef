// Applies JSON diffs. After one whole frame, the server sends `changes` frames, which say only how
// each state differs from the one before.

/** Rebuilds whole frames from diffs. Each socket needs its own, as diffs are per socket. */
export class DiffApplier {
  /** The latest complete state or lobby frame. @type {any} */
  #whole = null;

  /**
   * @param {Frame} frame
   * @returns {Frame | null} a whole frame, or null if this one does not follow on from the last
   */
  apply(frame) {
    if (frame.type === "changes") {
      if (!this.#whole || frame.after !== (this.#whole.state?.version ?? null)) return null;
      for (const [path, value] of frame.set) this.#whole = withValue(this.#whole, path, value);
      return this.#whole;
    }
    if (frame.type === "state" || frame.type === "lobby") this.#whole = frame;
    return frame;
  }
}

/**
 * Return a copy with one value replaced. Pages compare states, so the old one must not change.
 * @param {any} old @param {any} path @param {unknown} value @returns {unknown}
 */
function withValue(old, [key, ...rest], value) {
  const copy = Array.isArray(old) ? [...old] : { ...old };
  copy[key] = rest.length ? withValue(old[key], rest, value) : value;
  return copy;
}
