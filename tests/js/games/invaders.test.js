// The arcade's figures are in its own pixels, which are three field units each.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createGame, replay, step } from "../../../app/static/js/invaders/rules/v1/index.js";
import { idle, range } from "./support.js";

const PX = 3;
const [LEFT, RIGHT, FIRE] = [1, 2, 4];

const hold = (state, buttons) => step(state, [state.tick, buttons]);
const solidCells = ({ cells }) => cells.filter(Boolean).length;

/** A game in which no bomb is dropped, with only the first `count` invaders. */
function truce(count = 55, seed = 1) {
  const state = Object.assign(createGame(seed), { sinceBomb: -Infinity });
  state.formation.invaders.length = count;
  return state;
}

function shoot(state, { x, y }) {
  state.missile = { x, y: y + 12 };
  step(state);
}

function bombDefender(state) {
  state.bombs.push({ ...state.defender, kind: 1 });
  step(state);
}

/** Let the invaders bomb a defender who cannot be hit. */
function* raid(state, ticks) {
  state.defender.y = 5000;
  for (const _ of range(ticks)) {
    step(state);
    yield state.events.some(({ type }) => type === "bomb") ? state.bombs.at(-1) : undefined;
  }
}

test("the formation is 5 rows of 11", () => {
  const { invaders } = createGame(1).formation;
  const distinct = (key) => new Set(invaders.map((invader) => invader[key])).size;
  assert.deepEqual([invaders.length, distinct("y"), distinct("x")], [55, 5, 11]);
});

test("one invader moves in a tick, by 2 px, so a thin formation is faster", () => {
  for (const count of [55, 11, 1]) {
    const state = truce(count);
    const starts = state.formation.invaders.map(({ x }) => x);
    const moved = () => state.formation.invaders.map(({ x }, index) => x - starts[index]);
    step(state);
    assert.deepEqual(moved().filter(Boolean), [2 * PX]);
    idle(step, state, 54);
    assert.deepEqual(new Set(moved()), new Set([(55 / count) * 2 * PX]));
  }
});

test("at each edge the formation drops 8 px and reverses", () => {
  const state = truce();
  const { invaders } = state.formation;
  const moves = range(36).map(() => {
    const { x, y } = invaders[0];
    idle(step, state, 55);
    assert.ok(invaders.every((invader) => invader.x >= 18 && invader.x <= 672 - 18));
    return String([(invaders[0].x - x) / PX, (invaders[0].y - y) / PX]);
  });
  const changes = moves.filter((move, index) => move !== moves[index - 1]);
  assert.deepEqual(changes, ["2,0", "0,8", "-2,0", "0,8", "2,0"]);
});

test("a kill in mid-step leaves the formation in line", () => {
  const state = truce();
  idle(step, state, 20);
  shoot(state, state.formation.invaders[3]);
  idle(step, state, 34);
  const lefts = state.formation.invaders.map(({ x, column }) => x - 48 * column);
  assert.deepEqual([lefts.length, new Set(lefts).size], [54, 1]);
});

test("landing ends the game, whatever lives are left", () => {
  const state = truce(1);
  while (!state.over) step(state);
  assert.deepEqual([state.landed, state.formation.invaders[0].y + 15 >= 654], [true, true]);
  assert.ok(state.tick < 2000);
});

test("the rows are worth 10, 10, 20, 20 and 30 from the bottom up", () => {
  const points = range(5).map((row) => {
    const state = truce();
    const ys = [...new Set(state.formation.invaders.map(({ y }) => y))].sort((a, b) => b - a);
    shoot(state, { x: 336, y: ys[row] });
    assert.deepEqual([state.formation.invaders.length, state.missile], [54, null]);
    return state.score;
  });
  assert.deepEqual(points, [10, 10, 20, 20, 30]);
});

test("the defender moves while a button is held, and stays in the field", () => {
  const state = truce();
  hold(state, LEFT);
  idle(step, state, 9);
  assert.equal(state.defender.x, 336 - 40);
  hold(state, LEFT | RIGHT);
  assert.equal(state.defender.x, 336 - 40);
  hold(state, RIGHT);
  idle(step, state, 200);
  assert.equal(state.defender.x, 636);
});

test("one missile flies at a time, at 4 px a tick, and is removed when it leaves the field", () => {
  const state = truce(1);
  state.formation.invaders[0].x = 400;
  hold(state, FIRE);
  const { missile } = state;
  const start = missile.y;
  assert.deepEqual(
    idle(step, state, 50).filter(({ type }) => type === "fire"),
    [],
  );
  assert.deepEqual([state.missile === missile, start - missile.y], [true, 50 * 4 * PX]);
  hold(state, 0);
  idle(step, state, 6);
  assert.equal(state.missile, null);
});

test("a missile destroys a bomb", () => {
  for (const y of range(16)) {
    const state = truce();
    state.bombs = [{ x: 336, y: 450 + y, kind: 0 }];
    hold(state, FIRE);
    hold(state, 0);
    idle(step, state, 14);
    assert.deepEqual([state.bombs, state.missile, state.score], [[], null, 0]);
  }
});

test("a bomb destroys the defender, who has 3 lives", () => {
  const state = truce();
  for (const lives of [2, 1, 0]) {
    assert.equal(state.over, false);
    bombDefender(state);
    assert.deepEqual([state.lives, state.wrecked, state.bombs], [lives, true, []]);
    idle(step, state, 100);
  }
  assert.equal(state.over, true);
});

test("there is one more life at 1,500 points, and only one", () => {
  const state = Object.assign(truce(), { score: 1480 });
  const lives = [1480, 1490, 1500, 2990].map((score) => {
    state.score = score;
    shoot(state, state.formation.invaders[0]);
    return state.lives;
  });
  assert.deepEqual(lives, [3, 4, 4, 4]);
});

test("bombs fall at 80 px/s, and at 100 px/s with 8 or fewer invaders", () => {
  const speeds = [9, 8].map((count) => {
    const state = Object.assign(truce(count), { bombs: [{ x: 20, y: 0, kind: 0 }] });
    idle(step, state, 60);
    return state.bombs[0].y / PX;
  });
  assert.deepEqual(speeds, [80, 100]);
});

test("a bomb that reaches the ground is removed", () => {
  const state = Object.assign(truce(), { bombs: [{ x: 20, y: 680, kind: 0 }] });
  idle(step, state, 3);
  assert.deepEqual([state.bombs, state.lives], [[], 3]);
});

test("three bombs at most are in the air, and one of them is aimed", () => {
  const state = Object.assign(createGame(1), { score: 5000, shields: [] });
  const misses = [[], [], []];
  let most = 0;
  for (const bomb of raid(state, 1500)) {
    most = Math.max(most, state.bombs.length);
    assert.ok(state.bombs.filter(({ kind }) => kind === 0).length <= 1);
    if (bomb) misses[bomb.kind].push(Math.abs(bomb.x - state.defender.x));
  }
  assert.equal(most, 3);
  assert.deepEqual(
    misses.map((gaps) => Math.max(...gaps) <= 27),
    [true, false, false],
  );
});

test("bombs come more often as the score rises", () => {
  const counts = [0, 200, 1000, 2000, 3000].map(
    (score) => [...raid(Object.assign(createGame(1), { score }), 2000)].filter(Boolean).length,
  );
  assert.ok(
    counts.every((count, index) => index === 0 || count > counts[index - 1]),
    String(counts),
  );
});

test("four shields are worn away where they are hit, from either side", () => {
  const state = truce();
  const [first, second, ...others] = state.shields;
  const whole = [...first.cells];
  const lost = ({ cells }) => range(whole.length).filter((index) => whole[index] && !cells[index]);
  state.bombs = [{ x: first.x, y: 540, kind: 0 }];
  state.missile = { x: second.x - 26, y: 660 };
  idle(step, state, 12);
  assert.deepEqual([state.bombs, state.missile, others.map(lost)], [[], null, [[], []]]);
  assert.ok(lost(first).length > 5 && lost(second).length > 5);
  assert.ok(lost(first).every((index) => index < 4 * 22 && Math.abs((index % 22) - 10) <= 3));
  assert.ok(lost(second).every((index) => index >= 12 * 22 && index % 22 <= 6));
});

test("enough missiles make a hole through a shield", () => {
  const state = truce();
  state.defender.x = state.shields[1].x;
  hold(state, FIRE);
  const hits = idle(step, state, 120).filter(({ type }) => type === "shieldHit");
  assert.ok(hits.length >= 3 && state.score > 0);
});

test("invaders wipe out the shields that they walk through", () => {
  const state = truce(1);
  const before = solidCells(state.shields[0]);
  Object.assign(state.formation.invaders[0], { x: 60, y: 600 });
  idle(step, state, 25);
  assert.ok(solidCells(state.shields[0]) < before / 2);
});

test("the saucer comes every 25 s, crosses the field and is removed", () => {
  const state = truce();
  const changes = [];
  for (const _ of range(3500)) {
    const before = state.saucer;
    step(state);
    if (before !== state.saucer) changes.push(state.tick);
  }
  assert.deepEqual(changes, [1500, 1866, 3000, 3366]);
});

test("the saucer comes only while 8 or more invaders live", () => {
  const comes = [8, 7].map((count) => {
    const state = Object.assign(truce(count), { sinceSaucer: 1499 });
    idle(step, state, 100);
    return state.saucer !== null;
  });
  assert.deepEqual(comes, [true, false]);
});

test("the saucer is worth 50 to 300 points", () => {
  const scores = range(60).map((seed) => {
    const state = Object.assign(truce(55, seed), { saucer: { x: 300, y: 84, heading: 1 } });
    shoot(state, state.saucer);
    assert.equal(state.saucer, null);
    return state.score;
  });
  assert.deepEqual(new Set(scores), new Set([50, 100, 150, 300]));
});

test("each later wave starts 24 up to 56 px lower than the first, with new shields", () => {
  const state = truce();
  const first = state.formation.invaders[0].y;
  const whole = solidCells(state.shields[0]);
  const descents = range(10).map(() => {
    state.shields[0].cells.fill(false);
    state.formation.invaders.length = 1;
    state.lull = 0;
    shoot(state, state.formation.invaders[0]);
    assert.deepEqual([state.formation.invaders.length, solidCells(state.shields[0])], [55, whole]);
    return (state.formation.invaders[0].y - first) / PX;
  });
  assert.deepEqual(descents, [24, 40, 48, 48, 48, 56, 56, 56, 24, 40]);
});

test("the rules end a game at 60 minutes", () => {
  const state = Object.assign(truce(), { tick: 215_999 });
  idle(step, state, 2);
  assert.deepEqual([state.over, state.tick, state.lives], [true, 216_000, 3]);
});

test("a log holds only the three buttons", () => {
  assert.ok(replay(1, [[0, 7]]).score > 0);
  assert.throws(() => replay(1, [[0, 8]]), /buttons must be a whole number from 0 to 7/);
});
