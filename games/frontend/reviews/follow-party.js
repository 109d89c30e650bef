// Takes an entrant from a review back to the party when it moves on, so that they lose no time.

import { Connection } from "../net/connection.js";
import { pageData } from "../shared/dom.js";
import { goTo } from "../shared/taps.js";

/** @param {{id: string, round: number}} reviewed */
function followParty(reviewed) {
  const connection = new Connection(`/ws/parties/${reviewed.id}`, { onState: follow });

  /** @param {Party} party */
  function follow({ id, you, round, phase, next_party }) {
    const inLaterRound = round > reviewed.round && (phase === "countdown" || phase === "breaking");
    if (!you || !(next_party || inLaterRound)) return;
    connection.close();
    goTo(`/p/${next_party ?? id}?play=1`, { replace: true });
  }
}

if (document.querySelector("#party-round")) followParty(pageData("party-round"));
