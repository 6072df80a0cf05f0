"""Run every check on a world, and the proof, and gather their problems into one verdict."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from app.world.colours import check_contrast
from app.world.load import read_world
from app.world.model import Scene, View, World
from app.world.names import quoted
from app.world.pictures import check_pictures
from app.world.problems import Problem, Problems
from app.world.proof.budget import GAVE_UP
from app.world.proof.conditions import check_conditions, check_flags
from app.world.proof.covering import check_covering
from app.world.proof.flow import Flow
from app.world.proof.hints import Guide
from app.world.proof.prover import Proof, prove
from app.world.proof.random_codes import check_random_codes
from app.world.proof.solve import Solution, solve, widest_policy
from app.world.proof.walkthrough import in_short
from app.world.rules import Flags
from app.world.save_size import check_save_size

TOO_LARGE = (
    "The world is past the solver's limits. What costs most is many switches, values or items"
    " that all depend on each other."
)
OUT_OF_MEMORY = "The solver ran out of memory. Try again with more memory free."


@dataclass(frozen=True)
class Verdict:
    problems: list[Problem]  # none of them keeps the world from being played
    proof: Proof | None  # None if the solver gave up
    is_unwinnable: bool = False  # this may be known even without a whole proof
    unproved: str = ""  # without a proof: what is left open and why, in words for the author


@dataclass(frozen=True)
class Audit:
    problems: list[str]  # as they are printed
    world: World | None  # as much of it as could be read
    is_playable: bool
    proof: Proof | None = None
    is_unwinnable: bool = False
    unproved: str = ""
    warnings: list[str] = field(default_factory=list)  # advice, which fails no check
    solution: Solution | None = None

    @cached_property
    def guide(self) -> Guide:
        """The hints of a playable world, read from the solution that the audit already has."""
        assert self.world
        return Guide(self.world, lambda _: widest_policy(self.solution) if self.solution else None)


def audit(file: Path) -> Audit:
    """Look for every problem at once, in as much of the world as loads."""
    problems = Problems(file)
    world = read_world(problems)
    if world is None:
        return Audit(problems.report(), None, is_playable=False)
    is_playable = not any(problem.is_fatal for problem in problems.found)
    check_pictures(world, problems)
    verdict, solution = _solve_and_check(world)
    problems.found += verdict.problems
    warnings = Problems(file)
    warnings.source = problems.source
    check_contrast(world.appearance, warnings)
    return Audit(
        problems.report(),
        world,
        is_playable,
        verdict.proof,
        verdict.is_unwinnable,
        verdict.unproved,
        warnings.report(),
        solution,
    )


def audit_world(world: World) -> Verdict:
    """Check a world that is already loaded. This reads no file."""
    return _solve_and_check(world)[0]


def _solve_and_check(world: World) -> tuple[Verdict, Solution | None]:
    flow = Flow(world)
    solution, proof, reason = None, None, ""
    try:
        solution = solve(flow)
        proof = prove(solution)
    except GAVE_UP as error:
        reason = OUT_OF_MEMORY if isinstance(error, MemoryError) else TOO_LARGE
    may_be_won = solution.can_be_won() if solution else bool(world.endings & flow.relaxed_scenes)
    is_unwinnable = bool(world.endings) and not may_be_won

    problems = Problems(Path())
    check_flags(world, problems)
    check_conditions(flow, problems)
    check_covering(world, proof, problems)
    check_random_codes(world, problems)
    check_save_size(world, problems)
    _check_reach(flow, proof.reachable if proof else flow.relaxed_scenes, problems)
    if is_unwinnable:
        advice = "Check that a hotspot goes to one, and that its `if` and `clues` can be met."
        message = "No ending can be reached from the start."
        problems.add(("endings",), message, in_file=advice, code="unwinnable")
    if proof:
        _report_dead_ends(world, proof, problems)

    found = [replace(problem, is_fatal=False) for problem in problems.found]
    unproved = "" if proof else f"Not proved: {_left_open(may_be_won, solution)} {reason}"
    return Verdict(found, proof, is_unwinnable, unproved), solution


def _left_open(may_be_won: bool, solution: Solution | None) -> str:
    if not may_be_won:
        return "some scenes may be out of a player's reach."
    if solution:
        return "this game can be won, but a player may be able to get stuck."
    return "this game may be impossible to win, and its players get no hints."


def _check_reach(flow: Flow, reachable: Flags, problems: Problems) -> None:
    linked = flow.linked_scenes()
    for name, scene in flow.world.scenes.items():
        if name in reachable or _is_reported_with_its_location(flow.world, scene, reachable):
            continue
        message, code = "This is unreachable: no way leads here.", "unreachable"
        if name in linked:
            message = "This is unreachable: the ways here need flags that never hold in time."
            advice, code = "Check `if` and `unless` on the way here.", "locked-out"
        elif isinstance(scene, View):
            advice = f"Add a passage, or give a view an exit: forward = {quoted(name)}"
        else:
            advice = f"Lead to it from a scene that the player can reach: go = {quoted(name)}"
        problems.add(scene.key_path, message, in_file=advice, code=code)


def _is_reported_with_its_location(world: World, scene: Scene, reachable: Flags) -> bool:
    """An unreachable location is one problem, which is reported at its first view."""
    if not isinstance(scene, View):
        return False
    views = world.locations[scene.location].views.values()
    return scene.name != next(iter(views)) and reachable.isdisjoint(views)


def _report_dead_ends(world: World, proof: Proof, problems: Problems) -> None:
    for key_path, way in {way[-1].key_path: way for way in reversed(proof.dead_ends)}.items():
        message = "No ending can be reached after these clicks: {clicks}."
        advice = "Give the player a way back, or offer this only when it is safe."
        problems.add(key_path, message, advice, code="dead-end", clicks=in_short(world, way))
