/** Brings the page in line with a freshly drawn tree, keeping focus, scroll and typed text. */

/** Nodes with one signature stand for the same thing. A new `data-key` restarts animations. */
const signature = (/** @type {Node} */ node) =>
  node instanceof HTMLElement
    ? [node.tagName, node.dataset.key ?? node.dataset.act ?? node.classList[0]].join()
    : node.nodeName;

/** @param {Element} old @param {Element} fresh */
function patchAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    // The content security policy allows styles only through the CSS object model.
    if (name === "style" && old instanceof HTMLElement) old.style.cssText = value;
    else old.setAttribute(name, value);
  }
}

/** @param {Node} old @param {Node} fresh */
function patchNode(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!(old instanceof Element && fresh instanceof Element)) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  patchAttributes(old, fresh);
  if (old instanceof HTMLInputElement && old.type === "range") old.value = old.defaultValue;
  patch(old, [...fresh.childNodes]);
}

/** @param {Element} parent @param {Node[]} children */
export function patch(parent, children) {
  const spare = [...parent.childNodes];
  const wanted = children.map((fresh) => {
    const mark = signature(fresh);
    const index = spare.findIndex((old) => signature(old) === mark);
    if (index < 0) return fresh;
    const [old] = spare.splice(index, 1);
    patchNode(old, fresh);
    return old;
  });
  for (const old of spare) old.remove();
  wanted.forEach((node, index) => {
    const present = parent.childNodes[index] ?? null;
    if (present !== node) parent.insertBefore(node, present);
  });
}
