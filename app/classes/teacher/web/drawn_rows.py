"""The board's rows as HTML. A poll draws again only those of the teams that have changed."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from flask import get_template_attribute, request

from app.classes import clock
from app.classes.context import current_class
from app.classes.model import Team
from app.classes.teacher.passes import accepted_in
from app.classes.teacher.rows import team_row
from app.classes.teacher.web.pages import SECONDS_PER_VERSION, class_seconds, situations

CACHE_SECONDS = 60


class DrawnRow(NamedTuple):
    order: tuple[int, int]
    html: str
    version: tuple[int, ...]


def drawn_rows(teams: Sequence[Team]) -> list[str]:
    """Return a row for each team, with those who need help first."""
    live, seconds = current_class(), class_seconds()
    cache, is_poll = _cache(clock.now() // CACHE_SECONDS), bool(request.headers.get("X-Seen"))
    draw = get_template_attribute("classes/teacher/team_row.html", "team_row")
    rows = []
    for situation in situations(teams):
        key = request.script_root, situation.team.id
        version = live.sequence, situation.team.version, seconds // SECONDS_PER_VERSION
        drawn = cache.get(key)
        if not (is_poll and drawn and drawn.version == version):
            row = team_row(situation, seconds, accepted_in(live))
            drawn = cache[key] = DrawnRow(row.order, draw(row, live), version)
        rows.append(drawn)
    return [each.html for each in sorted(rows, key=lambda each: each.order)]


@lru_cache(maxsize=1)
def _cache(period: int) -> dict[tuple[str, int], DrawnRow]:
    """Each period has a new cache, so the rows of boards that have been closed are dropped."""
    return {}
