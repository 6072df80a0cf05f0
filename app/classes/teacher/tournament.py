"""A class as a tournament: one seed for everyone, and each team's best score counts."""

from collections.abc import Iterable
from typing import NamedTuple

from app.arcade.runs import Run
from app.arcade.tickets import Ticket
from app.classes.model import ClassEvent, LiveClass, Team
from app.classes.team_change import TeamChange
from app.games import TICKS_PER_SECOND

REMEMBERED_TICKETS = REMEMBERED_STOPS = 30
# After the end, each browser still has to send the game that it was in the middle of.
GRACE_SECONDS = 60
SHORTEST_GRACE_SECONDS = 8  # for which the winner's replay waits


class Standing(NamedTuple):
    team: Team
    rank: int  # from 1, or 0 for a team that has finished no game
    best: int
    games: int


def standings(teams: Iterable[Team]) -> list[Standing]:
    """Of two equal scores, the earlier one is ahead."""

    def order(team: Team) -> tuple[bool, int, int]:
        extra = team.summary.extra
        return "best" not in extra, -extra.get("best", 0), extra.get("best_at", 0)

    found = []
    for rank, team in enumerate(sorted(teams, key=order), start=1):
        games = team.summary.extra.get("games", 0)
        found.append(Standing(team, rank if games else 0, team.summary.extra.get("best", 0), games))
    return found


def is_decided(live: LiveClass, now: int) -> bool:
    """Tell whether the standings are final. Only then is the winner's replay shown."""
    grace = SHORTEST_GRACE_SECONDS if live.extra.get("projects") else GRACE_SECONDS
    return bool(live.ended_at) and now > live.ended_at + grace


def stops_until(live: LiveClass, now: int) -> list[tuple[int, int]]:
    """Return when each of a tournament's latest stops began and ended, if play goes on now."""
    stopped_at = live.game and (live.paused_at or live.ended_at)
    latest = [(stopped_at, now)] if stopped_at else []
    return [*live.extra.get("stops", ()), *latest][-REMEMBERED_STOPS:]


def ticks_allowed(live: LiveClass, ticket: Ticket, now: int) -> int | None:
    """Return how far a run can have got while the class played, or None if no stop came since."""
    stops = [(began, ended) for began, ended in stops_until(live, now) if began >= ticket.issued_at]
    if not stops:
        return None
    # Times are rounded down to a second, and a page hears of a stop up to a second late.
    seconds = now - ticket.issued_at - sum(ended - began - 1 for began, ended in stops)
    return seconds * TICKS_PER_SECOND


def count_run(change: TeamChange, seat_id: int, run: Run, ticks: int | None) -> None:
    """Count a checked run, which `ticks` may cut short. One ticket is one game.

    A second tab sends a game as it stands, so the same game may come again with more points.
    """
    extra, ticket = dict(change.team.summary.extra), run.ticket
    scores = dict(extra.get("scores", ()))  # of the latest games, by ticket
    if run.score <= scores.get(ticket.nonce, -1):
        return
    extra["games"] = extra.get("games", 0) + (ticket.nonce not in scores)
    extra["scores"] = [*(scores | {ticket.nonce: run.score}).items()][-REMEMBERED_TICKETS:]
    game = {"ticket": ticket.nonce, "score": run.score}
    change.record(ClassEvent("run", seat_id=seat_id, data=game))
    if run.score > extra.get("best", -1):
        extra |= {"best": run.score, "best_at": change.seconds}
        replay = {"rules": ticket.rules, "inputs": run.inputs, "ticks": ticks, "score": run.score}
        change.record(ClassEvent("best", seat_id=seat_id, data=replay))
    change.summarise(extra=extra)
