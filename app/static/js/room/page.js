// The room's page, and how it takes on a newer one from the server.

export const MOVES = ["forward", "back", "left", "right"];

const TURN_MS = 350;

/**
 * Find an element that the template always has.
 * @param {string} selector
 * @param {ParentNode} [parent]
 */
export function element(selector, parent = document) {
  const found = parent.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`The page has no ${selector}.`);
  return found;
}

export const room = element("#room");

export function prefersCalm() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * The control of an action, if the action is on offer.
 * @param {string} action
 * @returns {HTMLButtonElement | null}
 */
export function control(action) {
  return room.querySelector(`button[name="action"][value="${CSS.escape(action)}"]`);
}

/** The picture that each action leads to, where that is no secret. */
export function nextPictures() {
  const templates = [...room.querySelectorAll("template")];
  return new Map(templates.map((each) => [each.dataset.action, element("picture", each.content)]));
}

/** @param {string} message Empty, to take the last one away. */
export function complain(message) {
  element("#trouble").textContent = message;
}

/**
 * Take everything but the picture from a newer page.
 * @param {Document} newer
 */
export function adopt(newer) {
  const newRoom = element("#room", newer);
  const focused = document.activeElement;
  const turn = Number(newRoom.dataset.degrees) - Number(room.dataset.degrees);
  const moved = newRoom.dataset.scene !== room.dataset.scene;

  document.title = newer.title;
  Object.assign(room.dataset, newRoom.dataset);
  for (const part of room.querySelectorAll("[data-part]")) {
    const name = part.getAttribute("data-part");
    const newPart = element(`[data-part="${name}"]`, newer);
    // Screen readers announce what is replaced, and a repeated remark must be heard again.
    if (name === "remark" || part.innerHTML !== newPart.innerHTML) {
      part.replaceChildren(...newPart.childNodes);
    }
  }

  if (moved) element(".story").scrollTop = 0;
  if (moved || !room.querySelector(".hotspot:hover, .hotspot:focus")) {
    element(".caption").textContent = "";
  }
  if (turn) swingRose(turn);
  if (focused && !focused.isConnected) refocus(focused);
}

/** @param {number} degrees How far the player has turned, clockwise. */
function swingRose(degrees) {
  if (prefersCalm()) return;
  const shortest = ((degrees + 540) % 360) - 180;
  const swing = { rotate: [`${shortest}deg`, "0deg"] };
  room.querySelector(".rose")?.animate(swing, { duration: TURN_MS, easing: "ease-out" });
}

/**
 * Move the focus to the successor of a control that has been replaced.
 * @param {Element} gone
 */
function refocus(gone) {
  const same = gone instanceof HTMLButtonElement ? control(gone.value) : null;
  // Focusing a field would cover half of a phone's picture with its keyboard.
  const field = matchMedia("(hover: hover)").matches ? room.querySelector("[name=code]") : null;
  const beside = gone.closest(".beside") ? room.querySelector(".beside button") : null;
  const successor = same ?? document.getElementById(gone.id) ?? field ?? beside;
  (successor instanceof HTMLElement ? successor : element(".story")).focus({ preventScroll: true });
}
