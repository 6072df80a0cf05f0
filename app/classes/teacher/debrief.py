"""How each puzzle went across the class, and when each team solved what."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from app.classes.model import ClassEvent, Summary
from app.classes.teacher.accepting import Acceptance
from app.classes.teacher.passes import draw_key
from app.classes.teacher.situation import SOLVED, Outcome, Situation, outcome_of
from app.classes.teacher.ways import Ways
from app.classes.teacher.wording import Wording
from app.world.model import Puzzle

SHOWN_MISTAKES = 5
TICK_MINUTES = (1, 2, 5, 10, 15, 30, 60, 120, 360, 1440, 10_080)
MAX_TICKS = 6
DOT_WIDTH = 0.03  # as a share of the timeline


class Variant(NamedTuple):
    """A draw of a puzzle, and the teams that had it."""

    puzzle: Puzzle
    wording: Wording
    teams: list[str]


class Mistake(NamedTuple):
    key: str
    text: str
    expected: str
    teams: int
    # What only one team typed could be anything at all, and would point at that team.
    can_be_projected: bool


class Report(NamedTuple):
    name: str
    thing: str
    is_counted: bool
    variants: list[Variant]
    outcomes: dict[Outcome, int]  # the number of teams, for each outcome that some team had
    team_count: int
    teams_that_answered: int
    mistakes: list[Mistake]
    accepted: list[Acceptance]


class Dot(NamedTuple):
    number: int  # of the puzzle, from 1
    seconds: int
    outcome: Outcome


class Lane(NamedTuple):
    name: str
    dots: list[Dot]
    finished: int | None


class Timeline(NamedTuple):
    lanes: list[Lane]
    seconds: int

    @property
    def ticks(self) -> range:
        steps = (60 * each for each in TICK_MINUTES if self.seconds <= 60 * each * MAX_TICKS)
        return range(0, self.seconds + 1, next(steps, self.seconds))

    def spread(self, lane: Lane) -> list[tuple[Dot, float]]:
        """Return each dot with the time at which to draw it, so that none covers another."""
        gap = self.seconds * min(DOT_WIDTH, 1 / max(1, len(lane.dots)))
        placed, latest = [], float(self.seconds)
        for index, dot in reversed(list(enumerate(lane.dots))):
            time = max(index * gap, min(dot.seconds, latest))
            placed.append((dot, time))
            latest = time - gap
        return placed[::-1]

    def percent(self, seconds: float) -> str:
        return f"{100 * seconds / self.seconds:.2f}%"


def reports(
    ways: Ways,
    teams: Sequence[Situation],
    wrong: Sequence[ClassEvent],
    accepted: Sequence[Acceptance],
) -> list[Report]:
    by_puzzle = defaultdict(list)
    for event in wrong:
        by_puzzle[event.subject].append(event)
    return [_report(ways, name, teams, by_puzzle[name], accepted) for name in ways.puzzles]


def timeline(ways: Ways, teams: Sequence[Situation], seconds: int) -> Timeline:
    """If every team has finished, the chart ends with the last of them."""
    lanes = []
    for team in (each.team for each in ranked(teams)):
        dots = [
            Dot(number, solve.seconds, outcome_of(team.summary, name))
            for number, name in enumerate(ways.puzzles, start=1)
            if (solve := team.summary.solved.get(name))
        ]
        lanes.append(
            Lane(team.name, sorted(dots, key=lambda it: it.seconds), team.summary.finished)
        )
    ends = [seconds if lane.finished is None else lane.finished for lane in lanes]
    return Timeline(lanes, max([1, *ends, *(dot.seconds for it in lanes for dot in it.dots)]))


def ranked(teams: Sequence[Situation]) -> list[Situation]:
    """Those who finished come first, by their time, and then the rest by the puzzles solved."""
    return sorted(
        teams,
        key=lambda it: (
            not it.is_finished,
            it.team.summary.finished or 0,
            -it.solved_count,
        ),
    )


def _report(
    ways: Ways,
    name: str,
    teams: Sequence[Situation],
    wrong: Sequence[ClassEvent],
    accepted: Sequence[Acceptance],
) -> Report:
    outcomes = Counter(outcome_of(each.team.summary, name) for each in teams)
    mistakes = _mistakes(ways.world.puzzles[name], teams, wrong)
    accepted_keys = {each.key for each in accepted}
    return Report(
        name=name,
        thing=Wording(ways.world).thing(name),
        is_counted=name in ways.counted_puzzles,
        variants=_variants(ways, name, teams),
        outcomes={each: outcomes[each] for each in Outcome if outcomes[each]},
        team_count=len(teams),
        teams_that_answered=sum(_has_answered(each.team.summary, name) for each in teams),
        mistakes=[each for each in mistakes if each.key not in accepted_keys][:SHOWN_MISTAKES],
        accepted=[each for each in accepted if each.puzzle == name],
    )


def _has_answered(summary: Summary, puzzle: str) -> bool:
    """A waiver is no answer, though a try before it is."""
    return puzzle in summary.wrong_tries or outcome_of(summary, puzzle) in SOLVED


def _variants(ways: Ways, name: str, teams: Sequence[Situation]) -> list[Variant]:
    found: dict[str, Variant] = {}
    for each in teams:
        variant = Variant(ways.world.puzzles[name].drawn(each.seed), each.wording, [])
        found.setdefault(draw_key(ways.world, name, each.seed), variant).teams.append(
            each.team.name
        )
    return sorted(found.values(), key=lambda variant: variant.puzzle.question)


def _mistakes(
    puzzle: Puzzle, teams: Sequence[Situation], wrong: Sequence[ClassEvent]
) -> list[Mistake]:
    """Count each wrong answer once for each team that gave it, and put the commonest first."""
    wordings = {each.team.id: each.wording for each in teams}
    by_key = defaultdict(list)
    for event in wrong:
        if event.team_id in wordings:
            by_key[event.data["key"]].append(event)
    mistakes = []
    for key, (first, *others) in by_key.items():
        count = len({event.team_id for event in (first, *others)})
        expected = wordings[first.team_id].answer(puzzle.name)
        is_an_option = first.text in puzzle.answer.option_texts.values()
        mistakes.append(Mistake(key, first.text, expected, count, count > 1 or is_an_option))
    return sorted(mistakes, key=lambda mistake: -mistake.teams)
