"""Seats that may be a pupil's second window. Each goes back to the door, for the teacher to let in.

Nothing is known of a pupil's device, so these rules look only at the seats. A wrong guess costs
the teacher one click, and the pupil keeps their name, their team and their seat code.
"""

from collections.abc import Sequence
from statistics import median_high

from app.classes import clock
from app.classes.limits import FEWEST_TO_COMPARE, UNUSED_SEAT_SECONDS
from app.classes.model import ALONE, PICKED, PLAYING, LiveClass, Member, Newcomer, Seated, Team
from app.classes.seating import Seating, seating_of
from app.classes.store import Classes

IS_ALONE, IS_UNUSED = "alone", "unused"  # reasons of a Newcomer


def hold_lone_seats(classes: Classes, class_id: str) -> None:
    """Call this at the start. A team of one is where answers could be tried at no cost."""
    with seating_of(classes, class_id) as seating:
        for member in _lone_members(seating.live, list(seating.teams.values())):
            _hold(seating, member, IS_ALONE)


def hold_if_unused(classes: Classes, seated: Seated) -> bool:
    """Hold a seat that only watches its team, or that was kept for later. Tell whether it was."""
    live, seconds = seated.live, seated.live.seconds(clock.now())
    if not (_is_in_doubt(live, seated.member) and live.phase == PLAYING):
        return False
    if seconds < UNUSED_SEAT_SECONDS or seconds < _when_due(classes.teams(live.id), seconds):
        return False
    with seating_of(classes, live.id) as seating:
        member = seating.team_of(seated.seat_id).member(seated.seat_id)
        if is_held := _is_in_doubt(seating.live, member):
            _hold(seating, member, IS_UNUSED)
    return is_held


def _is_in_doubt(live: LiveClass, member: Member) -> bool:
    """In a tournament, everyone can play as often as they like, so a spare seat gains nothing."""
    is_trusted = member.is_known or live.admits_latecomers or live.game
    return member.first_move is None and not is_trusted


def _when_due(teams: Sequence[Team], seconds: int) -> int:
    """Count from when most of the class had begun, since a teacher may talk after the start."""
    moves = (member.first_move for team in teams for member in team.members)
    return median_high(seconds if it is None else it for it in moves) + UNUSED_SEAT_SECONDS


def _lone_members(live: LiveClass, teams: Sequence[Team]) -> list[Member]:
    """Return those who chose to be alone, in a class where at least three in four did not."""
    alone = [team.members[0] for team in teams if len(team.members) == 1]
    count = sum(len(team.members) for team in teams)
    had_a_choice = live.teaming == PICKED and any(
        1 < len(team.members) < live.team_size for team in teams
    )
    if not had_a_choice or count < FEWEST_TO_COMPARE or 4 * len(alone) > count:
        return []
    return [member for member in alone if _is_in_doubt(live, member)]


def _hold(seating: Seating, member: Member, reason: str) -> None:
    number = None if seating.live.teaming == ALONE else seating.team_of(member.id).number
    seating.unseat(member.id)
    held = Newcomer(seating.delete_seat(member.id), member.name, number, reason, member.code)
    seating.keep_waiting([*seating.live.newcomers, held])
