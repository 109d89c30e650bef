// The progress page's way into a solo game with the coach switched on.

import { api, explain } from "../api.js";
import { find } from "../dom.js";
import { keep } from "../storage.js";
import { goTo, onPress } from "../taps.js";

async function playWithCoach() {
  try {
    const { id } = await api("POST", "/games", { mode: "solo" });
    await api("POST", `/games/${id}/coach`, {});
    keep("coach", id);
    await goTo(`/g/${id}`);
  } catch (error) {
    find("#trouble").textContent = explain(error);
  }
}

const button = find("#with-coach");
onPress(button, playWithCoach);
