"""Large worlds of locks, each with a clue, in the shapes that are hard for a solver."""

from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from PIL import Image

from app.world import World
from app.world.load import build_world
from app.world.problems import Problems

Table = dict[str, Any]


@dataclass(frozen=True)
class Locks:
    """A row of places with four views each. Every lock stands at a random view of its own wing."""

    locks: int = 100
    views: int = 200
    links: int = 0  # how many earlier locks must be open before each
    used_up: bool = False  # whether those hand over tokens, which the lock then keeps
    switches: int = 0  # half of the locks need one of these on, or off
    dials: int = 0  # a quarter of the locks need one of these at a number
    books: int = 0  # this many clues are inside items, which are examined
    wings: int = 1  # the door to each opens once the locks before it are open
    one_way: bool = False  # whether those doors shut behind the player
    last_only: bool = False  # whether the way out needs only the last lock, or all
    trap: bool = False  # whether one late click spoils the game
    seed: int = 0

    def world(self, folder: Path) -> World:
        Image.new("RGB", (8, 6)).save(folder / "a.png")
        problems = Problems(folder / "world.toml")
        world = build_world(self.data(), problems)
        if world is None or problems.found:
            raise ValueError(problems.report())
        return world

    def data(self) -> Table:
        random = Random(self.seed)
        views: Table = {
            f"p{place}-{direction}": {"picture": "a.png", "hotspots": []}
            for place in range(self.views // 4)
            for direction in range(1, 5)
        }
        data: Table = {"format": 2, "id": "locks", "title": "Locks", "views": views}
        data |= {"closeups": {}, "items": {}, "endings": {"out": {"picture": "a.png"}}}
        data["values"] = {f"d{dial}": {"max": 7, "wrap": True} for dial in range(self.dials)}
        self._add_passages(views)

        locks: list[Table] = []
        for number in range(self.locks):
            locks.append(self._lock(number, locks, random))
            lock_at, clue_at = self._somewhere(views, self._wing_of(number), random, 2)
            lock_at.append(locks[-1])
            clue_at.append(self._clue(number, data))
        for wing in range(self.wings if self.one_way else 1):
            self._add_controls(views, wing, random)

        needed = [f"k{number}" for number in range(self.locks)][-1 if self.last_only else 0 :]
        last = list(views.values())[-1]["hotspots"]
        last.append({"label": "Leave", "if": needed, "unless": ["x"] * self.trap, "go": "out"})
        if self.trap:
            last.append({"label": "Pull the cord", "if": f"k{self.locks * 9 // 10}", "set": "x"})
        return data

    def _wing_of(self, lock: int) -> int:
        return lock * self.wings // self.locks

    def _places_in(self, wing: int) -> range:
        places = self.views // 4
        return range(wing * places // self.wings, (wing + 1) * places // self.wings)

    def _somewhere(self, views: Table, wing: int, random: Random, count: int) -> list[list[Table]]:
        places = random.choices(self._places_in(wing), k=count)
        return [views[f"p{place}-{random.randint(1, 4)}"]["hotspots"] for place in places]

    def _add_passages(self, views: Table) -> None:
        doors = {self._places_in(wing)[0]: wing for wing in range(self.wings)}
        for place in range(1, self.views // 4):
            before = views[f"p{place - 1}-1"]
            if place in doors:
                keys = [f"k{n}" for n in range(self.locks) if self._wing_of(n) == doors[place] - 1]
                before["hotspots"].append({"label": "Go through", "if": keys, "go": f"p{place}-1"})
            else:
                before["forward"] = f"p{place}-1"
            if not (place in doors and self.one_way):
                views[f"p{place}-1"]["back"] = f"p{place - 1}-1"

    def _lock(self, number: int, earlier: list[Table], random: Random) -> Table:
        lock: Table = {"label": f"Lock {number}", "code": str(1000 + number), "clues": f"c{number}"}
        lock |= {"if": [], "unless": [f"k{number}"], "set": [f"k{number}"], "clear": []}
        for other in random.sample(range(number), min(self.links, number)):
            needed = f"t{other}-{number}" if self.used_up else f"k{other}"
            lock["if"].append(needed)
            if self.used_up:
                earlier[other]["set"].append(needed)
                lock["clear"].append(needed)
        if self.switches and random.random() < 1 / 2:
            lock[random.choice(["if", "unless"])].append(f"s{random.randrange(self.switches)}")
        if self.dials and random.random() < 1 / 4:
            lock["if"].append(f"d{random.randrange(self.dials)} = {random.randint(0, 7)}")
        return lock

    def _clue(self, number: int, data: Table) -> Table:
        clue = {"label": f"Clue {number}", "set": f"c{number}"}
        if not self.books or number % (self.locks // self.books):
            return clue
        book = f"b{number}"
        data["items"][book] = {"examine": book}
        data["closeups"][book] = {"picture": "a.png", "hotspots": [clue]}
        return {"label": f"Book {number}", "unless": book, "set": book}

    def _add_controls(self, views: Table, wing: int, random: Random) -> None:
        for switch, hotspots in enumerate(self._somewhere(views, wing, random, self.switches)):
            hotspots.append(
                {"label": f"Switch {switch}", "if": f"s{switch}", "clear": f"s{switch}"}
            )
            hotspots.append({"label": f"Switch {switch}", "set": f"s{switch}"})
        for dial, hotspots in enumerate(self._somewhere(views, wing, random, self.dials)):
            hotspots.append({"label": f"Dial {dial}", "add": {f"d{dial}": 1}})
