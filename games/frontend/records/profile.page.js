import "../shared/local-times.js";
import { bindGameButtons } from "../shared/start.js";
import "./coach-button.js";

bindGameButtons();
