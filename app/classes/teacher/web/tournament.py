"""A tournament as a pupil plays it: the game's page, its tickets, its runs and its board."""

from dataclasses import replace
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.arcade import services
from app.arcade.runs import Run
from app.arcade.tickets import Ticket
from app.classes import clock
from app.classes.context import classes, current_class, current_seat
from app.classes.model import PLAYING, WAITING, LiveClass, Seated
from app.classes.teacher.limits import MAX_GAMES
from app.classes.teacher.tournament import count_run, is_decided, standings, ticks_allowed
from app.classes.team_change import TeamChange
from app.games import GAMES
from app.web.errors import RefusalError

SHOWN_STANDINGS = 10

blueprint = Blueprint("tournament", __name__)
# Unlike the page, these answer in a pause and after the end too.
api = Blueprint("tournament_api", __name__, url_prefix="/api/tournament")


@blueprint.get("/tournament")
def play() -> ResponseReturnValue:
    live = current_class()
    if not live.game:
        return redirect(url_for("room.show"))
    rules = GAMES[live.game].rules
    return render_template(
        "classes/teacher/tournament.html",
        game=live.game,
        rules=rules,
        reward_score=None,
        seated=_seated(),
    )


@api.get("")
def board() -> ResponseReturnValue:
    return _board(_seated())


@api.post("/tickets")
def start_run() -> ResponseReturnValue:
    live = _seated().live
    if live.phase != PLAYING:
        raise RefusalError(None, "The tournament is not being played just now.", 409)
    ticket = Ticket.issue(GAMES[live.game])._replace(seed=live.seed)
    return {"ticket": ticket.signed(), "seed": ticket.seed, "rules": ticket.rules}, 201


@api.post("/runs")
def post_run() -> ResponseReturnValue:
    seated, body = _seated(), request.get_json(silent=True)
    if not isinstance(body, dict):
        raise RefusalError(None, "The request's body must be a JSON object.")
    referee, live = services.current().referee, seated.live
    with referee.queue_slot():
        run = Run.read(body)
        ticks = run.read_ticks(body.get("ticks"))
        _check_entry(seated, run.ticket)
        played = referee.check(run, until=ticks).ticks
        allowed = ticks_allowed(live, run.ticket, clock.now())
        if allowed is not None and played > allowed:
            run, ticks = referee.cut_short(run, allowed), allowed

    def count(change: TeamChange) -> None:
        _check_is_open(change.live)  # The replay may have begun while this run was checked.
        count_run(change, seated.seat_id, run, ticks)

    classes().change_team(live.id, seated.team.id, count)
    classes().change(live.id, _renewed_if_ended)
    return _board(seated)


def _renewed_if_ended(live: LiveClass) -> LiveClass:
    """A late game can change anyone's rank, so every pupil's last page must be fetched again."""
    return replace(live, sequence=live.sequence + 1) if live.ended_at else live


def _seated() -> Seated:
    seated = current_seat()
    return seated if seated and seated.live.game else abort(404)


def _check_entry(seated: Seated, ticket: Ticket) -> None:
    live = seated.live
    if (ticket.game, ticket.seed) != (live.game, live.seed):
        raise RefusalError("ticket", "This ticket is not for this tournament.", 422)
    _check_is_open(live)
    if seated.team.summary.extra.get("games", 0) >= MAX_GAMES:
        raise RefusalError("ticket", f"A team can play {MAX_GAMES} games at most.", 410)


def _check_is_open(live: LiveClass) -> None:
    if live.phase == WAITING or is_decided(live, clock.now()):
        raise RefusalError("ticket", "This tournament takes no more runs.", 410)


def _board(seated: Seated) -> dict[str, Any]:
    ranked = [each for each in standings(classes().teams(seated.live.id)) if each.rank]
    own_id, messages = seated.team.id, seated.team.messages
    return {
        "phase": seated.live.phase,
        "name": seated.member.name,
        "team": seated.team.name,
        "seconds_left": seated.live.seconds_left(clock.now()),
        "message": messages[-1].text if messages else "",
        "rows": [
            {
                "rank": it.rank,
                "name": it.team.name,
                "score": it.best,
                "is_own": it.team.id == own_id,
            }
            for it in ranked
            if it.team.id == own_id or it.rank <= SHOWN_STANDINGS
        ],
    }
