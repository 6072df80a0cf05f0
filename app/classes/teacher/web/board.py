"""The board, one team's page, and the waivers that "Ten minutes left" proposes."""

from typing import Any

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from app.classes import clock
from app.classes.context import classes, current_class
from app.classes.model import WAITING, Team
from app.classes.teacher.accepting import refused_answers
from app.classes.teacher.passes import accepted_in, passes_of
from app.classes.teacher.rows import puzzle_rows, team_row
from app.classes.teacher.situation import Situation
from app.classes.teacher.stuck import STUCK_AFTER_SECONDS
from app.classes.teacher.ten_minutes import SECONDS_LEFT, Standing, propose
from app.classes.teacher.tournament import standings
from app.classes.teacher.web.drawn_rows import drawn_rows
from app.classes.teacher.web.pages import class_seconds, invitation, live_page, situations

blueprint = Blueprint("board", __name__)


@blueprint.get("/")
def show() -> ResponseReturnValue:
    live = current_class()
    if live.phase == WAITING:
        return live_page("classes/teacher/lobby.html", lambda _: {"invitation": invitation()})
    if live.game:
        page = "classes/teacher/tournament_board.html"
        return live_page(page, lambda teams: {"standings": standings(teams)})
    return live_page("classes/teacher/board.html", lambda teams: {"rows": drawn_rows(teams)})


@blueprint.get("/teams/<int:team_id>")
def team(team_id: int) -> ResponseReturnValue:
    live = current_class()
    found = [each for each in classes().teams(live.id) if each.id == team_id]
    if not found:
        return redirect(url_for("board.show"))

    def about(teams: list[Team]) -> dict[str, Any]:
        (situation,) = situations([each for each in teams if each.id == team_id] or found)
        members = zip(situation.team.members, situation.places, strict=False)
        return {
            "row": team_row(situation, class_seconds(), accepted_in(live)),
            "puzzles": puzzle_rows(
                situation, refused_answers(classes(), live.id), accepted_in(live)
            ),
            "places": [(member.name, situation.wording.place(at)) for member, at in members],
            "wording": situation.wording,
        }

    return live_page("classes/teacher/team.html", about, shows_places=True)


@blueprint.get("/ten-minutes")
def ten_minutes() -> ResponseReturnValue:
    live = current_class()
    on_clock = live.seconds_left(clock.now())
    # A clock that has run out says nothing about how long the lesson will go on.
    seconds_left = min(on_clock or SECONDS_LEFT, SECONDS_LEFT)
    playing = (it for it in situations(classes().teams(live.id)) if it.outlook and it.team.members)
    return render_template(
        "classes/teacher/ten_minutes.html",
        seconds_left=seconds_left,
        can_set_clock=seconds_left == SECONDS_LEFT,
        proposals=[
            (it.team, propose(it.ways, _standing(it), seconds_left), it.wording) for it in playing
        ],
    )


def _standing(situation: Situation) -> Standing:
    stuck_on = situation.why.puzzle if situation.why.wrong_tries else ""
    team, seconds = situation.team, class_seconds()
    is_stalled = seconds - team.summary.progressed >= STUCK_AFTER_SECONDS
    passes, solved = passes_of(team), team.summary.solved
    return Standing(situation.places, seconds, passes, solved, stuck_on, is_stalled)
