import "./follow-party.js";
import "./copy-link.js";
import "./try-again.js";
