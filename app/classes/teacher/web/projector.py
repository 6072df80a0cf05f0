"""The projector. It is on the pupils' site, so that its address tells nothing of the teacher's."""

import hmac
from functools import partial
from typing import Any, NamedTuple

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.classes import clock
from app.classes.context import classes, current_class
from app.classes.model import ENDED, WAITING, Team
from app.classes.teacher.situation import Situation
from app.classes.teacher.tournament import is_decided, standings
from app.classes.teacher.web.debrief import charts
from app.classes.teacher.web.pages import invitation, live_page, projector_key, situations
from app.classes.teacher.wording import as_clock
from app.room.loaded_world import loaded_world

WINNER = "winner"  # the id by which the replay's script asks for the winning run

blueprint = Blueprint("projector", __name__)


class Lane(NamedTuple):
    team: Team
    share: float  # of the way to the end, or of the best score
    figure: str
    is_finished: bool


@blueprint.get("/projector/<key>/")
def lesson(key: str) -> ResponseReturnValue:
    _check(key)
    if _shows_results():
        return redirect(url_for("projector.results", key=key))
    return live_page("classes/teacher/projector/lesson.html", _about_lesson)


@blueprint.get("/projector/<key>/results")
def results(key: str) -> ResponseReturnValue:
    _check(key)
    if not _shows_results():
        return redirect(url_for("projector.lesson", key=key))
    if not current_class().game:
        return live_page("classes/teacher/projector/debrief.html", partial(charts, loaded_world()))
    # The page's script fetches one run, so another winner's needs another address.
    first = standings(classes().teams(current_class().id))[0]
    if request.args.get("run") != (run := f"{first.team.id}-{first.best}"):
        return redirect(url_for("projector.results", key=key, run=run))
    return live_page("classes/teacher/projector/replay.html", _about_replay)


@blueprint.get(f"/api/replays/{WINNER}")
def winning_run() -> ResponseReturnValue:
    """Everyone has the same seed, so a log that was shown before the end could be copied."""
    return _winning_run() if _shows_results() else abort(404)


def _check(key: str) -> None:
    if not hmac.compare_digest(key.encode(), projector_key(current_class()).encode()):
        abort(404)


def _shows_results() -> bool:
    live = current_class()
    if live.phase != ENDED or not live.extra.get("projects"):
        return False
    if not live.game:
        return True
    has_run = any(each.games for each in standings(classes().teams(live.id)))
    return has_run and is_decided(live, clock.now())


def _winning_run() -> dict[str, Any]:
    live = current_class()
    winner = standings(classes().teams(live.id))[0].team
    *_, best = (it for it in classes().events(live.id, "best") if it.team_id == winner.id)
    return {**best.data, "id": WINNER, "game": live.game, "seed": live.seed, "name": winner.name}


def _about_replay(teams: list[Team]) -> dict[str, Any]:
    run = _winning_run()
    return {"entry": run, "rules": run["rules"], "standings": standings(teams)}


def _about_lesson(teams: list[Team]) -> dict[str, Any]:
    live = current_class()
    if live.phase == WAITING:
        lanes = []
    elif live.game:
        ranked = standings(teams)
        top = max([1, *(each.best for each in ranked)])
        lanes = [Lane(it.team, it.best / top, str(it.best), it.rank == 1) for it in ranked]
    else:
        lanes = sorted(map(_lane, situations([it for it in teams if it.members])), key=_order)
    return {"lanes": lanes, "invitation": invitation()}


def _lane(situation: Situation) -> Lane:
    """Show only numbers, which give nothing away."""
    team, ways = situation.team, situation.ways
    if team.summary.finished is not None:
        return Lane(team, 1, f"✓ {as_clock(team.summary.finished)}", is_finished=True)
    solved, count = situation.solved_count, len(ways.counted_puzzles)
    at_start, now = ways.outlook([ways.world.start]), situation.outlook
    if at_start and now:
        share = max(0.0, 1 - now.steps_left / at_start.steps_left)
    else:
        share = solved / max(count, 1)
    return Lane(team, share, f"{solved} / {count}" if count else "", is_finished=False)


def _order(lane: Lane) -> tuple[float, int]:
    return -lane.share, lane.team.summary.finished or 0
