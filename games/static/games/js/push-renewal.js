// Every page of a browser that has notifications on makes sure that they still reach it.

// This waits for the page, so that it takes nothing from a slow link while the game loads.
addEventListener("load", async () => (await import("./push.js").catch(() => null))?.renew());
