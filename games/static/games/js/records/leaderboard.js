import { find } from "../dom.js";
import { goToGame, onSubmit } from "../start.js";

onSubmit(find("#play-rated", HTMLFormElement), ({ mode }) =>
  goToGame("/quick-match", { mode, rated: true }),
);
