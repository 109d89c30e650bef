// Shows the page's times by the reader's own clock.

import { locale } from "./i18n.js";

const DATE = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });
const TIME = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });

for (const time of document.querySelectorAll("time")) {
  const format = time.dataset.style === "time" ? TIME : DATE;
  time.textContent = format.format(new Date(time.dateTime));
}
