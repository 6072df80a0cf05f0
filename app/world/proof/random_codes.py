"""Find random codes that are shown only where a player cannot get without them.

A fixed answer may be common knowledge, so only its `clues` can say what it depends on. A random
code can only be read, and the loader knows where.
"""

from collections.abc import Collection
from dataclasses import replace

from app.world.draws import RandomCode
from app.world.model import World
from app.world.names import KeyPath
from app.world.problems import Problems
from app.world.proof.conditions import conditions_in
from app.world.proof.flow import Flow, given_by


def check_random_codes(world: World, problems: Problems) -> None:
    """Play without the codes, and open each lock as its code comes into sight."""
    # The loader has reported any code that is not shown at all.
    locked = {code.puzzle: code for code in world.codes if _can_be_read(world, code, ())}
    while locked:
        rows = tuple(row for row in world.rows if row.puzzle not in locked)
        flow = Flow(replace(world, rows=rows))
        unseen = _out_of_sight(world, flow)
        left = {name: it for name, it in locked.items() if not _can_be_read(world, it, unseen)}
        if left == locked:
            _report(world, locked, flow, problems)
            return
        locked = left


def _can_be_read(world: World, code: RandomCode, unseen: Collection[KeyPath]) -> bool:
    whole, *characters = (
        any(not _lies_in(place, unseen) for place in world.code_places.get(mark, ()))
        for mark in code.marks
    )
    return whole or all(characters)


def _lies_in(place: KeyPath, tables: Collection[KeyPath]) -> bool:
    return any(place[:length] in tables for length in range(1, len(place) + 1))


def _out_of_sight(world: World, flow: Flow) -> set[KeyPath]:
    """Return the parts of the file that no player sees who takes only the rows of this flow."""
    taken = [flow.rows[index] for index in flow.play_order]
    known = world.start.flags.union(*map(given_by, taken))
    unseen = {it.key_path for name, it in world.scenes.items() if name not in flow.relaxed_scenes}
    unseen.update(("items", name, "text") for name in world.items.keys() - known)
    for key_path, _, when in conditions_in(world):
        if key_path[-2] in ("variants", "layers") and not when.needs <= known:
            unseen.add(key_path)
    # Of a hotspot's rows, the first is the one that acts.
    acting = {row.key_path: row.id for row in reversed(world.rows)}
    taken_ids = {row.id for row in taken}
    for key_path, row_id in acting.items():
        if row_id not in taken_ids:
            unseen.update([(*key_path, "say"), (*key_path, "shots")])
    return unseen


def _report(world: World, locked: Collection[str], flow: Flow, problems: Problems) -> None:
    """Leave out the locks that no player comes to, which may only lie behind the faulty one."""
    met = (it.puzzle for it in world.rows if it.puzzle and it.scenes <= flow.relaxed_scenes)
    for name in sorted(set(met).intersection(locked)):
        problems.add(
            ("puzzles", name, "random_code"),
            "The player cannot find all of this code before it is needed.",
            "Show it somewhere that can be reached while this is still locked.",
        )
