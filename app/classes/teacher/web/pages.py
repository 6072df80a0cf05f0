"""What the pages that follow a class share: its teams, its clock, and an answer to a poll."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import segno
from flask import Response, make_response, render_template, request
from markupsafe import Markup

from app.classes import clock
from app.classes.context import classes, current_class, join_address, public_origin, pupils_path
from app.classes.model import ENDED, PLAYING, LiveClass, Newcomer, Team
from app.classes.names import team_name
from app.classes.teacher.situation import Situation
from app.room.loaded_world import original_world

# A page also changes with time alone, as when a team comes to count as stuck.
SECONDS_PER_VERSION = 10


class Clock(NamedTuple):
    seconds: int
    step: int  # what each second adds: 1, -1, or 0 while it stands still
    is_time_left: bool


class Invitation(NamedTuple):
    address: str  # as a pupil types it
    qr_code: Markup


def live_page(
    template: str, context: Callable[[list[Team]], Mapping[str, Any]], shows_places: bool = False
) -> Response:
    """Render a page of the current class, or answer 204 if a poll already has this version.

    Most turns only move a pupil, and they make a new version only of a page that `shows_places`.
    """
    live, now = current_class(), clock.now()
    teams = classes().teams(live.id)
    changes = [live.sequence, live.seconds(now) // SECONDS_PER_VERSION, live.newcomers]
    counts = [(team.id, team.sequence if shows_places else team.version) for team in teams]
    version = _digest(f"{changes} {counts}")
    if request.headers.get("X-Seen") == version:
        response = make_response("", 204)
    else:
        shared = {
            "live": live,
            "teams": teams,
            "newcomers": _newcomers(live, teams),
            "version": version,
            "shown_clock": _clock(live, now),
        }
        response = make_response(render_template(template, **shared, **context(teams)))
    response.cache_control.no_store = True
    return response


def class_seconds() -> int:
    return current_class().seconds(clock.now())


def situations(teams: Sequence[Team]) -> list[Situation]:
    """A teacher reads the world in its own language, as that is what hints are sent in."""
    return [Situation(original_world(), team) for team in teams]


def invitation() -> Invitation:
    # A browser tries https first unless it is told, so only that scheme can be left out.
    address = join_address().removeprefix("https://")
    return Invitation(address, _qr_code(public_origin() + pupils_path(current_class())))


def projector_key(live: LiveClass) -> str:
    """The secret cannot be worked out from this key, which the whole class gets to see."""
    return _digest(f"projector {live.secret}")


def projector_path(live: LiveClass) -> str:
    return f"{pupils_path(live)}projector/{projector_key(live)}/"


def _clock(live: LiveClass, now: int) -> Clock:
    left, is_running = live.seconds_left(now), live.phase == PLAYING
    if left is None or live.ended_at:
        return Clock(live.seconds(now), int(is_running), is_time_left=False)
    return Clock(left, -int(is_running), is_time_left=True)


def _newcomers(live: LiveClass, teams: Sequence[Team]) -> list[tuple[str, str, str]]:
    """Return the name of each who is waiting to be let in, of their team, and why they wait."""
    names, words = {it.number: it.name for it in teams}, original_world().world.translations

    def asked_for(number: int | None) -> str:
        return "" if number is None else names.get(number) or team_name(words, number, teams)

    return [
        (each.name, asked_for(each.picked), _why_waiting(each))
        for each in live.newcomers
        if live.phase != ENDED
    ]


def _why_waiting(newcomer: Newcomer) -> str:
    if newcomer.was_removed:
        return "is on the device of a pupil whom you removed"
    if newcomer.has_had_seat:
        return "is on a device that another pupil has left"
    return "came after the start"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


@lru_cache(maxsize=256)
def _qr_code(address: str) -> Markup:
    code = segno.make_qr(address)
    return Markup(code.svg_inline(omitsize=True, border=3, light="#fff", title=address))
