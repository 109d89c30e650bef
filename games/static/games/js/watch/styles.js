/** The stylesheet of these modules, which comes only when they do. */

import { el } from "../dom.js";

const HREF = new URL("../../css/watch.css", import.meta.url).pathname;

/** @returns {Promise<unknown>} */
export function styled() {
  if (document.querySelector(`link[href="${HREF}"]`)) return Promise.resolve();
  return new Promise((resolve, reject) => {
    const link = el("link", { rel: "stylesheet", href: HREF, onload: resolve });
    link.onerror = (error) => {
      link.remove();
      reject(error);
    };
    document.head.append(link);
  });
}
