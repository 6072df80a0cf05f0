"""The world being served, with what is worked out from it once."""

from dataclasses import dataclass

from flask import Flask, current_app

from app.room.fragments import Fragments
from app.room.progress import NEXT_STEP, NUDGE
from app.room.saves import Saves
from app.world import World
from app.world.proof import Guide


@dataclass(frozen=True)
class LoadedWorld:
    world: World
    saves: Saves
    fragments: Fragments
    guide: Guide

    def deepest_hint(self, scene: str) -> int:
        """Return the level of the fullest hint that a player may have in a scene, or 0 for none."""
        if not self.guide.has_hints or scene in self.world.endings:
            return 0
        return NEXT_STEP if self.world.hints == "full" else NUDGE


def set_loaded_world(app: Flask, world: World) -> None:
    guide = Guide(world)
    if guide.is_too_large:
        app.logger.warning("Hints are off: this world is past the solver's limits.")
    fragments = Fragments(world, guide.has_hints)
    app.extensions["loaded_world"] = LoadedWorld(world, Saves(world), fragments, guide)


def loaded_world() -> LoadedWorld:
    loaded: LoadedWorld = current_app.extensions["loaded_world"]
    return loaded
