"""What a class is made of.

A field that ends in `_at` is in seconds since 1970, or 0 for never. Other times are seconds on the
class's own clock, which starts with the lesson and stands still in a pause.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import Any, NamedTuple

from app.classes.codes import shown_code
from app.classes.limits import MAX_MESSAGES, USUAL_TEAM_SIZE
from app.world.names import KeyPath

WAITING, PLAYING, PAUSED, ENDED = "waiting", "playing", "paused", "ended"
TEAMINGS = PICKED, DEALT, ALONE = "picked", "dealt", "alone"

Json = Mapping[str, Any]


class ClassError(Exception):
    """A request that a class refuses. The message says why, in English."""


class Newcomer(NamedTuple):
    """A pupil who is waiting for the teacher to let them in."""

    token: str
    name: str
    picked: int | None  # the number of the team that they ask for
    has_had_seat: bool  # whether their browser has left another seat in the class
    has_typed_name: bool = False
    was_removed: bool = False  # whether the teacher took their browser's last seat away


@dataclass(frozen=True)
class LiveClass:
    id: str  # in the pupils' addresses. It cannot be guessed
    secret: str  # in the teacher's address
    code: str
    owner: str  # opaque: a world on this machine or on a hub
    edition: str
    title: str
    created_at: int
    delete_at: int
    seed: int  # of a tournament
    game: str = ""  # makes it a tournament of that game
    sequence: int = 0  # counts the changes that the pupils' pages must follow

    teaming: str = PICKED
    team_size: int = USUAL_TEAM_SIZE
    allows_names: bool = False
    is_open: bool = True  # the door: whether a new pupil can join
    admits_latecomers: bool = False  # without asking the teacher
    is_suspended: bool = False  # by its owner. Pupils then find nothing
    hint_limit: int | None = None  # for each team

    limit_seconds: int = 0  # 0 for no limit
    started_at: int = 0
    paused_at: int = 0
    paused_seconds: int = 0
    ended_at: int = 0

    extra: Json = field(default_factory=dict)  # what the teacher's side keeps

    @property
    def newcomers(self) -> list[Newcomer]:
        return [Newcomer(*each) for each in self.extra.get("newcomers", ())]

    @property
    def phase(self) -> str:
        return phase_of(self.started_at, self.paused_at, self.ended_at)

    @property
    def shown_code(self) -> str:
        return shown_code(self.code)

    def seconds(self, now: int) -> int:
        until = self.paused_at or self.ended_at or now
        return max(0, until - self.started_at - self.paused_seconds) if self.started_at else 0

    def seconds_left(self, now: int) -> int | None:
        return max(0, self.limit_seconds - self.seconds(now)) if self.limit_seconds else None

    def started(self, now: int) -> "LiveClass":
        """Start the clock, or let it go on from where a pause or the end stopped it."""
        stopped = now - (self.paused_at or self.ended_at or now) if self.started_at else 0
        return replace(
            self,
            started_at=self.started_at or now,
            paused_seconds=self.paused_seconds + stopped,
            paused_at=0,
            ended_at=0,
        )

    def paused(self, now: int) -> "LiveClass":
        return replace(self, paused_at=now) if self.phase == PLAYING else self

    def suspended(self, now: int) -> "LiveClass":
        if self.is_suspended:
            return self
        return replace(self, is_suspended=True, extra={**self.extra, "suspended_at": now})

    def reinstated(self, now: int) -> "LiveClass":
        """The clock leaves out a suspension, in which nobody could play or pause."""
        extra = dict(self.extra)
        shut = now - extra.pop("suspended_at", now)
        stopped = self.paused_seconds + (shut if self.phase == PLAYING else 0)
        return replace(self, is_suspended=False, paused_seconds=stopped, extra=extra)

    def ended(self, now: int) -> "LiveClass":
        return replace(self, ended_at=self.ended_at or now)


def phase_of(started_at: int, paused_at: int, ended_at: int) -> str:
    if ended_at:
        return ENDED
    if paused_at:
        return PAUSED
    return PLAYING if started_at else WAITING


class Notice(NamedTuple):
    """Something that a pupil is told about their team, until their next turn."""

    kind: str = ""
    name: str = ""  # of the teammate or the team that it is about
    item: str = ""


class Member(NamedTuple):
    id: int  # of the seat
    name: str
    code: str  # gets the seat back on another device
    view: str
    closeup: str = ""
    has_typed_name: bool = False  # by the pupil or the teacher. Otherwise it was made up
    own: Json = MappingProxyType({})  # the fields of Progress that are not shared, unless blank
    notice: Notice = Notice()
    watched: tuple[str, ...] = ()  # Progress.watched, so that each sees every cut scene
    missed: tuple[KeyPath, ...] = ()  # the cut scenes of teammates' actions, until they have played
    read: int = 0  # the number of the last message that was put away
    last_wrong: str = ""  # the key of their last wrong answer
    acted_at: int = 0
    turns: int = 0  # taken in the minute of `acted_at`


class Solve(NamedTuple):
    seconds: int
    wrong_tries: int
    had_clue: bool
    how: str  # "answered", "shown", "accepted" or "waived"


class WrongAnswer(NamedTuple):
    puzzle: str
    text: str
    seconds: int
    key: str = ""  # equal for two answers that a teacher would call the same


class Message(NamedTuple):
    text: str
    is_hint: bool  # a hint is an author's Markdown, and any other message is plain text
    seconds: int
    number: int = 0
    translated: tuple[tuple[str, str], ...] = ()  # each other language's tag and text

    def text_in(self, tag: str) -> str:
        return dict(self.translated).get(tag) or self.text


@dataclass(frozen=True)
class Summary:
    """All that the board needs of a team's history. Its size does not grow with time."""

    solved: Mapping[str, Solve] = field(default_factory=dict)
    wrong_tries: Mapping[str, int] = field(default_factory=dict)
    slips: Mapping[str, int] = field(default_factory=dict)  # refused, but no wrong tries
    latest_wrong: tuple[WrongAnswer, ...] = ()  # the oldest first
    hints: int = 0  # that the team asked for
    paid_level: int = 0  # of the room's hint, which is free to ask again until the game changes
    teachers_hints: int = 0  # which no ration counts
    reached: tuple[str, ...] = ()  # each flag that has been gained, so that only the first counts
    cutscenes: tuple[KeyPath, ...] = ()  # those that the whole team has been sent, each only once
    progressed: int = 0  # when the last of those was gained, or a puzzle was solved
    formed: int = 0  # when the team was made, if that was after the start
    finished: int | None = None  # when the first ending was reached
    events: int = 0
    extra: Json = field(default_factory=dict)  # what the teacher's side keeps

    @property
    def hints_used(self) -> int:
        return self.hints + self.teachers_hints


@dataclass(frozen=True)
class Team:
    id: int
    class_id: str
    number: int  # from 0. It picks the generated name
    name: str
    save: Json  # what the members share, and where the last of them acted
    members: tuple[Member, ...] = ()
    summary: Summary = field(default_factory=Summary)
    messages: tuple[Message, ...] = ()  # the oldest first
    hand_raised_at: int = 0
    sequence: int = 0  # counts every write
    version: int = 0  # counts the writes that change the other members' pages

    def member(self, seat_id: int) -> Member:
        for member in self.members:
            if member.id == seat_id:
                return member
        raise ClassError("That pupil is not in this team any more.")

    def with_member(self, member: Member) -> "Team":
        members = tuple(member if each.id == member.id else each for each in self.members)
        return replace(self, members=members)

    def with_message(self, message: Message) -> "Team":
        """Add a message, and give it the next number."""
        numbered = message._replace(number=self.messages[-1].number + 1 if self.messages else 1)
        return replace(self, messages=(*self.messages, numbered)[-MAX_MESSAGES:])


@dataclass(frozen=True)
class ClassEvent:
    kind: str
    subject: str = ""  # a puzzle, an item, a game or an ending
    text: str = ""
    seat_id: int | None = None
    seconds: int = 0
    data: Json = field(default_factory=dict)
    id: int = 0
    team_id: int = 0
    time: int = 0  # in seconds since 1970


class Seated(NamedTuple):
    """A pupil's seat, with its class and its team as one query found them."""

    seat_id: int
    live: LiveClass
    team: Team

    @property
    def member(self) -> Member:
        return self.team.member(self.seat_id)
