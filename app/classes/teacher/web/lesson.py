"""What the teacher does during a lesson: to its clock, and to help the teams."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from app.classes import clock, roster
from app.classes.context import classes, current_class
from app.classes.model import ENDED, ClassError, LiveClass
from app.classes.teacher import helping
from app.classes.teacher.accepting import set_accepted
from app.classes.teacher.limits import MAX_MESSAGE_LENGTH, NUMBERS
from app.classes.teacher.ten_minutes import SECONDS_LEFT
from app.classes.teacher.tournament import stops_until
from app.classes.teacher.web.forms import done, read_number, read_team, read_text
from app.classes.teacher.wording import counted
from app.classes.team_change import TeamChange

T = TypeVar("T")

blueprint = Blueprint("lesson", __name__)


@blueprint.post("/start")
def start() -> ResponseReturnValue:
    """Start, resume or reopen. The projector stops showing any answers."""
    _change(_playing)
    return done()


@blueprint.post("/pause")
def pause() -> ResponseReturnValue:
    _change(LiveClass.paused)
    return done("Everyone is paused.")


@blueprint.post("/end")
def end() -> ResponseReturnValue:
    _change(LiveClass.ended)
    return done(go=url_for("debrief.show"))


@blueprint.post("/time")
def add_time() -> ResponseReturnValue:
    minutes = read_number("minutes")
    _change(
        lambda live, now: _with_time_left(live, now, (live.seconds_left(now) or 0) + 60 * minutes)
    )
    return done(f"Added {counted(minutes, 'minute', 'minutes')}.")


@blueprint.post("/message")
def message() -> ResponseReturnValue:
    if not (text := read_text("text", "A message", MAX_MESSAGE_LENGTH)):
        raise ClassError("Write a message first.")
    if request.form.get("team"):
        _to_chosen_teams(partial(helping.reply, text=text))
        return done("Sent.")
    roster.announce(classes(), current_class().id, text)
    return done("Sent to everyone.")


@blueprint.post("/hint")
def hint() -> ResponseReturnValue:
    is_reply = bool(request.form.get("team"))
    count = sum(_to_chosen_teams(partial(helping.send_hint, is_reply=is_reply)))
    return done(
        f"Sent a hint to {counted(count, 'team', 'teams')}." if count else "No hint is left."
    )


@blueprint.post("/hand")
def lower_hand() -> ResponseReturnValue:
    _to_chosen_teams(helping.lower_hand)
    return done()


@blueprint.post("/accept")
def accept() -> ResponseReturnValue:
    text = set_accepted(classes(), current_class().id, request.form.get("key", ""), True)
    return done(f"“{text}” now counts as right.")


@blueprint.post("/take-back")
def take_back() -> ResponseReturnValue:
    text = set_accepted(classes(), current_class().id, request.form.get("key", ""), False)
    return done(f"“{text}” counts as wrong again.")


@blueprint.post("/waive")
def waive() -> ResponseReturnValue:
    count = _waive_ticked(is_reply=True)
    return done("Waived." if count else "They have got past that puzzle already.")


@blueprint.post("/ten-minutes")
def ten_minutes() -> ResponseReturnValue:
    _waive_ticked(is_reply=False)
    if request.form.get("clock"):
        _change(lambda live, now: _with_time_left(live, now, SECONDS_LEFT))
        _to_chosen_teams(helping.tell_ten_minutes_left)
    return done(go=url_for("board.show"))


def _change(function: Callable[[LiveClass, int], LiveClass]) -> None:
    classes().change(current_class().id, lambda live: function(live, clock.now()))


def _playing(live: LiveClass, now: int) -> LiveClass:
    extra = {**live.extra, "projects": False, "stops": stops_until(live, now)}
    return replace(live.started(now), extra=extra)


def _with_time_left(live: LiveClass, now: int, seconds: int) -> LiveClass:
    most = NUMBERS["minutes"].most
    if seconds > 60 * most:
        raise ClassError(f"The clock can have {most} minutes left at most.")
    return replace(live, limit_seconds=live.seconds(now) + seconds)


def _to_chosen_teams(function: Callable[[TeamChange], T]) -> list[T]:
    """Change the team that the form names or, if it names none, every team."""
    class_id, chosen = current_class().id, request.form.get("team")
    team_ids = [read_team(chosen)] if chosen else [it.id for it in classes().teams(class_id)]
    return [classes().change_team(class_id, team_id, function) for team_id in team_ids]


def _waive_ticked(*, is_reply: bool) -> int:
    """Each value is a team's id and a puzzle's name. A team that is gone is skipped."""
    live, puzzles = current_class(), defaultdict(list)
    if live.phase == ENDED:
        raise ClassError("The lesson has ended. Reopen it to waive a puzzle.")
    for value in request.form.getlist("waive"):
        team, _, puzzle = value.partition(" ")
        puzzles[read_team(team)].append(puzzle)
    waive_for = partial(helping.waive, is_reply=is_reply)
    return sum(
        classes().change_team(live.id, team.id, partial(waive_for, puzzles=puzzles[team.id]))
        for team in classes().teams(live.id)
        if team.id in puzzles
    )
