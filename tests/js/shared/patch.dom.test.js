import assert from "node:assert/strict";
import { test } from "node:test";
import { Window } from "happy-dom";
import { el } from "../../../games/frontend/shared/dom.js";
import { patch } from "../../../games/frontend/shared/patch.js";

const { document, Node, Element, HTMLElement, HTMLInputElement } = new Window();
Object.assign(globalThis, { document, Node, Element, HTMLElement, HTMLInputElement });

/** Draw these nodes in a new root. Returns the root, followed by its children. */
function drawn(...nodes) {
  const root = document.body.appendChild(el("div"));
  patch(root, nodes);
  return [root, ...root.children];
}

const row = (key) => el("p", { "data-key": key }, key);

test("an element stays while its text and attributes change", () => {
  const [root, line] = drawn(el("p", { class: "note", hidden: true }, "One"));
  const next = () => [el("p", { class: "note big" }, "Two")];
  assert.equal(patch(root, next()), true);
  assert.ok(root.firstChild === line);
  assert.equal(root.innerHTML, '<p class="note big">Two</p>');
  assert.equal(patch(root, next()), false);
});

test("elements are matched by key when they are moved, added and removed", () => {
  const [root, ...before] = drawn(row("a"), row("b"), row("c"));
  patch(root, [row("c"), row("d"), row("a")]);
  assert.equal(root.textContent, "cda");
  assert.deepEqual(
    [...root.children].map((child) => before.indexOf(child)),
    [2, -1, 0],
  );
});

test("typed text and the focus stay until the page draws another value", () => {
  const [root, input] = drawn(el("input", { value: "Ada" }));
  input.focus();
  input.value = "Adam";
  patch(root, [row("a"), el("input", { value: "Ada" })]);
  assert.ok(document.activeElement === input);
  assert.equal(input.value, "Adam");
  patch(root, [el("input", { value: "Bo" })]);
  assert.equal(input.value, "Bo");
});

test("a browser's translation stays until the words change", () => {
  const [root, line] = drawn(el("p", {}, "Your move"));
  line.replaceChildren(el("font", {}, "À vous"));
  patch(root, [el("p", {}, "Your move")]);
  assert.equal(root.textContent, "À vous");
  patch(root, [el("p", {}, "Waiting")]);
  assert.equal(root.innerHTML, "<p>Waiting</p>");
});

test("content that someone else put into an empty slot stays", () => {
  const [root, slot] = drawn(el("div", { class: "slot" }));
  slot.append("Offer");
  patch(root, [el("div", { class: "slot" }), row("a")]);
  assert.equal(root.textContent, "Offera");
});

test("custom properties follow what is drawn", () => {
  const [root, board] = drawn(el("div", { "--rows": 8 }));
  patch(root, [el("div", { "--rows": 12 })]);
  assert.equal(board.style.getPropertyValue("--rows"), "12");
});
