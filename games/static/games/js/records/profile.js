import { bindGameButtons } from "../home/start.js";

bindGameButtons();
