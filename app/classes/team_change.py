"""One change to a team, by a pupil or by the teacher, under the rule that nobody is stranded.

The proof is for one player. In a team, one member can raise a bridge behind another. So after each
change, whoever can no longer win is brought to the one who acted, and a change after which even
that one could not win is refused.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from app.classes.limits import MAX_EVENTS, MAX_TEXT_LENGTH
from app.classes.model import ClassEvent, LiveClass, Member, Message, Notice, Solve, Team
from app.classes.sharing import as_member, playthrough_of, shared_part, standing_as
from app.classes.winning import prospects_of
from app.play import Playthrough
from app.room.loaded_world import LoadedWorld
from app.world import State
from app.world.code_marks import without_marks
from app.world.proof.clues import is_clued

BROUGHT, FOUND, SOLVED = "brought", "found", "solved"  # kinds of Notice
REPEATABLE_EVENTS = ("wrong", "hint")


class TeamChange:
    def __init__(self, live: LiveClass, loaded: LoadedWorld, team: Team, now: int) -> None:
        self.live, self.loaded, self.team, self.now = live, loaded, team, now
        self.seconds = live.seconds(now)
        self.events: list[ClassEvent] = []
        self._as_read = team
        self._shared = playthrough_of(loaded, team)
        self._prospects = prospects_of(loaded)
        self._changes_pages = False

    def playthrough(self, seat_id: int | None = None) -> Playthrough:
        """Return a member's playthrough or, with no seat, the team's where it last acted."""
        shared = self._shared
        return shared if seat_id is None else as_member(shared, self.team.member(seat_id))

    def put(self, after: Playthrough, seat_id: int | None = None) -> bool:
        """Share a playthrough. Return False, and change nothing, if it would lose the game."""
        before = self.playthrough(seat_id)
        if self._would_lose(before.state, after.state):
            return False
        actor = self.team.member(seat_id).name if seat_id else ""
        watched = tuple(sorted(after.progress.watched))
        members = tuple(
            standing_as(each, after)._replace(watched=watched)
            if each.id == seat_id
            else self._following(each, after, actor)
            for each in self.team.members
        )
        self._changes_pages |= _seen_by_all(before) != _seen_by_all(after)
        self._note_gains(after.state, seat_id)
        self.team = replace(self.team, members=members)
        if self._concerns_all(after):
            self.summarise(paid_level=0)
            self._share_cutscene(after, seat_id)
        self._shared = shared_part(after)
        self.team = replace(self.team, save=self.loaded.saves.dump(self._shared))
        return True

    def note_solved(self, puzzle: str, how: str, before: State | None = None) -> None:
        """Note a puzzle's first solving, which was done in the state `before`."""
        summary, policy = self.team.summary, self.loaded.policy
        if puzzle in summary.solved:
            return
        state, obsolete_after = (
            before or self._shared.state,
            policy.obsolete_after if policy else {},
        )
        rows = (row for row in self.loaded.world.rows if row.puzzle == puzzle)
        had_clue = any(is_clued(row, state, obsolete_after) for row in rows)
        solve = Solve(self.seconds, summary.wrong_tries.get(puzzle, 0), had_clue, how)
        self.summarise(solved={**summary.solved, puzzle: solve}, progressed=self.seconds)

    def note_watched(self, seat_id: int, count: int) -> None:
        """Note that a member has seen the first so many of the team's cut scenes."""
        member, later = self.team.member(seat_id), self.team.summary.cutscenes[count:]
        missed = tuple(each for each in member.missed if each in later)
        self.team = self.team.with_member(member._replace(missed=missed))

    def summarise(self, **fields: Any) -> None:
        self.team = replace(self.team, summary=replace(self.team.summary, **fields))

    def keep(self, **values: Any) -> None:
        """Keep these for the teacher's side."""
        self.summarise(extra={**self.team.summary.extra, **values})

    def record(self, event: ClassEvent) -> None:
        count = self.team.summary.events
        if count < MAX_EVENTS or event.kind not in REPEATABLE_EVENTS:
            text = storable(event.text)
            self.events.append(replace(event, text=text, seconds=self.seconds, time=self.now))
            self.summarise(events=count + 1)

    def send(self, text: str) -> None:
        self.team = self.team.with_message(Message(text, False, self.seconds))

    def send_translated(self, text_of: Callable[[LoadedWorld], str], is_hint: bool = False) -> None:
        """Send a message that each member reads in their own language."""
        others = self.loaded.translated.values()
        translated = tuple((each.world.translations.tag, text_of(each)) for each in others)
        message = Message(text_of(self.loaded), is_hint, self.seconds, translated=translated)
        self.team = self.team.with_message(message)

    def tell(self, seat_id: int, notice: Notice) -> None:
        self.team = self.team.with_member(self.team.member(seat_id)._replace(notice=notice))

    def finished_team(self) -> Team:
        """Return the team to write, with a new version if its members' pages must follow."""
        old, new = self._as_read, self.team
        is_news = self._changes_pages or new != replace(old, save=new.save, members=new.members)
        return replace(new, version=old.version + is_news)

    def _would_lose(self, before: State, after: State) -> bool:
        prospects = self._prospects
        # Nearly every turn is a step that can be taken back, and the planner need not be asked.
        if not prospects.differ(before, after) and prospects.can_walk(after, before):
            return False
        return prospects.can_win(after) is False and bool(prospects.can_win(before))

    def _concerns_all(self, after: Playthrough) -> bool:
        has_changed = _flags_and_values(after) != _flags_and_values(self._shared)
        return has_changed or self._is_new_ending(after.state)

    def _share_cutscene(self, after: Playthrough, seat_id: int | None) -> None:
        """Send an action's cut scene to the other members, who could not bring it on again."""
        reply, sent = (
            self.loaded.edition.replies.get(after.progress.reply),
            self.team.summary.cutscenes,
        )
        if not reply or not reply.cutscene or reply.cutscene in sent:
            return
        self.summarise(cutscenes=(*sent, reply.cutscene))
        for member in self.team.members:
            if member.id != seat_id:
                missed = (*member.missed, reply.cutscene)
                self.team = self.team.with_member(member._replace(missed=missed))

    def _following(self, member: Member, after: Playthrough, actor: str) -> Member:
        """Return a member as another's turn leaves them."""
        if not self._concerns_all(after):
            return member
        is_ending = self._is_new_ending(after.state)
        was, now = as_member(self._shared, member), as_member(shared_part(after), member)
        if is_ending or self._is_stranded(now.state, after.state):
            self._changes_pages = True
            notice = Notice() if is_ending else Notice(BROUGHT, actor)
            return standing_as(member, shared_part(after))._replace(notice=notice)
        # An open hint would otherwise go on to the next step, without being asked for or counted.
        edition = self.loaded.edition
        if now.progress.hint_level and edition.hint(was) != edition.hint(now):
            member = standing_as(member, now._replace(progress=now.progress._replace(hint_level=0)))
        return member._replace(notice=self._news(after.state, actor) or member.notice)

    def _is_stranded(self, state: State, actor: State) -> bool:
        prospects = self._prospects
        if not prospects.differ(self._shared.state, actor):
            return False
        return not (prospects.can_walk(state, actor) or prospects.can_win(state))

    def _is_new_ending(self, state: State) -> bool:
        return state.scene in self.loaded.world.endings - self._shared.progress.endings

    def _news(self, after: State, actor: str) -> Notice | None:
        world, gained = self.loaded.world, after.flags - self._shared.state.flags
        if actor and (items := gained.intersection(world.items)):
            return Notice(FOUND, actor, min(items))
        if actor and not gained.isdisjoint(world.solved_flags.values()):
            return Notice(SOLVED, actor)
        return None

    def _note_gains(self, after: State, seat_id: int | None) -> None:
        summary, world = self.team.summary, self.loaded.world
        gained = sorted((after.flags - self._shared.state.flags).difference(summary.reached))
        if gained:
            self.summarise(reached=(*summary.reached, *gained))
        if not self._prospects.relevant.isdisjoint(gained):
            self.summarise(progressed=self.seconds)
        for item in (each for each in gained if each in world.items):
            self.record(ClassEvent("found", item, seat_id=seat_id))
        if self._is_new_ending(after):
            finished = self.seconds if summary.finished is None else summary.finished
            self.summarise(finished=finished, progressed=self.seconds)
            self.record(ClassEvent("ending", after.scene, seat_id=seat_id))


def storable(text: str) -> str:
    """PostgreSQL stores no NUL, and a page would show a code's mark as the code."""
    return without_marks(text[:MAX_TEXT_LENGTH]).replace("\0", "\ufffd")


def _flags_and_values(playthrough: Playthrough) -> tuple[object, ...]:
    return playthrough.state.flags, playthrough.state.values


def _seen_by_all(playthrough: Playthrough) -> tuple[object, ...]:
    """Where the team has been shows only on the map, which can wait for the next page."""
    progress = shared_part(playthrough).progress._replace(seen=frozenset(), started=0)
    return *_flags_and_values(playthrough), progress
