"""Turn a world file into a World, or into every reason why it cannot be one."""

import re
from pathlib import Path

from app.world.locations import Plan
from app.world.model import (
    AMBIENCES,
    FORMAT,
    GAMES,
    Closeup,
    Ending,
    Item,
    Reward,
    Scene,
    State,
    View,
    World,
)
from app.world.pictures import PictureFolder
from app.world.problems import Problems, WorldError, dotted, quoted
from app.world.scenes import SCENE, read_effect, read_exits, read_hotspot, read_looks
from app.world.source import read_file
from app.world.table import Table

FILE_NAME = "world.toml"
BUILT_IN = Path(__file__).parent.parent / "hotel.toml"
MAX_VIEWS = 10_000
MAX_SCORE = 10**9
ROWS = {"hotspots", "variants"}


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
    root = read_file(problems)
    if root is None or not _is_known_format(root):
        return None
    views = _scene_tables(root, "views")
    if len(views) > MAX_VIEWS:
        message = f"There are {len(views):,} views, and the limit is {MAX_VIEWS:,}."
        root.complain("views", message, "Split the world in two.")
        return None

    games = root.boolean("games", True)
    pictures = PictureFolder(root)
    plan = Plan(root, views)
    scenes = _scenes(root, views, plan, pictures, games)
    start = root.reference("start", "view", plan.spots) or next(iter(plan.spots), "")
    root.require("title", '"My world"')
    world = World(
        id=_id(root),
        title=root.text("title"),
        intro=root.text("intro"),
        games=games,
        ambience=root.choice("ambience", AMBIENCES),
        start=State(start, root.flags("flags")),
        locations=plan.locations,
        views={name: scene for name, scene in scenes.items() if isinstance(scene, View)},
        scenes=scenes,
        items={name: _item(name, table, pictures) for name, table in root.tables("items").items()},
        rewards=_rewards(root, games),
        pictures=pictures.found,
        endings=frozenset(name for name, scene in scenes.items() if isinstance(scene, Ending)),
    )
    root.report_unknown_keys()
    if not views:
        root.complain("views", "There are no views.", "Add a [views.hall-1] with a picture.")
    return world if start else None


def _is_known_format(root: Table) -> bool:
    root.require("format", str(FORMAT))
    written = str(root.value("format") if "format" in root else "").strip()
    if written in ("", str(FORMAT)):
        return True
    message = f"This release reads format {FORMAT}, not {written}."
    root.complain("format", message, f"Upgrade room587, or write: format = {FORMAT}")
    return False


def _id(root: Table) -> str:
    root.require("id", '"my-world"')
    name = root.name("id")
    if not re.fullmatch(r"[a-z0-9_-]{0,64}", name):
        advice = "It names a cookie, so use up to 64 of a to z, digits, - and _."
        root.complain("id", f"{quoted(name)} cannot be an id.", advice)
    return name


def _scene_tables(root: Table, section: str) -> dict[str, Table]:
    """Leave out a scene that only a slip in the header of a hotspot or variant has made."""
    tables = root.tables(section)
    strays = {name: table for name, table in tables.items() if table.holds_only(ROWS)}
    scenes = {name: table for name, table in tables.items() if name not in strays}
    for name, table in strays.items():
        for key in ROWS:
            table.value(key)
        header = f"[{dotted(table.place)}]"
        advice = f"Correct the name, or add {header} with a picture."
        root.problems.add_unknown(table.place, f"There is no {header}.", name, scenes, advice)
    return scenes


def _scenes(
    root: Table, views: dict[str, Table], plan: Plan, pictures: PictureFolder, games: bool
) -> dict[str, Scene]:
    closeups, endings = _scene_tables(root, "closeups"), _scene_tables(root, "endings")
    names = {*plan.spots, *closeups, *endings}
    scenes: dict[str, Scene] = {}
    for section in (views, closeups, endings):
        for name, table in section.items():
            looks = read_looks(table, pictures)
            hotspots = tuple(read_hotspot(row, names, games) for row in table.rows("hotspots"))
            title = table.text("title")
            if not name or name in scenes:
                message = f"{quoted(name)} cannot name this {SCENE}."
                root.problems.add(table.place, message, "Give each one a name of its own.")
            elif section is endings:
                scenes[name] = Ending(name, title or name, looks, hotspots, {})
            elif section is closeups:
                back = table.reference("back", SCENE, names)
                exits = {"back": back} if back else {}
                scenes[name] = Closeup(name, title or name, looks, hotspots, exits)
            elif name in plan.spots:
                location, direction, bearing = plan.spots[name]
                title = title or plan.locations[location].title
                exits = read_exits(table, plan.exits(name), names)
                scenes[name] = View(
                    name, title, looks, hotspots, exits, location, direction, bearing
                )
            else:
                read_exits(table, {}, names)
    return scenes


def _item(name: str, table: Table, pictures: PictureFolder) -> Item:
    return Item(table.text("title", name), table.text("text"), pictures.read(table))


def _rewards(root: Table, games: bool) -> dict[str, Reward]:
    rewards = {}
    for game, table in root.tables("rewards").items():
        table.require("set", '"medal"')
        score = table.number("score", 1, 0, MAX_SCORE)
        effect = read_effect(table, wrong=f"That score is too low: it takes {score}.")
        if game not in GAMES:
            advice = f"Use one of: {', '.join(GAMES)}."
            root.problems.add(table.place, f"There is no game {quoted(game)}.", advice)
        elif not games:
            root.problems.add(table.place, "This world has no games.", "Set: games = true")
        else:
            rewards[game] = Reward(score, effect)
    return rewards
