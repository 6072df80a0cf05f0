// Finding things in the room's page.

/**
 * Find an element that the template always has.
 * @param {string} selector
 * @param {ParentNode} [parent]
 */
export function findElement(selector, parent = document) {
  const found = parent.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`The page has no ${selector}.`);
  return found;
}

/**
 * The element around an event's target that matches a selector, if there is one.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function targetOf({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

export const room = findElement("#room");
export const frame = findElement(".frame");

export function prefersLessMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * The button of an action, if the action is on offer.
 * @param {string} action
 * @returns {HTMLButtonElement | null}
 */
export function buttonOf(action) {
  return room.querySelector(`button[name="action"][value="${CSS.escape(action)}"]`);
}

/** @param {string} move */
export function canMove(move) {
  return Boolean(buttonOf(move)?.matches(".move"));
}

/** Which way the player faces, in degrees, and what is heard where they stand. */
export function standing() {
  const { degrees, ambience = "" } = document.getElementById("standing")?.dataset ?? {};
  return { degrees: Number(degrees), ambience };
}

/** The scenery that each action leads to, where that is no secret. */
export function previews() {
  const templates = [...findElement("[data-part=next]").querySelectorAll("template")];
  return new Map(
    templates.map((each) => [each.dataset.action, findElement(".scenery", each.content)]),
  );
}

/** @param {string} message Empty, to take the last one away. */
export function showTrouble(message) {
  const trouble = findElement("#trouble");
  trouble.textContent = message;
  if (message) trouble.scrollIntoView({ block: "nearest" });
}

/** @returns {HTMLDetailsElement | null} */
export function openTray() {
  return room.querySelector("details[name=tray][open]");
}

export function shutTray() {
  const tray = openTray();
  if (!tray) return;
  if (tray.contains(document.activeElement)) findElement("summary", tray).focus();
  tray.open = false;
}
