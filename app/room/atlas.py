"""The large map, which has every floor.

It is rendered once for a world, and cut to fit a player by names that are tested as flags are.
static/js/export/reader/cards.js follows this.
"""

from collections import defaultdict
from typing import NamedTuple

from app.play import Edition, Playthrough
from app.play.shortcuts import known_places
from app.play.sights import PLACE, sight
from app.room.parts import Parts, assemble, prerender
from app.world import State, World
from app.world.chart import Chart, WholeFloor, closeups_opened_from
from app.world.travel import free_walks

CELL_WIDTH, CELL_HEIGHT = 132, 68  # in pixels
HERE, OPEN, FLOOR = "HERE", "OPEN", "FLOOR"
BOX_SLOT = "box"  # followed by a floor's number


class Position(NamedTuple):
    """Where a location is drawn. Rows and columns that would be empty are left out."""

    floor: int
    x: int
    y: int


class Atlas(NamedTuple):
    parts: Parts
    positions: dict[str, Position]  # by location

    def html(self, edition: Edition, playthrough: Playthrough) -> str:
        world, state = edition.world, playthrough.state
        known = known_places(edition, playthrough)
        # A tour offers every place, and says so if one turns out to be locked.
        reachable = known if world.is_tour else free_walks(world, state, known)
        positions = [self.positions[name] for name in known]
        names = {
            *playthrough.progress.seen,
            sight(HERE, world.views[state.view].location),
            *(sight(PLACE, name) for name in known),
            *(sight(OPEN, name) for name in reachable),
            *(sight(FLOOR, str(each.floor)) for each in positions),
        }

        def box(slot: str) -> str:
            return _box([each for each in positions if slot == f"{BOX_SLOT}{each.floor}"])

        return assemble(self.parts, State(state.view, frozenset(names)), box)


def render_atlas(world: World, chart: Chart) -> Atlas:
    floors = chart.floors()
    positions = {name: at for floor in floors for name, at in _positions(floor).items()}
    cell = (CELL_WIDTH, CELL_HEIGHT)
    closeups = defaultdict(list)
    for name, location in closeups_opened_from(world).items():
        closeups[positions[location].floor].append(name)
    parts = prerender(
        "room/atlas.html", floors=floors, positions=positions, cell=cell, closeups=closeups
    )
    return Atlas(parts, positions)


def _positions(floor: WholeFloor) -> dict[str, Position]:
    easts, norths = (
        sorted(set(axis)) for axis in zip(*(it.cell for it in floor.spots), strict=True)
    )
    xs = {east: column * CELL_WIDTH for column, east in enumerate(easts)}
    ys = {north: row * CELL_HEIGHT for row, north in enumerate(reversed(norths))}
    return {
        it.location: Position(floor.number, xs[it.cell[0]], ys[it.cell[1]]) for it in floor.spots
    }


def _box(positions: list[Position]) -> str:
    """Return the attributes of a drawing that is no larger than these places need."""
    _, xs, ys = zip(*positions, strict=True)
    width, height = max(xs) - min(xs) + CELL_WIDTH, max(ys) - min(ys) + CELL_HEIGHT
    return f'viewBox="{min(xs)} {min(ys)} {width} {height}" width="{width}" height="{height}"'
