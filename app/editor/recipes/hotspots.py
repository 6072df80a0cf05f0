"""The plain things that can be put on a picture."""

from app.editor.changes import phrases
from app.editor.changes.addresses import keep_tour
from app.editor.changes.base import Done
from app.editor.contents import Contents
from app.editor.library import add_ending_picture
from app.editor.mentions import one_or_list
from app.editor.recipes.base import HotspotRecipe, spare_items
from app.editor.text.data import Data, as_list
from app.language import Translations
from app.world.names import KeyPath
from app.world.reading.conditions import ALL_SOLVED
from app.world.reading.file_keys import PictureName, Prose
from app.world.reading.keys import SCENE, Boolean, Line, Reference
from app.world.reading.state_keys import Tests

CUT_OUT = "Without one, the part that you marked is cut out and used."
SUNRISE = "Without one, players see a drawing of a sunrise."


def stay_a_tour() -> Boolean:
    """Return the field of a recipe that may add a world's first ending."""
    meaning = "QR codes and the map go on working. Turn it off for an escape game."
    return Boolean("Stay a tour", meaning, default=True)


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
        hotspot = self.add_hotspot({"go": name})
        return self.added(hotspot, "The close-up is now in the list, and can have hotspots too.")


class Way(HotspotRecipe):
    slug = "way"
    heading = "A way to somewhere"
    meaning = "An open door, a path, or an existing close-up."

    go = Reference("Leads to", "", SCENE, required='""')
    label = Line("Name", "Without one, it is named after where it leads.")

    def make(self) -> Done:
        return self.added(self.add_hotspot({"label": self.label, "go": self.go}))


class Pickup(HotspotRecipe):
    slug = "pickup"
    heading = "An item to pick up"
    meaning = "The player takes it, to use later."

    title = Line("What is it?", required='"Brass key"')
    picture = PictureName("Its icon", CUT_OUT)

    def make(self) -> Done:
        needs_icon = self.picture or (self.area and not self.contents.item_titled(self.title))
        icon = self.picture_or_crop(self.picture, self.title) if needs_icon else ""
        return self.added(self.add_hotspot(taking(self.item(self.title, icon))))


class Ending(HotspotRecipe):
    slug = "ending"
    heading = "An ending"
    meaning = "The player clicks here, and has won."
    drawn = "the way out"

    label = Line("Name", "What the player does here. Without one, it is “Leave”.")
    title = Line("Title of the ending", required='"You escaped!"')
    every_puzzle = Boolean(
        "Only when every puzzle is solved",
        "Until then, it says how many are left.",
        default=True,
    )
    if_ = Tests("Only when the player has", "Anything else that it needs.")
    tour = stay_a_tour()
    text = Prose("Closing words")
    picture = PictureName("Picture", SUNRISE)

    @classmethod
    def suggestions(cls, contents: Contents, at: KeyPath, words: Translations) -> Data:
        return {"title": phrases.worded(words, phrases.YOU_DID_IT), "if": spare_items(contents)}

    def make(self) -> Done:
        ending = add_ending(self, self.title, self.text, self.picture.name if self.picture else "")
        needs = as_list(self.written.get("if"))
        if self.every_puzzle and ALL_SOLVED not in needs:
            needs = [*needs, ALL_SOLVED]
        waiting = {"if": one_or_list(needs), "waits": True} if needs else {}
        return self.added(self.add_hotspot({"label": self.label, "go": ending} | waiting))


class Layer(HotspotRecipe):
    slug = "layer"
    heading = "A picture on top"
    meaning = "A layer, which can come and go."

    picture = PictureName("Picture", "It may be animated, and transparent.", required='""')

    def make(self) -> Done:
        return self.added(self.add_layer({"picture": self.written["picture"]}))


class Lettering(HotspotRecipe):
    slug = "lettering"
    heading = "Words or a code on the picture"
    meaning = "Lettering, such as a sign, or a lock’s random code."

    text = Line("Lettering", "For a random code, copy {code:…} from its puzzle.", required='"Exit"')

    def make(self) -> Done:
        return self.added(self.add_layer({"text": self.text}))


def taking(item: str) -> Data:
    return {"gives": item, "sound": "chime"}


def add_ending(recipe: HotspotRecipe, title: str, text: str = "", picture: str = "") -> str:
    here = recipe.world.scenes[recipe.scene].looks[-1].picture
    picture = picture or add_ending_picture(recipe.workspace, otherwise=here)
    if recipe.keys["tour"].of(recipe):
        keep_tour(recipe.document)
    table = {"title": title, "picture": picture, "text": text}
    return recipe.add_named("endings", title, table | {"summary": True})
