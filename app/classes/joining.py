"""A pupil takes a seat, changes team before the start, or gets a seat back on another device."""

import hmac
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, insert, select

from app.classes.codes import SEAT_CODE_LENGTH, new_code
from app.classes.limits import MAX_NEWCOMERS, MAX_PUPILS, MAX_TEAMS
from app.classes.model import (
    ALONE,
    DEALT,
    ENDED,
    PICKED,
    WAITING,
    ClassError,
    LiveClass,
    Member,
    Newcomer,
    Team,
)
from app.classes.names import checked_name, team_name, unused_pupil_name
from app.classes.seating import CLASS_IS_FULL, NO_TEAM, Seating, seating_of
from app.classes.store import Classes
from app.language import Translations, translatable
from app.storage.schema import seats

DOOR_IS_CLOSED = translatable("Nobody else can join this class just now. Ask your teacher.")
TEAM_IS_FULL = translatable("That team is full. Choose another.")
TEAM_HAS_FINISHED = translatable("That team has finished. Choose another.")
FEWEST_CHOICES, SPARE_CHOICES = 6, 3


class Choice(NamedTuple):
    """A team to pick. It need not exist yet, so that friends can agree on one by its name."""

    number: int
    name: str
    members: list[str]
    is_closed: bool


def takes_pupils(live: LiveClass) -> bool:
    return live.is_open and live.phase != ENDED


def choices(live: LiveClass, teams: Collection[Team], words: Translations) -> list[Choice]:
    by_number = {team.number: team for team in teams}
    count = min(max(FEWEST_CHOICES, len(teams) + SPARE_CHOICES), MAX_TEAMS)
    found = []
    for number in sorted({*range(count), *by_number}):
        team = by_number.get(number)
        names = [member.name for member in team.members] if team else []
        name = team.name if team else team_name(words, number, teams)
        found.append(Choice(number, name, names, bool(team and _refusal(live, team))))
    return found


def join(
    classes: Classes,
    class_id: str,
    token: str,
    name: str,
    picked: int | None,
    has_had_seat: bool = False,
    was_removed: bool = False,
) -> None:
    """Seat the browser with this token, unless that token has had a seat. Raises ClassError.

    After the start, or if it has had another seat, it waits to be let in. It could be a pupil's
    spare, in which to look at another team's finds, or to try answers at no cost.
    """
    with seating_of(classes, class_id) as seating:
        live, team_id = seating.live, _team_of_token(seating.connection, class_id, token)
        if team_id is not None or newcomer_with(live, token):
            return
        if not takes_pupils(live):
            raise ClassError(DOOR_IS_CLOSED)
        if len(seating.names) >= MAX_PUPILS:
            raise ClassError(CLASS_IS_FULL)
        picked = picked if live.teaming == PICKED else None
        if refusal := _refusal_of_pick(seating, picked):
            raise ClassError(refusal)
        is_typed = live.allows_names and bool(name.strip())
        if is_typed:
            name = checked_name(name, seating.names)
        else:
            name = unused_pupil_name(seating.loaded.world.translations, seating.names)
        newcomer = Newcomer(token, name, picked, has_had_seat, is_typed, was_removed)
        if live.admits_latecomers or (live.phase == WAITING and not has_had_seat):
            _seat(seating, newcomer)
        elif len(live.newcomers) < MAX_NEWCOMERS:
            seating.keep_waiting([*live.newcomers, newcomer])
        else:
            raise ClassError(DOOR_IS_CLOSED)


def newcomer_with(live: LiveClass, token: str) -> Newcomer | None:
    return next((each for each in live.newcomers if hmac.compare_digest(each.token, token)), None)


def is_seat_taken_away(classes: Classes, class_id: str, token: str) -> bool:
    with classes.database.connect() as connection:
        return _team_of_token(connection, class_id, token) == NO_TEAM


def let_in(classes: Classes, class_id: str, names: Collection[str]) -> int:
    """Seat the newcomers with these names, and return how many of them were still waiting."""
    with seating_of(classes, class_id) as seating:
        called = _call(seating, names)
        for each in called:
            picked = None if _refusal_of_pick(seating, each.picked) else each.picked
            _seat(seating, each._replace(picked=picked))
    return len(called)


def turn_away(classes: Classes, class_id: str, names: Collection[str]) -> None:
    with seating_of(classes, class_id) as seating:
        _call(seating, names)


def may_change_team(live: LiveClass) -> bool:
    """Once the game has begun, a pupil who changed team could carry its answers to another."""
    return live.teaming == PICKED and live.phase == WAITING and live.is_open


def may_type_name(live: LiveClass, member: Member) -> bool:
    """A name that the pupil or the teacher has typed is for the teacher alone to change."""
    return live.allows_names and live.phase != ENDED and not member.has_typed_name


def change_team(classes: Classes, class_id: str, seat_id: int, picked: int) -> None:
    with seating_of(classes, class_id) as seating:
        if may_change_team(seating.live) and seating.team_of(seat_id).number != picked:
            if refusal := _refusal_of_pick(seating, picked):
                raise ClassError(refusal)
            team = _team_for(seating, picked)
            if team.id != seating.team_of(seat_id).id:
                seating.seat(seating.unseat(seat_id), team.id)


def token_of_seat(classes: Classes, class_id: str, code: str) -> str | None:
    """Return the token of the seat that has this code."""
    members = (member for team in classes.teams(class_id) for member in team.members)
    found = next((each for each in members if hmac.compare_digest(each.code, code)), None)
    if found is None:
        return None
    with classes.database.connect() as connection:
        token: str | None = connection.scalar(select(seats.c.token).filter_by(id=found.id))
    return token


def _team_of_token(connection: Connection, class_id: str, token: str) -> int | None:
    query = select(seats.c.team_id).filter_by(class_id=class_id, token=token)
    team_id: int | None = connection.scalar(query)
    return team_id


def _call(seating: Seating, names: Collection[str]) -> list[Newcomer]:
    """Take these newcomers off the list of those who are waiting."""
    waiting = seating.live.newcomers
    seating.keep_waiting([each for each in waiting if each.name not in names])
    return [each for each in waiting if each.name in names]


def _seat(seating: Seating, newcomer: Newcomer) -> None:
    live, team = seating.live, _team_for(seating, newcomer.picked)
    added = insert(seats).values(class_id=live.id, team_id=team.id, token=newcomer.token)
    seat_id = seating.connection.execute(added.returning(seats.c.id)).scalar_one()
    member = Member(seat_id, newcomer.name, _unused_code(seating.members), view="")
    seating.seat(member._replace(has_typed_name=newcomer.has_typed_name), team.id)
    if live.teaming == DEALT and live.phase == WAITING and not team.members:
        _even_out(seating, team.id)


def _refusal(live: LiveClass, team: Team) -> str:
    """Say why a team takes nobody new, or return "" if it does.

    One that has finished would hand a newcomer its result, and its ending may list every answer.
    """
    if team.summary.finished is not None:
        return TEAM_HAS_FINISHED
    return TEAM_IS_FULL if len(team.members) >= live.team_size else ""


def _refusal_of_pick(seating: Seating, picked: int | None) -> str:
    team = next((each for each in seating.teams.values() if each.number == picked), None)
    return _refusal(seating.live, team) if team else ""


def _team_for(seating: Seating, picked: int | None) -> Team:
    live, teams = seating.live, seating.teams.values()
    if live.teaming == ALONE:
        return seating.new_team()
    if picked is not None and 0 <= picked < MAX_TEAMS:
        team = next((each for each in teams if each.number == picked), None)
        return team or seating.new_team(picked)
    with_room = (each for each in teams if each.members and not _refusal(live, each))
    return min(with_room, key=lambda each: len(each.members), default=None) or seating.new_team()


def _even_out(seating: Seating, new_team_id: int) -> None:
    """Fill a new team from the largest, so that the last to arrive does not play alone."""
    while True:
        largest = max(seating.teams.values(), key=lambda team: len(team.members))
        if len(largest.members) <= len(seating.teams[new_team_id].members) + 1:
            return
        seating.seat(seating.unseat(largest.members[-1].id), new_team_id)


def _unused_code(others: Collection[Member]) -> str:
    taken = {each.code for each in others}
    while (code := new_code(SEAT_CODE_LENGTH)) in taken:
        pass
    return code
