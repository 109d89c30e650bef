// What every page runs before its own script. tools/bundle.js adds this file to each bundle.

import { followCount } from "./inbox/count.js";
import { renew } from "./inbox/push.js";
import "./shared/site-menu.js";
import "./shared/taps.js";
import "./shared/time-zone.js";

if (document.querySelector("#inbox-count[data-follow]")) followCount();

// The push subscription is renewed after loading, so that it does not slow the page down.
if (document.documentElement.dataset.push) addEventListener("load", renew);
