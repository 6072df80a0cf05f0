"""Take a turn: from a playthrough and what the player asks for, to the next and what happened."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from app.play.digests import form_token
from app.play.edition import Edition
from app.play.marks import Solved
from app.play.playthrough import Playthrough, Progress
from app.play.replies import reply_id
from app.play.shortcuts import GoTo, NotebookTurn, go_to, use_notebook
from app.play.tries import (
    after_right_try,
    after_wrong_try,
    is_new_try,
    may_show_answer,
    opens_quietly,
    seconds_to_wait,
)
from app.world import Action
from app.world.mistakes import mistake_number
from app.world.rules import RESTART, Row
from app.world.step import attempt, offered
from app.world.travel import travel


@dataclass(frozen=True)
class Act:
    action: Action
    scene: str | None = None  # the one that the page was showing, if it says
    is_quiet: bool = False  # a try that the page makes unasked. Unless it is right, it is no turn
    shown: str = ""  # the `form_token` of the puzzle that the page was showing, if it says


@dataclass(frozen=True)
class AskHint:
    level: int
    scene: str | None = None


@dataclass(frozen=True)
class AskHelp:
    """Ask for one of a puzzle's own hints, or for its answer."""

    action: str  # of the hotspot that shows the puzzle
    hint: int | None  # its number, from 1, or None for the answer
    scene: str | None = None
    shown: str = ""


@dataclass(frozen=True)
class Visit:
    """Go to the scene of a tour that has this address."""

    address: str


Turn = Act | AskHint | AskHelp | Visit | GoTo | NotebookTurn


class Event(Enum):
    ACTED = auto()
    ANSWERED_WRONGLY = auto()
    SLIPPED = auto()  # a try that does not count: empty, repeated, or lacking its unit
    TRIED_TOO_SOON = auto()  # during a wait, so it was not judged
    SAW_ANSWER = auto()
    RESTARTED = auto()
    TOOK_HINT = auto()
    USED_NOTEBOOK = auto()
    TRAVELLED = auto()
    TURNED_AWAY = auto()  # from an address behind a lock, or of no scene


Result = tuple[Playthrough, Event | None]


def take_turn(edition: Edition, before: Playthrough, turn: Turn, now: int) -> Result:
    """A turn that changes nothing, as from a stale tab, returns the very same playthrough."""
    before = before.in_language(edition.world.translations.tag)
    if isinstance(turn, Visit):
        after, event = _visit(edition, before, turn.address)
    elif isinstance(turn, GoTo):
        after = go_to(edition, before, turn.destination)
        event = Event.TURNED_AWAY if after.progress.reply else Event.TRAVELLED
    elif isinstance(turn, NotebookTurn):
        after = use_notebook(edition, before, turn)
        event = None if after is before else Event.USED_NOTEBOOK
    elif turn.scene not in (None, before.state.scene) or is_late(edition, before, turn):
        return before, None
    elif isinstance(turn, AskHint):
        after, event = _ask_hint(edition, before, turn.level)
    elif isinstance(turn, AskHelp):
        after, event = _ask_help(edition, before, turn)
    elif turn.is_quiet and not opens_quietly(edition.world, before, turn.action):
        return before, None
    else:
        after, event = _act(edition, before, turn.action, now)
    if after is before or event is Event.RESTARTED:
        return after, event
    if before.state.scene in edition.world.introduced_scenes:
        # A scene's cut scene is due until the first turn that is taken there.
        watched = after.progress.watched | {before.state.scene}
        after = Playthrough(after.state, after.progress._replace(watched=watched))
    if edition.world.languages and isinstance(turn, Act):
        language = edition.world.translations.tag
        after = Playthrough(after.state, after.progress._replace(language=language))
    if edition.keeps_record:
        after = _recorded(edition, after, event, now)
    if edition.allowance.keeps_sights and after.state != before.state:
        seen = edition.sights.after_turn(after.progress.seen, before.state, after.state)
        after = Playthrough(after.state, after.progress._replace(seen=seen))
    return after, event


def is_late(edition: Edition, before: Playthrough, turn: Turn) -> bool:
    """A form of a puzzle that has since been solved must not reach whatever took its place."""
    if not (isinstance(turn, Act | AskHelp) and turn.shown):
        return False
    rows = offered(edition.world, before.state)
    return all(form_token(row.puzzle) != turn.shown for row in rows if row.answer)


def _act(edition: Edition, before: Playthrough, action: Action, now: int) -> Result:
    world, progress = edition.world, before.progress.without_reply()
    outcome = attempt(world, before.state, action, progress.seed)
    if outcome.state is before.state:
        return before, None
    if action.name == RESTART:
        restarts = progress.restarts + bool(progress.marks)
        restarted = Progress(progress.endings, restarts=restarts)
        return Playthrough(outcome.state, restarted), Event.RESTARTED

    row, event = outcome.row, Event.ACTED
    if row and seconds_to_wait(world, progress, row.puzzle, now):
        progress = progress._replace(reply=f"{row.id}/early", entry=action.code)
        return Playthrough(before.state, progress), Event.TRIED_TOO_SOON
    if row and row.answer and not outcome.succeeded:
        progress, event = _answered_wrongly(edition, progress, row, action.code, now)
    elif row and row.puzzle in edition.taught:
        progress = after_right_try(progress, row.puzzle)._replace(
            answered=edition.taught[row.puzzle]
        )
    reply = reply_id(world, action, outcome)
    progress = progress._replace(
        endings=progress.endings | (world.endings & {outcome.state.scene}),
        has_won=progress.has_won or outcome.state.scene in world.endings,
        reply=reply if reply in edition.replies else "",
    )
    return Playthrough(outcome.state, progress), event


def _answered_wrongly(
    edition: Edition, progress: Progress, row: Row, code: str, now: int
) -> tuple[Progress, Event]:
    progress = progress._replace(entry=code)
    if not (row.answer and row.puzzle in edition.taught):
        return progress, Event.ANSWERED_WRONGLY
    if number := mistake_number(row.answer, code):
        progress = progress._replace(answered=edition.taught[row.puzzle], mistake=number)
    is_slip = number and row.answer.mistakes[number - 1].is_slip
    if is_slip or not is_new_try(progress, row.puzzle, code):
        return progress, Event.SLIPPED
    return after_wrong_try(progress, row.puzzle, code, now), Event.ANSWERED_WRONGLY


def _ask_help(edition: Edition, before: Playthrough, turn: AskHelp) -> Result:
    """Hints come in order, so a form that is sent twice takes only one."""
    state, progress = before
    rows = (edition.world.drawn_row(it, progress.seed) for it in offered(edition.world, state))
    row = next((it for it in rows if it.action == turn.action and it.answer), None)
    if not (row and row.answer):
        return before, None
    mark = progress.mark(row.puzzle)
    if turn.hint is None and may_show_answer(edition.world, row.answer, mark):
        mark = mark.lowered_to(Solved.WITH_ANSWER)._replace(shows_answer=True)
        event = Event.SAW_ANSWER
    elif turn.hint == mark.hints + 1 and mark.hints < len(row.answer.hints):
        mark, event = mark._replace(hints=mark.hints + 1), Event.TOOK_HINT
    else:
        return before, None
    return Playthrough(state, progress.without_reply().with_mark(row.puzzle, mark)), event


def _ask_hint(edition: Edition, before: Playthrough, level: int) -> Result:
    """Asking again for a hint that is already showing does not count."""
    level = min(level, edition.deepest_hint(before.state.scene))
    if level <= before.progress.hint_level:
        return before, None
    return Playthrough(before.state, before.progress._replace(hint_level=level)), Event.TOOK_HINT


def _visit(edition: Edition, before: Playthrough, address: str) -> Result:
    world, state = edition.world, before.state
    if address == world.addresses[state.scene]:
        return before, None
    if state.scene in world.endings:
        # After its trail, a tour goes on from where the visitor stands.
        state = replace(state, closeup="")
    scene = world.open_addresses.get(address) or world.scenes_by_number.get(address, "")
    arrived = travel(world, state, scene)
    if arrived is None:
        return before, Event.TURNED_AWAY
    return Playthrough(arrived, before.progress.without_reply()), Event.TRAVELLED


def _recorded(edition: Edition, after: Playthrough, event: Event | None, now: int) -> Playthrough:
    """Start or stop the clock, and count a hint or a wrong answer."""
    state, progress = after
    progress = progress._replace(
        started=progress.started or now,
        ended=(progress.ended or now) if state.scene in edition.world.endings else 0,
        hints=progress.hints + (event is Event.TOOK_HINT),
        wrong_tries=progress.wrong_tries + (event is Event.ANSWERED_WRONGLY),
    )
    return Playthrough(state, progress)
