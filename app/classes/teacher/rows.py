"""What the board and a team's own page show."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from app.classes.model import ClassEvent, Team
from app.classes.teacher.passes import passes_of
from app.classes.teacher.situation import (
    Outcome,
    Situation,
    only_saw_answer,
    outcome_in_words,
    outcome_of,
)
from app.classes.teacher.stuck import need
from app.classes.teacher.wording import counted

SHOWN_WRONG_ANSWERS = 2
STATUSES = ("hand-up", "needs-help", "playing", "finished")  # in the order of the board


class WrongAnswer(NamedTuple):
    key: str
    text: str
    puzzle: str  # its title
    expected: str
    is_accepted: bool
    is_solved: bool  # whether its puzzle is, by now


class TeamRow(NamedTuple):
    team: Team
    status: str
    order: tuple[int, int]  # the lowest comes first on the board
    solved: int
    pips: list[str]  # how each puzzle that counts has gone
    seconds_since_solved: int
    steps_left: int  # 0 if that is not known
    why: str
    where: str
    saw_answer: bool  # of the puzzle that holds the team up
    without_clue: list[str]
    wrong: list[WrongAnswer]
    hint: str
    puzzle: str  # the one to offer a waiver for, if any
    puzzle_title: str


class PuzzleRow(NamedTuple):
    name: str
    title: str
    status: str
    wrong: list[WrongAnswer]
    can_waive: bool


def team_row(situation: Situation, seconds: int, accepted: Collection[str]) -> TeamRow:
    team, why, wording = situation.team, situation.why, situation.wording
    summary, solved, counting = team.summary, team.summary.solved, situation.ways.counted_puzzles
    needed = need(bool(team.hand_raised_at), seconds - summary.progressed, why)
    unaided = [name for name in solved if _lacked_clue(situation, name)]
    last_solved = max((it.seconds for it in solved.values()), default=summary.formed)
    latest = summary.latest_wrong[::-1]
    wrong = {
        it.key: _wrong_answer(situation, it.puzzle, it.text, it.key, accepted) for it in latest
    }
    puzzle = why.puzzle if situation.can_waive(why.puzzle) else ""
    status = _status(situation, needed)
    has_slips = why.wrong_tries > summary.wrong_tries.get(why.puzzle, 0)
    return TeamRow(
        team=team,
        status=status,
        order=(STATUSES.index(status), -needed),
        solved=situation.solved_count,
        pips=["without-clue" if it in unaided else outcome_of(summary, it) for it in counting],
        seconds_since_solved=seconds - last_solved,
        steps_left=situation.outlook.steps_left if situation.outlook else 0,
        why=wording.why(why, has_slips) if why.step else "",
        where=wording.where(why.step),
        saw_answer=only_saw_answer(summary, why.puzzle),
        without_clue=[wording.puzzle(name) for name in unaided],
        wrong=list(wrong.values())[:SHOWN_WRONG_ANSWERS],
        hint=wording.with_codes(situation.next_hint),
        puzzle=puzzle,
        puzzle_title=wording.puzzle(puzzle) if puzzle else "",
    )


def puzzle_rows(
    situation: Situation, wrong_tries: Iterable[ClassEvent], accepted: Collection[str]
) -> list[PuzzleRow]:
    wrong: dict[str, dict[str, WrongAnswer]] = {name: {} for name in situation.ways.puzzles}
    for event in wrong_tries:
        if event.team_id == situation.team.id:
            puzzle, key = event.subject, event.data["key"]
            wrong[puzzle][key] = _wrong_answer(situation, puzzle, event.text, key, accepted)
    return [
        PuzzleRow(
            name,
            situation.wording.puzzle(name),
            _puzzle_status(situation, name),
            list(answers.values()),
            situation.can_waive(name),
        )
        for name, answers in wrong.items()
    ]


def _status(situation: Situation, needed: int) -> str:
    if situation.team.hand_raised_at:
        return "hand-up"
    if situation.is_finished:
        return "finished"
    return "needs-help" if needed and situation.why.step and situation.team.members else "playing"


def _lacked_clue(situation: Situation, puzzle: str) -> bool:
    summary = situation.team.summary
    is_answered = outcome_of(summary, puzzle) in (Outcome.FIRST_TIME, Outcome.LATER)
    return is_answered and not summary.solved[puzzle].had_clue


def _wrong_answer(
    situation: Situation, puzzle: str, text: str, key: str, accepted: Collection[str]
) -> WrongAnswer:
    wording = situation.wording
    title, expected = wording.puzzle(puzzle), wording.answer(puzzle)
    return WrongAnswer(
        key, text, title, expected, key in accepted, puzzle in situation.team.summary.solved
    )


def _puzzle_status(situation: Situation, name: str) -> str:
    summary, granted = situation.team.summary, passes_of(situation.team).get(name)
    solve, wrong_tries = summary.solved.get(name), summary.wrong_tries.get(name, 0)
    parts = [outcome_in_words(summary, name)]
    if granted and not solve:
        parts.append("not opened yet")
    if wrong_tries:
        parts.append(counted(wrong_tries, "wrong try", "wrong tries"))
    if solve and _lacked_clue(situation, name):
        parts.append("solved without the clue")
    if name not in situation.ways.counted_puzzles:
        parts.append("not counted")
    return " · ".join(parts)
