"""The kinds of puzzle. Each has a module here, with its keys and how its answer is made."""

from app.world.puzzles.base import KINDS, PuzzleTable
from app.world.puzzles.typed import code_puzzle

__all__ = ["KINDS", "PuzzleTable", "code_puzzle"]
