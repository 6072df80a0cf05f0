"""The keys that a setting.toml adds to those of a world file. docs/own-setting.md lists them."""

from app.world.model import SOUNDS
from app.world.names import plain_name
from app.world.puzzles.dials import DialsTable
from app.world.reading.file_keys import PictureName, Prose, Sound
from app.world.reading.keys import SCENE, Line, OneTable, Reference, TableList, as_text, known_name
from app.world.reading.shape_keys import Area, Rectangle
from app.world.reading.table import Key, Table

AN_AREA = "[10, 20, 30, 60]"
DIGIT = "{digit}"  # in the text of a piece of the final lock


class ItemNames(Key[tuple[str, ...]]):
    """Items, in order."""

    empty = ()

    def parse(self, table: Table, value: object) -> tuple[str, ...]:
        names = value if isinstance(value, list) else [value]
        return tuple(known_name(table, "item", plain_name(as_text(self.name, it))) for it in names)


class LookTable(Table):
    picture = PictureName("Picture", "The thing as it then looks.", required='"chest-open.webp"')
    area = Rectangle("Area", "The part of the view that the picture covers.")


class OpenableKeys(Table):
    view = Reference("View", "Where it is seen.", "view", required='"hall-1"')
    label = Line("Name", "What the player does here.", required='"Open the chest"')
    area = Area("Box", "Where it is in the picture.", required=AN_AREA)
    open = OneTable("Open", "A layer that shows once it has been opened.", LookTable)
    sound = Sound("Sound", "What is heard when it opens.", SOUNDS, default="latch")
    locked = Prose("Says without its key")
    unlocked = Prose("Says when its key is used")


class ContainerTable(OpenableKeys):
    key = Reference("Key", "An item that must be used on it first.", "item")
    key_used = OneTable("Key used", "A layer that shows from then until it opens.", LookTable)
    opened = Prose("Says when it opens")
    inside = Rectangle("Inside", "Where the icon of what it holds is shown.")


class DoorTable(OpenableKeys):
    key = Reference("Key", "The item that opens it.", "item", required='"door-key"')
    go = Reference("Leads to", "A view of the next room.", "view", required='"study-1"')


class RoomTable(Table):
    location = Reference("Location", "", "location", required='"hall"')
    containers = TableList("Containers", "The things that hold questions.", ContainerTable)
    door = OneTable("Door", "The way to the next room.", DoorTable)


class LockTable(Table):
    closeup = Reference("Close-up", "Where the dials are.", "close-up", required='"gate"')
    label = Line("Name", "What the player does here.", required='"Turn the dials"')
    area = Rectangle("Area", "Where the row of dials is drawn.", required=AN_AREA)
    finish = DialsTable.finish
    pieces = ItemNames("Pieces", "An item for each dial.", required='["sun", "moon", "star"]')
    not_yet = Prose("Text until every question is answered")
    wrong = Prose("Says after a wrong code")
    sound = Sound("Sound", "What is heard when it opens.", SOUNDS, default="latch")
    go = Reference("Leads to", "The ending, or a close-up before it.", SCENE, required='"free"')


class SettingTable(Table):
    summary = Line("Summary", "One line under its picture.", required='"Escape from the mill."')
    rooms = TableList("Rooms", "In the order of play.", RoomTable)
    lock = OneTable("Final lock", "Dials, whose code is drawn for each game.", LockTable)
