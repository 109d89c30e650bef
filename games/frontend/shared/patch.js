/**
 * Brings the page in line with a freshly drawn tree, keeping focus, scroll and typed text.
 * It compares with what it drew last, not with the page, so a browser's own translation stays
 * wherever the words are the same.
 */

/** @typedef {{signature: string, text: string | null, attributes: Map<string, string>, children: Node[]}} Drawn */

/** @type {WeakMap<Node, Drawn>} */
const drawn = new WeakMap();

/** Return the key by which old and new nodes are matched. A new `data-key` restarts animations. */
const signature = (/** @type {Node} */ node) =>
  node instanceof HTMLElement
    ? [node.tagName, node.dataset.key ?? node.dataset.act ?? node.classList[0]].join()
    : node.nodeName;

/** @param {Node} node */
const attributesOf = (node) =>
  new Map(node instanceof Element ? [...node.attributes].map((one) => [one.name, one.value]) : []);

/** Return how a node was drawn, recording it on first sight. @param {Node} node @returns {Drawn} */
function recordOf(node) {
  let record = drawn.get(node);
  if (!record) {
    const [attributes, children] = [attributesOf(node), [...node.childNodes]];
    record = { signature: signature(node), text: node.nodeValue, attributes, children };
    drawn.set(node, record);
    children.forEach(recordOf);
  }
  return record;
}

/** @param {Element} old @param {Element} fresh @returns {boolean} whether anything changed */
function patchAttributes(old, fresh) {
  const record = recordOf(old);
  const [before, after] = [record.attributes, attributesOf(fresh)];
  const gone = [...before.keys()].filter((name) => !after.has(name));
  const changed = [...after].filter(([name, value]) => before.get(name) !== value);
  record.attributes = after;
  for (const name of gone) old.removeAttribute(name);
  for (const [name, value] of changed) {
    // The content security policy allows styles only through the CSS object model.
    if (name === "style" && old instanceof HTMLElement) old.style.cssText = value;
    else old.setAttribute(name, value);
    if (name === "value" && old instanceof HTMLInputElement) old.value = value;
  }
  return gone.length + changed.length > 0;
}

/** @param {Node} old @param {Node} fresh @returns {boolean} whether anything changed */
function patchNode(old, fresh) {
  if (old instanceof Element && fresh instanceof Element) {
    return [patchAttributes(old, fresh), patch(old, [...fresh.childNodes])].includes(true);
  }
  const record = recordOf(old);
  if (record.text === fresh.nodeValue) return false;
  old.nodeValue = record.text = fresh.nodeValue;
  return true;
}

/** Set the children. Those in place stay put. @param {Element} parent @param {Node[]} children */
function arrange(parent, children) {
  for (const node of [...parent.childNodes]) if (!children.includes(node)) node.remove();
  children.forEach((node, index) => {
    const present = parent.childNodes[index] ?? null;
    if (present !== node) parent.insertBefore(node, present);
  });
}

/** @param {Element} parent @param {Node[]} children @returns {boolean} whether anything changed */
export function patch(parent, children) {
  const record = recordOf(parent);
  const before = record.children;
  const spare = [...before];
  /** @type {Node[]} */
  const changed = [];
  const after = children.map((fresh) => {
    const mark = signature(fresh);
    const index = spare.findIndex((old) => recordOf(old).signature === mark);
    if (index < 0) return fresh;
    const [old] = spare.splice(index, 1);
    if (patchNode(old, fresh)) changed.push(old);
    return old;
  });
  after.forEach(recordOf);
  record.children = after;
  const moved = spare.length > 0 || after.some((node, index) => node !== before[index]);
  // The browser's page translation may have replaced the nodes that changed.
  if (moved || changed.some((node) => !parent.contains(node))) arrange(parent, after);
  return moved || changed.length > 0;
}
