// Print a scripted player's game, for tests/replays:
// `node benchmarks/games/record.js GAME VERSION SKILL SEED`.

import { loadRules } from "../../app/static/js/engine/run.js";
import { FLAWLESS, PLAYERS, playOut, SKILLS, SPRAYER } from "./players.js";

const [game, version, skillName, seedText] = process.argv.slice(2);
const seed = Number(seedText);
const skill = { ...SKILLS, flawless: FLAWLESS, sprayer: SPRAYER }[skillName];
if (!skill) throw new Error(`There is no skill called ${skillName}.`);

const player = PLAYERS[game](skill, seed);
const { state, inputs } = playOut(await loadRules(game, Number(version)), seed, player);
const result = { score: state.score, ticks: state.tick };
console.log(JSON.stringify({ game, rules: Number(version), seed, ...result, inputs }));
