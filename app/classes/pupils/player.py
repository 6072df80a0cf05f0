"""A pupil as the room's player: their turns go to the team's row, and their page shows the team."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from flask import abort

from app.classes import clock, turns
from app.classes.context import classes, current_seat
from app.classes.model import PAUSED, PLAYING, Seated
from app.classes.pupils.news import place_of, version_of
from app.classes.sharing import playthrough_of
from app.classes.teacher.passes import Pass, open_passes, passes_of, unopened_of
from app.classes.team_change import TeamChange
from app.play import Playthrough
from app.play.turns import Act, Event, Turn
from app.room.end_card import end_card_html
from app.room.languages import with_names_marked
from app.room.loaded_world import loaded_world
from app.room.parts import assemble, prerender_macro, slot_html, slot_mark
from app.room.player import PASS_SLOT, Slots
from app.room.teaching import HELP_SLOT, Teaching
from app.world.rules import Row

T = TypeVar("T")

MACROS = "classes/slots.html"


class SeatedPlayer:
    def __init__(self) -> None:
        self._seated: Seated = current_seat() or abort(404)
        self._loaded = loaded_world()
        self._playthrough: Playthrough | None = None
        self.now = turns.game_time(self._seated.live, clock.now())

    def play(self, asked: Sequence[Turn]) -> tuple[Playthrough, list[Event]]:
        seat_id = self._seated.seat_id
        if any(isinstance(each, Act) and each.is_quiet for each in asked):
            self._count_quiet_try()
        events = self._change(lambda it: turns.take_turns(it, seat_id, asked)) if asked else []
        return self._current(), events

    def ask_team(self, wish: str) -> None:
        """Do what a button of the team's asks: "raise", "lower", "go-SEAT", "read-NUMBER" for a
        message, or "watched-NUMBER" for a cut scene.
        """
        kind, _, digits = wish.partition("-")
        number = int(digits) if digits.isdecimal() and len(digits) < 20 else 0
        seat_id = self._seated.seat_id

        def grant(change: TeamChange) -> None:
            if kind == "go":
                turns.go_to_teammate(change, seat_id, number)
                return
            if kind == "watched":
                change.note_watched(seat_id, number)
                return
            turns.count_turn(change, seat_id)
            team, member = change.team, change.team.member(seat_id)
            if kind == "read" and team.messages:
                read = min(number, team.messages[-1].number)
                change.team = team.with_member(member._replace(read=read))
            elif kind in ("raise", "lower"):
                raised_at = (team.hand_raised_at or change.now) if kind == "raise" else 0
                change.team = replace(team, hand_raised_at=raised_at)

        self._change(grant)

    def slots(self) -> Slots:
        live, team, member = self._seated.live, self._seated.team, self._seated.member
        world, told, state = self._loaded.world, member.notice, self._current().state
        others = tuple((each.id, each.name) for each in team.members if each.id != member.id)
        unread = [each for each in team.messages if each.number > member.read]
        passes = open_passes(world, state, passes_of(team))
        taught = self._loaded.edition.taught
        needs_no_help = (taught[row.puzzle] for row in passes if row.puzzle in taught)
        missed = [it for it in enumerate(team.summary.cutscenes, 1) if it[1] in member.missed]
        is_paused, hints_left = live.phase == PAUSED, turns.hints_left(live, team)
        return {
            "countdown": self._countdown,
            "end-card": self._end_card,
            "progress": lambda: self._teaching().progress(),
            "results": lambda: self._teaching().results(),
            "team": lambda: self._cached("bar", member.name, others, bool(team.hand_raised_at)),
            "team-tray": lambda: self._cached(
                "details", member.name, team.name, others, hints_left, team.messages
            ),
            "team-notice": lambda: _html("notice", world, told, member.turns) if told.kind else "",
            "team-messages": lambda: _html("messages", unread) if unread else "",
            "team-cutscenes": lambda: _html("cutscenes", world, missed) if missed else "",
            "team-passes": lambda: _html("passes", passes) if passes else "",
            "team-pause": lambda: _html("pause", unread) if is_paused else "",
            "team-reload": lambda: _html("reload") if is_paused else "",
            **{_pass_slot(row): partial(_html, "passes", [row]) for row in passes},
            **{HELP_SLOT + digest: lambda: "" for digest in needs_no_help},
        }

    def _count_quiet_try(self) -> None:
        """A quiet try that fails is no turn and writes nothing, so it is counted in memory."""
        tries, seat = classes().quiet_tries, str(self._seated.seat_id)
        if tries.seconds_to_wait(seat):
            raise turns.TooFastError
        tries.count(seat)

    def _cached(self, macro: str, *arguments: Hashable) -> str:
        """Render a macro that is on every page once, and fill in what changes with each turn."""
        render = partial(prerender_macro, macro, slot_mark, *arguments, template=MACROS)
        parts = self._loaded.fragments.cached((MACROS, macro, arguments), render)
        return assemble(parts, self._current().state, self._fill)

    def _fill(self, slot: str) -> str:
        """A slot is "version", or else the id of the seat whose place it shows."""
        _, live, team = self._seated
        if slot == "version":
            return version_of(live.sequence, team.id, team.version)
        member = team.member(int(slot))
        return with_names_marked(place_of(self._loaded.world, member.closeup or member.view))

    def _teaching(self) -> Teaching:
        edition, render, team = (
            self._loaded.edition,
            self._loaded.fragments.puzzle,
            self._seated.team,
        )
        waived = {name for name, how in passes_of(team).items() if how == Pass.WAIVED}
        return Teaching(edition, self._current(), self.now, render, waived, unopened_of(team))

    def _end_card(self) -> str:
        """A class also counts as hints the answers that were shown, and those of the teacher."""
        loaded, (state, progress) = self._loaded, self._current()
        counted = Playthrough(state, progress._replace(hints=self._seated.team.summary.hints_used))
        return end_card_html(loaded.fragments.end_card(), loaded.edition, counted, self.now)

    def _countdown(self) -> str:
        live = self._seated.live
        seconds = live.seconds_left(clock.now())
        return "" if seconds is None else slot_html("countdown", seconds, live.phase == PLAYING)

    def _current(self) -> Playthrough:
        seat_id, _, team = self._seated
        self._playthrough = self._playthrough or playthrough_of(self._loaded, team, seat_id)
        return self._playthrough

    def _change(self, function: Callable[[TeamChange], T]) -> T:
        seat_id, live, team = self._seated

        def run(change: TeamChange) -> T:
            result = function(change)
            self._seated = Seated(seat_id, change.live, change.finished_team())
            self._playthrough = change.playthrough(seat_id)
            return result

        return classes().change_team(live.id, team.id, run, (live, team), self._loaded)


def _pass_slot(row: Row) -> str:
    return PASS_SLOT + row.action.encode().hex()


def _html(macro: str, *arguments: object) -> str:
    return slot_html(macro, *arguments, template=MACROS)
