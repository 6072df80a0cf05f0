"""Read what a view, a close-up or an ending holds: its looks, hotspots and exits."""

from collections.abc import Collection

from app.world.model import (
    GAMES,
    MOVES,
    RESTART,
    REWARD,
    SOUNDS,
    Condition,
    Effect,
    Hotspot,
    Look,
    Point,
)
from app.world.pictures import MISSING, PictureFolder
from app.world.problems import plain_name, quoted
from app.world.table import Table

SCENE = "view, close-up or ending"
AREA_ADVICE = (
    "Write [left, top, right, bottom], or three or more [x, y] corners, in percent of the picture."
    " `room587 serve --edit` measures it for you."
)


def read_looks(table: Table, pictures: PictureFolder) -> tuple[Look, ...]:
    table.require("picture", '"hall.jpg"')
    usual = Look(pictures.read(table) or MISSING, table.text("text"))
    variants = [
        Look(pictures.read(row) or usual.picture, row.text("text", usual.text), _condition(row))
        for row in table.rows("variants")
    ]
    return (*variants, usual)


def read_exits(table: Table, usual: dict[str, str], scenes: Collection[str]) -> dict[str, str]:
    """Lay a view's own exits over its usual ones. `false` takes one away."""
    exits = dict(usual)
    for move in MOVES:
        if table.value(move) is False:
            exits.pop(move, None)
        elif scene := table.reference(move, SCENE, scenes):
            exits[move] = scene
    return exits


def read_hotspot(table: Table, scenes: Collection[str], games: bool) -> Hotspot:
    table.require("label", '"Open the door"')
    label = table.text("label")
    hotspot = Hotspot(
        id=table.name("id") or plain_name(label),
        label=label,
        area=_area(table),
        when=_condition(table),
        effect=read_effect(table, wrong="That is not the code."),
        go=table.reference("go", SCENE, scenes),
        code=table.string("code"),
        game=table.choice("game", GAMES),
        clues=table.flags("clues"),
        sound=table.choice("sound", SOUNDS),
    )
    if hotspot.id in (*MOVES, RESTART, REWARD):
        message = f"The id {quoted(hotspot.id)} is taken by a built-in action."
        table.complain("id", message, 'Give the hotspot another: id = "…"')
    if isinstance(table.value("code"), str) and not hotspot.code:
        table.complain("code", "This code is empty.", "Give it at least one letter or digit.")
    if hotspot.game and not games:
        table.complain("game", "This world has no games.", "Remove it, or set: games = true")
    if hotspot.game and any(key in table for key in ("go", "code", "set", "clear", "say")):
        advice = f"What a score earns goes under [rewards.{hotspot.game}]."
        table.complain("game", "A link to a game can do nothing else.", advice)
    return hotspot


def read_effect(table: Table, wrong: str) -> Effect:
    return Effect(
        sets=table.flags("set"),
        clears=table.flags("clear"),
        say=table.text("say"),
        wrong=table.text("wrong", wrong),
        nudge=table.text("nudge"),
    )


def _condition(table: Table) -> Condition:
    return Condition(table.flags("if"), table.flags("unless"))


def _area(table: Table) -> tuple[Point, ...]:
    value = table.value("area")
    if value is None:
        return ()
    corners = _corners(value)
    if not corners:
        table.complain("area", "This is not an area.", AREA_ADVICE)
    elif not all(0 <= x <= 100 and 0 <= y <= 100 for x, y in corners):
        table.complain("area", "This hotspot is off the picture: 100 is its edge.", AREA_ADVICE)
    elif len({x for x, _ in corners}) == 1 or len({y for _, y in corners}) == 1:
        table.complain("area", "This hotspot has no width or no height.", AREA_ADVICE)
    return corners


def _corners(value: object) -> tuple[Point, ...]:
    def numbers(row: object, count: int) -> bool:
        return isinstance(row, list) and [type(n) in (int, float) for n in row] == [True] * count

    if not isinstance(value, list):
        return ()
    if numbers(value, 4):
        left, top, right, bottom = value
        box = ((left, top), (right, top), (right, bottom), (left, bottom))
        return box if left <= right and top <= bottom else ()
    if len(value) >= 3 and all(numbers(corner, 2) for corner in value):
        return tuple((x, y) for x, y in value)
    return ()
