// The top ten, on the game-over screen.

import { byId, createElement, root, setText } from "../dom.js";
import { request } from "./api.js";

/** @typedef {{id: number, rank: number, name: string, score: number}} Row */

const PLACES = 10;

export class Board {
  #requests = 0;

  /** @param {string} game */
  constructor(game) {
    this.game = game;
  }

  /**
   * @param {number} rules The version, since each has its own board.
   * @param {{id?: number, name?: string | null, unsaved?: number}} player Whose row to mark, or a score to place.
   */
  async show(rules, { id, name, unsaved }) {
    const turn = ++this.#requests;
    const answer = await request(`scores?game=${this.game}&rules=${rules}`).catch(() => null);
    if (turn !== this.#requests) return;
    /** @type {Row[]} */
    const rows = answer?.scores?.slice(0, PLACES) ?? [];
    const lines = rows.map((row) => line(row, row.id === id || row.name === name));
    byId("board").replaceChildren(...lines);
    const best = rows.find((row) => row.name === name);
    const outdone = best && (id ? best.id !== id : best.score >= (unsaved ?? 0));
    const remark = outdone ? "The board shows each name’s best." : note(rows, unsaved);
    setText("board-note", answer ? remark : "The board cannot be reached just now.");
  }
}

/**
 * @param {Row} row
 * @param {boolean} own
 */
function line({ id, rank, name, score }, own) {
  const link = createElement(
    "a",
    { href: `${root()}/replay/${id}`, title: "Watch the replay" },
    createElement("span", {}, String(rank)),
    createElement("bdi", {}, name),
    createElement("span", {}, String(score)),
  );
  return createElement("li", { ariaCurrent: own ? "true" : null }, link);
}

/**
 * @param {Row[]} rows
 * @param {number} [unsaved]
 */
function note(rows, unsaved) {
  if (!unsaved) return rows.length === 0 ? "No scores yet." : "";
  const rank = rows.filter(({ score }) => score >= unsaved).length + 1;
  return rank <= PLACES
    ? `Once saved, this game would rank ${rank}.`
    : `${rows[PLACES - 1].score - unsaved + 1} more points would make the top ten.`;
}
