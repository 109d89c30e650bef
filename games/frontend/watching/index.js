// The parts of a game's page for makers and spectators. The page loads them with `import()`, because
// someone who only breaks a code needs none of them. They share most of their code, so they are one file.

// With this import, the bundler puts all that this file shares with the page into a single chunk.
import "../play/controls.js";

export { MakersView } from "./makers-view.js";
export { WatchPage } from "./spectator-page.js";
