"""A world is data: load it, step through it, solve it. Nothing here knows about the web."""

from app.world.load import load_world, world_file
from app.world.model import World
from app.world.problems import WorldError
from app.world.rules import Action, State

__all__ = ["Action", "State", "World", "WorldError", "load_world", "world_file"]
