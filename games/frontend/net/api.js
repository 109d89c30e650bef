// The HTTP API, as a browser calls it.

import { gettext } from "../shared/i18n.js";

/** The server said no, or could not be reached. The message is fit to show to a player. */
export class Refusal extends Error {
  /** @param {ErrorBody} error */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

export const UNREACHABLE = {
  code: "unavailable",
  message: gettext("The server could not be reached. Check your connection and try again."),
};
const TIMEOUT_MS = 15_000;

/**
 * Call the API, as in `api("POST", "/games", body)`. Return its JSON, or throw a Refusal.
 * @param {"GET" | "POST" | "PATCH" | "DELETE"} method
 * @param {string} path under /api/v1
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function api(method, path, body) {
  let response;
  let answer;
  // X-Player names the player that this page shows. The server refuses a write by anybody else.
  const shown = method !== "GET" && document.documentElement.dataset.player;
  try {
    response = await fetch(`/api/v1${path}`, {
      method,
      headers: {
        "Content-Type": "application/json",
        "X-CSRFToken": csrfToken(),
        ...(shown && { "X-Player": shown }),
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    throw new Refusal(UNREACHABLE);
  }
  if (shown && response.status === 401) {
    const next = encodeURIComponent(location.pathname + location.search);
    location.assign(`/account/sign-in?next=${next}`);
  }
  if (!response.ok) throw new Refusal(answer.error ?? UNREACHABLE);
  return answer;
}

/**
 * Return the player's message for a Refusal. Any other error is a bug, and is rethrown.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}

// Read the CSRF token afresh, because signing in from another tab changes it.
function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";
}
