// Every page loads this, so that a double click, a double tap or a doubled Enter acts once.
// The second press is dropped before any other script sees it, whatever it lands on by then.
//
// `data-rapid` marks an element whose controls are meant to be pressed in quick succession, and
// `data-rapid="false"` exempts a part of it. Two presses both count only if both are rapid.

const DOUBLE_MS = 500;
const DOUBLE_PX = 24;
const CONTROLS = "a[href], button, summary, label, [type=checkbox], [type=submit]";
// A second press in one of these types a space or selects a word, even inside a label.
const TEXT_FIELDS = ":read-write, [readonly]";

/** @typedef {"single" | "rapid" | "none"} Kind */

/**
 * @param {EventTarget | null} target
 * @returns {Kind}
 */
function kindOf(target) {
  if (!(target instanceof Element)) return "none";
  const marked = target.closest("[data-rapid]");
  if (marked && marked.getAttribute("data-rapid") !== "false") return "rapid";
  return target.closest(CONTROLS) && !target.matches(TEXT_FIELDS) ? "single" : "none";
}

/**
 * @param {Kind} first
 * @param {Kind} second
 */
function mustNotFollow(first, second) {
  return first === "single" || (first === "rapid" && second === "single");
}

/** @param {EventTarget | null} target */
function isUsable(target) {
  return (
    target instanceof Element && target.getClientRects().length && !target.matches(":disabled")
  );
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function watchPointer() {
  // The first click of a double click may have been on the link that led to this page.
  let last = { kind: /** @type {Kind} */ ("single"), time: -Infinity, x: 0, y: 0 };
  let isSuspect = false;
  let isMouse = false;
  let isDropped = false;

  /** @param {PointerEvent} event */
  function onPointerDown(event) {
    const { timeStamp: time, clientX: x, clientY: y } = event;
    const kind = kindOf(event.target);
    const isClose = time - last.time < DOUBLE_MS && Math.hypot(x - last.x, y - last.y) < DOUBLE_PX;
    isSuspect = mustNotFollow(last.kind, kind);
    isMouse = event.pointerType === "mouse";
    isDropped = isSuspect && isClose;
    if (isDropped) event.stopImmediatePropagation();
    else last = { kind, time, x, y };
  }

  /** @param {MouseEvent} event */
  function onMouseEvent(event) {
    // A mouse's own events count its clicks, at the speed that its user has chosen.
    if (isMouse) isDropped = isSuspect && event.detail > 1;
    // A click made by a key or a script has no count.
    if (isDropped && event.detail > 0) drop(event);
  }

  /** @param {PointerEvent} event */
  function onPointerUp({ clientX: x, clientY: y }) {
    // A press that became a drag is not the first half of a double click.
    if (Math.hypot(x - last.x, y - last.y) >= DOUBLE_PX) last.kind = "none";
  }

  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("pointerup", onPointerUp, true);
  for (const type of /** @type {const} */ (["mousedown", "click", "dblclick"])) {
    addEventListener(type, onMouseEvent, true);
  }
}

function watchKeys() {
  let last = { key: "", kind: /** @type {Kind} */ ("none"), time: -Infinity };
  // A page moves the focus when the pressed control goes away. If the control that the focus left
  // is still there, the player moved it, as a screen reader or a switch does with no key event.
  /** @type {EventTarget | null} */
  let leftBehind = null;

  /** @param {KeyboardEvent} event */
  function kindOfKey({ key, target, isComposing }) {
    if (isComposing || target instanceof HTMLTextAreaElement) return "none";
    const kind = kindOf(target);
    // Enter also sends a form from its field, and starts a game from anywhere on its page.
    if (key === "Enter") return kind === "rapid" ? kind : "single";
    return key === " " ? kind : "none";
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const { key, timeStamp: time, repeat } = event;
    const kind = kindOfKey(event);
    const isClose = key === last.key && (repeat || time - last.time < DOUBLE_MS);
    if (isClose && mustNotFollow(last.kind, kind) && !isUsable(leftBehind)) return drop(event);
    last = { key, kind, time };
    leftBehind = null;
  }

  addEventListener("keydown", onKeyDown, true);
  addEventListener("focusin", ({ relatedTarget }) => {
    leftBehind = relatedTarget;
  });
  addEventListener("pointerdown", () => Object.assign(last, { key: "" }), true);
}

watchPointer();
watchKeys();
