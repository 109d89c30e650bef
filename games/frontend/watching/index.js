// What a game's page loads with `import()`, because someone who only breaks a code needs none of it.
// These parts share most of their code, so they come as one file.

export { MakersView } from "./makers-view.js";
export { WatchPage } from "./spectator-page.js";
export { keepWatching } from "./tv.js";
