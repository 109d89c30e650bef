// What a game's page loads with `import()`, because someone who only breaks a code needs none of it.
// These parts share most of their code, so they come as one file.

// Every part that is loaded later imports the whole page, so that they all share one chunk with it.
import "../play/controls.js";

export { MakersView } from "./makers-view.js";
export { WatchPage } from "./spectator-page.js";
