"""Check the conditions in a world file: flags that are never set, and parts that never apply."""

from collections.abc import Iterator, Mapping

from app.world.model import World
from app.world.names import KeyPath, quoted
from app.world.problems import Problems
from app.world.proof.bounds import reachable_bounds
from app.world.proof.flow import Flow
from app.world.reading.conditions import SOLVED
from app.world.rules import Condition, Flags, Range, Value


def check_flags(world: World, problems: Problems) -> None:
    settable = world.settable_flags()
    for key_path, flags in dict.fromkeys(_flag_uses(world)):
        for flag in sorted(flags - settable):
            message = "The flag {flag} is never set."
            advice = f"Add this to a hotspot: set = {quoted(flag)}"
            if flag.startswith(SOLVED):
                advice = f"After {quoted(SOLVED)}, write the NAME of a [puzzles.NAME] in use."
            problems.add(
                key_path, message, in_file=advice, code="never-set", flag=flag, known=settable
            )


def check_conditions(flow: Flow, problems: Problems) -> None:
    world = flow.world
    taken = [flow.rows[index] for index in flow.play_order]
    out_of_reach = world.settable_flags().difference(
        world.start.flags, *(row.effect.sets for row in taken)
    )
    changed = {name for row in taken for name, _ in (*row.effect.assigns, *row.effect.adds)}
    bounds = reachable_bounds(flow)

    _check_followed_values(flow, changed, problems)
    for key_path, scene, when in conditions_in(world):
        is_seen = scene in flow.relaxed_scenes
        unmet = (each for each in when.ranges if not each.holds(world.start.values[each.value]))
        if both := when.needs & when.unless:
            message = "This never applies: {flag} is in both {key} and {other_key}."
            advice = "Take it out of one of them."
            problems.add(key_path, message, advice, flag=min(both), key="if", other_key="unless")
        elif name := _impossible_value(world.values, when.ranges):
            least, most, _ = world.values[name]
            message = "This never applies: no number fits all that it asks of {value}."
            problems.add(key_path, message, f"That value runs from {least} to {most}.", value=name)
        elif any(implies(world, when, earlier) for earlier in when.excludes):
            _report_hidden(world, scene, key_path, problems)
        elif is_seen and (late := when.needs & out_of_reach):
            message = "This never applies: the player cannot get the flag {flag}."
            advice = "Check `if` on the hotspots that set it."
            problems.add(key_path, message, in_file=advice, code="out-of-reach", flag=min(late))
        elif is_seen and (stuck := {each.value for each in unmet} - changed):
            message = "This never applies: the player cannot change {value}."
            advice = "Give a hotspot a `set` or an `add` for it."
            problems.add(key_path, message, in_file=advice, code="never-changed", value=min(stuck))
        elif is_seen and (name := _impossible_value(bounds, when.ranges)):
            least, most, _ = bounds[name]
            message = "This never applies: in a game, {value} only goes from {least} to {most}."
            advice = "Ask for a number in that range, or give the player more ways to change it."
            problems.add(
                key_path,
                message,
                advice,
                code="value-out-of-reach",
                value=name,
                least=least,
                most=most,
            )


def implies(world: World, first: Condition, second: Condition) -> bool:
    """Tell whether the second surely holds when the first does. This ignores their `excludes`."""
    opposites = (each._replace(inside=not each.inside) for each in second.ranges)
    return (
        second.needs <= first.needs
        and second.unless <= first.unless
        and all(_impossible_value(world.values, (*first.ranges, each)) for each in opposites)
    )


def contradict(world: World, first: Condition, second: Condition) -> bool:
    """Tell whether the two surely never hold at once."""
    return bool(
        (first.needs | second.needs) & (first.unless | second.unless)
        or _impossible_value(world.values, (*first.ranges, *second.ranges))
        or any(implies(world, first, each) for each in second.excludes)
        or any(implies(world, second, each) for each in first.excludes)
    )


def _report_hidden(world: World, scene: str, key_path: KeyPath, problems: Problems) -> None:
    labels = {hotspot.key_path: hotspot.label for hotspot in world.scenes[scene].hotspots}
    advice = "Move it above that one."
    if key_path in labels:
        message = "This is never offered: an earlier {text} always is."
        advice = "Move it above that one, or give it another label or id."
        problems.add(key_path, message, advice, code="never-offered", text=labels[key_path])
    elif "variants" in key_path[-2:]:
        problems.add(key_path, "This is never shown: an earlier variant always is.", advice)
    else:
        advice = "Remove one of the two, or give the earlier one a condition."
        problems.add(key_path, "This is never used: an earlier combination always is.", advice)


def _impossible_value(bounds: Mapping[str, Value], ranges: tuple[Range, ...]) -> str:
    """Name a value that has no number within its bounds and all of these ranges, or return ""."""
    for name in sorted({each.value for each in ranges}):
        least, most, _ = bounds[name]
        asked = [each for each in ranges if each.value == name]
        # If any number fits, the lowest that does is one of these.
        edges = [least, *(each.low for each in asked), *(each.high + 1 for each in asked)]
        if not any(least <= n <= most and all(each.holds(n) for each in asked) for n in edges):
            return name
    return ""


def _flag_uses(world: World) -> Iterator[tuple[KeyPath, Flags]]:
    for key_path, _, when in conditions_in(world):
        yield (*key_path, "if"), when.needs
        yield (*key_path, "unless"), when.unless
    for row in world.rows:
        yield (*row.key_path, "clues"), row.clues
        yield (*row.key_path, "clear"), row.effect.clears
    for scene in world.scenes.values():
        for index, layer in enumerate(scene.layers):
            if layer.motion:
                key_path = (*scene.key_path, "layers", index, "follows")
                yield key_path, layer.motion.poses[-1].when.needs
    for name in world.items:
        yield ("items", name), frozenset([name])


def _check_followed_values(flow: Flow, changed: set[str], problems: Problems) -> None:
    for name, scene in flow.world.scenes.items():
        for index, layer in enumerate(scene.layers if name in flow.relaxed_scenes else ()):
            if layer.motion and layer.motion.value and layer.motion.follows not in changed:
                problems.add(
                    (*scene.key_path, "layers", index, "follows"),
                    "This never moves: the player cannot change {value}.",
                    in_file="Give a hotspot a `set` or an `add` for it.",
                    code="never-changed",
                    value=layer.motion.follows,
                )


def conditions_in(world: World) -> Iterator[tuple[KeyPath, str, Condition]]:
    """Yield the key path, the scene and the condition of everything that can have an `if`."""
    # Hotspots with one id hide each other only if they use the same item. Their rows know that.
    rows = {row.key_path: row for row in reversed(world.rows)}
    for name, scene in world.scenes.items():
        for index, look in enumerate(scene.looks[:-1]):
            yield (*scene.key_path, "variants", index), name, look.when
        for index, layer in enumerate(scene.layers):
            yield (*scene.key_path, "layers", index), name, layer.when
        for hotspot in scene.hotspots:
            yield hotspot.key_path, name, rows.get(hotspot.key_path, hotspot).when
    for key_path, row in rows.items():
        if key_path[-2:-1] == ("combinations",):
            yield key_path, world.start.view, row.when
