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
 * The pieces of a translated sentence, with a node in place of one placeholder.
 * @param {string} sentence
 * @param {string} placeholder
 * @param {Node} node
 */
export function withPart(sentence, placeholder, node) {
  const [before, ...rest] = sentence.split(`%(${placeholder})s`);
  return [before, ...rest.flatMap((text) => [node.cloneNode(true), text])];
}

/**
 * Fill `%(name)s` so that a name in a right-to-left script cannot reorder the words around it.
 * @param {string} sentence
 * @param {string} name
 */
export const withName = (sentence, name) =>
  withPart(sentence, "name", createElement("bdi", {}, name));

/**
 * Listen to a button that is used during play. A browser makes no click of a tap while another
 * finger is down, so a touch acts as it lands.
 * @param {HTMLElement} button
 * @param {() => void} act
 */
export function onPress(button, act) {
  let isTouched = false;
  button.addEventListener("pointerdown", ({ pointerType }) => {
    isTouched = pointerType === "touch";
    if (isTouched && !button.matches(":disabled")) act();
  });
  button.addEventListener("click", ({ detail }) => {
    const isByKey = detail === 0;
    if (isByKey || !isTouched) act();
    isTouched = false;
  });
  // Clicked, it would keep the focus, and take Enter and Space for itself.
  button.addEventListener("mousedown", (event) => event.preventDefault());
}

/**
 * Show the parts of the overlay whose `data-on` names this screen, and hide the rest.
 * @param {string} screen
 */
export function showScreen(screen) {
  byId("cabinet").dataset.screen = screen;
  for (const part of document.querySelectorAll("[data-on]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-on")?.split(" ").includes(screen));
  }
}

/** @param {Error} error */
export function showFailure(error) {
  setText("failure", error.message);
  showScreen("failed");
}
