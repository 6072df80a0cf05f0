"""What every recipe has."""

from collections.abc import Mapping
from typing import ClassVar

from app.editor.changes import phrases
from app.editor.changes.addresses import taken_addresses
from app.editor.changes.base import Done, RefusedError
from app.editor.changes.fields import free_action
from app.editor.changes.locations import keep_floors
from app.editor.choices import resolve_choice
from app.editor.contents import Contents, new_name
from app.editor.library import add_crop, pass_credit_on
from app.editor.shapes import free_area, shapes_of
from app.editor.text.data import Data, without_blanks
from app.editor.text.document import Document
from app.editor.workspace import Workspace
from app.language import Translations
from app.world.model import Picture
from app.world.names import KeyPath
from app.world.problems import Problems
from app.world.reading.keys import SCENE
from app.world.reading.shape_keys import Area
from app.world.reading.table import Reading, Table

RECIPES: dict[str, type["Recipe"]] = {}  # each one with a `slug` enters itself
FIELDS: KeyPath = ("new",)  # where a dialog's fields are, which is nowhere in the file


class Recipe(Table):
    slug: ClassVar[str]
    heading: ClassVar[str]
    meaning: ClassVar[str]
    depth: ClassVar[int] = 0  # how many parts `at` must have
    # For each of these fields, the other field that must be empty for it to be shown.
    shown_unless: ClassVar[dict[str, str]] = {}

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "slug" in vars(cls):
            RECIPES[cls.slug] = cls

    def __init__(
        self, given: Mapping[str, object], at: KeyPath, workspace: Workspace, document: Document
    ) -> None:
        """Read what the dialog sent. `at` is the scene, location or field that it is for."""
        snapshot = workspace.follower.latest()
        if len(at) < self.depth:
            raise RefusedError("This needs a scene or a location, and none was named.")
        self.at, self.workspace, self.document = at, workspace, document
        self.world = world = snapshot.loaded()
        names = {
            SCENE: world.scenes,
            "view": world.views,
            "item": world.items,
            "value": world.values,
        }
        reading = Reading(Problems(snapshot.file), names={**names})
        reading.folder = snapshot.folder
        filled = {
            name: resolve_choice(document.data, self.keys.get(name), value)
            for name, value in given.items()
            if value not in (None, "", [])
        }
        super().__init__(filled, FIELDS, reading)
        self.check_all()
        if fatal := [each for each in reading.problems.found if each.is_fatal]:
            raise RefusedError.because_of(fatal[0])

    @classmethod
    def suggestions(cls, contents: Contents, at: KeyPath, words: Translations) -> Data:
        """Return what the dialog's fields start with."""
        return {}

    def make(self) -> Done:
        raise NotImplementedError

    @property
    def contents(self) -> Contents:
        return Contents(self.document.data)

    def add_named(self, section: str, title: str, table: Data) -> str:
        """Add a scene, an item, a value or a puzzle, and return the name that it was given."""
        now = self.contents
        taken = {"puzzles": now.puzzles, "items": now.flags | now.values}
        scenes = now.scenes.keys() | taken_addresses(self.document)
        name = new_name(title, taken.get(section.replace("values", "items"), scenes))
        self.document.set((section, name), without_blanks(table))
        return name

    def item(self, title: str, picture: str = "") -> str:
        """Return the item that has this title, and add it if there is none. Give it any picture."""
        name = self.contents.item_titled(title) or self.add_named("items", title, {"title": title})
        if picture:
            icon = ("items", name, "picture")
            if self.document.get(icon) not in (None, picture):
                raise RefusedError(
                    f"The game has “{title}” already, with another icon."
                    " Give this item another name, or choose no icon to use that item."
                )
            self.document.set(icon, picture)
        return name

    def worded(self, phrase: str) -> str:
        return phrases.worded(self.world.translations, phrase)


class HotspotRecipe(Recipe):
    """Makes a hotspot in the scene `at`, over the area that was drawn."""

    depth = 2
    drawn: ClassVar[str] = "something in the picture"  # what the author draws a box around

    area = Area("Area")

    @property
    def scene(self) -> str:
        name = str(self.at[1])
        if name not in self.world.scenes:
            raise RefusedError("That scene is gone.")
        return name

    def add_hotspot(self, table: Data, scene: str = "") -> KeyPath:
        """Add a hotspot here, or at a free spot in another scene."""
        area, scene = None if scene else self.written.get("area"), scene or self.scene
        hotspots = (*self.world.scenes[scene].key_path, "hotspots")
        keep_floors(self.document, self.world, scene, table.get("go", ""))
        label = table.get("label", "")
        action = free_action(self.document, hotspots, label)
        head = {"label": label, "id": action, "area": area or self.free_area(scene)}
        return self.document.append(hotspots, without_blanks(head | table))

    def add_layer(self, layer: Data) -> KeyPath:
        """Add a layer here, over the area that was drawn unless it has its own."""
        area = layer.get("area") or self.written.get("area") or self.free_area(self.scene)
        layers = (*self.world.scenes[self.scene].key_path, "layers")
        return self.document.append(layers, layer | {"area": area})

    def picture_or_crop(self, chosen: Picture | None, title: str) -> str:
        """Name the chosen picture, or else cut one from the area that was drawn."""
        whole = self.world.scenes[self.scene].looks[-1].picture
        if chosen or not self.area:
            return (chosen or whole).name
        part = add_crop(self.workspace, whole, self.area, new_name(title, ()))
        pass_credit_on(self.document, whole.name, part)
        return part

    def added(self, hotspot: KeyPath, notice: str = "", to_draw: str = "") -> Done:
        if not (notice or self.area):
            notice = "Move the box to where it belongs in the picture."
        return Done(f"Add “{self.heading}”", self.at, hotspot, notice, to_draw)

    def free_area(self, scene: str) -> list[int]:
        return free_area(shapes_of(self.contents, self.world.scenes[scene].key_path, ()))


def spare_items(contents: Contents) -> list[str]:
    """List the items that a player can get, and that nothing asks for yet."""
    flags = [it for it in contents.mentions if it.kind == "flag"]
    needed = {it.name for it in flags if it.key[-1] in ("if", "use", "with", "clues", "flags")}
    needed |= {str(it.key[1]) for it in flags if it.key[2:3] == ("combinations",)}
    return [it for it in contents.given_flags if it in contents.items and it not in needed]
