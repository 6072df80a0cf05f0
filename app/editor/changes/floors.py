"""Put a location on a floor, and describe a floor, while every other location stays on its own."""

from dataclasses import replace
from typing import Any

from app.editor.changes.base import Done
from app.editor.changes.fields import set_field
from app.editor.contents import location_of
from app.editor.text.document import Document
from app.world import World
from app.world.chart import Chart
from app.world.names import KeyPath


def is_about_floors(field: KeyPath) -> bool:
    return field[0] == "floors" or (
        field[0] == "locations" and field[2:3] in (("floor",), ("pin",))
    )


def set_floor_field(document: Document, world: World | None, field: KeyPath, value: Any) -> Done:
    """Write a location's floor or pin, or a floor's name or plan.

    A location with no floor of its own follows its neighbours, and they count from the start. It
    would leave its plan when either changed, so the floors are written down first.
    """
    if not world:
        return set_field(document, field, value)
    floors = {it.location: it.floor for each in Chart(world).floors() for it in each.spots}
    if value not in (None, "", []):
        for name, floor in _floors_to_keep(world, floors, field).items():
            if world.locations[name].floor is None:
                set_field(document, ("locations", name, "floor"), floor)
    done = set_field(document, field, value)
    if field[2:] == ("floor",) and _leaves_its_plan(world, str(field[1]), document.get(field)):
        document.set((*field[:2], "pin"), None)
        return done._replace(notice="Its pin was on the other floor’s plan, so it was taken off.")
    return done


def _leaves_its_plan(world: World, name: str, floor: Any) -> bool:
    """Tell whether a pinned location would be on another plan, or on none, with this `floor`."""
    location = world.locations.get(name)
    if not (location and location.pin and isinstance(floor, int | None)):
        return False
    moved = replace(world, locations={**world.locations, name: replace(location, floor=floor)})
    old, new = (Chart(it).around(name).plan for it in (world, moved))
    return old is not None and old != new


def _floors_to_keep(world: World, floors: dict[str, int], field: KeyPath) -> dict[str, int]:
    """Leave open what can be, so that stairs can still make a second floor."""
    if field[2:3] == ("pin",):
        return {name: floor for name, floor in floors.items() if name == field[1]}
    if field[0] == "floors" and {*floors.values()} == {0}:
        return {location_of(world.start.view): 0}
    return floors
