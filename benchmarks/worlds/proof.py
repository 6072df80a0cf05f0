"""How long the proof and the hints take in worlds of 100 locks and 200 views."""

import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from app.world import State, World
from app.world.proof import Guide, audit_world, walkthrough
from app.world.step import apply
from benchmarks.worlds.locks import Locks

SEEDS = range(3)
HINTS_TIMED = 40
EVERYTHING = Locks(links=2, used_up=True, switches=4, dials=2, books=5, wings=5, one_way=True)
SHAPES = {
    "in free order": Locks(),
    "cross-linked": Locks(links=2),
    "items used up": Locks(links=2, used_up=True),
    "switches and dials": Locks(links=2, switches=4, dials=2),
    "one-way doors": Locks(links=2, wings=5, one_way=True),
    "all of those": EVERYTHING,
    "all, with a trap": replace(EVERYTHING, trap=True),
}


def proof_seconds(world: World, has_trap: bool) -> float:
    start = time.perf_counter()
    proof = audit_world(world).proof
    seconds = time.perf_counter() - start
    assert proof
    assert (proof.can_be_won, bool(proof.dead_ends)) == (True, has_trap)
    return seconds


def states_to_ask_in(world: World, random: Random) -> list[State]:
    """Pick states from a whole game, and as many saves that no game could have led to."""
    game = [world.start]
    for click in walkthrough(world):
        game.append(apply(world, game[-1], click.row))
    played = random.sample(game[:-1], HINTS_TIMED // 2)
    flags = sorted(world.settable_flags())
    edited = [replace(each, flags=each.flags ^ set(random.sample(flags, 5))) for each in played]
    return played + edited


def hint_seconds(guide: Guide, state: State) -> float:
    start = time.perf_counter()
    guide.hint(state)
    return time.perf_counter() - start


def measure(shape: Locks) -> str:
    with TemporaryDirectory() as scratch:
        world = shape.world(Path(scratch))
        start = time.perf_counter()
        guide = Guide(world)
        ready = time.perf_counter() - start
        hints = [hint_seconds(guide, each) for each in states_to_ask_in(world, Random(0))]
        worlds = (replace(shape, seed=seed).world(Path(scratch)) for seed in SEEDS)
        proofs = [proof_seconds(each, shape.trap) for each in worlds]
    return (
        f"proof {median(proofs):.2f} s (worst {max(proofs):.2f}), hints ready in {ready:.2f} s,"
        f" hint {1000 * median(hints):.1f} ms (worst {1000 * max(hints):.1f})"
    )


def main() -> None:
    # A server holds one world, so each shape has a new process.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for name, figures in zip(SHAPES, pool.map(measure, SHAPES.values()), strict=True):
            print(f"{name}: {figures}")


if __name__ == "__main__":
    main()
