"""Layers that slide, turn and swing, and the hotspots by which a player can drag them."""

from collections.abc import Iterator, Mapping, Sequence

from app.world.model import Box, Hotspot, Layer, Motion, Point, Pose, Swing
from app.world.reading.conditions import Conditions, otherwise
from app.world.reading.schema import LayerTable, ValueTable
from app.world.rules import Condition, Effect, Range, Value

MAX_POSITIONS = 100
FULL_TURN = 360


def motion_of(
    layer: LayerTable, conditions: Conditions, values: Mapping[str, ValueTable]
) -> Motion | None:
    """A layer that lacks either something to follow or a way to move stands still."""
    if not (layer.follows and ("to" in layer or layer.turn)):
        return None
    value = None
    if table := values.get(layer.follows):
        value = Value(table.min, max(table.min + 1, table.max), table.wrap)
        numbers = range(value.least, value.most + 1)
        if len(numbers) > MAX_POSITIONS:
            message = f"{{value}} has {len(numbers)} numbers, which is too many to follow."
            layer.complain(
                "follows", message, f"Give it at most {MAX_POSITIONS}.", value=layer.follows
            )
            return None
        whens = [Condition(ranges=(Range(layer.follows, it, it),)) for it in numbers]
    else:
        is_set = conditions.all_of([layer.follows])
        whens = [otherwise(Condition(), [is_set]), is_set]
    end = layer.to if "to" in layer else layer.area
    poses = tuple(_pose(layer, end, when, step, len(whens) - 1) for step, when in enumerate(whens))
    is_whole_turn = end == layer.area and len(poses) * layer.turn % FULL_TURN == 0
    return Motion(layer.follows, value, poses, bool(value and value.wraps and is_whole_turn))


def swing_of(layer: LayerTable) -> Swing | None:
    left, top, right, _ = layer.area
    return Swing(layer.swing, layer.pivot or ((left + right) / 2, top)) if layer.swing else None


def _pose(layer: LayerTable, end: Box, when: Condition, step: int, steps: int) -> Pose:
    start = layer.area
    left, top, right, bottom = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
    x, y = layer.pivot or ((start[0] + start[2]) / 2, (start[1] + start[3]) / 2)
    # The pivot is a point of the layer, and moves with it.
    x = left + (x - start[0]) * (right - left) / (start[2] - start[0])
    y = top + (y - start[1]) * (bottom - top) / (start[3] - start[1])
    return Pose(when, (left, top, right, bottom), (x, y), step * layer.turn)


def drags_of(
    hotspot: Hotspot, effect: Effect, layers: Sequence[Layer]
) -> tuple[tuple[int, tuple[int, ...]], ...]:
    """Return each layer under a hotspot that its effect moves, with where to from each position."""
    found = []
    for index, layer in enumerate(layers):
        motion = layer.motion
        if motion and any(_overlaps(hotspot.area, each.box) for each in motion.poses):
            targets = tuple(_targets(motion, effect))
            if targets != tuple(range(len(targets))):
                found.append((index, targets))
    return tuple(found)


def _targets(motion: Motion, effect: Effect) -> Iterator[int]:
    """A layer that goes round counts on past its last position, so that it keeps its direction."""
    value, name = motion.value, motion.follows
    for position in range(len(motion.poses)):
        if value is None:
            flags = motion.poses[-1].when.needs
            yield 1 if flags <= effect.sets else 0 if flags & effect.clears else position
        else:
            number = dict(effect.assigns).get(name, value.least + position)
            number += dict(effect.adds).get(name, 0)
            yield (number if motion.goes_round else value.bounded(number)) - value.least


def _overlaps(area: Sequence[Point], box: Box) -> bool:
    xs, ys = [x for x, _ in area], [y for _, y in area]
    return (
        bool(area)
        and min(xs) < box[2]
        and box[0] < max(xs)
        and min(ys) < box[3]
        and box[1] < max(ys)
    )
