// Using an item: pick it and then choose its target, or drag it there.

import { _ } from "../language.js";
import { tagged, withNamesMarked } from "../untranslated.js";
import { findElement, openTray, room, shutTray, targetOf } from "./page.js";

/** @import { ActionQueue } from "./actions.js" */

const DRAG_PX = 8;

/** @type {ItemHand | undefined} */
let hand;

/** @param {ActionQueue} actions */
export function enhanceItems(actions) {
  hand ??= new ItemHand(actions);
  hand.show();
}

/**
 * The inventory's button for an item, if it can be used here.
 * @param {string} name
 * @returns {HTMLElement | null}
 */
function itemButton(name) {
  return room.querySelector(`.item[data-target][data-name="${CSS.escape(name)}"]`);
}

class ItemHand {
  #actions;
  #held = "";
  /** A picture of the held item, which follows the pointer. */
  #ghost = Object.assign(document.createElement("div"), { className: "ghost", hidden: true });
  /** @type {{name: string, start: PointerEvent, hasMoved: boolean} | undefined} */
  #drag;
  #ignoresClick = false;

  /** @param {ActionQueue} actions */
  constructor(actions) {
    this.#actions = actions;
    this.#ghost.setAttribute("aria-hidden", "true");
    room.append(this.#ghost);
    room.addEventListener("click", (event) => this.#click(event), true);
    room.addEventListener("pointerdown", (event) => this.#press(event));
    addEventListener("pointermove", (event) => this.#follow(event));
    addEventListener("pointerup", (event) => this.#release(event));
    addEventListener("pointercancel", () => this.#cancelDrag());
    document.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !this.#held || openTray()) return;
      event.preventDefault();
      this.#putAway();
    });
  }

  /** Make the page show what is held. An item stays in hand while the player walks. */
  show() {
    const button = itemButton(this.#held);
    if (!button) this.#held = "";
    room.dataset.held = this.#held;
    for (const item of room.querySelectorAll(".item"))
      item.classList.toggle("held", item === button);

    findElement(".holding").hidden = !button;
    const item = button && tagged(button, "title");
    const words = item ? _("In your hand: %(item)s. Choose what to use it on.", { item }) : "";
    findElement(".holding p").replaceChildren(...withNamesMarked(words));
    this.#ghost.replaceChildren(...(button?.cloneNode(true).childNodes ?? []));
    if (!button) this.#ghost.hidden = true;
  }

  /** @param {string} name */
  #hold(name) {
    this.#held = name;
    shutTray();
    this.show();
  }

  #putAway() {
    if (findElement(".holding").contains(document.activeElement)) itemButton(this.#held)?.focus();
    this.#hold("");
  }

  /**
   * An item stays in hand if its target only leads closer to where it is used.
   * @param {string} name
   * @param {HTMLElement} target
   */
  #use(name, target) {
    const action = target.dataset.target ?? "";
    if (target !== itemButton(name))
      this.#actions.submit(new URLSearchParams({ action, item: name }));
    if (JSON.parse(target.dataset.carries ?? "[]").includes(name)) this.#hold(name);
    else this.#putAway();
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const picked = targetOf(event, "[data-picks]")?.dataset.picks;
    const target = targetOf(event, "[data-target]");
    // An item whose card is open is as good as held, except that another item opens its own card.
    const opened = target?.matches(".item") ? null : openTray()?.querySelector(".item");
    const name = this.#held || opened?.getAttribute("data-name");

    if (this.#ignoresClick && event.detail) this.#ignoresClick = false;
    else if (picked) this.#pick(picked, !event.detail);
    else if (name && target) this.#use(name, target);
    else if (this.#held && targetOf(event, ".holding a")) this.#putAway();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /**
   * @param {string} name
   * @param {boolean} byKeyboard
   */
  #pick(name, byKeyboard) {
    this.#hold(name);
    const first = room.querySelector("button[data-target]");
    if (byKeyboard && first instanceof HTMLElement) first.focus();
  }

  /** @param {PointerEvent} start */
  #press(start) {
    const name = targetOf(start, ".item[data-target]")?.dataset.name;
    this.#ignoresClick = false;
    this.#drag = name && start.button === 0 ? { name, start, hasMoved: false } : undefined;
  }

  /** @param {PointerEvent} event */
  #follow({ clientX: x, clientY: y, pointerType }) {
    const drag = this.#drag;
    if (drag && !drag.hasMoved && Math.hypot(x - drag.start.x, y - drag.start.y) > DRAG_PX) {
      drag.hasMoved = true;
      // The layout must not shift under a drag, so the message about the held item stays hidden.
      this.#hold(drag.name);
      findElement(".holding").hidden = true;
    }
    this.#ghost.hidden = !this.#held || (pointerType === "touch" && !drag?.hasMoved);
    this.#ghost.style.translate = `${x}px ${y}px`;
  }

  /** @param {PointerEvent} event */
  #release({ clientX, clientY }) {
    if (this.#drag?.hasMoved) {
      const target = document.elementFromPoint(clientX, clientY)?.closest("[data-target]");
      if (target instanceof HTMLElement) this.#use(this.#drag.name, target);
      else this.#putAway();
      this.#ignoresClick = true;
    }
    this.#drag = undefined;
  }

  #cancelDrag() {
    if (this.#drag?.hasMoved) this.#putAway();
    this.#drag = undefined;
  }
}
