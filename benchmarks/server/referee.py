"""The time to check a 10-minute game, against the time that Node takes to replay it."""

import json
import subprocess
from statistics import median
from time import perf_counter

from app.arcade.referee import Referee
from app.games import TICKS_PER_SECOND
from benchmarks.support import ROOT

RECORDING = "tests/replays/invaders-v1-ten-minutes.json"
ROUNDS = 15

# Node's own start and its reading of files are left out of its time.
NODE = f"""
import {{ readFileSync }} from "node:fs";
import {{ replay }} from "./app/static/js/invaders/rules/v1/index.js";
const {{ seed, inputs }} = JSON.parse(readFileSync("{RECORDING}", "utf8"));
const start = performance.now();
const {{ score }} = replay(seed, inputs);
console.log(JSON.stringify([(performance.now() - start) / 1000, score]));
"""


def main() -> None:
    run = json.loads((ROOT / RECORDING).read_bytes())
    referee = Referee()
    ours, nodes = [], []
    for _ in range(ROUNDS):
        start = perf_counter()
        outcome = referee.replay(run["game"], run["rules"], run["seed"], run["inputs"])
        ours.append(perf_counter() - start)
        output = subprocess.check_output(["node", "--input-type=module", "-e", NODE], cwd=ROOT)
        seconds, score = json.loads(output)
        nodes.append(seconds)
        if not outcome.score == score == run["score"]:
            raise SystemExit(f"The scores differ: {outcome.score}, {score}, {run['score']}.")
    print(
        f"A game of {run['ticks'] / TICKS_PER_SECOND / 60:.1f} minutes."
        f" The referee: {median(ours) * 1000:.0f} ms. Node: {median(nodes) * 1000:.0f} ms."
    )
    print(f"Ratio: {median(ours) / median(nodes):.2f} (target: at most 2)")


if __name__ == "__main__":
    main()
