import "../shared/local-times.js";
import { bindGameButtons } from "../shared/start.js";

bindGameButtons();
