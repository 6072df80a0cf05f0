"""Propose the fewest waivers that would let a team finish in the time that is left.

Work is counted in steps, and a puzzle counts as several. A team's pace is the time that it has
taken for the work that it has done. A slow team lost its time in thinking and searching, and will
get hints from now on, so there is a limit to what any one step is expected to take.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from app.classes.teacher.ways import Step, Ways
from app.world import State

SECONDS_LEFT = 600
PUZZLE_STEPS = 6
USUAL_SECONDS_PER_STEP = 15
# Every pace starts as if this much had been done at the usual one, so that an early guess is sane.
ASSUMED_STEPS = 12
LONGEST_STEP_SECONDS, LONGEST_PUZZLE_SECONDS = 10, 180


class Proposal(NamedTuple):
    puzzles: list[Step]  # all that are left and not yet waived, in the order of the way
    waivers: list[str]
    seconds_without: int  # that the team is likely to need with no more waivers
    seconds_with: int
    can_finish: bool  # in time, if every puzzle were waived


class Standing(NamedTuple):
    """What a proposal needs to know of a team."""

    places: Sequence[State]
    seconds_played: int
    passes: Collection[str] = ()  # the puzzles that the teacher has opened, solved since or not
    solved: Collection[str] = ()
    stuck_on: str = ""  # a puzzle that it has answered wrongly
    is_stalled: bool = False  # it has made no progress for a while, so its next puzzle is slow too


def propose(ways: Ways, team: Standing, seconds_left: int) -> Proposal:
    routes = filter(None, map(ways.route, ways.starting_points(team.places)))
    route = min(routes, key=len, default=[])
    settled = {*team.passes, *team.solved}
    done = _work(ways.route(ways.world.start), team.passes) - _work(route, settled)
    assumed_seconds = ASSUMED_STEPS * USUAL_SECONDS_PER_STEP
    pace = (team.seconds_played + assumed_seconds) / (max(done, 0) + ASSUMED_STEPS)

    left = {it.row.puzzle: it for it in route if it.row.answer and it.row.puzzle not in settled}
    stuck_on = team.stuck_on or (next(iter(left), "") if team.is_stalled else "")
    per_step = min(pace, LONGEST_STEP_SECONDS)
    per_puzzle = min(pace * PUZZLE_STEPS, LONGEST_PUZZLE_SECONDS)

    def seconds_needed(waivers: Collection[str]) -> int:
        kept = left.keys() - waivers
        thinking = per_puzzle * (len(kept) + (stuck_on in kept))
        return round(thinking + per_step * (len(route) - len(kept)))

    # Waivers that cannot get a team to the end would only take its puzzles away.
    can_finish = seconds_needed(left) <= seconds_left
    waivers: list[str] = []
    for name in _in_order_of_waiving(left, stuck_on, team.places[0].flags):
        if seconds_needed(waivers) > seconds_left and (can_finish or name == stuck_on):
            waivers.append(name)
    without, with_them = seconds_needed(()), seconds_needed(waivers)
    return Proposal(list(left.values()), waivers, without, with_them, can_finish)


def _work(route: Sequence[Step], passes: Collection[str]) -> int:
    return sum(PUZZLE_STEPS if it.row.answer and it.row.puzzle not in passes else 1 for it in route)


def _in_order_of_waiving(left: dict[str, Step], stuck_on: str, found: frozenset[str]) -> list[str]:
    """First what the team is stuck on, and then from the farthest back to the nearest.

    Those with a clue that it has found come last. It keeps the finale, unless it is stuck there.
    """
    others = [name for name in list(left)[-2::-1] if name != stuck_on]
    others.sort(key=lambda name: not found.isdisjoint(left[name].row.clues))
    return [stuck_on, *others] if stuck_on in left else others
