/** The warning beside an address or a QR code that other devices cannot open. */

import { el } from "../../shared/dom.js";
import { gettext, sentence } from "../../shared/i18n.js";
import { isLocal } from "../../shared/share.js";
import { note } from "./parts.js";

export const localWarning = () =>
  isLocal &&
  note(
    sentence(
      gettext(
        "This address works only on this computer. For other devices, start the server with %(option)s and open the address that it prints.",
      ),
      { option: el("code", { translate: "no", dir: "ltr" }, "--host 0.0.0.0") },
    ),
  );
