"""Write a game's hotspots, layers and puzzles into a setting's scenery."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any

from app.authoring.photo_names import location_name
from app.questions.asking import Data, asking_hotspots, for_file, solved
from app.questions.plan import Stop, plan_game
from app.questions.question import Question
from app.questions.setting import Setting
from app.questions.setting_schema import DIGIT, ContainerTable, DoorTable, OpenableKeys
from app.world.names import plain_name
from app.world.reading.conditions import ALL_SOLVED

LOCK = "final-lock"
ICON_SIZE = (6, 8)  # in percent of a view's width and height


def furnished(setting: Setting, questions: Sequence[Question]) -> Data:
    """Return the data of a world file, but for the keys that name the game and its folder."""
    return _Furnisher(setting, questions).data


class _Furnisher:
    def __init__(self, setting: Setting, questions: Sequence[Question]) -> None:
        self.setting, self.data = setting, deepcopy(dict(setting.scenery))
        self.names = [f"question-{number + 1}" for number in range(len(questions))]
        self.data.setdefault("puzzles", {}).update(
            zip(self.names, (each.puzzle() for each in questions), strict=True)
        )
        stops = plan_game(setting, len(questions))
        for stop in stops:
            self._add_container(stop)
        for number, room in enumerate(setting.rooms[:-1]):
            behind = (it for it in stops if it.room < number and not it.is_needed_for_a_door)
            self._add_door(room.door, [self.names[n] for stop in behind for n in stop.questions])
        self._add_lock()
        self._list_items_as_found(stops)
        for ending in self.data["endings"].values():
            ending.setdefault("summary", True)

    def _add_container(self, stop: Stop) -> None:
        """Its hotspots share an id, so that the player meets them one after another."""
        container, puzzles = stop.container, [self.names[number] for number in stop.questions]
        name = _name_of(container)
        thing: Data = {"id": name, "label": container.label, "area": container.written["area"]}
        hotspots, is_open = [], []
        if container.key:
            hotspots.append(thing | self._unlocking(container, container.key))
            is_open.append(hotspots[-1]["once"])
            if container is next(it for it in self.setting.rooms[0].containers if it.key):
                hotspots[-1]["wrong"] = self._with_instruction(container.locked)
            # Without this, the later hotspots would answer a plain click while it is locked.
            thing |= {"if": hotspots[-1]["once"]}
        elif not puzzles:
            hotspots.append(thing | {"once": f"{name}-opened"})
            is_open.append(hotspots[-1]["once"])
        hotspots += asking_hotspots(puzzles, thing, self.setting.words)
        is_open += solved(puzzles)
        inside = self.setting.words.gettext("There is something inside.") if stop.prize else ""
        right = for_file(self.setting.words.gettext("That is right!")) if puzzles else ""
        opened = f"{container.opened} {for_file(inside)}".strip()
        say = _paragraphs(hotspots[-1].get("say", right), opened)
        hotspots[-1] |= {"say": say, "sound": container.sound}

        layers = _open_layers(container, is_open)
        if "key_used" in container and container.key and puzzles:
            still_shut = {"if": is_open[0], "unless": is_open[-1]}
            layers.insert(0, {**container.key_used.written, **still_shut})
        if stop.prize:
            taken = f"{stop.prize}-taken"
            # With no label, it is named after the item, whatever that comes to be called.
            taking = {"label": "", "gives": stop.prize, "once": taken, "sound": "chime"}
            hotspots.append(thing | taking | {"area": _area_with_prize(container), "if": is_open})
            if icon := self._table("items", stop.prize).get("picture"):
                area = _inside(container)
                layers.append({"picture": icon, "area": area, "if": is_open, "unless": taken})
        self._add(self._table("views", container.view), hotspots, layers)

    def _add_door(self, door: DoorTable, left_behind: list[str]) -> None:
        """It waits for the questions of earlier rooms, so that no more than three are ever open."""
        hotspot: Data = {"label": door.label, "area": door.written["area"], "go": door.go}
        hotspot |= self._unlocking(door, door.key)
        if left_behind:
            not_yet = self.setting.words.gettext(
                "Not yet. Something in an earlier room is still shut."
            )
            hotspot |= {"if": solved(left_behind), "not_yet": for_file(not_yet)}
        layers = _open_layers(door, [hotspot["once"]])
        self._add(self._table("views", door.view), [hotspot], layers)

    def _add_lock(self) -> None:
        lock = self.setting.lock
        self.data["puzzles"][LOCK] = {
            "kind": "dials",
            "random_code": len(lock.pieces),
            "area": lock.written["area"],
            "finish": lock.finish,
            "graded": False,
        }
        for number, piece in enumerate(lock.pieces, start=1):
            item = self._table("items", piece)
            item["text"] = item["text"].replace(DIGIT, f"{{code:{LOCK}:{number}}}")
        hotspot = {
            "label": lock.label,
            "area": lock.written["area"],
            "puzzle": LOCK,
            "if": ALL_SOLVED,
            "waits": True,
            "clues": list(lock.pieces),
            "wrong": lock.wrong,
            "sound": lock.sound,
            "go": lock.go,
        }
        closeup = self._table("closeups", lock.closeup)
        if lock.not_yet:
            variant = {"unless": ALL_SOLVED, "text": lock.not_yet}
            closeup.setdefault("variants", []).append(variant)
        self._add(closeup, [hotspot], [])

    def _list_items_as_found(self, stops: list[Stop]) -> None:
        """The inventory follows the file, and must not line the pieces up like their dials."""
        found = {stop.prize: number for number, stop in enumerate(stops)}
        items = self.data["items"].items()
        self.data["items"] = dict(sorted(items, key=lambda it: found.get(plain_name(it[0]), -1)))

    def _unlocking(self, thing: OpenableKeys, key: str) -> Data:
        does_not_work = self.setting.words.gettext("That does not work here.")
        return {
            "use": key,
            "clear": key,
            "once": f"{key}-used",
            "wrong": thing.locked,
            "wrong_item": _paragraphs(for_file(does_not_work), thing.locked),
            "say": thing.unlocked,
            "sound": thing.sound,
        }

    def _with_instruction(self, locked: str) -> str:
        """The first thing that needs a key says how a key is used."""
        how = self.setting.words.gettext("To use something that you carry, choose it first.")
        return f"{locked} {for_file(how)}".strip()

    def _table(self, section: str, name: str) -> Data:
        tables: dict[str, Data] = self.data[section]
        return next(table for written, table in tables.items() if plain_name(written) == name)

    def _add(self, scene: Data, hotspots: list[Data], layers: list[Data]) -> None:
        for key, tables in (("hotspots", hotspots), ("layers", layers)):
            if tables:
                scene.setdefault(key, []).extend(map(_tidied, tables))


def _name_of(container: ContainerTable) -> str:
    """Name a container in a way that is the same in every language, such as "hall-thing2"."""
    return f"{location_name(container.view)}-thing{int(container.key_path[-1]) + 1}"


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


def _open_layers(thing: OpenableKeys, condition: list[str]) -> list[Data]:
    return [{**thing.open.written, "if": condition}] if "open" in thing else []


def _inside(container: ContainerTable) -> list[float]:
    if "inside" in container:
        return list(container.inside)
    xs, ys = zip(*container.area, strict=True)
    (x, y), (width, height) = ((min(it) + max(it)) / 2 for it in (xs, ys)), ICON_SIZE
    edges = (x - width / 2, y - height / 2, x + width / 2, y + height / 2)
    return [min(max(round(edge, 1), 0), 100) for edge in edges]


def _area_with_prize(container: ContainerTable) -> list[float]:
    """Return a box round the container, its raised lid and its prize."""
    left, top, right, bottom = _inside(container)
    if "open" in container and "area" in container.open:
        top = min(top, container.open.area[1])
    xs, ys = zip(*container.area, (left, top), (right, bottom), strict=True)
    return [min(xs), min(ys), max(xs), max(ys)]


def _tidied(table: Data) -> Data:
    """Leave out empty texts, and write a condition of one term without brackets."""
    tidy: dict[str, Any] = {key: value for key, value in table.items() if value != ""}
    if isinstance(terms := tidy.get("if"), list) and len(terms) == 1:
        tidy["if"] = terms[0]
    return tidy
