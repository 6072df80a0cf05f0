import assert from "node:assert/strict";
import { test } from "node:test";
import { loadRules } from "../../../app/static/js/engine/run.js";
import { PLAYERS, playOut, SKILLS, SPRAYER } from "../../../benchmarks/games/players.js";
import { range } from "./support.js";

const GAMES_EACH = 15;

/** The medians of a player's games. */
async function typical(game, skill) {
  const rules = await loadRules(game, 1);
  const ends = range(GAMES_EACH).map(
    (seed) => playOut(rules, seed, PLAYERS[game](skill, seed)).state,
  );
  const median = (key) => ends.map((end) => end[key]).sort((a, b) => a - b)[GAMES_EACH >> 1];
  return { score: median("score"), seconds: median("tick") / 60, wave: median("wave") };
}

async function ranked(game) {
  const [beginner, middling, expert] = await Promise.all(
    Object.values(SKILLS).map((skill) => typical(game, skill)),
  );
  assert.ok(beginner.score < middling.score && middling.score < expert.score);
  return { beginner, middling };
}

test("in Defend skill ranks in order, a middling player lasts 1 to 2 minutes, and spraying loses", async () => {
  const { beginner, middling } = await ranked("defend");
  assert.ok(middling.seconds >= 60 && middling.seconds <= 120);
  assert.ok((await typical("defend", SPRAYER)).score < beginner.score);
});

test("in Invaders skill ranks in order, and a middling player clears a wave", async () => {
  assert.ok((await ranked("invaders")).middling.wave > 1);
});
