// Notifications by Web Push: whether they can work here, switching them, and offering them.

import { api, Refusal } from "../net/api.js";
import { el, fill } from "../shared/dom.js";
import { gettext, locale } from "../shared/i18n.js";
import { keep, recall } from "../shared/storage.js";
import { onPress } from "../shared/taps.js";

const page = document.documentElement.dataset;
/** @type {HTMLElement | null | undefined} */
let offer;

/** Return the reason why notifications cannot work in this browser, or "" if they can. */
export function obstacle() {
  if (!isSecureContext) return gettext("Notifications need HTTPS, which this site does not use.");
  if (!("PushManager" in window && "Notification" in window && navigator.serviceWorker)) {
    // Only Apple's browsers have this property, and they give push to installed sites alone.
    return Reflect.get(navigator, "standalone") === false && navigator.maxTouchPoints
      ? gettext(
          "To get notifications here, tap Share and then Add to Home Screen. Bring your games along from your account page.",
        )
      : gettext("This browser cannot show notifications.");
  }
  return Notification.permission === "denied"
    ? gettext("Notifications are blocked for this site. Your browser’s settings can allow them.")
    : "";
}

/** Whether the player wants push. "lapsed" means that the push service dropped the subscription. */
const isWanted = () => page.push === "on" || (page.push === "lapsed" && !recall("push-declined"));

export const isOn = () => isWanted() && !obstacle() && Notification.permission === "granted";

/** Register the service worker, which shows notifications and the offline page. */
export const installWorker = () => navigator.serviceWorker?.register("/service-worker.js");

/** Enable notifications. Safari asks only during a tap. @returns {Promise<string>} any trouble */
export async function switchOn() {
  if ((await Notification.requestPermission()) !== "granted") {
    return obstacle() || gettext("Notifications stay off until you allow them.");
  }
  return troubleWith(subscribe);
}

/** @returns {Promise<string>} any trouble */
export function switchOff() {
  return troubleWith(async () => {
    const subscription = await current();
    if (subscription) await api("DELETE", "/me/push", { endpoint: subscription.endpoint });
    delete page.push;
    keep("push-declined", true);
    await subscription?.unsubscribe();
  });
}

/**
 * Subscribe again if the browser replaced its subscription, the push service dropped it, or the
 * player changed their language.
 */
export function renew() {
  return troubleWith(async () => {
    if (!isOn()) return;
    if (page.push === "lapsed" || recall("push-sent") !== sent(await current())) await subscribe();
  });
}

/** @param {PushSubscription | null | undefined} subscription */
const sent = (subscription) => `${locale} ${subscription?.endpoint}`;

async function current() {
  return (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
}

async function subscribe() {
  const [{ key }] = await Promise.all([api("GET", "/push-key"), installWorker()]);
  const { pushManager } = await navigator.serviceWorker.ready;
  // The old subscription may have lapsed, or have been made for another server key.
  await (await current())?.unsubscribe();
  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const { endpoint, keys } = made.toJSON();
  await api("POST", "/me/push", { endpoint, keys });
  page.push = "on";
  keep("push-declined", null);
  keep("push-sent", sent(made));
}

/** @param {() => Promise<void>} step */
async function troubleWith(step) {
  try {
    await step();
    return "";
  } catch (error) {
    if (error instanceof Refusal && error.code !== "bad_request") return error.message;
    return gettext("This browser’s notification service could not be used.");
  }
}

/**
 * Return the element that offers notifications to a player who may have to wait for days, or null.
 * It is the same element throughout a page's life, and it updates its own content.
 * @returns {HTMLElement | null} null if push is on or declined, or its obstacle was shown before
 */
export function pushOffer() {
  if (offer === undefined) offer = isOn() || recall("push-declined") ? null : newOffer();
  return offer;
}

function newOffer() {
  const why = obstacle();
  if (why && recall("push-obstacle") === why) return null;
  const text = el(
    "p",
    { role: "status" },
    why || gettext("Get a notification when it is your move?"),
  );
  const buttons = el("div", { class: "cluster" });
  const element = el("div", { class: "push-offer space-between", tabindex: -1 }, text, buttons);
  if (why) {
    keep("push-obstacle", why);
    return element;
  }
  /** @param {string} outcome */
  const settle = (outcome) => {
    element.focus({ preventScroll: true });
    fill(text, outcome);
    buttons.remove();
  };
  const accept = async () => {
    const trouble = await switchOn();
    if (obstacle()) keep("push-obstacle", obstacle());
    if (trouble && !obstacle()) fill(text, trouble);
    else settle(trouble || gettext("Notifications are on in this browser."));
  };
  const decline = () => {
    keep("push-declined", true);
    settle(gettext("You can switch them on from your account page."));
  };
  const yes = el("button", { type: "button", class: "button small" }, gettext("Notify me"));
  onPress(yes, accept);
  const quiet = { type: "button", class: "button small quiet", onclick: decline };
  fill(buttons, yes, el("button", quiet, gettext("No thanks")));
  return element;
}
