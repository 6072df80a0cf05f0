"""How long the proof and the hints take, in processor time, in large worlds of two kinds."""

import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from app.world import State, World
from app.world.proof import Guide, audit_world, walkthrough
from app.world.step import apply
from benchmarks.worlds.hotels import in_a_row, side_by_side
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
HOTELS: dict[str, Callable[[], World]] = {
    "the hotel": partial(in_a_row, 1),
    "four in a row": partial(in_a_row, 4),
    "four in a row, with ways back": partial(in_a_row, 4, two_way=True),
    "three side by side": partial(side_by_side, 3),
    "two side by side, both to be won": partial(side_by_side, 2, needs_all=True),
}


def proof_seconds(world: World, has_trap: bool) -> float:
    start = time.process_time()
    proof = audit_world(world).proof
    seconds = time.process_time() - start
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
    start = time.process_time()
    guide.hint(state)
    return time.process_time() - start


def hint_figures(world: World) -> str:
    start = time.process_time()
    guide = Guide(world)
    ready = time.process_time() - start
    assert guide.has_hints
    hints = [1000 * hint_seconds(guide, each) for each in states_to_ask_in(world, Random(0))]
    return f"hints ready in {ready:.2f} s, hint {median(hints):.1f} ms (worst {max(hints):.1f})"


def measure_locks(name: str) -> str:
    shape = SHAPES[name]
    with TemporaryDirectory() as scratch:
        hints = hint_figures(shape.world(Path(scratch)))
        worlds = (replace(shape, seed=seed).world(Path(scratch)) for seed in SEEDS)
        proofs = [proof_seconds(each, shape.trap) for each in worlds]
    return f"100 locks, {name}: proof {median(proofs):.2f} s (worst {max(proofs):.2f}), {hints}"


def measure_hotels(name: str) -> str:
    world = HOTELS[name]()
    return f"{name}: proof {proof_seconds(world, has_trap=False):.2f} s, {hint_figures(world)}"


def main() -> None:
    # A server holds one world, so each has a new process.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for figures in (*pool.map(measure_locks, SHAPES), *pool.map(measure_hotels, HOTELS)):
            print(figures)


if __name__ == "__main__":
    main()
