// Shows the end of a ban in the reader's time zone, on whichever page tells them of it.

import "../shared/local-times.js";
