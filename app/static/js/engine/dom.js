/** Where the site begins, with no slash at the end. */
export const root = () => document.documentElement.dataset.root ?? "";

/**
 * An element that the page's template is known to hold.
 * @param {string} id
 */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children Strings stay text.
 */
export function createElement(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Leaves the page alone if the text is already there.
 * @param {string} id
 * @param {string | number} text
 */
export function setText(id, text) {
  if (byId(id).textContent !== String(text)) byId(id).textContent = String(text);
}

/**
 * Show the parts of the overlay whose `data-on` names this screen, and hide the rest.
 * @param {string} screen
 */
export function showScreen(screen) {
  byId("overlay").dataset.screen = screen;
  for (const part of document.querySelectorAll("[data-on]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-on")?.split(" ").includes(screen));
  }
}

/** @param {Error} error */
export function showFailure(error) {
  setText("failure", error.message);
  showScreen("failed");
}
