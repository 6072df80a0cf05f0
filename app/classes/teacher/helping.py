"""What a teacher does to a team. Each goes through TeamChange, so nobody is stranded by it."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from app.classes.sharing import standing_as
from app.classes.teacher.passes import Pass, passes_of
from app.classes.teacher.situation import Situation, hint_digest
from app.classes.teacher.ways import Step
from app.classes.team_change import TeamChange
from app.classes.turns import TooFastError, take_turns
from app.classes.waivers import withdraw_praise
from app.classes.winning import prospects_of
from app.play import Playthrough
from app.play.turns import Act
from app.world import Action
from app.world.proof.walking import standing_at
from app.world.rules import Row
from app.world.step import apply

REMEMBERED_HINTS = 30


def reply(change: TeamChange, text: str) -> None:
    change.send(text)
    lower_hand(change)


def lower_hand(change: TeamChange) -> None:
    change.team = replace(change.team, hand_raised_at=0)


def send_hint(change: TeamChange, *, is_reply: bool) -> bool:
    """Send the next hint for where a team is, and tell whether there was one.

    Help for one team is a reply, which lowers its hand. Help for the whole class is not.
    """
    situation = _situation(change)
    if not (change.team.members and situation.hinted_step and situation.next_hint):
        return False
    change.send_translated(lambda loaded: Situation(loaded, change.team).next_hint, is_hint=True)
    message = change.team.messages[-1]
    hints = [message.text, *(text for _, text in message.translated)]
    sent = [*change.team.summary.extra.get("hints_sent", ()), *map(hint_digest, hints)]
    change.keep(hints_sent=sent[-REMEMBERED_HINTS * len(hints) :])
    change.summarise(teachers_hints=change.team.summary.teachers_hints + 1)
    _show_under_puzzle(change, situation.hinted_step.row, situation.next_hint)
    if is_reply:
        lower_hand(change)
    return True


def _show_under_puzzle(change: TeamChange, row: Row, hint: str) -> None:
    """Put one of a puzzle's own hints in its place, so that the team does not pay for it again."""
    state, progress = change.playthrough()
    answer = change.loaded.world.drawn_row(row, progress.seed).answer
    if answer and hint in answer.hints:
        mark = progress.mark(row.puzzle)._replace(hints=answer.hints.index(hint) + 1)
        change.put(Playthrough(state, progress.with_mark(row.puzzle, mark)))


def waive(change: TeamChange, puzzles: Collection[str], *, is_reply: bool = False) -> int:
    """Let a team past these puzzles, and return how many it still had to solve."""
    situation = _situation(change)
    waived = [name for name in dict.fromkeys(puzzles) if situation.can_waive(name)]
    if waived:
        change.send_translated(lambda loaded: _waiver_words(Situation(loaded, change.team), waived))
        if is_reply:
            lower_hand(change)
        grant(change, waived, Pass.WAIVED)
    return len(waived)


def _waiver_words(situation: Situation, waived: Sequence[str]) -> str:
    """Say where a single puzzle is, if the team can get there: it may be looking elsewhere."""
    words = situation.loaded.world.translations
    step = situation.ways.open_puzzles(situation.places).get(waived[0])
    if len(waived) == 1 and (where := situation.wording.where(step)):
        return words.gettext("Your teacher has let you past a puzzle: %(where)s", where=where)
    return words.ngettext(
        "Your teacher has let you past %(num)s puzzle. It needs no answer now.",
        "Your teacher has let you past %(num)s puzzles. They need no answer now.",
        len(waived),
    )


def tell_ten_minutes_left(change: TeamChange) -> None:
    if not _situation(change).is_finished:
        change.send_translated(
            lambda loaded: loaded.world.translations.gettext("You have ten minutes left.")
        )


def keep_passes(change: TeamChange, puzzles: list[str], how: Pass) -> None:
    change.keep(passes={**passes_of(change.team), **dict.fromkeys(puzzles, how)})


def grant(
    change: TeamChange, puzzles: list[str], how: Pass, answered_by: int | None = None
) -> None:
    """Only one puzzle opens at once, so that the team misses nothing that the others say."""
    keep_passes(change, puzzles, how)
    _withdraw_refusals(change, puzzles)
    change.summarise(progressed=change.seconds)
    situation = _situation(change)
    steps = situation.ways.open_puzzles(situation.places)
    for name in puzzles:
        if name in steps and _open(change, steps[name], answered_by):
            return


def _withdraw_refusals(change: TeamChange, puzzles: list[str]) -> None:
    """Stop telling members that they were wrong at puzzles which now need no answer."""
    world, replies = change.loaded.world, change.loaded.edition.replies
    for member in change.team.members:
        state, progress = change.playthrough(member.id)
        actions = {row.action for row in world.rows_in(state.scene) if row.puzzle in puzzles}
        if (reply := replies.get(progress.reply)) and reply.action in actions:
            progress = progress.without_reply()._replace(hint_level=progress.hint_level)
            change.team = change.team.with_member(standing_as(member, Playthrough(state, progress)))


def _open(change: TeamChange, step: Step, answered_by: int | None) -> bool:
    """Take a puzzle's row as a member's own turn, if that takes nobody away from where they are.

    The one who answered it comes first, since only that member reads what the puzzle says.
    """
    row = step.row
    members = sorted(change.team.members, key=lambda member: member.id != answered_by)
    own = {member.id: change.playthrough(member.id) for member in members}
    for seat_id, playthrough in own.items():
        if playthrough.state.scene in row.scenes:
            return _take(change, seat_id, row)
    if row.go or row.puzzle not in change.loaded.world.solved_flags:
        return False
    can_walk = prospects_of(change.loaded).can_walk
    after = apply(change.loaded.world, step.state, row)
    for seat_id, (here, progress) in own.items():
        if can_walk(here, step.state) and can_walk(after, here):
            # The member steps over to it, takes the turn and steps back.
            change.put(Playthrough(step.state, progress), seat_id)
            is_open = _take(change, seat_id, row)
            state, progress = change.playthrough(seat_id)
            back = standing_at((here.view, here.closeup), state)
            change.put(Playthrough(back, progress), seat_id)
            return is_open
    return False


def _take(change: TeamChange, seat_id: int, row: Row) -> bool:
    try:
        events = take_turns(change, seat_id, [Act(Action(row.action, item=row.item))])
    except TooFastError:
        return False
    withdraw_praise(change, seat_id)
    return bool(events)


def _situation(change: TeamChange) -> Situation:
    return Situation(change.loaded, change.team)
