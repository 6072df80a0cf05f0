"""After any action, the exported game shows the page that the server would have sent."""

import html
import json
import re
from functools import partial
from random import Random
from types import SimpleNamespace

import pytest

from app.authoring.example import EXAMPLE
from app.export.detail import Detail
from app.export.room_data import add_common, add_room, groups_of_scenes, write_pack
from app.export.site import Site
from app.language.scripts import for_scripts
from app.sites.world import build_site
from app.web.receipts import Receipt, sign_receipt
from app.world import load_world, world_file
from app.world.proof import walkthrough
from app.world.step import offered
from tests.export.support import in_reader, unscrambled
from tests.hands.workshop import write_workshop
from tests.language.museum import write_museum
from tests.room.drawn_world import write_drawn_world
from tests.room.inn import write_inn
from tests.teaching.lesson import BODY, STRICT
from tests.world.proof.generator import WorldMaker, built, write_picture
from tests.worlds import write_world


@pytest.fixture
def comparison(settings, tmp_path, monkeypatch):
    clock = SimpleNamespace(now=1_900_000_000)
    monkeypatch.setattr("app.room.player.time", SimpleNamespace(time=lambda: clock.now))
    # With two scenes to a file, even a small world has to load several.
    monkeypatch.setattr("app.export.room_data.SCENES_TO_A_FILE", 2)

    def compare(world, tag=""):
        return Comparison(build_site(settings, world), world, clock, tmp_path, tag)

    return compare


class Comparison:
    """Plays the served world, and then has the reader answer the same requests."""

    def __init__(self, app, world, clock, folder, tag):
        self.app, self.clock = app, clock
        self.site, self.client = Site(app, is_lesson=False, detail=Detail()), app.test_client()
        self.requests, self.served = [], []
        with self.site.rendering(tag):
            self.world = self.site.world
            packs = [write_pack(self.site, g) for g in groups_of_scenes(world)]
            self.common = add_common(self.site, packs, None)
            add_room(self.site, {self.world.translations.tag: self.common})
        self.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = tag

        self.files = {}
        for name, write in self.site.files.items():
            if name.startswith("world/") or name == "index.html":
                write(folder / "written")
                self.files[name] = (folder / "written").read_text("utf-8")

    @property
    def state(self):
        with self.client.session_transaction() as session:
            return self.site.loaded.saves.load(session).state

    @property
    def seed(self):
        with self.client.session_transaction() as session:
            return session.get("progress", {}).get("seed", 0)

    def ask(self, fields=None, at="", seconds=47, shows_map=False):
        self.clock.now += seconds
        if fields:
            self.client.post("/room", data=self.signed(fields))
        page = self.client.get("/room", query_string={"at": at, "open": "map" * shows_map}).text
        self.served.append(page)
        # The reader's own random seed would be another, so it is given the server's.
        self.requests.append(
            {"at": at, "fields": fields, "time": self.clock.now, "seed": self.seed}
            | {"showsMap": shows_map}
        )

    def take(self, row, is_right=True):
        action = self.world.drawn_row(row, self.seed).right_action()
        if row.game:
            return self.ask(
                {"receipt": json.dumps({"game": row.game, "score": row.score * is_right})}
            )
        item = action.item if is_right or row.answer else next(iter(self.world.items), "")
        # A served page also gives back a wrong entry, for players with no scripts. None is made.
        return self.ask({"action": action.name, "item": item, "code": action.code * is_right})

    def signed(self, fields):
        if "receipt" not in fields:
            return fields
        with self.app.app_context():
            return {"receipt": sign_receipt(Receipt(**json.loads(fields["receipt"])))}

    def wander(self, random, steps):
        for _ in range(steps):
            rows, dice = offered(self.world, self.state), random.random()
            if dice < 0.2:
                self.ask({"hint": random.choice("12")})
            elif dice < 0.25 or not rows:
                self.ask({"action": "restart"})
            elif dice < 0.3:
                self.ask({"action": rows[0].action, "view": "a stale tab"})
            elif dice < 0.5 and self.world.is_tour:
                self.ask(at=random.choice([*self.world.scenes, "nowhere"]).upper())
            else:
                self.take(random.choice(rows), is_right=dice < 0.85)

    def take_shortcut(self, random):
        keys = re.findall(r'name="tear" value="(\w+)"', self.served[-1])
        forms = [
            {"go": random.choice([*self.world.locations, "nowhere"])},
            {"go": f"SCENE {random.choice([*self.world.scenes])}"},
            {"keep": "", "view": random.choice([self.state.scene] * 3 + ["a stale tab"])},
            {"note": random.choice(["", ' <b>"é\\\x7f\U00100000 😀 ', f"{random.random()}"])},
            {"tear": random.choice([*keys, "gone"])},
        ]
        self.ask(random.choices(forms, [3, 2, 3, 2, 1])[0])
        self.ask(shows_map=random.random() < 0.5)

    def case(self):
        return {"files": self.files, "common": self.common, "requests": self.requests}


def assert_same(comparisons):
    phrases = for_scripts(comparisons[0].world.translations)
    results = in_reader("pages", [each.case() for each in comparisons], phrases=phrases)
    for each, pages in zip(comparisons, results, strict=True):
        for request, served, page in zip(each.requests, each.served, pages, strict=True):
            assert html.unescape(page).split() == html.unescape(served).split(), request


def test_generated_games_and_tours_in_another_language(comparison, tmp_path):
    write_picture(tmp_path)
    phrases = {"Go forward.": "Vorwärts.", "There is more to do at “%(place)s”.": "<%(place)s>!"}
    played = []
    for seed in range(9):
        data = WorldMaker(seed).data() | {"language": "de", "phrases": phrases, "countdown": 9}
        if seed % 3 == 0:
            data |= {"closeups": data["closeups"] | data["endings"], "endings": {}}
            for table, address in zip(data["views"].values(), reversed(data["views"]), strict=True):
                table["address"] = address
        data["tour"] = seed % 3 == 1
        played.append(comparison(built(data, tmp_path)))
        random = Random(seed)
        for _ in range(6):
            played[-1].wander(random, 5)
            played[-1].take_shortcut(random)
    assert_same(played)


@pytest.mark.parametrize("tag", ["fr", "ar"])
def test_a_translated_tour_with_a_trail(comparison, tmp_path, tag):
    played = comparison(load_world(write_museum(tmp_path / "museum")), tag)
    played.ask({"hint": "2"})
    assert ("Look at the cow" in played.served[0]) == (tag == "ar")
    for click in walkthrough(played.world):
        played.take(click.row)
    played.ask(at="hall-1")
    played.wander(Random(1), 30)
    assert_same([played])


def test_the_example_from_start_to_ending(comparison):
    world = load_world(world_file(EXAMPLE))
    played = comparison(world)
    for click in walkthrough(world):
        if click.row.answer or click.row.item:
            played.take(click.row, is_right=False)
            played.ask({"hint": "2"})
        played.take(click.row)
    assert played.state.scene in world.endings
    played.ask()
    assert_same([played])


def test_moving_layers_books_and_cut_scenes(comparison, tmp_path):
    played = comparison(load_world(write_workshop(tmp_path / "workshop") / "world.toml"))
    actions = "desk pull back diary right back tower back tower signal restart tower back desk"
    for action in [*actions.split(), "wind back"]:
        played.ask({"action": action})
    assert sum("data-due" in page for page in played.served) == 3
    assert_same([played])


def test_the_map_the_notebook_and_the_end_card(comparison, tmp_path):
    world = load_world(write_inn(tmp_path / "inn"))
    played, random = comparison(world), Random(3)
    for _ in range(70):
        rows = offered(world, played.state)
        played.take(random.choice(rows)) if rows else played.ask({"action": "restart"})
        played.take_shortcut(random)
    for number in range(12):
        played.ask({"note": f"{number} {'字' * 30}"})
    for seen in ("aria-disabled", "Upstairs", 'class="kept"', "Endings found", "has no room"):
        assert any(seen in page for page in played.served), seen
    # Only a served page gives back a refused note, for players with no scripts.
    played.served = [re.sub('(name="note" value=")[^"]*', r"\1", it) for it in played.served]
    assert_same([played])


def test_replies_hints_waits_and_grades(comparison, tmp_path):
    world = load_world(write_world(tmp_path / "lesson", BODY, STRICT))
    played, random = comparison(world), Random(1)
    for asked in ("1", "2", "answer"):
        played.ask({"puzzle": "gas", "help": asked})
    for click in walkthrough(world):
        played.take(click.row)
    for _ in range(120):
        rows, dice = offered(world, played.state), random.random()
        if not rows or dice < 0.02:
            played.ask({"action": "restart"})
            continue
        row, seconds = random.choice(rows), random.choice([-9, 1, 4, 20])
        if dice < 0.12:
            played.ask({"hint": "1"})
        elif dice < 0.4:
            played.ask({"puzzle": row.action, "help": random.choice(["1", "2", "answer"])})
        elif dice < 0.85 and row.answer:
            code = (
                "" if row.puzzle == "lock" else random.choice(["", "sydney", "Sao Paulo", *"1234"])
            )
            played.ask({"action": row.action, "code": code}, seconds=seconds)
        else:
            played.take(row)
    for seen in ("too soon", "mistake", "hint-offer", "shown-answer", "attempt 2", "Hints used"):
        assert any(seen in page for page in played.served), seen

    # Only a served page gives back a wrong entry, for players with no scripts.
    def without_entries(page):
        return re.sub(r' checked|(?<=-first") value="[^"]*"', "", html.unescape(page)).split()

    [pages] = in_reader("pages", [played.case()], phrases={})
    for request, served, page in zip(played.requests, played.served, pages, strict=True):
        assert without_entries(page) == without_entries(served), request
    data = [
        unscrambled(text.encode()) for name, text in played.files.items() if name != "index.html"
    ]
    assert not re.search(
        "Canberra|Sydney|breathe|glucose", "".join(data) + played.files["index.html"]
    )


def test_each_game_has_the_same_draws_codes_and_help(comparison, tmp_path, monkeypatch):
    monkeypatch.setattr("app.play.seeds.new_seed", partial(Random(1).randrange, 1, 2**31))
    file = write_drawn_world(tmp_path / "drawn")
    file.write_text(f'wait_after_wrong = true\ngrade = "tries"\n{file.read_text()}')
    world = load_world(file)
    played, clicks = comparison(world), walkthrough(world)
    assert not re.search(
        r"Capital of|A rug|Mars|[\U00100000-\U0010fffd]", played.files["index.html"]
    )
    played.ask()
    for _ in range(6):
        for click in clicks:
            if click.row.answer:
                played.ask({"puzzle": click.row.action, "help": "1"})
                played.ask({"puzzle": click.row.action, "help": "answer"})
            played.take(click.row)
        assert played.state.scene in world.endings
        played.ask({"action": "restart"})
    assert_same([played])
