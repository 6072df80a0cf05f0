// How scripted players of each skill fare: `node benchmarks/games/skill.js`.

import { readdirSync } from "node:fs";
import { loadRules } from "../../app/static/js/engine/run.js";
import { PLAYERS, playOut, SKILLS, SPRAYER } from "./players.js";

const GAMES_EACH = 101;

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

for (const [game, createPlayer] of Object.entries(PLAYERS)) {
  const versions = readdirSync(new URL(`../../app/static/js/${game}/rules`, import.meta.url));
  const rules = await loadRules(game, versions.length);
  const skills = game === "defend" ? { ...SKILLS, sprayer: SPRAYER } : SKILLS;
  const rows = Object.entries(skills).map(([name, skill]) => {
    const ends = Array.from(
      { length: GAMES_EACH },
      (_, seed) => playOut(rules, seed, createPlayer(skill, seed)).state,
    );
    const cleared = ends.filter(({ wave }) => wave > 1).length / GAMES_EACH;
    return {
      player: name,
      score: median(ends.map(({ score }) => score)),
      seconds: Math.round(median(ends.map(({ tick }) => tick)) / 60),
      ...(game === "invaders" && { "% clear a wave": Math.round(100 * cleared) }),
    };
  });
  console.log(`${game}: medians of ${GAMES_EACH} games`);
  console.table(rows);
}
