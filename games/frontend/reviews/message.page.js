import "../shared/local-times.js";
import "./follow-party.js";
