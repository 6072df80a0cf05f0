"""A pupil's turn: the lone player's turn, with the class's rules around it and its record."""

from collections.abc import Iterable
from dataclasses import dataclass

from app.classes.limits import MAX_TURNS_PER_MINUTE
from app.classes.model import PLAYING, LiveClass, Notice, Team
from app.classes.record import count_wrong, is_a_slip, record_help, record_success
from app.classes.sharing import standing_as
from app.classes.teacher.passes import Pass, accepted_in, passed, passes_of
from app.classes.team_change import TeamChange
from app.classes.waivers import tell_of_waiver
from app.classes.winning import prospects_of
from app.play import Playthrough
from app.play.marks import Solved
from app.play.store import play
from app.play.tries import seconds_to_wait
from app.play.turns import Act, AskHint, Event, Turn, is_late
from app.world.rules import Row
from app.world.step import attempt

NO_HINTS, LOCKED, DEAD_END = "no-hints", "locked", "dead-end"  # kinds of Notice
RATIONED = (Event.TOOK_HINT, Event.SAW_ANSWER)  # Each costs a team one of its hints.


class TooFastError(Exception):
    """A pupil has taken more turns in this minute than the limit."""


@dataclass
class Unsaved:
    """A save store that only holds on to a playthrough, which the team may yet refuse."""

    playthrough: Playthrough

    def load(self) -> Playthrough:
        return self.playthrough

    def commit(self, playthrough: Playthrough) -> None:
        self.playthrough = playthrough


def game_time(live: LiveClass, now: int) -> int:
    """Return the time as a playthrough knows it, so that a pause stops its waits and its record."""
    return live.started_at + live.seconds(now)


def hints_left(live: LiveClass, team: Team) -> int | None:
    return None if live.hint_limit is None else max(0, live.hint_limit - team.summary.hints)


def take_turns(change: TeamChange, seat_id: int, turns: Iterable[Turn]) -> list[Event]:
    if change.live.phase != PLAYING:
        return []
    events = [_take_turn(change, seat_id, turn) for turn in turns]
    return [each for each in events if each]


def go_to_teammate(change: TeamChange, seat_id: int, other_id: int) -> None:
    if change.live.phase != PLAYING or all(it.id != other_id for it in change.team.members):
        return
    count_turn(change, seat_id)
    own, there = change.playthrough(seat_id), change.playthrough(other_id).state
    if prospects_of(change.loaded).can_walk(own.state, there):
        change.put(Playthrough(there, own.progress.without_reply()), seat_id)
    else:
        change.tell(seat_id, Notice(LOCKED, change.team.member(other_id).name))


def count_turn(change: TeamChange, seat_id: int) -> None:
    member = change.team.member(seat_id)
    turns = member.turns + 1 if member.acted_at // 60 == change.now // 60 else 1
    if turns > MAX_TURNS_PER_MINUTE:
        raise TooFastError
    member = member._replace(acted_at=change.now, turns=turns, notice=Notice())
    change.team = change.team.with_member(member)


def _take_turn(change: TeamChange, seat_id: int, asked: Turn) -> Event | None:
    edition, live, before = change.loaded.edition, change.live, change.playthrough(seat_id)
    if is_late(edition, before, asked):
        return None
    turn, how = passed(edition, before, asked, passes_of(change.team), accepted_in(live))
    row = _row_tried(change, before, turn)
    start = _ready_for_pass(change, before, row.puzzle, how) if row and how else before
    after, events = play(edition, Unsaved(start), [turn], game_time(live, change.now))
    event = events[0] if events else None
    if after is start or event is Event.RESTARTED:
        return event if event is Event.TURNED_AWAY else None

    count_turn(change, seat_id)
    if isinstance(turn, AskHint) and after.progress.hint_level <= change.team.summary.paid_level:
        progress = after.progress._replace(hints=before.progress.hints)
        change.put(Playthrough(after.state, progress), seat_id)
        return event
    if event in RATIONED and hints_left(live, change.team) == 0:
        change.tell(seat_id, Notice(NO_HINTS))
        return None
    code = asked.action.code if isinstance(asked, Act) else ""
    if row and event is Event.ANSWERED_WRONGLY and not count_wrong(change, seat_id, row, code):
        after = _at_no_cost(before, after)
    if event is Event.ANSWERED_WRONGLY:
        after = _with_running_waits(change, before, after)
    if row and event is Event.SLIPPED and is_a_slip(row, after.progress.mistake):
        count_wrong(change, seat_id, row, code, is_slip=True)
    if after.progress.started:
        after = after._replace(progress=after.progress._replace(started=live.started_at))
    if not change.put(after, seat_id):
        change.tell(seat_id, Notice(DEAD_END))
        return None
    if event in RATIONED:
        record_help(change, seat_id, turn, event)
    elif row and event is Event.ACTED and _has_succeeded(change, before, turn):
        record_success(change, seat_id, before, row, code, how)
        if row.answer:
            _share_explanation(change, seat_id, before.state.scene, row)
        if how == Pass.WAIVED:
            tell_of_waiver(change, seat_id, before, row)
    return event


def _at_no_cost(before: Playthrough, after: Playthrough) -> Playthrough:
    """A try that the teacher's figures leave out must cost no credit and no wait either."""
    was = before.progress
    progress = after.progress._replace(
        wrong_tries=was.wrong_tries, marks=was.marks, recent=was.recent
    )
    return after._replace(progress=progress)


def _with_running_waits(change: TeamChange, before: Playthrough, after: Playthrough) -> Playthrough:
    """A save has room for only the last few wrong tries. A team keeps any that it is waiting on."""
    world, progress, now = change.loaded.world, after.progress, game_time(change.live, change.now)
    remembered = {each.puzzle for each in progress.recent}
    waiting = (
        each
        for each in before.progress.recent
        if each.puzzle not in remembered
        and seconds_to_wait(world, before.progress, each.puzzle, now)
    )
    return after._replace(progress=progress._replace(recent=(*waiting, *progress.recent)))


def _row_tried(change: TeamChange, before: Playthrough, turn: Turn) -> Row | None:
    """Return the puzzle or the reward that a turn tries, if it tries one."""
    if not isinstance(turn, Act):
        return None
    row = attempt(change.loaded.world, before.state, turn.action, before.progress.seed).row
    return row if row and (row.answer or row.game) else None


def _share_explanation(change: TeamChange, seat_id: int, scene: str, row: Row) -> None:
    """Explain a solved puzzle to each teammate in its scene who is not reading about another."""
    edition = change.loaded.edition
    digest = edition.taught.get(row.puzzle, "")
    for mate in change.team.members:
        state, progress = change.playthrough(mate.id)
        if mate.id == seat_id or state.scene != scene or progress.answered not in ("", digest):
            continue
        if (reply := edition.replies.get(progress.reply)) and reply.action == row.action:
            progress = progress.without_reply()
        told = Playthrough(state, progress._replace(answered=digest, mistake=0))
        change.team = change.team.with_member(standing_as(mate, told))


def _has_succeeded(change: TeamChange, before: Playthrough, turn: Turn) -> bool:
    world, seed = change.loaded.world, before.progress.seed
    return isinstance(turn, Act) and attempt(world, before.state, turn.action, seed).succeeded


def _ready_for_pass(change: TeamChange, before: Playthrough, puzzle: str, how: str) -> Playthrough:
    """A pass needs no wait, and a waived puzzle earns no more than one whose answer was shown."""
    recent = tuple(each for each in before.progress.recent if each.puzzle != puzzle)
    progress = before.progress._replace(recent=recent)
    if how == Pass.WAIVED and puzzle in change.loaded.edition.taught:
        progress = progress.with_mark(puzzle, progress.mark(puzzle).lowered_to(Solved.WITH_ANSWER))
    return before._replace(progress=progress)
