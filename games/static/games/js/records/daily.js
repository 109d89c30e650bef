import { find, pageData } from "../dom.js";
import { bindButtons } from "./buttons.js";

bindButtons("/daily");

// The server says how long is left, so a device whose clock is wrong still counts down rightly.
const nextCodeAt = Date.now() + 1000 * pageData("seconds-left");

function tick() {
  const left = nextCodeAt - Date.now();
  if (left <= 0) return location.replace("/daily");
  find("#countdown").textContent = new Date(left).toISOString().slice(11, 19);
  setTimeout(tick, (left % 1000) + 1);
}
tick();
