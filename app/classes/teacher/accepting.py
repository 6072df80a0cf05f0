"""Count a refused answer as right, and take that back.

Taking back shuts nothing, so nobody is stranded by it: what the answer opened counts as waived.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from app.classes import rows
from app.classes.model import ClassError, ClassEvent, LiveClass
from app.classes.seating import NO_TEAM, seating_of
from app.classes.store import Classes
from app.classes.teacher.helping import grant, keep_passes
from app.classes.teacher.limits import MAX_ACCEPTED
from app.classes.teacher.passes import Pass, accepted_in, passes_of, unopened_of, without
from app.classes.teacher.situation import Outcome, Situation
from app.classes.team_change import TeamChange
from app.classes.waivers import withdraw_success
from app.language import translatable
from app.play import Playthrough
from app.play.marks import Solved

ACCEPTED = translatable("Your teacher has accepted “%(answer)s”.")
TAKEN_BACK = translatable("Your teacher no longer accepts “%(answer)s”.")
# A kind of event. It belongs to no team, since the teams that gave the answer may be removed.
ACCEPTANCE = "acceptance"


class Acceptance(NamedTuple):
    key: str
    puzzle: str
    text: str
    expected: str


def set_accepted(classes: Classes, class_id: str, key: str, is_accepted: bool) -> str:
    """Decide on an answer, for the teams that gave it and from now on. Return its words."""
    answers = [it for it in classes.events(class_id) if it.kind in ("right", "wrong")]
    given = {it.team_id: it for it in answers if is_refused(it) and it.data["key"] == key}
    known = _acceptances(classes, class_id).get(key)
    acceptance = known or _note_acceptance(classes, class_id, given)
    live = classes.change(class_id, partial(_deciding, key=key, is_accepted=is_accepted))
    for team_id, event in given.items():
        own = [it for it in answers if it.team_id == team_id and it.subject == event.subject]
        recount = partial(_recount, answers=own, decided=event, accepted=accepted_in(live))
        classes.change_team(class_id, team_id, recount)
    return acceptance.text


def accepted_answers(classes: Classes, live: LiveClass) -> list[Acceptance]:
    acceptances, keys = _acceptances(classes, live.id), set(accepted_in(live))
    return [each for each in acceptances.values() if each.key in keys]


def is_refused(answer: ClassEvent) -> bool:
    """Tell whether the world itself refuses an answer, whatever the teacher has made of it."""
    return answer.kind == "wrong" or (bool(answer.text) and answer.data["how"] == Pass.ACCEPTED)


def refused_answers(classes: Classes, class_id: str) -> list[ClassEvent]:
    right = classes.events(class_id, "right")
    return [*classes.events(class_id, "wrong"), *filter(is_refused, right)]


def _acceptances(classes: Classes, class_id: str) -> dict[str, Acceptance]:
    """Return each answer that the teacher has decided on, even if it was taken back, by its key."""
    return {
        it.data["key"]: Acceptance(it.data["key"], it.subject, it.text, it.data["expected"])
        for it in classes.events(class_id, ACCEPTANCE)
    }


def _note_acceptance(
    classes: Classes, class_id: str, given: Mapping[int, ClassEvent]
) -> Acceptance:
    """Keep an answer, which `given` has by team, with the one that its draw expected."""
    with seating_of(classes, class_id) as seating:
        team = next((seating.teams[it] for it in given if it in seating.teams), None)
        if team is None:
            raise ClassError("No team in this class has given that answer.")
        answer = given[team.id]
        key, puzzle = answer.data["key"], answer.subject
        expected = Situation(seating.loaded, team).wording.answer(puzzle)
        event = ClassEvent(ACCEPTANCE, puzzle, answer.text, data={"key": key, "expected": expected})
        rows.write_event(seating.connection, class_id, NO_TEAM, event)
    return Acceptance(key, puzzle, answer.text, expected)


def _deciding(live: LiveClass, key: str, is_accepted: bool) -> LiveClass:
    keys = [each for each in accepted_in(live) if each != key] + [key] * is_accepted
    if len(keys) > MAX_ACCEPTED:
        raise ClassError(f"A class can accept {MAX_ACCEPTED} answers at most.")
    return replace(live, extra={**live.extra, "accepted": keys})


def _recount(
    change: TeamChange,
    answers: Sequence[ClassEvent],
    decided: ClassEvent,
    accepted: Collection[str],
) -> None:
    """Count one puzzle of a team again, from all of its answers, and tell it of any change."""
    puzzle, solve = decided.subject, change.team.summary.solved.get(decided.subject)
    is_accepted = decided.data["key"] in accepted
    if not (is_accepted or solve):
        return
    how, wrong_tries = _how_solved(answers, accepted)
    if not solve or (solve.how, solve.wrong_tries) != (how, wrong_tries):
        _tell(change, ACCEPTED if is_accepted else TAKEN_BACK, decided.text)
    if how == Pass.WAIVED and puzzle in unopened_of(change.team):
        _unsolve(change, puzzle, wrong_tries)
        return
    earlier_pass = passes_of(change.team).get(puzzle, "")
    _mark(change, puzzle, how, wrong_tries)
    if how == Pass.WAIVED:
        keep_passes(change, [puzzle], Pass.WAIVED)
        withdraw_success(change, puzzle)
    elif earlier_pass:
        # A waiver came after every try, so the answer takes its place.
        keep_passes(change, [puzzle], Pass.ACCEPTED)
    elif not solve:
        grant(change, [puzzle], Pass.ACCEPTED, decided.seat_id)
    if puzzle not in change.team.summary.solved:
        # It counts even if it cannot open now, as in a pause or after the end.
        change.note_solved(puzzle, how)
        change.keep(unopened={**unopened_of(change.team), puzzle: earlier_pass})
    solved = change.team.summary.solved
    counted = solved[puzzle]._replace(wrong_tries=wrong_tries, how=how)
    change.summarise(solved={**solved, puzzle: counted})


def _unsolve(change: TeamChange, puzzle: str, wrong_tries: int) -> None:
    """Leave a puzzle that never opened as it was before its answer was accepted."""
    team, unopened = change.team, unopened_of(change.team)
    change.keep(passes=without(passes_of(team), puzzle), unopened=without(unopened, puzzle))
    if unopened[puzzle] == Pass.WAIVED:
        keep_passes(change, [puzzle], Pass.WAIVED)
    change.summarise(
        solved={name: it for name, it in team.summary.solved.items() if name != puzzle}
    )
    saw_answer = change.playthrough().progress.mark(puzzle).shows_answer
    _mark(change, puzzle, Outcome.SHOWN if saw_answer else Outcome.UNSOLVED, wrong_tries)


def _how_solved(answers: Sequence[ClassEvent], accepted: Collection[str]) -> tuple[str, int]:
    """Return how the first answer that counts solved a puzzle, and the wrong tries before it."""
    wrong_tries = 0
    for answer in answers:
        if not is_refused(answer):
            if answer.data["how"] not in (Pass.ACCEPTED, Pass.WAIVED):
                return answer.data["how"], wrong_tries
        elif answer.data["key"] in accepted:
            return Outcome.SHOWN if answer.data.get("saw_answer") else Pass.ACCEPTED, wrong_tries
        else:
            wrong_tries += not answer.data.get("is_slip")
    return Pass.WAIVED, wrong_tries


def _mark(change: TeamChange, puzzle: str, how: str, wrong_tries: int) -> None:
    """Set a puzzle's wrong tries, and what it earns towards the team's grade."""
    before = change.team.summary.wrong_tries
    change.summarise(wrong_tries={**before, puzzle: wrong_tries})
    state, progress = change.playthrough()
    total = progress.wrong_tries - before.get(puzzle, 0) + wrong_tries
    progress = progress._replace(wrong_tries=max(0, total))
    if puzzle in change.loaded.edition.taught:
        by_tries = Solved.LATER if wrong_tries else Solved.FIRST_TRY
        earned = Solved.WITH_ANSWER if how in (Outcome.SHOWN, Outcome.WAIVED) else by_tries
        progress = progress.with_mark(puzzle, progress.mark(puzzle)._replace(how=earned))
    change.put(Playthrough(state, progress))


def _tell(change: TeamChange, phrase: str, answer: str) -> None:
    change.send_translated(lambda loaded: loaded.world.translations.gettext(phrase, answer=answer))
