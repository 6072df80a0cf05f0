// Turns clicks on the picture, swipes and arrow keys into moves.

import { control, element, room } from "./page.js";

/** @import { Journey } from "./journey.js" */

/** How far in from the sides and the foot a click turns or steps back, as shares of the picture. */
const SIDE = 0.2;
const FOOT = 0.16;
const SWIPE_PX = 40;
/** Less than this below the fold is only the margin. */
const UNREAD_PX = 20;

const KEYS = new Map([
  ["ArrowUp", "forward"],
  ["ArrowDown", "back"],
  ["ArrowLeft", "left"],
  ["ArrowRight", "right"],
]);

/**
 * Whether a key is meant for the room, and not for the browser or a field.
 * @param {KeyboardEvent} event
 */
export function isForRoom(event) {
  const typing = event.target instanceof Element && event.target.matches("[name=code], textarea");
  return !(typing || event.altKey || event.ctrlKey || event.metaKey);
}

/**
 * @param {HTMLElement} frame
 * @param {Journey} journey
 */
export function watchGestures(frame, journey) {
  watchClicks(frame, journey);
  watchSwipes(frame, journey);
  watchKeys(journey);
}

/**
 * @param {HTMLElement} frame
 * @param {Journey} journey
 */
function watchClicks(frame, journey) {
  let wasOnHotspot = false;
  frame.addEventListener("pointermove", (event) => {
    const pointed = moveAt(frame, event);
    frame.dataset.move = control(pointed) ? pointed : "";
  });
  frame.addEventListener("click", (event) => {
    // A click that shuts a tray does nothing else. Nor does the second of a double click on a
    // thing, which would land on whatever the first has brought up.
    if (room.querySelector("details[open]") || (event.detail > 1 && wasOnHotspot)) {
      event.preventDefault();
      return;
    }
    wasOnHotspot = event.target instanceof Element && Boolean(event.target.closest(".hotspot"));
    if (!wasOnHotspot) journey.point(event, moveAt(frame, event));
  });
}

/** @param {Journey} journey */
function watchKeys(journey) {
  addEventListener("keydown", (event) => {
    if (scrollsStory(event)) return;
    const pressed = KEYS.get(event.key);
    const tray = room.querySelector("details[open]");
    if (event.key === "Escape" && tray) {
      tray.querySelector("summary")?.click();
    } else if (room.dataset.kind === "closeup" && ["Escape", "ArrowDown"].includes(event.key)) {
      if (!event.repeat) journey.act("back");
    } else if (pressed && isForRoom(event)) {
      event.preventDefault();
      // A held key would queue moves faster than they are made, and spin on after its release.
      if (!(event.repeat && room.hasAttribute("data-busy"))) journey.act(pressed);
    }
  });
}

/**
 * Whether an arrow is needed for reading the rest of a close-up's or an ending's text.
 * @param {KeyboardEvent} event
 */
function scrollsStory({ key, target }) {
  const story = element(".story");
  if (target !== story || room.dataset.kind === "view") return false;
  const unread = story.scrollHeight - story.clientHeight - story.scrollTop;
  return key === "ArrowUp" || (key === "ArrowDown" && unread > UNREAD_PX);
}

/**
 * @param {HTMLElement} frame
 * @param {MouseEvent} event
 */
function moveAt(frame, event) {
  const box = frame.getBoundingClientRect();
  const x = (event.clientX - box.left) / box.width;
  const y = (event.clientY - box.top) / box.height;
  const side = x < SIDE ? "left" : x > 1 - SIDE ? "right" : "";
  // Where there is no turning, as in a close-up, any edge leads out.
  if (side) return control(side) || room.hasAttribute("data-busy") ? side : "back";
  return y > 1 - FOOT ? "back" : "forward";
}

/**
 * @param {HTMLElement} frame
 * @param {Journey} journey
 */
function watchSwipes(frame, journey) {
  /** @type {PointerEvent | undefined} */
  let start;
  frame.addEventListener("pointerdown", (event) => {
    // A second finger is a pinch, to zoom.
    start = event.pointerType === "touch" && event.isPrimary ? event : undefined;
  });
  frame.addEventListener("pointerup", (event) => {
    if (event.pointerId !== start?.pointerId) return;
    const dx = event.clientX - start.clientX;
    const dy = event.clientY - start.clientY;
    if (Math.max(Math.abs(dx), Math.abs(dy)) < SWIPE_PX) return;
    // The finger drags the room, so a swipe to the left shows what is on the right.
    if (Math.abs(dx) > Math.abs(dy)) journey.act(dx < 0 ? "right" : "left");
    else journey.act(dy < 0 ? "forward" : "back");
  });
}
