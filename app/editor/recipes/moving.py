"""Things that move: each takes a layer, what the layer follows, and the hotspots that change it."""

import math

from app.editor.changes.base import Done, RefusedError
from app.editor.placing import bounds_of, first_area
from app.editor.recipes.base import HotspotRecipe, Recipe
from app.editor.text.data import Data
from app.world.names import KeyPath
from app.world.reading.file_keys import PictureName, Prose
from app.world.reading.keys import Line, Number
from app.world.reading.motion import FULL_TURN

ALONE = "The thing alone, on a transparent ground."


class MovingThing(HotspotRecipe):
    @property
    def box(self) -> list[float]:
        return [*(bounds_of(self.area) if self.area else self.free_area(self.scene))]

    def add_layer(self, layer: Data) -> KeyPath:
        return super().add_layer({"picture": self.written["picture"]} | layer)


class Drawer(MovingThing):
    slug = "drawer"
    heading = "Something that slides"
    meaning = "A drawer or a bolt, which the player drags."

    title = Line("What is it?", required='"The drawer"')
    picture = PictureName("Picture", ALONE, required='""')
    label = Line("Name", "What the player does to it.", required='"Pull the drawer"')
    back = Line("Name for sliding it back", "Without one, it stays where it has slid to.")

    def make(self) -> Done:
        area, flag = self.box, self.contents.new_flag(self.title)
        to = first_area("to", {"area": area})
        layer = self.add_layer({"title": self.title, "area": area, "to": to, "follows": flag})
        self.add_hotspot({"label": self.label, "area": area, "unless": flag, "set": flag})
        if self.back:
            self.add_hotspot({"label": self.back, "area": to, "if": flag, "clear": flag})
        return self.added((*layer, "to"), "Drag the second box to where it slides.")


class Wheel(MovingThing):
    slug = "wheel"
    heading = "Something that turns"
    meaning = "A wheel or a knob, which the player drags round."

    title = Line("What is it?", required='"The wheel"')
    picture = PictureName("Picture", ALONE, required='""')
    label = Line("Name", "What the player does to it.", required='"Turn the wheel"')
    back = Line("Name for turning it back", "Without one, it turns only clockwise.")
    turn = Number("Turns by", "Degrees, for each step.", 5, FULL_TURN // 2, default=45)

    def make(self) -> Done:
        left, top, right, bottom = area = self.box
        highest = math.ceil(FULL_TURN / self.turn) - 1
        value = self.add_named(
            "values", self.title, {"title": self.title, "max": highest, "wrap": True}
        )
        layer = self.add_layer({"area": area, "turn": self.turn, "follows": value})
        middle = round((left + right) / 2, 1) if self.back else left
        onward = {"label": self.label, "area": [middle, top, right, bottom], "add": {value: 1}}
        self.add_hotspot(onward)
        if self.back:
            back = {"label": self.back, "area": [left, top, middle, bottom], "add": {value: -1}}
            self.add_hotspot(back)
        return self.added(layer)


class Page(Recipe):
    """Puts a page after the close-up `at`, and before any that followed it."""

    slug = "page"
    heading = "A new page"
    meaning = "Players turn to it from this one."
    depth = 2

    title = Line("Title", required='"The last entry"')
    picture = PictureName("Picture", "The open book, with both of its pages.", required='""')
    text = Prose("Text", "Shown beside the picture.")

    def make(self) -> Done:
        earlier = self.contents.scenes.get(str(self.at[1]))
        if not earlier or earlier.key_path[0] != "closeups":
            raise RefusedError("A page can follow only a close-up.")
        link = (*earlier.key_path, "next_page")
        table = {
            "title": self.title,
            "picture": self.written["picture"],
            "text": self.text,
            "next_page": self.document.get(link) or "",
        }
        name = self.add_named("closeups", self.title, table)
        self.document.set(link, name)
        return Done(f"Add “{self.heading}”", self.at, ("closeups", name))
