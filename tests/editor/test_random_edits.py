"""Seeded random sequences of the editor's commands, on a German world.

Every text that the author types is a made-up word with a number, so any other text in the game
must come from the German catalogue.
"""

import random
import re
from itertools import count

import pytest

from app.editor.recipes import RECIPES
from app.language import load_translations
from tests.editor.conftest import HEAD_2
from tests.editor.support import shown_texts
from tests.worlds import write_world

STEPS = 45
TYPED = re.compile(r"Wort\d{3}")
WORD = re.compile(r"[^\W\d]+")
GERMAN = {
    word
    for entry in load_translations("de").entries.values()
    for word in WORD.findall(re.sub(r"%\(\w+\)s", "", " ".join(entry.forms)))
}
HOUSE = "".join(
    f'[locations.ort{n}]\ntitle = "Wort00{n}"\n'
    f'[views.ort{n}-1]\npicture = "a.jpg"\n[views.ort{n}-2]\npicture = "a.jpg"\n'
    for n in range(4)
)


class RandomAuthor:
    def __init__(self, tab, seed):
        self.tab, self.random, self._numbers = tab, random.Random(seed), count(100)
        self.workspace = tab.app.extensions["editor"].workspace

    @property
    def snapshot(self):
        return self.workspace.follower.current()

    def word(self):
        return f"Wort{next(self._numbers)}"

    def one_of(self, choices):
        return self.random.choice(sorted(choices) or [""])

    def perhaps(self, value):
        return self.random.choice([value, ""])

    def send(self, command, key_path=(), value=None):
        """Send a command, and tell whether it was carried out. A refusal is fine, a 500 is not."""
        body = {"command": command, "keyPath": key_path, "value": value}
        response = self.tab.client.post(
            "/edit/change", json=body | {"version": self.snapshot.version}
        )
        assert response.status_code in (200, 422), (body, response.text)
        return response.status_code == 200

    def add(self):
        world, word, perhaps = self.snapshot.playable, self.word, self.perhaps
        view, other, item = map(self.one_of, (world.views, world.views, world.items))
        scene = self.one_of(world.scenes)
        prize = perhaps(self.random.choice([word(), *(it.title for it in world.items.values())]))
        lock = {"label": word(), "prize": prize, "go": perhaps(scene)}
        moving = {"title": word(), "picture": "a.jpg", "label": word(), "back": perhaps(word())}
        fields = {
            "remark": {"label": word(), "say": word()},
            "closeup": {"title": word()},
            "way": {"go": scene},
            "pickup": {"title": word()},
            "ending": {"title": word(), "if": perhaps(item)},
            "layer": {"picture": "a.jpg"},
            "lettering": {"text": word()},
            "drawer": moving,
            "wheel": moving,
            "page": {"title": word(), "picture": "a.jpg"},
            "puzzle": lock | {"kind": "typed"},
            "lock": lock | {"code": "1", "clue": word(), "clue_in": other},
            "door": {"label": word(), "use": perhaps(item), "go": perhaps(scene)},
            "item": {"title": word()},
            "flag": {"title": word()},
            "value": {"title": word()},
            "combinations": {"with": self.one_of(world.items), "title": word()},
            "reward": {"game": "defend", "title": word()},
            "join": {"leaving": view, "arriving": other},
        }
        assert fields.keys() == RECIPES.keys()
        fields["lock"]["clue_picture"] = perhaps("a.jpg")
        slug = self.one_of([*fields, *["lock", "door", "pickup", "join"] * 2])
        ends = (world.views[it].location for it in (view, other))
        at = {"combinations": ("items", item), "join": ("locations", *ends)}
        at["page"] = world.scenes[scene].key_path
        self.send("recipe", at.get(slug, ("views", view)), {"slug": slug, "fields": fields[slug]})

    def rearrange(self):
        world = self.snapshot.playable
        way = self.one_of({row.key_path for row in world.rows if row.go and row.label}) or (
            "views",
        )
        view, move = ("views", self.one_of(world.views)), {"before": ""}
        commands = [
            ("move-view", view, move | {"to": self.perhaps(self.one_of(world.locations))}),
            ("set", (*way, "go"), self.one_of(world.scenes)),
            ("set", (*way, "if"), [self.one_of(self.snapshot.contents.flags)]),
            ("close-way", self.random.choice([way, (*view, "forward"), (*view, "back")])),
            ("need-every-puzzle",),
        ]
        self.send(*self.random.choice(commands))

    def named_things(self):
        """Map the title or label of each thing that the author named to where it is written."""
        data, world = self.snapshot.data, self.snapshot.playable
        things = {
            table["title"]: (section, name, "title")
            for section in ("locations", "closeups", "endings", "items", "values")
            for name, table in data.get(section, {}).items()
        }
        for scene in world.scenes.values():
            section, name = scene.key_path
            for index, table in enumerate(data[section][name].get("hotspots", [])):
                things.setdefault(
                    table.get("label", ""), (section, name, "hotspots", index, "label")
                )
        return {title: key_path for title, key_path in things.items() if TYPED.fullmatch(title)}

    def rename(self):
        if things := self.named_things():
            old = self.one_of(things)
            assert self.send("set", things[old], self.word())
            self.assert_not_shown(old)

    def delete(self):
        if things := self.named_things():
            old = self.one_of(things)
            if self.send("delete", things[old][:-1], True):
                self.assert_not_shown(old)
                self.assert_no_trace(things[old][:-1], old)

    def assert_not_shown(self, title):
        snapshot = self.snapshot
        in_editor = (it.title for it in snapshot.contents.flags.values())
        assert title not in snapshot.content.decode()
        assert not [it for it in (*shown_texts(snapshot.playable), *in_editor) if title in it]

    def assert_no_trace(self, key_path, title):
        """Names in the file are made from a thing's first title, so none of them may be left."""
        # A view that was moved out of a location keeps its address on purpose, and a tour keeps
        # those of its deleted views.
        text = re.sub(r"(?m)^(address|retired_addresses) = .*", "", self.snapshot.content.decode())
        assert title.lower() not in text
        assert len(key_path) > 2 or not re.search(rf'[".]{key_path[1]}(-\d)?["\].]', text)

    def assert_sound(self):
        snapshot = self.snapshot
        world = snapshot.playable
        texts = " ".join(shown_texts(world))
        assert set(WORD.findall(TYPED.sub("", texts))) <= GERMAN
        # Only a puzzle that has yet to be filled in may be unfinished.
        assert all(problem.key_path[0] == "puzzles" for problem in snapshot.problems.found)
        for row in world.rows:
            changes = row.effect.sets or row.effect.clears or row.effect.adds
            does_something = row.go or row.say or row.wrong or changes
            assert does_something, row


@pytest.mark.parametrize("seed", range(6))
def test_no_trace_no_old_name_and_no_english(open_editor, tmp_path, monkeypatch, seed):
    # Rendering the page after each command, with its proof, would take most of the time.
    tab = open_editor(write_world(tmp_path / "world", HOUSE, f'{HEAD_2}language = "de"\n'))
    monkeypatch.setattr("app.editor.web.changes.render_page", lambda *_, **__: "")
    author = RandomAuthor(tab, seed)
    for _ in range(STEPS):
        author.random.choice([*[author.add] * 4, author.rearrange, author.rename, author.delete])()
        author.assert_sound()
