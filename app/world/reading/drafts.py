"""Leave an unfinished hotspot or puzzle out of the game, so that the rest can be played."""

from dataclasses import replace

from app.world.names import Place
from app.world.reading.table import Reading, Table


def leave_out_if_unfinished(draft: Table) -> None:
    """Read all of a table that is marked as a draft, and leave it out if it has a mistake."""
    draft.check_all()
    found = draft.reading.problems.found
    if any(each.is_fatal and is_within(each.place, draft.place) for each in found):
        draft.reading.left_out.add(draft.place)


def excuse_drafts(reading: Reading) -> None:
    """Keep the problems of whatever was left out from stopping the world. Each is told once."""
    if reading.left_out:
        excused = (
            replace(problem, is_fatal=False)
            if any(is_within(problem.place, place) for place in reading.left_out)
            else problem
            for problem in reading.problems.found
        )
        reading.problems.found[:] = {(it.place, it.message): it for it in excused}.values()


def is_within(place: Place, outer: Place) -> bool:
    return place[: len(outer)] == outer
