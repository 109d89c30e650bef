// A player's profile, which also leads into a solo game with the coach switched on.

import "../shared/local-times.js";
import { api, explain } from "../net/api.js";
import { find } from "../shared/dom.js";
import { bindGameButtons } from "../shared/start.js";
import { keep } from "../shared/storage.js";
import { goTo, onPress } from "../shared/taps.js";

async function playWithCoach() {
  try {
    const { id } = await api("POST", "/games", { mode: "solo" });
    await api("POST", `/games/${id}/coach`, {});
    keep("coach", id);
    await goTo(`/g/${id}`);
  } catch (error) {
    find("#coach-trouble").textContent = explain(error);
  }
}

const button = document.querySelector("#with-coach");
if (button) onPress(button, playWithCoach);

bindGameButtons();
