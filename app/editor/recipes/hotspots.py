"""The plain things that can be put on a picture."""

from app.editor.changes.base import Done
from app.editor.contents import Contents
from app.editor.recipes.base import HotspotRecipe, given_but_never_needed, without_blanks
from app.editor.text.data import Data
from app.world.names import Place
from app.world.reading.file_keys import PictureName, Prose
from app.world.reading.keys import SCENE, Line, Reference
from app.world.reading.state_keys import Tests

CUT_OUT = "Without one, the part that you marked is cut out and used."


class Remark(HotspotRecipe):
    slug = "remark"
    heading = "Something to look at"
    meaning = "It says a few words when clicked."

    label = Line("Name", "What the player does here.", required='"Look at the globe"')
    say = Prose("What it says", required='"Someone has circled Iceland."')

    def make(self) -> Done:
        return self.added(self.add_hotspot({"label": self.label, "say": self.say}))


class Closeup(HotspotRecipe):
    slug = "closeup"
    heading = "A close-up"
    meaning = "The player looks closer, and steps back."

    title = Line("What is it?", required='"The desk"')
    picture = PictureName("Picture", CUT_OUT)
    text = Prose("Text", "Shown beside the picture.")

    def make(self) -> Done:
        picture = self.picture_or_crop(self.picture, self.title)
        table = {"title": self.title, "picture": picture, "text": self.text}
        name = self.add_named("closeups", self.title, table)
        hotspot = self.add_hotspot({"label": f"Look closer: {self.title}", "go": name})
        return self.added(hotspot, "The close-up is now in the list, and can have hotspots too.")


class Way(HotspotRecipe):
    slug = "way"
    heading = "A way to somewhere"
    meaning = "A door or a path that is always open."

    label = Line("Name", "What the player does here.", required='"Go through the door"')
    go = Reference("Leads to", "", SCENE, required='""')

    def make(self) -> Done:
        return self.added(self.add_hotspot({"label": self.label, "go": self.go}))


class Pickup(HotspotRecipe):
    slug = "pickup"
    heading = "An item to pick up"
    meaning = "The player takes it, to use later."

    title = Line("What is it?", required='"Brass key"')
    picture = PictureName("Its icon", CUT_OUT)

    def make(self) -> Done:
        icon = self.picture_or_crop(self.picture, self.title) if self.picture or self.area else ""
        item = self.add_named("items", self.title, {"title": self.title, "picture": icon})
        return self.added(self.add_hotspot(taking(item, self.title)))


class Ending(HotspotRecipe):
    slug = "ending"
    heading = "An ending"
    meaning = "The player clicks here, and has won."

    label = Line("Name", "What the player does here.", required='"Leave the house"')
    if_ = Tests("Only when the player has", "Until then, it says that there is more to do.")
    title = Line("Title of the ending", required='"You escaped!"')
    text = Prose("Closing words")
    picture = PictureName("Picture", "Without one, this scene’s is used.")

    @classmethod
    def suggestions(cls, contents: Contents, at: Place) -> Data:
        return {"label": "Leave", "title": "You did it!", "if": given_but_never_needed(contents)}

    def make(self) -> Done:
        ending = add_ending(self, self.title, self.text, self.picture.name if self.picture else "")
        needs = self.written.get("if")
        hotspot = self.add_hotspot({"label": self.label, "if": needs, "go": ending})
        if needs:
            add_twin(self, hotspot, {"say": "Not yet. There is more to do first."})
        return self.added(hotspot)


class Layer(HotspotRecipe):
    slug = "layer"
    heading = "A picture on top"
    meaning = "A layer, which can come and go."
    since = 2

    picture = PictureName("Picture", "It may be animated, and transparent.", required='""')

    def make(self) -> Done:
        area = self.written.get("area", [35, 35, 65, 65])
        layer = {"picture": self.written["picture"], "area": area}
        place = self.world.scenes[self.scene].place
        return self.added(self.document.append((*place, "layers"), layer))


def taking(item: str, title: str) -> Data:
    return {"label": f"Take: {title}", "unless": item, "set": item, "sound": "chime"}


def add_ending(recipe: HotspotRecipe, title: str, text: str = "", picture: str = "") -> str:
    usual = recipe.world.scenes[recipe.scene].looks[-1].picture.name
    table = {"title": title, "picture": picture or usual, "text": text}
    summary = {"summary": True} if recipe.world.format > 1 else {}
    return recipe.add_named("endings", title, table | summary)


def add_twin(recipe: HotspotRecipe, hotspot: Place, table: Data) -> None:
    """Add what a hotspot does otherwise, when its condition does not hold."""
    first = recipe.document.get(hotspot)
    shared = {key: first.get(key) for key in ("label", "id", "area")}
    recipe.document.append(hotspot[:-1], without_blanks(shared | table))
