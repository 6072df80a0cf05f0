// Cuts a scene's page to fit one player's game. This follows app/room/page.py.

import { asClock } from "../../room/clock.js";
import { atlasHtml, endCardHtml, notebookHtml } from "./cards.js";
import { drawIndex, withCodes } from "./draws.js";
import { asHtml, assemble } from "./parts.js";
import { secondsTaken } from "./saves.js";
import { NOTEBOOK_REPLIES } from "./shortcuts.js";
import { knownSights } from "./sights.js";
import { apply, holds } from "./step.js";
import { HELP_SLOT, Teaching } from "./teaching.js";
import { sceneOf } from "./world.js";

/** @import { Pack, Scenery, WorldData } from "./data.js" */
/** @import { Game } from "./saves.js" */
/** @import { Row, State } from "./world.js" */

const NEXT_STEP = 2;
/** A name between two of app/world/untranslated.py's tags. */
const TAGGED = /\u{e0001}(.*?)\u{e0001}/gsu;

/**
 * @param {WorldData} data
 * @param {Game} game
 * @param {number} now
 * @param {string} [slot] The name of a slot's template, to be said in place of the last reply.
 */
export async function pageOf(data, { state, progress }, now, slot, showsMap = false) {
  const { common, world } = data;
  const scene = sceneOf(state);
  const [ofScene, ofView, puzzles, notebook, atlas] = await Promise.all([
    data.packOf(scene),
    data.packOf(state.view),
    data.puzzles(),
    notebookHtml(data, progress.notebook),
    showsMap ? atlasHtml(data, { state, progress }) : "",
  ]);
  const teaching = new Teaching(world, { state, progress }, now, puzzles, (name, gaps = {}) =>
    assemble(common.slots[name], common.lines, state, (gap) => String(gaps[gap])),
  );
  const replyHtml = slot
    ? fillGaps(data, slot, state)
    : await replyOf(data, { state, progress }, teaching);
  const taken = secondsTaken(progress, now);

  /** @type {(slot: string) => string} */
  const fill = (slot) => {
    switch (slot) {
      case "inventory": {
        const parts = world.endings.includes(scene) ? common.inventoryAtEnding : common.inventory;
        return assemble(parts, common.lines, state, fill);
      }
      case "next":
        return world
          .rowsIn(scene)
          .map((row) => preview(data, state, row, [ofScene, ofView]))
          .join("");
      case "reply":
        return replyHtml;
      case "cutscene-due":
        return progress.watched.includes(scene) ? "" : "data-due open";
      case "countdown": {
        const seconds = Math.max(0, common.countdownSeconds - taken);
        const name = progress.started && !progress.ended ? "running" : "stopped";
        return fillGaps(data, seconds ? name : `${name}Out`, state, {
          seconds,
          clock: asClock(seconds),
        });
      }
      case "end-card":
        return endCardHtml(world, ofScene, { state, progress }, now);
      case "map": {
        const known = { ...state, flags: knownSights(world, progress.seen, state) };
        return assemble(ofView.scenes[state.view].fragments.map, ofView.lines, known, fill);
      }
      case "atlas":
        return atlas;
      case "notebook":
        return notebook;
      case "notebook-is-open":
        return NOTEBOOK_REPLIES.includes(progress.reply) ? " checked" : "";
      case "refused-note":
      case "address":
        return "";
      case "progress":
        return teaching.progress();
      case "results":
        return teaching.results();
      default:
        if (slot.startsWith(HELP_SLOT)) return teaching.help(slot.slice(HELP_SLOT.length));
        return assemble(ofView.scenes[state.view].fragments[slot], ofView.lines, state, fill);
    }
  };
  const drawOf = (/** @type {string} */ puzzle) => drawIndex(world, puzzle, progress.seed);
  const html = assemble(ofScene.scenes[scene].fragments.page, ofScene.lines, state, fill, drawOf);
  return withCodes(world, html, progress.seed, asHtml);
}

/**
 * @param {WorldData} data
 * @param {Game} game
 * @param {Teaching} teaching
 */
async function replyOf(data, { state, progress }, teaching) {
  const { replies, deepestHint } = data.common;
  const level = Math.min(progress.hintLevel, deepestHint);
  const isAtEnding = data.world.endings.includes(state.closeup);
  const guide = level > 0 && !isAtEnding && (await data.allRules()).guide;
  if (guide) {
    const hint = guide.hint(state, progress.endings, progress.hasWon);
    const withStep = level === NEXT_STEP ? "nextStep" : "nudgeWithOffer";
    const name = hint.nextStep && deepestHint === NEXT_STEP ? withStep : "nudge";
    const html = withNamesMarked(data, state, fillGaps(data, name, state, hint));
    return html + teaching.hintOffer(hint.puzzle);
  }
  const { reply, saidIn } = progress;
  if (!reply) return teaching.explanation();
  const ofScene = (await data.packOf(saidIn)).scenes[saidIn].replies;
  const said = [ofScene, replies].find((each) => Object.hasOwn(each, reply))?.[reply] ?? "";
  return said + teaching.explanation();
}

/**
 * @param {WorldData} data
 * @param {State} state
 * @param {string} html A hint's.
 */
function withNamesMarked({ common }, state, html) {
  return html.replace(TAGGED, (_, name) =>
    assemble(common.slots.untranslated, common.lines, state, () => name),
  );
}

/**
 * The scenery that a row leads to, where that is no secret.
 * @param {WorldData} data
 * @param {State} state
 * @param {Row} row
 * @param {Pack[]} packs
 */
function preview({ world }, state, row, packs) {
  if (!row.isPreviewed || !holds(row.when, state)) return "";
  const after = apply(world, state, row);
  const { sceneries, lines } = packs[Object.hasOwn(packs[0].sceneries, sceneOf(after)) ? 0 : 1];
  const scenery = sceneries[sceneOf(after)];
  const gainsLayer = scenery.layers.some((when) => holds(when, after) && !holds(when, state));
  const isSame = pictureOf(scenery, after) === pictureOf(packs[0].sceneries[sceneOf(state)], state);
  if (!row.isMove && (gainsLayer || isSame)) return "";
  const html = assemble(scenery.parts, lines, after, () => "");
  return `<template data-action="${asHtml(row.action)}">${html}</template>`;
}

/**
 * @param {Scenery} scenery
 * @param {State} state
 */
function pictureOf({ looks }, state) {
  return looks.find(({ when }) => holds(when, state))?.picture;
}

/**
 * One of the templates of app/export/slots.py, with these values as text in its gaps.
 * @param {WorldData} data
 * @param {string} name
 * @param {State} state
 * @param {Record<string, unknown>} [values]
 */
function fillGaps({ common }, name, state, values = {}) {
  return assemble(common.slots[name], common.lines, state, (gap) => asHtml(String(values[gap])));
}
