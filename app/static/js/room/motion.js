// Layers that slide and turn when the state changes, and follow the finger on their hotspots.

import { watchDrags } from "../puzzles/drag.js";
import { Mover, trackOf } from "./mover.js";
import { frame, room, targetOf } from "./page.js";

/** @import { ActionQueue } from "./actions.js" */

/** How much of the way to the next position a layer must be let go at, to go on by itself. */
const FAR_ENOUGH = 0.3;

/** @type {Map<string, Mover>} */
const movers = new Map();
/** @type {Mover | undefined} */
let inHand;
let isWatching = false;

/** @param {ActionQueue} actions */
export function watchMotion(actions) {
  if (isWatching) return;
  isWatching = true;
  // These run before the browser paints, so a new picture never shows a layer ahead of its way.
  const observer = new MutationObserver(followPage);
  observer.observe(frame, { childList: true, subtree: true, attributeFilter: ["class"] });
  observer.observe(room, { attributeFilter: ["data-busy"] });
  followPage();
  watchDrags(frame, (press) => drag(press, actions), canDrag);
}

function followPage() {
  const shown = frame.querySelectorAll(".scenery:not(.leaving) > [data-moves]");
  const names = new Set([...shown].map((layer) => String(layer.getAttribute("data-moves"))));
  const isSettled = !room.hasAttribute("data-busy") && !frame.matches(".loading");
  for (const name of movers.keys()) if (!names.has(name)) movers.delete(name);
  for (const name of names) {
    const mover = movers.get(name) ?? new Mover(name);
    movers.set(name, mover);
    // Once let go, it waits for the answers to the actions that its drag has taken.
    if (isSettled && mover !== inHand) mover.isHeld = false;
    mover.follow();
  }
}

/**
 * For each mover that can be held by a hotspot, the position that it takes it to from each
 * position. The list is empty if it takes it nowhere.
 * @param {Element | null} hotspot
 * @returns {Record<string, number[]>}
 */
function dragsOf(hotspot) {
  return JSON.parse(hotspot?.getAttribute("data-drags") ?? "{}");
}

/** @param {string} name A mover's. */
function isFree(name) {
  return [...frame.querySelectorAll("[data-drags]")].some((each) => dragsOf(each)[name]?.length);
}

/**
 * The layer to move: the topmost one under the pointer, or else any that the hotspot holds.
 * @param {PointerEvent} press
 */
function grabbed(press) {
  const names = Object.keys(dragsOf(targetOf(press, "[data-drags]"))).filter(isFree);
  const grips = names.flatMap((name) => {
    const mover = movers.get(name);
    return (mover?.layers ?? []).map((layer) => {
      const track = trackOf(layer);
      const point = track.onLayer(pointIn(press), Number(mover?.position));
      return { mover: /** @type {Mover} */ (mover), track, point };
    });
  });
  const under = grips.filter(({ point }) => [point.x, point.y].every((it) => it >= 0 && it <= 1));
  return under.at(-1) ?? grips[0];
}

/** @param {PointerEvent} press */
function canDrag(press) {
  return !room.dataset.held && Boolean(grabbed(press));
}

/** @param {PointerEvent} event */
function pointIn({ clientX, clientY }) {
  const { x, y } = frame.getBoundingClientRect();
  return new DOMPoint(clientX - x, clientY - y);
}

/**
 * @param {PointerEvent} press
 * @param {ActionQueue} actions
 */
function drag(press, actions) {
  const grip = grabbed(press);
  if (!grip) return { move() {}, end() {} };
  const { mover, track, point } = grip;
  const pressed = targetOf(press, "[data-drags]")?.getAttribute("value");
  /** The last position that an action has been taken for. */
  let notch = mover.isHeld ? Math.round(mover.position) : mover.confirmed;
  inHand = mover;
  mover.isHeld = true;
  frame.classList.add("dragging");

  /**
   * The action on offer that goes the least way from the notch in a direction, and where to.
   * @param {number} direction
   */
  function wayOn(direction) {
    const count = track.steps + 1;
    const from = ((notch % count) + count) % count;
    const ways = [...frame.querySelectorAll("[data-drags]")].flatMap((hotspot) => {
      const steps = (dragsOf(hotspot)[mover.name]?.[from] ?? from) - from;
      const action = String(hotspot.getAttribute("value"));
      // Where two do the same, the one that was pressed is meant.
      const cost = Math.abs(steps) + (action === pressed ? 0 : 0.5);
      return Math.sign(steps) === direction ? [{ action, to: notch + steps, cost }] : [];
    });
    return ways.sort((one, other) => one.cost - other.cost).at(0);
  }

  /** @param {{action: string, to: number}} way */
  function take({ action, to }) {
    notch = to;
    actions.submit(new URLSearchParams({ action }));
  }

  return {
    move(/** @type {PointerEvent} */ event) {
      if (!mover.layers.length) return;
      // One quick sweep may pass several notches.
      for (let passed = 0; passed <= track.steps; passed += 1) {
        const ways = [wayOn(-1), wayOn(1)];
        const bounds = ways.map((way) => way?.to ?? notch);
        mover.putAt(track.nearest(point, pointIn(event), mover.position, bounds));
        const reached = ways.find((way) => way?.to === mover.position);
        if (!reached) break;
        take(reached);
      }
    },
    end(/** @type {PointerEvent} */ { type }) {
      const moved = mover.position - notch;
      const way = type === "pointerup" && mover.layers.length && wayOn(Math.sign(moved) || 1);
      if (way && moved / (way.to - notch) > FAR_ENOUGH) take(way);
      mover.glideTo(notch);
      inHand = undefined;
      frame.classList.remove("dragging");
    },
  };
}
