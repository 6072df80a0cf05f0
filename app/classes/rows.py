"""Classes and teams as rows of the database, and back."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from sqlalchemy import Connection, bindparam, insert, select, update

from app.classes.model import (
    ClassError,
    ClassEvent,
    LiveClass,
    Member,
    Message,
    Notice,
    Solve,
    Summary,
    Team,
    WrongAnswer,
)
from app.storage.prepared import Prepared
from app.storage.schema import class_events, classes, teams

CLASS_COLUMNS = [classes.c[each.name] for each in fields(LiveClass)]
TEAM_COLUMNS = [teams.c[each.name] for each in fields(Team)]
EVENT_COLUMNS = [class_events.c[each.name] for each in fields(ClassEvent)]
# An expired class is gone for everyone at once, however late the sweep comes.
IS_KEPT = classes.c.delete_at > bindparam("now")

FIXED_FIELDS = ("id", "class_id", "number")
UPDATE_TEAM = Prepared(
    update(teams)
    .where(teams.c.id == bindparam("team_id"), teams.c.sequence == bindparam("as_read"))
    .values({it: bindparam(it.name) for it in TEAM_COLUMNS if it.name not in FIXED_FIELDS})
)
CLASS_IS_GONE = "This class has been deleted."
TEAM_IS_GONE = "That team is not in this class any more."


def team_from(row: Sequence[Any]) -> Team:
    team = {column.name: value for column, value in zip(TEAM_COLUMNS, row, strict=True)}
    summary = team["summary"]
    summary |= {
        "solved": {name: Solve(*each) for name, each in summary["solved"].items()},
        "latest_wrong": tuple(WrongAnswer(*each) for each in summary["latest_wrong"]),
        "reached": tuple(summary["reached"]),
        "cutscenes": tuple(map(tuple, summary["cutscenes"])),
    }
    team |= {
        "members": tuple(map(_member_from, team["members"])),
        "summary": Summary(**summary),
        "messages": tuple(map(_message_from, team["messages"])),
    }
    return Team(**team)


def _member_from(kept: dict[str, Any]) -> Member:
    return Member(**kept)._replace(
        notice=Notice(*kept["notice"]),
        watched=tuple(kept["watched"]),
        missed=tuple(map(tuple, kept["missed"])),
    )


def _message_from(kept: list[Any]) -> Message:
    *plain, translated = kept
    return Message._make([*plain, tuple(map(tuple, translated))])


def team_values(team: Team) -> dict[str, object]:
    """Return every column but the id."""
    members = [each._asdict() | {"own": dict(each.own)} for each in team.members]
    values = vars(team) | {"members": members, "summary": vars(team.summary)}
    del values["id"]
    return values


def update_values(team: Team) -> dict[str, object]:
    """Return the parameters of UPDATE_TEAM."""
    values = {name: it for name, it in team_values(team).items() if name not in FIXED_FIELDS}
    return values | {"team_id": team.id, "as_read": team.sequence, "sequence": team.sequence + 1}


def write_team(connection: Connection, team: Team, events: Sequence[ClassEvent] = ()) -> bool:
    """Write a team and its events, unless its row has changed since it was read."""
    if not connection.execute(UPDATE_TEAM.statement, update_values(team)).rowcount:
        return False
    for event in events:
        write_event(connection, team.class_id, team.id, event)
    return True


def write_event(connection: Connection, class_id: str, team_id: int, event: ClassEvent) -> None:
    values = vars(event) | {"class_id": class_id, "team_id": team_id}
    del values["id"]
    connection.execute(insert(class_events), values)


def read_class(connection: Connection, class_id: str, now: int) -> LiveClass:
    query = select(*CLASS_COLUMNS).where(classes.c.id == class_id, IS_KEPT)
    if (row := connection.execute(query, {"now": now}).first()) is None:
        raise ClassError(CLASS_IS_GONE)
    return LiveClass(*row)


def write_class(connection: Connection, live: LiveClass) -> None:
    connection.execute(update(classes).where(classes.c.id == live.id), vars(live))


def read_teams(connection: Connection, class_id: str, *, locked: bool = False) -> list[Team]:
    query = select(*TEAM_COLUMNS).where(teams.c.class_id == class_id).order_by(teams.c.number)
    rows = connection.execute(query.with_for_update() if locked else query)
    return [team_from(row) for row in rows]
