"""A class's results and its every answer, as tables and as CSV."""

import csv
import io
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from app.classes.model import ClassEvent, Team
from app.classes.teacher.accepting import is_refused
from app.classes.teacher.debrief import ranked
from app.classes.teacher.situation import (
    OUTCOME_WORDS,
    SOLVED,
    Outcome,
    Situation,
    only_saw_answer,
    outcome_in_words,
    outcome_of,
)
from app.classes.teacher.tournament import Standing
from app.classes.teacher.ways import Ways
from app.classes.teacher.wording import Wording, as_clock
from app.web.spreadsheets import as_text_cell

Cell = str | int
Table = list[list[Cell]]  # its first row has the headings

OPENED = (*SOLVED, Outcome.WAIVED)
TIME_HEADINGS = ("Time", "Finished in")  # which a spreadsheet should read as times
NOT_MARKED = "not marked"  # sent under a waiver, which an accepted answer has since replaced


def results(ways: Ways, teams: Sequence[Situation], is_for_csv: bool = False) -> Table:
    """A CSV file also has a column for each puzzle, and hours in its times."""
    counting, listed = ways.counted_puzzles, ways.puzzles if is_for_csv else ()
    headings = ["Team", "Pupils", "Finished in", f"Solved, of {len(counting)}"]
    has_grade = ways.world.grades_tries and bool(ways.world.graded_puzzles)
    headings += ["Result, of 100"] if has_grade else []
    headings += [*(OUTCOME_WORDS[each] for each in OPENED), "Wrong tries"]
    headings += ["Hints asked for", "Hints you sent"]
    for number, name in enumerate(listed, start=1):
        remark = "" if name in counting else " (not counted)"
        headings.append(f"{number}. {Wording(ways.world).puzzle(name)}{remark}")
    table: Table = [[*headings]]
    for situation in ranked(teams):
        team, summary = situation.team, situation.team.summary
        outcomes = Counter(outcome_of(summary, name) for name in counting)
        outcomes[Outcome.SHOWN] += sum(only_saw_answer(summary, name) for name in counting)
        table.append(
            [
                team.name,
                _pupils(team),
                ""
                if summary.finished is None
                else as_clock(summary.finished, with_hours=is_for_csv),
                situation.solved_count,
                *([situation.grade] if has_grade else []),
                *(outcomes[each] for each in OPENED),
                sum(summary.wrong_tries.values()),
                summary.hints,
                summary.teachers_hints,
                *(outcome_in_words(summary, name) for name in listed),
            ]
        )
    return table


def answers(
    ways: Ways, teams: Sequence[Situation], events: Iterable[ClassEvent], accepted: Collection[str]
) -> Table:
    situations = {each.team.id: each for each in teams}
    numbers = {name: number for number, name in enumerate(ways.puzzles, start=1)}
    table: Table = [["Time", "Team", "Pupil", "Puzzle", "Question", "Answer", "Result", "Expected"]]
    # A waiver opens its puzzle as some member's turn, but is not that pupil's answer.
    given = (
        it if it.text or it.data.get("how") != "waived" else replace(it, seat_id=None)
        for it in events
    )
    for event, who in _with_who([each.team for each in teams], given, ("right", "wrong")):
        situation, name = situations[event.team_id], event.subject
        result = _result(event, accepted, outcome_of(situation.team.summary, name))
        if not event.text and result in ("accepted", NOT_MARKED):
            continue  # The answer that was accepted has a row already.
        wording = situation.wording
        question = wording.question(name) or wording.thing(name)
        table.append([*who, numbers[name], question, event.text, result, wording.answer(name)])
    return table


def tournament_results(standings: Iterable[Standing]) -> Table:
    rows = (
        [it.rank or "", it.team.name, _pupils(it.team), it.best if it.games else "", it.games]
        for it in standings
    )
    return [["Place", "Team", "Pupils", "Best score", "Games"], *rows]


def games(teams: Sequence[Team], events: Iterable[ClassEvent]) -> Table:
    """A game that was sent more than once has one row in a team, for as far as it got."""
    by_game = {(it.team_id, it.data["ticket"]): it for it in events}
    latest = sorted(by_game.values(), key=lambda it: it.id)
    rows = ([*who, event.data["score"]] for event, who in _with_who(teams, latest, ("run",)))
    return [["Time", "Team", "Pupil", "Score"], *rows]


def for_lone_players(table: Table) -> Table:
    """A lone player's team has their name, so a column that only repeats it is left out."""
    headings, *rows = table
    team = headings.index("Team")  # The pupils come next.
    table = [["Player" if it == "Team" else it for it in headings], *rows]
    if any(row[team + 1] not in (row[team], "") for row in rows):
        return table
    return [[*row[: team + 1], *row[team + 2 :]] for row in table]


def as_csv(table: Table) -> bytes:
    """The byte order mark tells Excel that the file is UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_csv_cell, table[0], row) for row in table)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _csv_cell(heading: Cell, cell: Cell) -> Cell:
    return as_text_cell(cell) if isinstance(cell, str) and heading not in TIME_HEADINGS else cell


def _result(event: ClassEvent, accepted: Collection[str], outcome: Outcome) -> str:
    if event.data.get("how") == "waived" and outcome is not Outcome.WAIVED:
        return NOT_MARKED
    if not is_refused(event):
        return "right" if event.data["how"] == "answered" else str(event.data["how"])
    if event.data["key"] in accepted:
        return "accepted"
    return "slip" if event.data.get("is_slip") else "wrong"


def _pupils(team: Team) -> str:
    return ", ".join(member.name for member in team.members)


def _with_who(
    teams: Sequence[Team], events: Iterable[ClassEvent], kinds: Collection[str]
) -> Iterator[tuple[ClassEvent, list[Cell]]]:
    """Yield the events of these kinds, each with its time, its team and its pupil."""
    team_names = {team.id: team.name for team in teams}
    pupils = {member.id: member.name for team in teams for member in team.members}
    for event in events:
        if event.kind in kinds and event.team_id in team_names:
            time = as_clock(event.seconds, with_hours=True)
            yield event, [time, team_names[event.team_id], pupils.get(event.seat_id or 0, "")]
