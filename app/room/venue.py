"""The world being served, with what is worked out from it once."""

from dataclasses import dataclass

from flask import current_app

from app.room.saves import Saves
from app.world import World
from app.world.chart import Chart
from app.world.hints import Guide


@dataclass(frozen=True)
class Venue:
    world: World
    saves: Saves
    chart: Chart
    guide: Guide

    @classmethod
    def of(cls, world: World) -> "Venue":
        return cls(world, Saves(world), Chart(world), Guide(world))


def current_venue() -> Venue:
    venue: Venue = current_app.extensions["venue"]
    return venue
