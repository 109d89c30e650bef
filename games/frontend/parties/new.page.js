// The form that opens a party.

import { api } from "../net/api.js";
import { find, pageData } from "../shared/dom.js";
import { onSubmit } from "../shared/start.js";
import { goTo } from "../shared/taps.js";

const presets = pageData("presets");

onSubmit(find("#new-party", HTMLFormElement), async ({ preset, rounds, clock, auto, ...rest }) => {
  const numbers = { rounds: Number(rounds), clock: Number(clock) };
  const options = { ...presets[String(preset)].rules, ...numbers, ...rest, auto: Boolean(auto) };

  await goTo(`/p/${(await api("POST", "/parties", options)).id}`);
});
