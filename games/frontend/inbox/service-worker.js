// Shows notifications, and says so when the device is offline. It caches nothing, so nothing that
// it serves can be stale. /service-worker.js sets `offlinePage`, translated, and then loads this.

/** TypeScript cannot load both the worker and the DOM types. @type {any} */
const worker = self;

worker.oninstall = () => worker.skipWaiting();
worker.onactivate = (/** @type {any} */ event) =>
  event.waitUntil(
    Promise.all([worker.registration.navigationPreload?.enable(), worker.clients.claim()]),
  );

worker.onfetch = (/** @type {any} */ event) => {
  const { mode, method } = event.request;
  if (mode === "navigate" && method === "GET") event.respondWith(pageFor(event));
};

/** @param {{request: Request, preloadResponse?: Promise<Response | undefined>}} event */
async function pageFor({ request, preloadResponse }) {
  try {
    const response = (await preloadResponse) ?? (await fetch(request));
    // A proxy answers 502 or 504 for a server that is restarting.
    if (response.type !== "error" && ![502, 504].includes(response.status)) return response;
  } catch {
    // The server did not answer, so the offline page is shown.
  }
  const headers = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" };
  return new Response(worker.offlinePage, { status: 503, headers });
}

worker.onpush = (/** @type {any} */ event) => {
  const { title, body, url, tag } = event.data.json();
  const options = { body, tag, renotify: true, icon: worker.icon, data: { url } };
  event.waitUntil(worker.registration.showNotification(title, options));
};

worker.onpushsubscriptionchange = (/** @type {any} */ event) => event.waitUntil(resubscribe());

/** Subscribe again after the browser replaced or lost its subscription, even with no page open. */
async function resubscribe() {
  const read = async (/** @type {string} */ path) => (await fetch(`/api/v1${path}`)).json();
  const { wanted, csrf_token } = await read("/me/push");
  if (!wanted) return;
  const options = { userVisibleOnly: true, applicationServerKey: (await read("/push-key")).key };
  // If the browser has already made a new subscription, this gives that one.
  const { endpoint, keys } = (await worker.registration.pushManager.subscribe(options)).toJSON();
  await fetch("/api/v1/me/push", {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-CSRFToken": csrf_token },
    body: JSON.stringify({ endpoint, keys }),
  });
}

worker.onnotificationclick = (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(showPage(new URL(event.notification.data.url, location.origin).href));
};

/** @param {string} url */
async function showPage(url) {
  /** @type {{url: string, focus: () => Promise<unknown>}[]} */
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const already = pages.find((page) => page.url === url);
  await (already ? already.focus() : worker.clients.openWindow(url));
}
