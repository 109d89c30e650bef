import { find } from "../shared/dom.js";
import { goToGame, onSubmit } from "../shared/start.js";

onSubmit(find("#play-rated", HTMLFormElement), ({ mode }) =>
  goToGame("/quick-match", { mode, rated: true }),
);
