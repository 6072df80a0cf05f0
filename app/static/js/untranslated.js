// Marks the names that have no translation, in the sentences that scripts write.

/** It stands on both sides of such a name. See app/world/untranslated.py. */
const TAG = "\u{e0001}";

/** @type {WeakMap<Element, HTMLElement>} The unseen element that holds each one's name. */
const holders = new WeakMap();
let holderCount = 0;

/**
 * Read an attribute, with tags round it if its element says that it is in another language.
 * @param {Element} element
 * @param {string} attribute
 */
export function tagged(element, attribute) {
  const text = element.getAttribute(attribute) ?? "";
  return element.hasAttribute("lang") ? `${TAG}${text}${TAG}` : text;
}

/** @param {string} sentence */
export function withoutTags(sentence) {
  return sentence.replaceAll(TAG, "");
}

/**
 * An element's content, with each tagged name in an element that gives its language.
 * @param {string} sentence
 */
export function withNamesMarked(sentence) {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("untranslated"));
  const mark = template?.content.firstElementChild;
  return sentence.split(TAG).map((text, index) => {
    const isName = index % 2 === 1;
    return mark && isName ? Object.assign(mark.cloneNode(), { textContent: text }) : text;
  });
}

/**
 * Name a control. An attribute has its element's language, so any other name needs an element.
 * @param {Element} control
 * @param {string} name
 */
export function setName(control, name) {
  if (!(name.includes(TAG) || control.hasAttribute("lang") || holders.has(control))) {
    control.setAttribute("aria-label", name);
    return;
  }
  const holder = holders.get(control) ?? addHolder(control);
  holder.replaceChildren(...withNamesMarked(name));
}

/** @param {Element} control Of a puzzle. */
function addHolder(control) {
  const id = `name-${++holderCount}`;
  const holder = Object.assign(document.createElement("span"), { id, hidden: true });
  control.closest("[data-puzzle]")?.append(holder);
  control.removeAttribute("aria-label");
  control.setAttribute("aria-labelledby", id);
  holders.set(control, holder);
  return holder;
}
