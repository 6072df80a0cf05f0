"""Seeded small worlds that use every kind of rule, in ways that no author would think of."""

from random import Random

from PIL import Image

from app.world.load import build_world
from app.world.problems import Problems
from app.world.rules import State

FLAGS = ["a", "b", "c", "d", "e"]
ITEMS = FLAGS[:2]
MOVES = ["forward", "back", "up", "down"]


def write_picture(folder):
    """Write the one picture that generated worlds show."""
    Image.new("RGB", (8, 6)).save(folder / "a.png")
    return folder


def built(data, folder):
    """Load the data of a world file, as if it stood in a folder with that picture."""
    problems = Problems(folder / "world.toml")
    world = build_world(data, problems)
    assert not [problem for problem in problems.found if problem.is_fatal]
    return world


def random_world(seed, folder):
    return built(WorldMaker(seed).data(), folder)


def random_state(world, random):
    """Return a state that a save from another version of the world might hold."""
    flags = frozenset(flag for flag in sorted(world.settable_flags()) if random.random() < 0.5)
    values = {name: random.randint(each.least, each.most) for name, each in world.values.items()}
    return State(random.choice(sorted(world.views)), flags, values=values)


class WorldMaker:
    def __init__(self, seed):
        self.random = random = Random(seed)
        self.views = [f"{name}-1" for name in "pqrs"[: random.randint(1, 4)]]
        self.closeups = ["box", "book"][: random.randint(0, 2)]
        self.endings = ["out", "away"][: random.randint(1, 2)]
        self.scenes = [*self.views, *self.closeups, *self.endings]
        self.values = {}
        if self.chance(0.4):
            least = random.randint(-2, 1)
            most = least + random.randint(1, 5)
            start = random.randint(least, most)
            self.values["n"] = {"min": least, "max": most, "start": start, "wrap": self.chance(0.5)}

    def chance(self, probability):
        return self.random.random() < probability

    def data(self):
        random = self.random
        scenes = {name: {"picture": "a.png", "hotspots": []} for name in self.scenes}
        for view in self.views:
            for move in random.sample(MOVES, random.randint(0, 3)):
                scenes[view][move] = random.choice(self.views + self.closeups[:1])
        for closeup in self.closeups:
            if self.chance(0.2):
                scenes[closeup]["back"] = random.choice(self.views + self.closeups)

        hotspots = [self.hotspot() for _ in range(random.randint(1, 8))]
        hotspots += [self.hotspot() | {"go": ending} for ending in self.endings]
        hotspots += [{"label": f"take {flag}", "set": flag} for flag in self.flags(0.8)]
        hotspots += self.item_that_is_used_up() if self.chance(0.3) else []
        for hotspot in hotspots:
            scene = random.choice(self.scenes if self.chance(0.4) else self.views)
            scenes[scene]["hotspots"].append(hotspot)

        reward = {"set": random.sample(FLAGS, random.randint(1, 2)), "clear": self.flags(0.2)}
        return {
            "format": 2,
            "id": "generated",
            "title": "Generated",
            "flags": self.flags(0.3),
            "values": self.values,
            "views": {name: scenes[name] for name in self.views},
            "closeups": {name: scenes[name] for name in self.closeups},
            "endings": {name: scenes[name] for name in self.endings},
            "items": {name: self.item(name) for name in ITEMS},
            "rewards": {"defend": reward} if self.chance(0.2) else {},
        }

    def item(self, name):
        item = {"title": name.upper()}
        if self.closeups and self.chance(0.4):
            item["examine"] = self.random.choice(self.closeups)
        if self.chance(0.15):
            item["combinations"] = [self.deed() | {"with": ITEMS[name == ITEMS[0]]}]
        return item

    def item_that_is_used_up(self):
        found = self.hotspot() | {"unless": "found", "set": ["found", "coin"]}
        spent = self.hotspot() | {"if": "coin", "clear": "coin", "set": "paid"}
        return [
            found,
            spent,
            {"label": "pass", "if": "paid", "go": self.random.choice(self.scenes)},
        ]

    def hotspot(self):
        hotspot = self.deed() | {"label": self.random.choice("tuvwxyz")}
        if self.chance(0.2):
            hotspot["code"] = "4711"
        elif self.chance(0.15):
            hotspot["use"] = self.random.choice(ITEMS)
        return hotspot

    def deed(self):
        deed = {
            "if": self.flags(0.4) + self.comparisons(0.3, ["=", "!=", "<", "<=", ">", ">="]),
            "unless": self.flags(0.3) + self.comparisons(0.1, ["=", "<"]),
            "set": self.flags(0.6) + self.comparisons(0.15, ["="]),
            "clear": self.flags(0.25),
            "clues": self.flags(0.2),
        }
        if self.values and self.chance(0.35):
            deed["add"] = {"n": self.random.choice([-7, -2, -1, 1, 1, 2, 3, 9])}
        if self.chance(0.3):
            deed["go"] = self.random.choice(self.scenes)
        if self.chance(0.3):
            deed["nudge"] = f"Nudge {self.random.randrange(1000)}."
        return deed

    def flags(self, probability):
        return self.random.sample(FLAGS, self.chance(probability) * self.random.choice([1, 1, 2]))

    def comparisons(self, probability, signs):
        return [
            f"{name} {self.random.choice(signs)} {self.random.randint(each['min'], each['max'])}"
            for name, each in self.values.items()
            if self.chance(probability)
        ]
