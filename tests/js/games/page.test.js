import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { drawGhost } from "../../../app/static/js/defend/ghost.js";
import { Controller } from "../../../app/static/js/engine/input/controller.js";
import { gamepadPoller } from "../../../app/static/js/engine/input/gamepad.js";
import { loadRules, Playback } from "../../../app/static/js/engine/run.js";
import { STATES } from "../../../app/static/js/engine/states.js";
import { range } from "./support.js";

const SCRIPTS = new URL("../../../app/static/js/", import.meta.url);

/** The games' scripts, other than their rules, whose code matches. */
function scriptsMatching(pattern) {
  return readdirSync(SCRIPTS, { recursive: true })
    .filter((path) => /^(engine|defend|invaders|replay)\b(?!.rules).*\.js$/.test(path))
    .filter((path) => pattern.test(readFileSync(new URL(path, SCRIPTS), "utf8")))
    .map((path) => path.replaceAll("\\", "/"))
    .sort();
}

test("every state of the page can be reached from every other", () => {
  for (const start of Object.keys(STATES)) {
    const reached = new Set([start]);
    for (const state of reached)
      for (const next of Object.values(STATES[state].on)) reached.add(next);
    assert.deepEqual([...reached].sort(), Object.keys(STATES).sort());
  }
});

test("no single event abandons a game in play", () => {
  assert.deepEqual(new Set(Object.values(STATES.playing.on)), new Set(["paused", "ending"]));
});

test("no view, sound or control imports one version of a game's rules", () => {
  const importers = scriptsMatching(/^import [^;]* from "\.\/rules\/v\d/m);
  assert.deepEqual(
    importers.filter((path) => !path.startsWith("engine/")),
    [],
  );
});

test("only server.js talks to the server, apart from fetching pictures", () => {
  assert.deepEqual(scriptsMatching(/(?<!#)\bfetch\(|request\.js/), [
    "engine/art.js",
    "engine/fetch-json.js",
    "engine/scores/request.js",
    "engine/scores/server.js",
  ]);
});

test("an axis of a non-standard gamepad counts only once it has rested in the middle", () => {
  const pad = { index: 0, id: "pedals", mapping: "", buttons: [], axes: [] };
  Object.defineProperty(globalThis, "navigator", { value: { getGamepads: () => [pad] } });
  const controller = new Controller();
  const poll = gamepadPoller(controller, { playing: () => true, command() {} });
  const hold = (axes, polls) => {
    pad.axes = axes;
    for (const _ of range(polls)) poll();
    return controller.stick;
  };
  assert.deepEqual(hold([-1, 0], 60), { x: 0, y: 0 });
  hold([0, 0], 2);
  assert.deepEqual(hold([-1, 1], 60), { x: 0, y: 1 });
});

test("Defend's ghost shows each click faintly, from its moment until it has faded", async () => {
  const ghost = new Playback(await loadRules("defend", 1), 587, [[10, 200, 700]]);
  const marksAt = (tick) => {
    const marks = new Set();
    const ignore = () => {};
    const context = { setLineDash: ignore, beginPath: ignore, stroke: ignore, fill: ignore };
    context.arc = (x, y) => marks.add(`${x},${y} ${context.globalAlpha < 0.7 ? "faint" : "solid"}`);
    while (ghost.state.tick < tick) ghost.advance();
    drawGhost({ field: { context }, state: { tick } }, ghost);
    return [...marks];
  };
  assert.deepEqual([10, 11, 60].map(marksAt), [[], ["200,700 faint"], []]);
});
