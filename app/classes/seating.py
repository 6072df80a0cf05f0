"""Who sits in which team: one class's teams, held under a lock while seats change."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import count

from sqlalchemy import Connection, delete, insert, select, update

from app.classes import clock, rows
from app.classes.limits import MAX_MESSAGES, MAX_TEAMS
from app.classes.model import (
    ALONE,
    ClassError,
    ClassEvent,
    LiveClass,
    Member,
    Message,
    Newcomer,
    Notice,
    Summary,
    Team,
)
from app.classes.names import team_name
from app.classes.sharing import playthrough_of, standing_as
from app.classes.store import Classes
from app.language import translatable
from app.play import Playthrough
from app.play.seeds import seeded
from app.room.loaded_world import LoadedWorld
from app.storage.schema import class_events, seats, teams

CLASS_IS_FULL = translatable("This class is full.")
ANNOUNCEMENT = "announcement"  # the kind of event of a message to everyone
NO_TEAM = 0  # the team of such a message, and of a seat that has been taken away


class Seating:
    def __init__(self, connection: Connection, live: LiveClass, loaded: LoadedWorld) -> None:
        self.connection, self.live, self.loaded = connection, live, loaded
        self.teams = {it.id: it for it in rows.read_teams(connection, live.id, locked=True)}

    @property
    def members(self) -> list[Member]:
        return [member for team in self.teams.values() for member in team.members]

    @property
    def names(self) -> list[str]:
        return [each.name for each in self.members] + [each.name for each in self.live.newcomers]

    def team(self, team_id: int) -> Team:
        if team_id not in self.teams:
            raise ClassError(rows.TEAM_IS_GONE)
        return self.teams[team_id]

    def team_of(self, seat_id: int) -> Team:
        for team in self.teams.values():
            if any(member.id == seat_id for member in team.members):
                return team
        raise ClassError("That pupil is not in this class any more.")

    def new_team(self, number: int | None = None) -> Team:
        """Add an empty team, with this number or else the lowest that is free."""
        if len(self.teams) >= MAX_TEAMS:
            raise ClassError(CLASS_IS_FULL)
        if number is None:
            used = {team.number for team in self.teams.values()}
            number = next(each for each in count() if each not in used)
        world = self.loaded.world
        save = self.loaded.saves.dump(seeded(world, Playthrough(world.start)))
        seconds = self.live.seconds(clock.now())
        summary = Summary(progressed=seconds, formed=seconds)
        name = team_name(world.translations, number, self.teams.values())
        team = Team(0, self.live.id, number, name, save, summary=summary)
        for message in self._announcements():
            team = team.with_message(message)
        added = insert(teams).returning(teams.c.id)
        team = replace(team, id=self.connection.execute(added, rows.team_values(team)).scalar_one())
        self.teams[team.id] = team
        return team

    def write(self, team: Team) -> None:
        """A name that leaves the team also leaves what its members are being told."""
        gone = {it.name for it in self.teams[team.id].members} - {it.name for it in team.members}
        for member in team.members:
            if member.notice.name in gone:
                team = team.with_member(member._replace(notice=Notice()))
        rows.write_team(self.connection, replace(team, version=team.version + 1))
        self.teams[team.id] = replace(team, sequence=team.sequence + 1, version=team.version + 1)

    def seat(self, member: Member, team_id: int) -> None:
        """Add a member where the team last acted, since the game can be won from there."""
        team = self.teams[team_id]
        fresh = Member(member.id, member.name, member.code, view="")
        member = fresh._replace(has_typed_name=member.has_typed_name, watched=member.watched)
        members = (*team.members, standing_as(member, playthrough_of(self.loaded, team)))
        is_alone = self.live.teaming == ALONE and len(members) == 1
        self.write(replace(team, members=members, name=member.name if is_alone else team.name))
        self.connection.execute(update(seats).filter_by(id=member.id).values(team_id=team_id))

    def unseat(self, seat_id: int) -> Member:
        """Take a member out of their team. An empty team stays only if it has results."""
        team = self.team_of(seat_id)
        others = tuple(each for each in team.members if each.id != seat_id)
        if others or team.summary.events or team.summary.reached:
            raised_at = team.hand_raised_at if others else 0
            self.write(replace(team, members=others, hand_raised_at=raised_at))
        else:
            self.delete_team(team.id)
        return team.member(seat_id)

    def delete_team(self, team_id: int) -> None:
        self.connection.execute(delete(teams).filter_by(id=team_id))
        of_team = {"class_id": self.live.id, "team_id": team_id}
        self.connection.execute(delete(class_events).filter_by(**of_team))
        del self.teams[team_id]
        if self.live.game:  # Everyone's rank may have changed, so their pages must follow.
            self.live = replace(self.live, sequence=self.live.sequence + 1)
            rows.write_class(self.connection, self.live)

    def take_seat_away(self, seat_id: int) -> None:
        """The row stays, in no team, so that the pupil's browser can be told what happened."""
        self.connection.execute(update(seats).filter_by(id=seat_id).values(team_id=NO_TEAM))

    def keep_waiting(self, newcomers: list[Newcomer]) -> None:
        """The class's sequence stays the same, since no pupil's page shows who is waiting."""
        self.live = replace(self.live, extra={**self.live.extra, "newcomers": newcomers})
        rows.write_class(self.connection, self.live)

    def announce(self, text: str) -> None:
        """Send a message to every team, and keep it for those that are formed later."""
        now = clock.now()
        event = ClassEvent(ANNOUNCEMENT, text=text, seconds=self.live.seconds(now), time=now)
        rows.write_event(self.connection, self.live.id, NO_TEAM, event)
        for team in list(self.teams.values()):
            self.write(team.with_message(Message(text, False, event.seconds)))

    def _announcements(self) -> list[Message]:
        query = select(class_events.c.text, class_events.c.seconds)
        query = query.filter_by(class_id=self.live.id, kind=ANNOUNCEMENT)
        latest = query.order_by(class_events.c.id.desc()).limit(MAX_MESSAGES)
        found = self.connection.execute(latest).all()
        return [Message(text, False, seconds) for text, seconds in reversed(found)]


@contextmanager
def seating_of(classes: Classes, class_id: str) -> Iterator[Seating]:
    """Yield a class's seating, in one transaction."""
    if (live := classes.by_id(class_id)) is None:
        raise ClassError(rows.CLASS_IS_GONE)
    # Loading may be slow, so it is done before the lock is taken.
    loaded = classes.editions.load(live.edition)
    with classes.database.write() as connection:
        yield Seating(connection, rows.read_class(connection, class_id, clock.now()), loaded)
