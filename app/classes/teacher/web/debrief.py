"""The debrief, and its tables as CSV."""

import io
from dataclasses import replace
from typing import Any

from flask import Blueprint, redirect, send_file
from flask.typing import ResponseReturnValue

from app.classes.context import classes, current_class
from app.classes.model import ALONE, ENDED, ClassError, Team
from app.classes.teacher import debrief, tables
from app.classes.teacher.accepting import accepted_answers, refused_answers
from app.classes.teacher.passes import accepted_in
from app.classes.teacher.situation import OUTCOME_WORDS, Situation, ways_of
from app.classes.teacher.tournament import standings
from app.classes.teacher.web.pages import (
    class_seconds,
    live_page,
    projector_path,
    situations,
)
from app.room.loaded_world import LoadedWorld, original_world

blueprint = Blueprint("debrief", __name__)


@blueprint.get("/debrief")
def show() -> ResponseReturnValue:
    def about(teams: list[Team]) -> dict[str, Any]:
        shared = {"seconds": class_seconds(), "outcome_words": OUTCOME_WORDS}
        if current_class().game:
            return shared | {"standings": standings(teams)}
        results = _headed(tables.results(ways_of(original_world()), situations(teams)))
        return shared | charts(original_world(), teams) | {"results": results}

    return live_page("classes/teacher/debrief.html", about)


@blueprint.post("/debrief/projector")
def project() -> ResponseReturnValue:
    live = current_class()
    if live.phase != ENDED:
        raise ClassError("End the lesson first, or the projector would give the answers away.")
    classes().change(live.id, lambda live: replace(live, extra={**live.extra, "projects": True}))
    return redirect(projector_path(live), 303)


@blueprint.get("/results.csv")
def results_csv() -> ResponseReturnValue:
    live = current_class()
    teams = classes().teams(live.id)
    if live.game:
        return _download("results", tables.tournament_results(standings(teams)))
    return _download(
        "results", tables.results(ways_of(original_world()), situations(teams), is_for_csv=True)
    )


@blueprint.get("/answers.csv")
def answers_csv() -> ResponseReturnValue:
    live = current_class()
    teams = classes().teams(live.id)
    if live.game:
        return _download("games", tables.games(teams, classes().events(live.id, "run")))
    ways, events = ways_of(original_world()), classes().events(live.id)
    return _download("answers", tables.answers(ways, situations(teams), events, accepted_in(live)))


def charts(loaded: LoadedWorld, teams: list[Team]) -> dict[str, Any]:
    """Return what the teacher's debrief and the projector's both show."""
    live, ways, found = current_class(), ways_of(loaded), [Situation(loaded, it) for it in teams]
    wrong, accepted = refused_answers(classes(), live.id), accepted_answers(classes(), live)
    return {
        "reports": debrief.reports(ways, found, wrong, accepted) if teams else [],
        "timeline": debrief.timeline(ways, found, class_seconds()),
    }


def _headed(table: tables.Table) -> tables.Table:
    return tables.for_lone_players(table) if current_class().teaming == ALONE else table


def _download(subject: str, table: tables.Table) -> ResponseReturnValue:
    title = "".join(it if it.isalnum() else " " for it in current_class().title)
    name = f"{'-'.join([*title.split(), subject])}.csv"
    return send_file(io.BytesIO(tables.as_csv(_headed(table))), "text/csv", True, name)
