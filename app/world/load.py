"""Turn a world file into a World, or into every reason why it cannot be one."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from app.language import ENGLISH, LanguageError, Translations, english_phrases, load_translations
from app.media.metadata import Credit
from app.world.confinement import shown_path
from app.world.model import Appearance, Item, Point, Puzzle, World
from app.world.names import dotted, plain_name, quoted
from app.world.problems import Problems, WorldError
from app.world.reading.code_placeholders import CodePlaceholders
from app.world.reading.conditions import SOLVED
from app.world.reading.cutscenes import cutscenes_of
from app.world.reading.drafts import excuse_drafts, leave_out_if_unfinished
from app.world.reading.draws import number_sets_for_each, puzzle_with_draws
from app.world.reading.folder import Folder
from app.world.reading.formulas import check_formulas
from app.world.reading.keys import SCENE
from app.world.reading.links import check_links
from app.world.reading.locations import Layout, read_floors
from app.world.reading.numbers import label_numbers
from app.world.reading.rows import item_rows, reward_rows
from app.world.reading.scenes import SceneBuilder
from app.world.reading.schema import ItemTable, SceneTable, ValueTable, WorldTable
from app.world.reading.source import read_file
from app.world.reading.table import Reading
from app.world.rules import Row, State, Value
from app.world.translating.worlds import with_languages

FILE_NAME = "world.toml"
BUILT_IN = Path(__file__).parent.parent / "hotel.toml"
MAX_VIEWS = 10_000
LISTS_IN_A_SCENE = {"hotspots", "variants", "layers"}


def world_file(folder: Path | None) -> Path:
    """Return the file of a world's folder (or the file itself), or else the built-in world's."""
    if folder is None:
        return BUILT_IN
    return folder if folder.is_file() else folder / FILE_NAME


def load_world(file: Path) -> World:
    """Load a world that is fit to play, or raise WorldError."""
    problems = Problems(file)
    world = read_world(problems)
    if world is None or any(problem.is_fatal for problem in problems.found):
        raise WorldError("\n".join(problems.report()))
    return world


def read_world(problems: Problems) -> World | None:
    """Read as much of a world as can be read, and add whatever is wrong to `problems`."""
    data = read_file(problems)
    return None if data is None else build_world(data, problems)


def build_world(data: Mapping[str, object], problems: Problems) -> World | None:
    """Do what `read_world` does, for a file that has already been parsed."""
    own = {key: value for key, value in data.items() if plain_name(key) != "languages"}
    reading = Reading(problems)
    world = _build_in_one_language(own, reading)
    if world is None or len(own) == len(data):
        return world
    return with_languages(world, data, reading, _build_in_one_language)


def _build_in_one_language(data: Mapping[str, object], reading: Reading) -> World | None:
    problems = reading.problems
    codes = CodePlaceholders(data, problems)
    root = WorldTable(codes.data, (), reading)
    if not _read_head(root):
        return None
    scene_tables = _scene_tables(root)
    layout = Layout(root)
    root.reading.names |= {
        "view": layout.spots,
        "close-up": root.closeups,
        SCENE: {*layout.spots, *root.closeups, *root.endings},
        "item": root.items,
        "puzzle": root.puzzles,
        "value": root.values,
    }

    root.reading.wrong_tries_cost = root.wait_after_wrong or root.grade == "tries"
    words = root.reading.translations = _translations(root)
    root.reading.areas_near_puzzles = _areas_near_puzzles(scene_tables)
    builder = SceneBuilder(root, scene_tables, layout, _puzzles(root, codes), words)
    conditions = builder.conditions
    graded = _graded_puzzles(root, builder)
    conditions.puzzle_flags_in(f"{SOLVED}{name}" for name in graded)  # gives each one a flag
    items = {name: _item(name, table, words) for name, table in root.items.items()}
    everywhere = frozenset(builder.scenes)
    with_items = item_rows(
        root.items, items, everywhere.difference(root.endings), conditions, words
    )
    rows = (
        *map(conditions.with_solved_flag, builder.rows),
        *with_items,
        *reward_rows(root, everywhere, words),
    )
    values = {name: _value(table) for name, table in root.values.items()}
    _check_assignments(rows, values, problems)
    first_values = {name: _first_value(root.values[name], values[name]) for name in values}
    start = root.start or next(iter(layout.spots), "")

    is_tour = root.tour or not root.endings
    cutscenes = cutscenes_of(root)
    numbers = label_numbers(root, builder.addresses)

    root.check_all()
    check_links(root, builder.addresses, is_tour)
    excuse_drafts(root.reading)
    if not root.views:
        root.complain(
            "views", "There are no views.", in_file="Add a [views.hall-1] with a picture."
        )
    has_formulas = root.reading.format > 1 and check_formulas(data, problems)
    look = root.look
    world = World(
        format=root.reading.format,
        id=_id(root),
        title=root.title,
        intro=root.intro,
        credits=root.credits,
        translations=words,
        appearance=Appearance(look.logo, look.cover, look.accent, look.theme, look.stylesheet),
        has_formulas=has_formulas,
        is_tour=is_tour,
        games=root.games,
        hints=root.hints,
        countdown_minutes=root.countdown,
        shows_progress=root.show_progress,
        waits_after_wrong=root.wait_after_wrong,
        grades_tries=root.grade == "tries",
        kiosk_idle_seconds=root.kiosk_idle,
        plan=root.plan,
        floors=read_floors(root),
        start=State(start, root.flags, values=first_values),
        rows=rows,
        values=values,
        locations=layout.locations,
        scenes=builder.scenes,
        addresses=builder.addresses,
        cutscenes=cutscenes,
        numbers=numbers,
        items=items,
        puzzles=builder.puzzles,
        code_places=codes.places,
        solved_flags=conditions.solved_flags,
        ungraded_puzzles=frozenset(name for name, it in root.puzzles.items() if not it.graded),
        graded_puzzles=tuple(name for name in graded if name in conditions.solved_flags),
        pictures=root.reading.folder.pictures,
        picture_credits=_picture_credits(root),
        files=root.reading.folder.files,
    )
    return world if start else None


def _read_head(root: WorldTable) -> bool:
    """Read the keys that decide how the rest is read, and tell whether it can be."""
    if not root.format:
        return False
    root.reading.format = root.format

    if len(root.views) > MAX_VIEWS:
        message = f"There are {len(root.views):,} views, and the limit is {MAX_VIEWS:,}."
        root.complain("views", message, "Split the world in two.")
        return False

    world_folder = root.reading.problems.file.parent
    root.reading.folder = Folder(world_folder, root.pictures)
    if not root.reading.folder.exists:
        advice = f"Name the folder that the pictures are in, from {shown_path(world_folder)}."
        root.complain("pictures", f"There is no folder {quoted(root.pictures)}.", advice)
    return True


def _id(root: WorldTable) -> str:
    if not re.fullmatch(r"[a-z0-9_-]{0,64}", root.id):
        advice = "It names a cookie, so use up to 64 of a to z, digits, - and _."
        root.complain("id", f"{quoted(root.id)} cannot be an id.", advice)
    return root.id


def _scene_tables(root: WorldTable) -> list[tuple[str, SceneTable]]:
    """List the scenes, and drop any that only a slip in a header such as [[…hotspots]] has made."""
    found: list[tuple[str, SceneTable]] = []
    for section in (root.views, root.closeups, root.endings):
        strays = [
            name
            for name, table in section.items()
            if table.written and table.written.keys() <= LISTS_IN_A_SCENE
        ]
        for name, key_path in [(name, section.pop(name).key_path) for name in strays]:
            header = f"[{dotted(key_path)}]"
            advice = f"Correct the name, or add {header} with a picture."
            root.reading.problems.add(
                key_path,
                "There is no {header}.",
                in_file=advice,
                text=name,
                known=section,
                header=header,
            )
        found += section.items()
    return found


def _areas_near_puzzles(scenes: list[tuple[str, SceneTable]]) -> dict[str, list[Sequence[Point]]]:
    found: dict[str, list[Sequence[Point]]] = {}
    for _, scene in scenes:
        for name in {it.puzzle for it in scene.hotspots if it.puzzle}:
            others = (it.area for it in scene.hotspots if it.area and it.puzzle != name)
            found.setdefault(name, []).extend(others)
    return found


def _puzzles(root: WorldTable, codes: CodePlaceholders) -> dict[str, Puzzle]:
    puzzles, number_sets = {}, number_sets_for_each(root.puzzles.values())
    for name, table in root.puzzles.items():
        puzzle = puzzle_with_draws(table, name, codes, number_sets)
        if table.draft:
            leave_out_if_unfinished(table)
        if table.key_path not in root.reading.left_out:
            puzzles[name] = puzzle
    return puzzles


def _graded_puzzles(root: WorldTable, builder: SceneBuilder) -> list[str]:
    if not (root.show_progress or root.grade == "tries"):
        return []
    return [it for it in builder.puzzles if it not in root.puzzles or root.puzzles[it].graded]


def _translations(root: WorldTable) -> Translations:
    catalogue = root.catalogue.path if root.catalogue else None
    try:
        translations = load_translations(root.language, root.phrases, catalogue)
    except LanguageError as error:
        root.complain(
            error.key, "{error}", "Correct it, or remove {key}.", error=str(error), key=error.key
        )
        return ENGLISH
    for warning in translations.warnings:
        key_path = ("phrases" if root.phrases else "catalogue",)
        root.reading.problems.warn(key_path, warning, "Copy each %(name)s from the English phrase.")
    for phrase in root.phrases:
        if phrase not in english_phrases():
            message, advice = (
                "No page says {text}, so its wording is not used.",
                "Copy it from the page.",
            )
            root.reading.problems.warn(
                ("phrases", phrase), message, advice, text=phrase, known=english_phrases()
            )
    return translations


def _item(name: str, table: ItemTable, words: Translations) -> Item:
    return Item(
        title=table.title or name,
        text=table.text,
        picture=table.picture,
        wrong=table.wrong or words.gettext("That does not work here."),
        action=f"item:{name}",
        examine=f"examine:{name}" if table.examine else "",
    )


def _value(table: ValueTable) -> Value:
    if type(table.written.get("max")) is int and table.max <= table.min:
        table.complain(
            "max",
            "This must be more than {key}.",
            in_file=f"Write: max = {table.min + 1}",
            key="min",
        )
    return Value(table.min, max(table.min, table.max), table.wrap)


def _first_value(table: ValueTable, value: Value) -> int:
    if "start" not in table:
        return value.least
    if not value.least <= table.start <= value.most:
        advice = f"Use a number from {value.least} to {value.most}."
        table.complain("start", "This is outside the value's bounds.", advice)
    return value.bounded(table.start)


def _check_assignments(rows: tuple[Row, ...], values: dict[str, Value], problems: Problems) -> None:
    assignments = {(row.key_path, *each): None for row in rows for each in row.effect.assigns}
    for key_path, name, number in assignments:
        least, most, _ = values[name]
        if not least <= number <= most:
            advice = f"Use a number from {least} to {most}."
            problems.add((*key_path, "set"), f"{{value}} cannot be {number}.", advice, value=name)


def _picture_credits(root: WorldTable) -> dict[str, Credit]:
    """Match each credit to a picture in use. The others wait until their picture is used again."""
    credits_by_name = {}
    for name in root.reading.folder.pictures:
        if table := root.picture_credits.get(plain_name(name)):
            credits_by_name[name] = Credit(table.artist, table.copyright, table.description)
    return credits_by_name
