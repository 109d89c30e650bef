const origin =
  document.querySelector('meta[name="public-address"]')?.getAttribute("content") || location.origin;

/**
 * A link to give to other people, who may not reach the site as this browser does.
 * @param {string} path
 */
export const publicLink = (path) => origin + path;

/** Whether such links work on this computer only. */
export const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(origin).hostname);
