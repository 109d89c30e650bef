// An entrant who is reading a review is taken back when the party moves on, or their clock would
// run unseen.

import { Connection } from "../connection.js";
import { pageData } from "../dom.js";
import { goTo } from "../taps.js";

/** @type {{id: string, round: number}} */
const reviewed = pageData("party-round");

/** @param {import("../types.js").PartyState} party */
function follow({ id, you, round, phase, next_party }) {
  const inLaterRound = round > reviewed.round && (phase === "countdown" || phase === "breaking");
  if (!you || !(next_party || inLaterRound)) return;
  connection.close();
  goTo(`/p/${next_party ?? id}?play=1`, { replace: true });
}

const connection = new Connection(`/ws/parties/${reviewed.id}`, { onState: follow });
