/** The name that the site's owner has given it, for a tab's title. */

export const siteName = () =>
  document.querySelector('[property="og:site_name"]')?.getAttribute("content");
