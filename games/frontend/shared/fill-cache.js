// A packed page holds its own styles and scripts, so it leaves the browser's cache empty. This
// fetches them as files, and then sets the cookie that asks for pages without them.
// It waits for a tap or a key, so that somebody who only looks downloads nothing twice.

import { pageData } from "./dom.js";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** @type {{files: string[], cookie: string}} */
const { files, cookie } = pageData("cache-data");
const untouched = new AbortController();

/** @param {string} file */
async function download(file) {
  const response = await fetch(file, { priority: "low" });
  if (!response.ok) throw new Error(`${file} did not load.`);
  await response.blob();
}

async function fillCache() {
  untouched.abort();
  try {
    // One file comes at a time, so that a stalled link cannot use up the connections a guess needs.
    for (const file of files) await download(file);
    // biome-ignore lint/suspicious/noDocumentCookie: Safari 16 has no Cookie Store API.
    document.cookie = `${cookie}; path=/g/; max-age=${YEAR_SECONDS}; samesite=lax`;
  } catch {
    // Without the cookie the next page is packed too, and tries again.
  }
}

for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, fillCache, { capture: true, signal: untouched.signal });
}
