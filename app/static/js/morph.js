// Make the page match a new one from the server, keeping the focus, scrolling and typed text.
//
// An element with data-editing is left as it is. So are the children of one with
// data-own-children, the value of one with data-own-value, and every style attribute, since only
// scripts set those.

const OWNS_ITS_VALUE = "[type=search]:focus, [data-own-value]";

/** Whether the server last sent each <details> open. Until that changes, the user's choice holds. */
const sentOpen = new WeakMap();

/**
 * @param {Element} old
 * @param {Element} fresh
 */
export function morph(old, fresh) {
  if (old.hasAttribute("data-editing")) return;
  // Read this first, as the new element's children are about to be moved out of it.
  const value = "value" in fresh ? fresh.value : undefined;
  if (old instanceof HTMLDetailsElement) {
    const isOpen = fresh.hasAttribute("open");
    const opens = isOpen && (!sentOpen.get(old) || fresh.querySelector("[data-wanted]"));
    fresh.toggleAttribute("open", old.open || Boolean(opens));
    sentOpen.set(old, isOpen);
  }
  for (const { name } of [...old.attributes]) {
    if (name !== "style" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (!old.hasAttribute("data-own-children")) morphChildren(old, fresh);

  if (old.matches("input, select, textarea") && !old.matches(OWNS_ITS_VALUE)) {
    const input = /** @type {HTMLInputElement} */ (old);
    // A field is saved without the spaces at its ends, but its author may go on writing after one.
    const isSame = old.matches("[data-input]") && input.value.trim() === value;
    if (!isSame && input.value !== value) input.value = String(value);
    if (old.matches("input")) input.checked = fresh.hasAttribute("checked");
  }
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function morphChildren(old, fresh) {
  /** @type {Map<string, ChildNode[]>} */
  const reusable = new Map();
  for (const node of [...old.childNodes].reverse()) {
    const alike = reusable.get(keyOf(node)) ?? [];
    alike.push(node);
    reusable.set(keyOf(node), alike);
  }
  const pairs = [...fresh.childNodes].map((node) => ({
    node,
    kept: reusable.get(keyOf(node))?.pop(),
  }));
  for (const unused of [...reusable.values()].flat()) unused.remove();

  let next = old.firstChild;
  for (const { node, kept } of pairs) {
    // Moving an element would take its focus away, so text is moved round elements instead.
    while (kept instanceof Element && next && !(next instanceof Element)) {
      const text = next;
      next = text.nextSibling;
      text.remove();
    }
    if (kept && kept === next) next = kept.nextSibling;
    else old.insertBefore(kept ?? node, next);
    if (kept instanceof Element) morph(kept, /** @type {Element} */ (node));
    else if (kept && kept.nodeValue !== node.nodeValue) kept.nodeValue = node.nodeValue;
  }
}

/** @param {Node} node */
function keyOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  // A picture that is only given a new source would show the old one while that loads.
  const mark = node.id || node.getAttribute("src") || node.classList[0];
  // A field may hold unsaved text, so it is never reused for another key path.
  const keyPath = node.matches(".field") && node.getAttribute("data-key-path");
  return `${node.nodeName} ${node.getAttribute("type")} ${mark} ${keyPath}`;
}
