// Call `show` with the lobby embedded in the page, and again on each update from its socket.

import { Connection } from "../../net/connection.js";
import { pageData } from "../../shared/dom.js";

/** @param {(lobby: Lobby, inTouch: boolean) => void} show
 * @param {number} boards how many live games the page has room for */
export function followLobby(show, boards = 5) {
  /** @type {Lobby} */
  let lobby = pageData("lobby");
  let inTouch = true;
  show(lobby, inTouch);
  new Connection(`/ws/lobby?boards=${boards}`, {
    onFrame(frame) {
      if (frame.type !== "lobby") return;
      lobby = frame;
      show(lobby, inTouch);
    },
    onStatus(status) {
      inTouch = status === "in-touch";
      document.body.classList.toggle("out-of-touch", !inTouch);
      show(lobby, inTouch);
    },
  });
}
