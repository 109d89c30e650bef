/** The slider and the buttons of a replay. */

import { button, div, iconButton, RAPID } from "../play/views/parts.js";
import { el } from "../shared/dom.js";
import { gettext, pgettext } from "../shared/i18n.js";

/** @param {import("./replay.js").Replay} replay */
export function replayControls({ steps, position, playing, speed }) {
  const slider = {
    type: "range",
    max: steps.length - 1,
    value: position,
    "aria-label": gettext("Position"),
  };
  return div(
    "controls replay",
    el("input", slider),
    div(
      "tools",
      iconButton("step:-1", "back", gettext("Previous guess"), "", RAPID),
      iconButton(
        "playPause",
        playing ? "pause" : "play",
        playing ? pgettext("a replay", "Pause") : pgettext("a replay", "Play"),
        "primary",
        {
          "data-focus": "",
        },
      ),
      iconButton("step:1", "next", gettext("Next guess"), "", RAPID),
      button("speed", `${speed}×`, "square", {
        "aria-label": gettext("Speed: %(speed)s×", { speed }),
        ...RAPID,
      }),
      button("endReplay", gettext("Close"), "", { "aria-label": gettext("Close the replay") }),
    ),
  );
}
