"""What a pupil's answers and hints add to their team's summary and events."""

from dataclasses import replace

from app.classes.limits import LATEST_WRONG, REPEAT_SECONDS
from app.classes.model import ClassEvent, WrongAnswer
from app.classes.teacher.passes import Pass, answer_key, unopened_of, without
from app.classes.team_change import TeamChange, storable
from app.play import Playthrough
from app.play.turns import AskHelp, Event, Turn
from app.world.mistakes import mistake_number
from app.world.rules import Row
from app.world.step import offered


def _answer_event(change: TeamChange, kind: str, seat_id: int, row: Row, code: str) -> ClassEvent:
    """An option's token differs by language and by draw, so an answer is kept in words."""
    assert row.answer
    key = answer_key(change.loaded.world, row.puzzle, change.playthrough().progress.seed, code)
    text = storable(row.answer.readable(code)) if code.strip() else ""
    return ClassEvent(kind, row.puzzle, text, seat_id, data={"key": key})


def is_a_slip(row: Row, mistake: int) -> bool:
    return bool(row.answer and mistake and row.answer.mistakes[mistake - 1].is_slip)


def count_wrong(
    change: TeamChange, seat_id: int, row: Row, code: str, is_slip: bool = False
) -> bool:
    """Count a wrong answer, unless it is empty or the team has only just given it.

    A slip, such as a misspelling, is no wrong try, but the teacher sees it and may accept it.
    """
    event, summary = _answer_event(change, "wrong", seat_id, row, code), change.team.summary
    wrong = WrongAnswer(row.puzzle, event.text, change.seconds, event.data["key"])
    just_now = (it for it in summary.latest_wrong if wrong.seconds - it.seconds <= REPEAT_SECONDS)
    # A pupil whose answer was saved but not acknowledged sends it again, however late.
    member = change.team.member(seat_id)
    change.team = change.team.with_member(member._replace(last_wrong=wrong.key))
    if not wrong.text or wrong.key in (member.last_wrong, *(each.key for each in just_now)):
        return False
    tries = summary.wrong_tries.get(row.puzzle, 0) + (not is_slip)
    change.summarise(
        wrong_tries={**summary.wrong_tries, row.puzzle: tries},
        slips={**summary.slips, row.puzzle: summary.slips.get(row.puzzle, 0) + is_slip},
        latest_wrong=(*summary.latest_wrong, wrong)[-LATEST_WRONG:],
    )
    saw_answer = change.playthrough().progress.mark(row.puzzle).shows_answer
    change.record(replace(event, data={**event.data, "is_slip": is_slip, "saw_answer": saw_answer}))
    return True


def record_success(
    change: TeamChange, seat_id: int, before: Playthrough, row: Row, code: str, how: str
) -> None:
    if row.game:
        if not row.effect.sets <= before.state.flags:
            change.record(ClassEvent("reward", row.game, seat_id=seat_id))
    elif row.puzzle not in change.team.summary.solved:
        _record_right(change, seat_id, before, row, code, how)
    elif row.puzzle in (unopened := unopened_of(change.team)):
        change.keep(unopened=without(unopened, row.puzzle))
        if row.answer and code.strip():
            # An accepted answer has solved it. If that is taken back, a right one will count.
            counts = row.answer.accepts(code) and unopened[row.puzzle] != Pass.WAIVED
            _record_right(change, seat_id, before, row, code, "" if counts else Pass.WAIVED)


def _record_right(
    change: TeamChange, seat_id: int, before: Playthrough, row: Row, code: str, how: str
) -> None:
    saw_answer = bool(code) and before.progress.mark(row.puzzle).shows_answer
    outcome = "shown" if saw_answer and how != Pass.WAIVED else how or "answered"
    event = _answer_event(change, "right", seat_id, row, code)
    change.note_solved(row.puzzle, str(outcome), before.state)
    data = {**event.data, "how": how or outcome, "saw_answer": saw_answer}
    if how == Pass.ACCEPTED and row.answer:
        # If it is taken back, it must cost only what it would have cost when it was given.
        data["is_slip"] = is_a_slip(row, mistake_number(row.answer, code))
    change.record(replace(event, data=data))


def record_help(change: TeamChange, seat_id: int, turn: Turn, event: Event) -> None:
    playthrough = change.playthrough(seat_id)
    if isinstance(turn, AskHelp):
        rows = offered(change.loaded.world, playthrough.state)
        puzzle = next(row.puzzle for row in rows if row.action == turn.action and row.answer)
    else:
        puzzle = change.loaded.edition.hint(playthrough).puzzle
        change.summarise(paid_level=playthrough.progress.hint_level)
    change.summarise(hints=change.team.summary.hints + 1)
    if event is Event.SAW_ANSWER:
        change.keep(shown=sorted({*change.team.summary.extra.get("shown", ()), puzzle}))
    kind = "hint" if event is Event.TOOK_HINT else "shown"
    change.record(ClassEvent(kind, puzzle, seat_id=seat_id))
