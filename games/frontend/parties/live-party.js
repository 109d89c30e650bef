/** One party as this page knows it, for the big screen and a phone alike. */

import { api, explain } from "../net/api.js";
import { Connection } from "../net/connection.js";
import { timer } from "../play/views/parts.js";
import { gettext } from "../shared/i18n.js";

const MESSAGE_MS = 5000;

export class LiveParty {
  /** A message that is shown for a few seconds, such as a refusal. */
  message = "";
  #messageTimer = 0;

  /**
   * @param {Party} state as it came with the page
   * @param {(before: Party) => void} changed called whenever the page should be redrawn
   */
  constructor(state, changed) {
    this.state = state;
    this.changed = () => changed(this.state);
    /** @type {Connection<Party>} */
    this.connection = new Connection(`/ws/parties/${state.id}`, {
      onState: (next) => {
        const before = this.state;
        this.state = next;
        changed(before);
      },
      onStatus: () => this.changed(),
    });
  }

  open() {
    this.connection.accept(this.state);
  }

  /** Return the warning or message that the page must show now, or "". */
  get warning() {
    const { status } = this.connection;
    if (status === "stopped") return gettext("The connection has closed. Reload the page.");
    return (
      this.message || (status === "out-of-touch" ? gettext("Out of touch. Reconnecting…") : "")
    );
  }

  /** @param {string} message */
  say(message) {
    this.message = message;
    clearTimeout(this.#messageTimer);
    if (message) this.#messageTimer = setTimeout(() => this.say(""), MESSAGE_MS);
    this.changed();
  }

  /**
   * Send a command once. It is not queued, since no host wants a round to start minutes late.
   * @param {Command} command @returns {Promise<boolean>} whether it is stored
   */
  async command(command) {
    try {
      this.connection.accept(await api("POST", `/parties/${this.state.id}/commands`, command));
      return true;
    } catch (error) {
      this.say(explain(error));
      return false;
    }
  }

  /** Draw a timer that counts down to the party's deadline. @param {"clock" | "seconds"} format */
  timer(format = "clock") {
    return timer(this, this.state.deadline ?? 0, format);
  }
}
