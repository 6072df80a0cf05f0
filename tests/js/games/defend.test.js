import assert from "node:assert/strict";
import { test } from "node:test";
import { FINE } from "../../../app/static/js/defend/rules/v1/figures.js";
import { createGame, replay, step } from "../../../app/static/js/defend/rules/v1/index.js";
import { idle, range } from "./support.js";

const SPOTS = ["30,30", "450,30", "870,30", "870,450", "870,870", "450,870", "30,870", "30,450"];

const place = ({ x, y }) => [x / FINE, y / FINE];
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) / FINE;
const stillBug = (x, y) => ({ x: x * FINE, y: y * FINE, vx: 0, vy: 0, speed: 2 });
const click = (state, x, y) => step(state, [state.tick, x, y]);

function gameWith(...bugs) {
  return Object.assign(createGame(1), { bugs });
}

/** A game in which a wave has just entered, and every earlier bug is gone. */
function atWave(seconds, seed = 1) {
  const state = createGame(seed);
  while (state.tick < seconds * 60) {
    state.bugs = [];
    step(state);
  }
  return state;
}

function headsFor(bug, ship) {
  const turn = Math.atan2(bug.vy, bug.vx) - Math.atan2(ship.y - bug.y, ship.x - bug.x);
  return Math.cos(turn) > 0.9999;
}

test("two ships lie near the centre of an empty field", () => {
  const { ships, bugs, score } = createGame(1);
  assert.deepEqual([ships.length, bugs.length, score], [2, 0, 0]);
  for (const ship of ships) assert.ok(apart(ship, stillBug(450, 450)) < 120);
});

test("a wave enters every 3 s, first at 3 s", () => {
  const state = createGame(1);
  const waves = range(600).flatMap(() => {
    step(state);
    return state.events.some(({ type }) => type === "wave") ? [state.tick] : [];
  });
  assert.deepEqual(waves, [180, 360, 540]);
  assert.equal(state.bugs.length, 3);
});

for (const [seconds, count, speed] of [
  [3, 1, 2],
  [9, 1, 2],
  [12, 2, 6],
  [18, 2, 6],
  [30, 3, 9],
  [120, 11, 33],
]) {
  test(`the wave at ${seconds} s is ${count} at speed ${speed}, with 10 moves a second`, () => {
    const state = atWave(seconds);
    const starts = structuredClone(state.bugs);
    assert.equal(starts.length, count);
    for (let ticks = 1; ticks <= 12; ticks++) {
      step(state);
      state.bugs.forEach((bug, index) => {
        assert.ok(Math.abs(apart(bug, starts[index]) - (speed * ticks) / 6) < 0.02);
      });
    }
  });
}

test("a bug keeps the speed of its wave into the next level", () => {
  const state = atWave(9);
  const [bug] = state.bugs;
  idle(step, state, 200);
  const before = { ...bug };
  idle(step, state, 60);
  assert.equal(Math.round(apart(bug, before)), 20);
});

test("bugs start at the corners and edge midpoints, each about as often", () => {
  const starts = range(800).map((seed) => String(place(atWave(3, seed).bugs[0])));
  assert.deepEqual(new Set(starts), new Set(SPOTS));
  for (const spot of SPOTS) assert.ok(starts.filter((start) => start === spot).length > 70);
});

test("the bugs of a wave are set apart, inside the field, where the warning said", () => {
  for (const seed of range(30)) {
    const state = atWave(177, seed);
    const warned = state.coming.map(place);
    state.bugs = [];
    idle(step, state, 180);
    assert.deepEqual(state.bugs.map(place), warned);
    for (const [x, y] of warned) {
      const near = warned.filter(([u, v]) => Math.abs(u - x) <= 60 && Math.abs(v - y) <= 60);
      assert.equal(near.length, 1);
      assert.ok(Math.min(x, y) >= 30 && Math.max(x, y) <= 870);
    }
  }
});

test("a bug heads for the nearest ship", () => {
  const { bugs, ships } = atWave(180);
  for (const bug of bugs) {
    assert.ok(headsFor(bug, ships.toSorted((a, b) => apart(bug, a) - apart(bug, b))[0]));
  }
});

test("when a ship sinks, the bugs turn to the one still afloat", () => {
  const state = atWave(180);
  state.bugs.push(stillBug(...place(state.ships[0])));
  step(state);
  assert.equal(state.ships.length, 1);
  assert.ok(state.bugs.every((bug) => headsFor(bug, state.ships[0])));
});

for (const [x, y, hits] of [
  [100, 100, true],
  [70, 70, true],
  [130, 130, true],
  [69, 100, false],
  [131, 100, false],
  [100, 69, false],
  [100, 131, false],
]) {
  test(`a click at ${x}, ${y} ${hits ? "removes" : "misses"} a bug at 100, 100`, () => {
    const state = gameWith(stillBug(100, 100));
    click(state, x, y);
    assert.deepEqual([state.bugs.length, state.score], hits ? [0, 10] : [1, 0]);
  });
}

test("where bugs overlap, a click removes only the topmost", () => {
  const state = gameWith(stillBug(100, 100), stillBug(120, 100));
  click(state, 100, 100);
  assert.deepEqual(state.bugs.map(place), [[100, 100]]);
});

test("every four hits in a row raise the multiplier, up to 5, and a miss resets it", () => {
  const state = gameWith(...range(30).map(() => stillBug(100, 100)));
  const points = (x) => {
    const before = state.score;
    click(state, x, 100);
    return state.score - before;
  };
  const expected = [10, 20, 30, 40, 50, 50].flatMap((each) => [each, each, each, each]);
  assert.deepEqual(Array(24).fill(100).map(points), expected);
  assert.deepEqual([800, 100].map(points), [0, 10]);
});

for (const [dx, dy, sinks] of [
  [-105, 0, true],
  [-106, 0, false],
  [0, -75, true],
  [0, -76, false],
  [-105, -75, true],
]) {
  test(`a bug ${dx}, ${dy} from a ship ${sinks ? "sinks it and goes too" : "is clear"}`, () => {
    const [x, y] = place(createGame(1).ships[0]);
    const state = gameWith(stillBug(x + dx, y + dy));
    step(state);
    assert.deepEqual([state.ships.length, state.bugs.length], sinks ? [1, 0] : [2, 1]);
    assert.equal(state.over, false);
  });
}

test("with both ships gone the game is lost, and the other bugs stop where they are", () => {
  const state = createGame(1);
  while (state.ships.length > 0) step(state);
  const end = structuredClone(state);
  click(state, ...place(state.bugs[0]).map(Math.round));
  idle(step, state, 300);
  assert.equal(state.over, true);
  assert.deepEqual(state, end);
});

test("the rules end a game at 60 minutes", () => {
  const state = Object.assign(createGame(1), { tick: 215_998 });
  step(state);
  assert.equal(state.over, false);
  step(state);
  assert.deepEqual([state.over, state.tick], [true, 216_000]);
});

test("a log may click on the field's very edges, and in the last tick", () => {
  const { ticks } = replay(1, []);
  const log = [0, ticks - 1].map((tick) => [tick, 0, 900]);
  assert.deepEqual(replay(1, log), { score: 0, ticks });
  assert.throws(() => replay(1, [[ticks, 0, 0]]), /after the game's end/);
});

for (const [log, message] of [
  ["{}", /must be a list/],
  ["[7]", /input 0 must be \[tick, x, y\]/],
  ["[[1, 2]]", /input 0 must be \[tick, x, y\]/],
  ["[[1, 901, 0]]", /x must be a whole number from 0 to 900/],
  ["[[1, 0, -1]]", /y must be/],
  ["[[1, 0.5, 0]]", /x must be/],
  ['[["1", 0, 0]]', /tick must be/],
  ["[[216000, 0, 0]]", /tick must be a whole number from 0 to 215999/],
  ["[[5, 0, 0], [5, 0, 0]]", /input 1 must have a later tick/],
]) {
  test(`the log ${log} is refused`, () => {
    assert.throws(() => replay(1, JSON.parse(log)), { name: "RangeError", message });
  });
}
