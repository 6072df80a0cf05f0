"""What the teacher can do to a class's pupils and teams. Each may raise ClassError."""

import random
from dataclasses import replace
from math import ceil

from app.classes import rows
from app.classes.limits import MAX_TEAM_SIZE
from app.classes.model import ALONE, PICKED, TEAMINGS, WAITING, ClassError, Notice
from app.classes.names import checked_name
from app.classes.seating import Seating, seating_of
from app.classes.store import Classes

MOVED = "moved"  # a kind of Notice


def rename_pupil(classes: Classes, class_id: str, seat_id: int, name: str) -> None:
    with seating_of(classes, class_id) as seating:
        team = seating.team_of(seat_id)
        member = team.member(seat_id)
        name = checked_name(name, (each for each in seating.names if each != member.name))
        team = replace(team, name=name if seating.live.teaming == ALONE else team.name)
        seating.write(team.with_member(member._replace(name=name, has_typed_name=True)))


def rename_team(classes: Classes, class_id: str, team_id: int, name: str) -> None:
    with seating_of(classes, class_id) as seating:
        others = (each.name for each in seating.teams.values() if each.id != team_id)
        seating.write(replace(seating.team(team_id), name=checked_name(name, others)))


def move_pupil(classes: Classes, class_id: str, seat_id: int, team_id: int | None) -> None:
    """Move a pupil to a team, or with None to a new one."""
    with seating_of(classes, class_id) as seating:
        team = seating.new_team() if team_id is None else seating.team(team_id)
        if team.id == seating.team_of(seat_id).id:
            return
        if len(team.members) >= MAX_TEAM_SIZE:
            raise ClassError(f"A team can have {MAX_TEAM_SIZE} pupils at most.")
        seating.seat(seating.unseat(seat_id), team.id)
        team = seating.team(team.id)
        read = max((each.number for each in team.messages), default=0)
        told = team.member(seat_id)._replace(notice=Notice(MOVED, team.name), read=read)
        seating.write(team.with_member(told))


def remove_pupil(classes: Classes, class_id: str, seat_id: int) -> None:
    """A lone player's team has their name, so it goes with them."""
    with seating_of(classes, class_id) as seating:
        team = seating.team_of(seat_id)
        if seating.live.teaming == ALONE and len(team.members) == 1:
            seating.delete_team(team.id)
        else:
            seating.unseat(seat_id)
        seating.take_seat_away(seat_id)


def remove_team(classes: Classes, class_id: str, team_id: int) -> None:
    """Remove a team, with its pupils and its answers."""
    with seating_of(classes, class_id) as seating:
        for member in seating.team(team_id).members:
            seating.take_seat_away(member.id)
        seating.delete_team(team_id)


def announce(classes: Classes, class_id: str, text: str) -> None:
    with seating_of(classes, class_id) as seating:
        seating.announce(text)


def arrange(classes: Classes, class_id: str, teaming: str, team_size: int) -> None:
    """Say how teams are made. Before the start, those who have joined are dealt again to fit."""
    if teaming not in TEAMINGS or not 2 <= team_size <= MAX_TEAM_SIZE:
        raise ClassError(f"Choose how teams are made, with a size from 2 to {MAX_TEAM_SIZE}.")
    with seating_of(classes, class_id) as seating:
        before = seating.live
        seating.live = replace(
            before, teaming=teaming, team_size=team_size, sequence=before.sequence + 1
        )
        rows.write_class(seating.connection, seating.live)
        # Teams that pupils have picked are left alone, and so are those who play alone already.
        stays = (
            teaming == PICKED and before.teaming != ALONE
        ) or teaming == before.teaming == ALONE
        if before.phase == WAITING and not stays:
            _deal(seating, 1 if teaming == ALONE else team_size)


def _deal(seating: Seating, size: int) -> None:
    """Shuffle everyone into the fewest teams of this size, as even as they can be."""
    members = seating.members
    random.shuffle(members)
    for team_id in list(seating.teams):
        seating.delete_team(team_id)
    teams = [seating.new_team() for _ in range(ceil(len(members) / size))]
    for index, member in enumerate(members):
        seating.seat(member, teams[index % len(teams)].id)
