// Applies JSON diffs. After one whole frame, the server sends `changes` frames, which say only how
// each state differs from the one before.

/** Each socket needs its own, since a diff follows on from what that socket has brought. */
export class DiffApplier {
  /** The last state or lobby, whole. @type {any} */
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
 * Copies what lies on the path, since pages compare a state with the one before.
 * @param {any} old @param {any} path @param {unknown} value @returns {unknown}
 */
function withValue(old, [key, ...rest], value) {
  const copy = Array.isArray(old) ? [...old] : { ...old };
  copy[key] = rest.length ? withValue(old[key], rest, value) : value;
  return copy;
}
