// The scripts' own types that many files name. shared/types.ts has those that the server sends.

declare global {
  type Child = import("./shared/dom.js").Child;
  type Draft = import("./board/draft.js").Draft;
  type LiveGame = import("./play/live-game.js").LiveGame;
  type Scene = import("./play/views/scene.js").Scene;
  type BigScreen = import("./parties/screen/big-screen.js").BigScreen;
  type Moment = import("./watching/moment.js").Moment;
  type Solving = import("./puzzles/solving.js").Solving;
}

export {};
