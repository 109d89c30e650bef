import "../shared/local-times.js";
