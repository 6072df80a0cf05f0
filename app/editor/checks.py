"""The slow questions about a world. Each is a job, and its answer is data that can be stored."""

from dataclasses import dataclass, field

from app.editor.snapshot import Snapshot
from app.jobs import JobError
from app.world import World
from app.world.pictures import check_pictures
from app.world.problems import Problem, Problems
from app.world.proof import Guide, Verdict, audit_world, skippable_puzzles
from app.world.proof.policy import Policy

TOO_LARGE = "Too large to prove"


@dataclass(frozen=True)
class Outcome:
    """The proof's verdict, as the editor shows it."""

    mood: str  # "good", "tour", "unsure" or "bad"
    words: str
    problems: list[Problem] = field(default_factory=list)
    is_unwinnable: bool = False
    unproved: str = ""  # without a proof: what is left open and why


def prove(snapshot: Snapshot) -> Outcome:
    verdict = audit_world(world := _playable(snapshot))
    mood, words = _in_words(world, verdict)
    return Outcome(mood, words, verdict.problems, verdict.is_unwinnable, verdict.unproved)


def not_proved(reason: str) -> Outcome:
    unproved = f"Not proved: this game may be impossible to win. {reason}"
    return Outcome("unsure", TOO_LARGE, unproved=unproved)


def find_skippable(snapshot: Snapshot) -> list[str]:
    """Leave out the puzzles that end the game or lie in an ending: no ending can wait for those."""
    world = _playable(snapshot)
    last = {row.puzzle for row in world.rows if world.endings & {row.go, *row.scenes}}
    return [name for name in skippable_puzzles(world) if name not in last]


def find_damaged_pictures(snapshot: Snapshot) -> list[Problem]:
    check_pictures(_playable(snapshot), problems := Problems(snapshot.file))
    return problems.found


def find_policy(snapshot: Snapshot) -> Policy | None:
    return Guide(_playable(snapshot)).policy


def _in_words(world: World, verdict: Verdict) -> tuple[str, str]:
    if verdict.proof is None:
        return "unsure", TOO_LARGE
    if not world.endings:
        return "tour", "A tour, with no ending yet"
    if not verdict.proof.can_be_won:
        return "bad", "Cannot be won yet"
    if verdict.proof.dead_ends:
        return "bad", "A player can get stuck"
    return "good", "Can be won"


def _playable(snapshot: Snapshot) -> World:
    if snapshot.playable is None:  # In a job it is loaded again, and a file may have gone since.
        raise JobError("The world’s files changed while it was being checked.")
    return snapshot.playable
