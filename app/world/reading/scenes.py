"""Build each view, close-up and ending, and the rows that belong to it."""

from collections import Counter
from collections.abc import Container, Mapping
from dataclasses import replace
from itertools import chain, count

from app.language import Translations
from app.world.answers import typed_answer
from app.world.model import Closeup, Ending, Layer, Look, Puzzle, Recording, Scene, View
from app.world.names import plain_name, quoted
from app.world.normal_form import Spelling
from app.world.puzzles import code_puzzle
from app.world.puzzles.keys import MAX_TEXT_LENGTH
from app.world.reading.addresses import addresses_of
from app.world.reading.books import Books
from app.world.reading.conditions import Conditions, PlacedHotspot, otherwise
from app.world.reading.drafts import leave_out_if_unfinished
from app.world.reading.file_keys import MISSING_PICTURE
from app.world.reading.hotspots import HotspotBuilder
from app.world.reading.locations import Layout
from app.world.reading.motion import motion_of, swing_of
from app.world.reading.rows import exit_rows
from app.world.reading.schema import (
    CloseupTable,
    EndingTable,
    HotspotTable,
    SceneTable,
    ValueTable,
    ViewTable,
    WorldTable,
)
from app.world.reading.spheres import sphere_of
from app.world.rules import MOVES, RESTART, REWARD, THE_VIEW, Condition, Row

EFFECTS = ("go", "set", "clear", "add", "say", "gives", "once", "shots")
MOVES_OF_FORMAT_1 = ("forward", "back", "left", "right")


class SceneBuilder:
    """Gathers the scenes, with their rows and the puzzles that their codes stand for."""

    def __init__(
        self,
        root: WorldTable,
        tables: list[tuple[str, SceneTable]],
        layout: Layout,
        puzzles: dict[str, Puzzle],
        words: Translations,
    ) -> None:
        self.layout, self.puzzles, self._has_games = layout, puzzles, root.games
        self._values = root.values
        self._books = Books(root.closeups, root.reading.original_direction or words.direction)
        self.scenes: dict[str, Scene] = {}
        self.rows: list[Row] = []

        usable = self._with_usable_names(tables)
        self.addresses = addresses_of(root, usable)
        placed = {name: self._finished_hotspots(name, table) for name, table in usable.items()}
        # A condition may ask about any puzzle, so it is read only when all hotspots are known.
        all_placed = [each for found in placed.values() for each in found]
        self.conditions = Conditions(root, all_placed, self.addresses)
        self._hotspots = HotspotBuilder(root, layout, self.conditions, puzzles, words)
        for name, table in usable.items():
            self._add(name, table, placed[name])

    def _with_usable_names(self, tables: list[tuple[str, SceneTable]]) -> dict[str, SceneTable]:
        usable: dict[str, SceneTable] = {}
        for name, table in tables:
            if not name or name in usable:
                message = f"{quoted(name)} cannot name this view, close-up or ending."
                advice = "Give each one a name of its own."
                table.reading.problems.add(table.key_path, message, advice)
            elif name in self.layout.spots or not isinstance(table, ViewTable):
                usable[name] = table
        return usable

    def _add(self, name: str, table: SceneTable, placed: list[PlacedHotspot]) -> None:
        layers = _layers(table, self.conditions, self._values)
        hotspots, rows = self._hotspots.build(name, placed, layers)
        self.rows += [*exit_rows(name, table.key_path, self._exits(name, table)), *rows]

        looks = _looks(table, self.conditions)
        parts = (looks, layers, hotspots, _recording(table), table.key_path)
        if isinstance(table, ViewTable):
            location, direction, bearing = self.layout.spots[name]
            title = table.title or self.layout.locations[location].title
            sphere = sphere_of(table, bearing)
            self.scenes[name] = View(name, title, *parts, location, direction, bearing, sphere)
        elif isinstance(table, EndingTable):
            self.scenes[name] = Ending(name, table.title or name, *parts, table.summary)
        else:
            book, next_move = self._books.area(name), self._books.next_move
            self.scenes[name] = Closeup(
                name, table.title or name, *parts, book=book, next_page_move=next_move
            )

    def _exits(self, name: str, table: SceneTable) -> dict[str, str]:
        if isinstance(table, CloseupTable):
            go = THE_VIEW if table.back is True else table.back
            own = {"forward": "" if table.forward is True else table.forward, "back": go}
            return {move: to for move, to in own.items() if to} | self._books.exits(name)
        if not isinstance(table, ViewTable):
            return {}
        exits = self.layout.exits(name)
        for move in MOVES:
            own = table.keys[move].of(table)
            if own is False:
                exits.pop(move, None)
            elif own is not True:
                exits[move] = own
        return exits

    def _finished_hotspots(self, scene: str, table: SceneTable) -> list[PlacedHotspot]:
        """Check a scene's hotspots, and return those that are part of the game."""
        taken = {*MOVES_OF_FORMAT_1, *self._exits(scene, table), RESTART, REWARD}
        counts: Counter[str] = Counter()
        finished = []
        for each in table.hotspots:
            reading = each.reading
            action = (
                each.id or plain_name(each.label) or unnamed_action(each.gives, each.go, counts)
            )
            _check_hotspot(each, action, taken, self._has_games)
            if each.draft or (reading.format > 1 and not each.label):
                leave_out_if_unfinished(each)
            if reading.left_out.isdisjoint([each.key_path, ("puzzles", each.puzzle)]):
                counts[action] += 1
                address = self.addresses[scene]  # which a view keeps when it is moved
                puzzle = f"{address}/{action}/{counts[action]}" if each.code else each.puzzle
                if each.code:
                    self.puzzles[puzzle] = _code_puzzle(puzzle, each)
                finished.append(PlacedHotspot(scene, each, action, puzzle))
        return finished


def _code_puzzle(name: str, table: HotspotTable) -> Puzzle:
    puzzle, reading = code_puzzle(name, table.code, table.reading), table.reading
    if table.key_path not in reading.translated_codes:
        return puzzle
    accepted = (*reading.translated_codes[table.key_path], table.code)
    answer = typed_answer(accepted, Spelling.LENIENT, reading.translations.tag)
    return replace(puzzle, answer=answer, accepted=accepted)


def unnamed_action(gives: str, go: str, earlier: Container[str]) -> str:
    """Name the action that a hotspot with neither id nor label posts. It shares it with none."""
    action = f"take:{gives}" if gives else f"go:{go}"
    numbered = (f"{action}:{number}" for number in count(2))
    return next(each for each in chain([action], numbered) if each not in earlier)


def _check_hotspot(table: HotspotTable, action: str, taken: set[str], has_games: bool) -> None:
    if not (table.label or table.go or table.gives):
        advice = 'Add a line such as: label = "Open the door"'
        table.complain("label", "There is no label.", in_file=advice, code="missing")
    if action in taken:
        message = f"The id {quoted(action)} is taken by a built-in action."
        table.complain("id", message, in_file='Give the hotspot another: id = "…"')
    if isinstance(table.written.get("code"), str) and not table.code:
        table.complain("code", "This code is empty.", "Give it at least one letter or digit.")
    if len(table.code) > MAX_TEXT_LENGTH:
        message = f"A player can type at most {MAX_TEXT_LENGTH} characters."
        table.complain("code", message, "Shorten it.", is_fatal=False)
    first, *others = [key for key in ("use", "puzzle", "code") if key in table] or [""]
    for key in others:
        advice = "Make it two hotspots, of which the first sets a flag that the second needs."
        table.complain(
            key,
            "A hotspot cannot have both {first_key} and {key}.",
            advice,
            first_key=first,
            key=key,
        )
    if table.game and not has_games:
        table.complain(
            "game", "This world has no games.", in_file="Remove it, or set: games = true"
        )
    if table.game and (first or any(key in table for key in EFFECTS)):
        advice = f"What a score earns goes under [rewards.{table.game}]."
        table.complain("game", "A link to a game can do nothing else.", in_file=advice)


def _looks(table: SceneTable, conditions: Conditions) -> tuple[Look, ...]:
    picture = table.picture or MISSING_PICTURE
    whens = [conditions.of(variant) for variant in table.variants]
    variants = (
        Look(
            variant.picture or picture,
            variant.text or table.text,
            otherwise(whens[index], whens[:index]),
            variant.describe or table.describe,
        )
        for index, variant in enumerate(table.variants)
    )
    return (
        *variants,
        Look(picture, table.text, otherwise(Condition(), whens), table.describe),
    )


def _layers(
    table: SceneTable, conditions: Conditions, values: Mapping[str, ValueTable]
) -> tuple[Layer, ...]:
    for layer in table.layers:
        if not (layer.written.get("picture") or layer.text):
            advice = 'Add a line such as: picture = "lamp.png"'
            layer.complain("picture", "There is no picture.", in_file=advice, code="missing")
    return tuple(
        Layer(
            layer.picture,
            layer.area,
            conditions.of(layer),
            layer.text,
            layer.colour,
            motion_of(layer, conditions, values),
            swing_of(layer),
        )
        for layer in table.layers
    )


def _recording(table: SceneTable) -> Recording | None:
    if table.audio and table.video:
        table.complain("audio", "A scene plays a sound or a video, not both.", "Remove one.")
    for key, needs in (("captions", ["video"]), ("transcript", ["audio", "video"])):
        if key in table and not any(other in table for other in needs):
            advice = f'Add a line such as: {needs[0]} = "…"'
            message = f"There is no {' or '.join(needs)} for this, so it is not shown."
            table.complain(key, message, in_file=advice, is_fatal=False)
    file = table.video or table.audio
    captions = table.captions if table.video else None
    return Recording(file, bool(table.video), table.transcript, captions) if file else None
