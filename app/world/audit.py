"""Find what would spoil a world that loads: what cannot be reached, and what cannot be won."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from app.world.flow import reach
from app.world.hints import describe
from app.world.load import read_world
from app.world.model import Closeup, Ending, Scene, View, World
from app.world.names import Place, quoted
from app.world.pictures import check_pictures
from app.world.problems import Problems
from app.world.rules import Condition, Flags
from app.world.solve import MAX_STATES, Click, Survey, survey

SECTIONS = {View: "views", Closeup: "closeups", Ending: "endings"}

# Browsers drop a cookie over 4,093 bytes. This much text always fits once it has been encoded,
# signed, and given its name and attributes.
MAX_SAVE_BYTES = 2700


@dataclass(frozen=True)
class Audit:
    problems: list[str]
    world: World | None
    survey: Survey | None


def audit(file: Path, max_states: int = MAX_STATES) -> Audit:
    """Look for every problem at once, in as much of the world as loads."""
    problems = Problems(file)
    world = read_world(problems)
    found = None
    if world:
        found = survey(world, world.start, max_states)
        check_pictures(world, problems)
        _check_flags(world, problems)
        _check_conditions(world, problems)
        _check_save_size(world, problems)
        _check_reach(world, found, problems)
        if world.endings and found.complete:
            _check_dead_ends(world, found, problems)
    return Audit(problems.report(), world, found)


def walkthrough(world: World, found: Survey) -> list[str]:
    """List the clicks from the start to the nearest ending, codes and all."""
    return [
        f"{click.before.closeup or click.before.view}: {_with_code(world, click)}"
        for click in found.way_out(found.start)
    ]


def place_of(scene: Scene) -> Place:
    return SECTIONS[type(scene)], scene.name


def _check_flags(world: World, problems: Problems) -> None:
    settable = world.settable_flags()
    for place, flags in _flag_uses(world):
        for flag in sorted(flags - settable):
            message = f"The flag {quoted(flag)} is never set."
            advice = f"Add this to a hotspot: set = {quoted(flag)}"
            problems.add_unknown(place, message, flag, settable, advice)


def _flag_uses(world: World) -> Iterator[tuple[Place, Flags]]:
    for scene in world.scenes.values():
        for key, index, _, when in _conditions(scene):
            yield (*place_of(scene), key, index, "if"), when.needs
            yield (*place_of(scene), key, index, "unless"), when.unless
    for row in world.rows:
        yield (*row.place, "clues"), row.clues
        yield (*row.place, "clear"), row.effect.clears
    for name in world.items:
        yield ("items", name), frozenset([name])


def _check_conditions(world: World, problems: Problems) -> None:
    settable = world.settable_flags()
    within = reach(world, world.start.flags)
    for scene in world.scenes.values():
        earlier: dict[Place, list[Condition]] = defaultdict(list)
        for key, index, rivals, when in _conditions(scene):
            place = (*place_of(scene), key, index)
            late = (when.needs & settable) - within.flags
            if both := when.needs & when.unless:
                message = f"This never applies: {quoted(min(both))} is in both `if` and `unless`."
                problems.add(place, message, "Take it out of one of them.")
            elif any(e.needs <= when.needs and e.unless <= when.unless for e in earlier[rivals]):
                problems.add(place, *_hidden(scene, key, index))
            elif late and scene.name in within.scenes:
                message = f"This never applies: the player cannot get the flag {quoted(min(late))}."
                problems.add(place, message, "Check `if` on the hotspots that set it.")
            earlier[rivals].append(when)


def _conditions(scene: Scene) -> Iterator[tuple[str, int, Place, Condition]]:
    """Yield each row's key, position and condition, and a name for the rows that it vies with."""
    for index, look in enumerate(scene.looks[:-1]):
        yield "variants", index, (), look.when
    for index, hotspot in enumerate(scene.hotspots):
        yield "hotspots", index, (hotspot.id or index,), hotspot.when


def _hidden(scene: Scene, key: str, index: int) -> tuple[str, str]:
    if key == "variants":
        return "This is never shown: an earlier variant always is.", "Move it above that one."
    return (
        f"This is never offered: an earlier {quoted(scene.hotspots[index].label)} always is.",
        "Move it above that one, or give it another label or id.",
    )


def _check_save_size(world: World, problems: Problems) -> None:
    longest = max(len(json.dumps(name)) for name in world.scenes)
    flags = world.settable_flags()
    size = 2 * longest + len(json.dumps(list(flags), separators=(",", ":")))
    if size > MAX_SAVE_BYTES:
        message = (
            f"A saved game could outgrow its cookie: its {len(flags)} flags and its place "
            f"take {size:,} bytes, and {MAX_SAVE_BYTES:,} fit."
        )
        advice = "Use fewer flags, or shorter names for them."
        problems.add(_longest_flag_setter(world), message, advice)


def _longest_flag_setter(world: World) -> Place:
    setters: list[tuple[int, Place]] = [
        (len("".join(row.effect.sets)), (*row.place, "set")) for row in world.rows
    ]
    setters.append((len("".join(world.start.flags)), ("flags",)))
    return max(setters, key=lambda setter: setter[0])[1]


def _check_reach(world: World, found: Survey, problems: Problems) -> None:
    every_flag = frozenset(flag for _, flags in _flag_uses(world) for flag in flags)
    linked = reach(world, every_flag).scenes
    visited = {state.closeup or state.view for state in found.arrivals}
    if not found.complete:
        visited = reach(world, world.start.flags).scenes
    for name, scene in world.scenes.items():
        if name in visited or _is_told_with_its_location(world, scene, visited):
            continue
        message = "This is unreachable: no way leads here."
        if name in linked:
            message = "This is unreachable: the ways here need flags that never hold in time."
            advice = "Check `if` and `unless` on the way here."
        elif isinstance(scene, View):
            advice = f"Add a passage, or give a view an exit: forward = {quoted(name)}"
        else:
            advice = f"Lead to it from a scene that the player can reach: go = {quoted(name)}"
        problems.add(place_of(scene), message, advice)


def _is_told_with_its_location(world: World, scene: Scene, visited: set[str]) -> bool:
    """A location that nobody reaches is one problem, and its first view stands for it."""
    if not isinstance(scene, View):
        return False
    views = world.locations[scene.location].views.values()
    return scene.name != next(iter(views)) and visited.isdisjoint(views)


def _check_dead_ends(world: World, found: Survey, problems: Problems) -> None:
    if found.start not in found.onward:
        advice = "Check that a hotspot goes to one, and that its `if` and `clues` can be met."
        problems.add(("endings",), "No ending can be reached from the start.", advice)
        return

    fatal: dict[Place, Click] = {}
    for state, arrivals in found.arrivals.items():
        if state not in found.onward:
            for click in arrivals:
                if click.before in found.onward:
                    fatal.setdefault(click.row.place, click)
    for place, click in fatal.items():
        way = [*found.way_to(click.before), click]
        clicks = _in_short([_with_code(world, each) for each in way])
        message = f"No ending can be reached after these clicks: {clicks}."
        problems.add(
            place, message, "Give the player a way back, or offer this only when it is safe."
        )


def _with_code(world: World, click: Click) -> str:
    words = describe(world, click)
    return f"{words} (code {click.action.code})" if click.action.code else words


def _in_short(clicks: list[str]) -> str:
    runs = ((words, len(list(run))) for words, run in groupby(clicks))
    return ", ".join(words if times == 1 else f"{words} ×{times}" for words, times in runs)
