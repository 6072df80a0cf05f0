"""The world being served, with what is worked out from it once."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from flask import Flask, current_app

from app.room.saves import Saves
from app.world import World
from app.world.chart import Chart
from app.world.proof import Guide


@dataclass(frozen=True)
class LoadedWorld:
    world: World
    saves: Saves
    chart: Chart
    guide: Guide
    pages: dict[Hashable, bytes] = field(default_factory=dict)  # recently rendered


def set_loaded_world(app: Flask, world: World) -> None:
    guide = Guide(world)
    if guide.is_too_large:
        app.logger.warning("Hints are off: this world is past the solver's limits.")
    app.extensions["loaded_world"] = LoadedWorld(world, Saves(world), Chart(world), guide)


def loaded_world() -> LoadedWorld:
    loaded: LoadedWorld = current_app.extensions["loaded_world"]
    return loaded
