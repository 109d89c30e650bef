// A player's profile, which also leads into a solo game with the coach switched on.

import "../shared/local-times.js";
import { api } from "../net/api.js";
import { find } from "../shared/dom.js";
import { bindGameButtons, showingRefusal } from "../shared/start.js";
import { keep } from "../shared/storage.js";
import { goTo, onPress } from "../shared/taps.js";

async function playWithCoach() {
  const { id } = await api("POST", "/games", { mode: "solo" });
  await api("POST", `/games/${id}/coach`, {});
  keep("coach", id);
  await goTo(`/g/${id}`);
}

const button = document.querySelector("#with-coach");
if (button)
  onPress(button, () => showingRefusal(playWithCoach, find("#coach-trouble", HTMLElement)));

bindGameButtons();
