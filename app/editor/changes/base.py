"""How a change tells what it did, or why it was not made."""

from typing import NamedTuple, Self

from app.world.names import KeyPath
from app.world.problems import Problem


class Done(NamedTuple):
    description: str  # for the Undo button
    changed: KeyPath | None = None  # what to show when it is undone
    show: KeyPath | None = None  # what to show now, if not what was showing
    notice: str = ""
    to_draw: str = ""  # what the hotspot on show is for, if its box has yet to be drawn
    deleted_file: str = ""  # a picture or a recording that is to leave the world's folder


class RefusedError(Exception):
    """Nothing was changed. The text says why."""

    problem: Problem | None = None

    @classmethod
    def because_of(cls, problem: Problem) -> Self:
        error = cls(problem.message)
        error.problem = problem
        return error


class StaleError(RefusedError):
    def __init__(
        self, message: str = "The file was changed elsewhere just now, so this was not saved."
    ) -> None:
        super().__init__(message)
