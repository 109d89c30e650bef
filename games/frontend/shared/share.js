// Copies and shares links and text. Over plain HTTP there is no navigator.clipboard or
// navigator.share, so the fallback is to select the text and copy the selection.

import { el } from "./dom.js";

const origin =
  document.querySelector('meta[name="public-address"]')?.getAttribute("content") || location.origin;

/** Return a link at the public address, which may not be this browser's. @param {string} path */
export const publicLink = (path) => origin + path;

/** Whether such links work on this computer only. */
export const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(origin).hostname);

export const canShare = "share" in navigator;

/**
 * @param {string} text
 * @returns {Promise<boolean>} whether it is on the clipboard
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copySelection(text);
  }
}

/**
 * Open the share sheet or, where there is none, copy.
 * @param {{title?: string, text?: string, url?: string}} content
 * @returns {Promise<"shared" | "cancelled" | "copied" | "failed">}
 */
export async function share(content) {
  try {
    await navigator.share(content);
    return "shared";
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return "cancelled";
    const text = [content.text, content.url].filter(Boolean).join("\n");
    return (await copy(text)) ? "copied" : "failed";
  }
}

/** @param {string} text */
function copySelection(text) {
  const focused = document.activeElement;
  const field = el("textarea", { class: "visually-hidden", readonly: true }, text);
  // While a modal dialog is open, only text inside it can be selected.
  (document.querySelector("dialog:modal") ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}
