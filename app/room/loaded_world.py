"""The world being served, with what is worked out from it once."""

from dataclasses import dataclass

from flask import Flask, current_app

from app.room.fragments import Fragments
from app.room.saves import Saves
from app.world import World
from app.world.proof import Guide


@dataclass(frozen=True)
class LoadedWorld:
    world: World
    saves: Saves
    fragments: Fragments
    guide: Guide


def set_loaded_world(app: Flask, world: World) -> None:
    guide = Guide(world)
    if guide.is_too_large:
        app.logger.warning("Hints are off: this world is past the solver's limits.")
    app.extensions["loaded_world"] = LoadedWorld(world, Saves(world), Fragments(world), guide)


def loaded_world() -> LoadedWorld:
    loaded: LoadedWorld = current_app.extensions["loaded_world"]
    return loaded
