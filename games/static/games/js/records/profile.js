import { bindGameButtons } from "../start.js";

bindGameButtons();
