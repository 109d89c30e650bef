/** A small board that shows the latest rows, for lists of live games and crowded races. */

import { el } from "../shared/dom.js";
import { abbreviateKeys, blanks, keys } from "./pegs.js";
import { futureRow, playedRow, row } from "./rows.js";

/**
 * Draw a small board, which fills the width of its container.
 * It needs about 170 px for four pegs, 220 px for eight.
 * @param {Rules} options
 * @param {import("./rows.js").Board | null} board
 * @param {number} height how many rows to show
 */
export function miniBoard(options, board, height = 5) {
  const played = board?.rows ?? [];
  const open = board?.status === "open";
  const first = Math.max(0, played.length + Number(open) - height);
  const size = { "--pegs": options.pegs, "data-long": options.pegs > 6 };
  const element = el("div", { class: "board mini-board", ...size });
  for (let index = first; index < first + height; index++) {
    const number = index + 1;
    const line = played[index]
      ? playedRow(options, number, played[index])
      : open && index === played.length
        ? row(number, "current", blanks("socket", options.pegs), keys(null, null))
        : futureRow(options, number);
    if (options.pegs > 5) abbreviateKeys(line, 2);
    // Rows past the board's last are invisible, so that all mini boards are equally tall.
    if (number > options.rows) line.style.visibility = "hidden";
    element.append(line);
  }
  return element;
}
