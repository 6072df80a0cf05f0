import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Effects } from "../../../app/static/js/engine/effects.js";
import { Controller } from "../../../app/static/js/engine/input/controller.js";
import { startLoop } from "../../../app/static/js/engine/loop.js";
import { loadRules, Run } from "../../../app/static/js/engine/run.js";
import { Controls } from "../../../app/static/js/invaders/controls.js";
import * as figures from "../../../app/static/js/invaders/rules/v1/figures.js";
import { Tape } from "../../../app/static/js/replay/tape.js";
import { range } from "./support.js";

const ROOT = new URL("../../../", import.meta.url);

/** The ticks of each frame, when the screen refreshes at these times. */
function ticksAt(milliseconds) {
  const frames = [];
  let refresh;
  globalThis.requestAnimationFrame = (callback) => {
    refresh = callback;
  };
  startLoop((ticks) => frames.push(ticks));
  for (const now of milliseconds) refresh(now);
  return frames;
}

for (const hertz of [30, 60, 144, 360]) {
  test(`ten seconds at ${hertz} Hz are 600 ticks`, () => {
    const frames = ticksAt(range(10 * hertz + 1).map((frame) => 5000 + (1000 * frame) / hertz));
    assert.equal(
      frames.reduce((sum, ticks) => sum + ticks),
      600,
    );
  });
}

test("a 60 Hz screen that jitters still gets one tick in every frame", () => {
  const frames = ticksAt(range(600).map((frame) => (1000 * frame) / 60 + (frame % 3) - 1));
  assert.deepEqual(new Set(frames.slice(1)), new Set([1]));
});

test("a long stall is not made up for", () => {
  assert.deepEqual(ticksAt([0, 60_000]), [0, 15]);
});

test("a tap between two ticks counts, once", () => {
  const controller = new Controller();
  controller.press("Space", "fire");
  controller.release("Space");
  assert.deepEqual([controller.read().fire, controller.read().fire], [true, false]);
});

test("a button stays down while any of its keys is", () => {
  const controller = new Controller();
  controller.press("KeyA", "left");
  controller.press("ArrowLeft", "left");
  controller.read();
  controller.release("KeyA");
  assert.equal(controller.read().x, -1);
});

test("an hour of Invaders fits in a 1 MiB request, however fast the buttons change", () => {
  Object.assign(globalThis, { addEventListener() {}, document: { querySelectorAll: () => [] } });
  const controller = new Controller();
  const controls = new Controls({ canvas: new EventTarget() }, controller);
  const endless = {
    figures,
    createGame: () => ({ tick: 0, buttons: 0, defender: { x: 0 } }),
    step: (state, input) =>
      Object.assign(state, { tick: state.tick + 1, buttons: input?.[1] ?? state.buttons }),
  };
  const run = new Run(endless, 0);
  while (run.state.tick < 216_000) {
    controller.stick.x = run.state.buttons === 1 ? 1 : -1;
    run.advance(controls.read(run));
  }
  assert.ok(run.inputs.length > 20 * 60 * 60);
  assert.ok(JSON.stringify(run.inputs).length < 2 ** 20 - 10_000);
});

/** The circles that a burst paints in mid-flight, and how hard the picture shakes. */
function commotion(reducedMotion) {
  const circles = [];
  const ignore = () => {};
  const context = { save: ignore, restore: ignore, beginPath: ignore, fill: ignore };
  context.arc = (x, y) => circles.push(Math.hypot(x, y));
  const effects = new Effects({ context, tick: ignore }, { matches: reducedMotion });
  effects.burst({ x: 0, y: 0 }, "red", { count: 20 });
  effects.shake(10);
  for (const _ of range(10)) effects.tick();
  effects.draw();
  return { effects, count: circles.length, reach: Math.max(...circles), jolt: effects.jolt() };
}

test("effects calm down for those who ask for less motion", () => {
  const [lively, calm] = [commotion(false), commotion(true)];
  assert.ok(calm.count < lively.count / 2 && calm.reach < lively.reach / 2);
  assert.deepEqual([Boolean(lively.jolt), Boolean(calm.jolt)], [true, false]);
});

test("effects are short, and then gone", () => {
  const { effects } = commotion(false);
  for (const _ of range(30)) effects.tick();
  assert.deepEqual([effects.live, effects.jolt()], [[], 0]);
});

test("a tape wound to any tick, in any order, is the game as it was played", async () => {
  const file = new URL("tests/replays/invaders-v1-landing.json", ROOT);
  const { seed, inputs, ticks } = JSON.parse(readFileSync(file, "utf8"));
  const rules = await loadRules("invaders", 1);
  const tape = new Tape(rules, seed, inputs);
  assert.equal(tape.length, ticks);
  for (const tick of [ticks, 0, 2400, 1199, 1200, 1201, 2400, ticks + 300, -300]) {
    const run = new Run(rules, seed);
    while (run.state.tick < Math.min(tick, ticks)) {
      run.advance(inputs.find(([at]) => at === run.state.tick)?.slice(1));
    }
    tape.seek(tick);
    assert.deepEqual(tape.state, run.state);
  }
});

test("rules use nothing that differs between engines, and import nothing that may change", () => {
  const scripts = new URL("app/static/js/", ROOT);
  const files = readdirSync(scripts, { recursive: true }).filter((path) =>
    /rules.v\d+.+\.js$/.test(path),
  );
  assert.ok(files.length > 10);
  for (const path of files) {
    const source = readFileSync(new URL(path, scripts), "utf8");
    assert.doesNotMatch(source, /Math\.(?!abs|ceil|floor|imul|max|min|round|sqrt)|\w \*\* /, path);
    assert.doesNotMatch(source, /\b(Date|performance|document|window)\b/, path);
    assert.doesNotMatch(source, /from "(?!\.\/\w+\.js|(\.\.\/){3}engine\/rules\/v\d+\/)/, path);
  }
});
