"""Things that stand in a player's way: puzzles, locks with their clues, doors with their keys."""

from app.editor.changes import phrases
from app.editor.changes.base import Done
from app.editor.changes.locations import after_removing, guard_the_way
from app.editor.contents import Contents
from app.editor.recipes.base import HotspotRecipe, spare_items
from app.editor.recipes.hotspots import SUNRISE, add_ending, stay_a_tour, taking
from app.editor.text.data import Data
from app.language import Translations
from app.world.names import KeyPath
from app.world.puzzles import KINDS
from app.world.reading.file_keys import PictureName, Prose
from app.world.reading.keys import SCENE, Choice, Line, Reference, TableList
from app.world.reading.shape_keys import Rectangle

PRIZE = "The name of an item, such as a key. It is added if the game does not have it yet."
BEYOND = "Makes it a locked door to a view or an ending."
DIALS = "Players turn dials for up to 10 digits or letters, and type any other code."


class Obstacle(HotspotRecipe):
    def add_obstacle(self, table: Data, go: str) -> tuple[KeyPath, str]:
        """Add a hotspot that is passed once. Return it, with any notice for the author."""
        hotspot, notice = self.add_hotspot(table | {"go": go}), ""
        if removed := guard_the_way(self.document, self.world, self.scene, go):
            hotspot = after_removing(removed, hotspot)
            notice += " Players must now get past it to reach that location."
        if "puzzle" in table and go not in self.world.endings and self.contents.waits_for_all:
            notice += " The ending waits for it too."
        return hotspot, notice

    def add_puzzle(self, label: str, puzzle: Data, prize: str) -> Data:
        """Add a puzzle and any new prize, and return the hotspot that is to show it."""
        name = self.add_named("puzzles", label, puzzle)
        return {"label": label, "puzzle": name, "gives": prize and self.item(prize), "once": True}


class Puzzle(Obstacle):
    slug = "puzzle"
    heading = "A puzzle"
    meaning = "A quiz, a riddle, sorting, matching and more."
    drawn = "what players click to open the puzzle"

    kind = Choice("Kind", "", KINDS, required='"typed"')
    label = Line("Name", "Players see it as the puzzle’s heading.", required='"Open the cupboard"')
    prize = Line("The player wins", PRIZE)
    go = Reference("It opens the way to", BEYOND, SCENE)

    def make(self) -> Done:
        # A list of questions or groups starts with one to fill in. Parts of the picture do not,
        # and nor does a pool, which a puzzle can do without.
        lists: Data = {
            key.name: [{}]
            for key in KINDS[self.kind].keys.values()
            if isinstance(key, TableList)
            and key.name != "pool"
            and not any(isinstance(it, Rectangle) for it in key.holds.keys.values())
        }
        hotspot = self.add_puzzle(self.label, {"kind": self.kind} | lists, self.prize)
        _, notice = self.add_obstacle(hotspot, self.go)
        return Done("Add a puzzle", self.at, ("puzzles", hotspot["puzzle"]), notice.strip())


class ClueAndLock(Obstacle):
    slug = "lock"
    heading = "A clue and its lock"
    meaning = "A lock here, whose code is found elsewhere."
    drawn = "the lock"

    label = Line("Name of the lock", "What the player does here.", required='"Open the chest"')
    code = Line("Its code", DIALS, required='"365"')
    clue = Prose(
        "What the clue says",
        "Needed even with a picture, for those who cannot see it.",
        required='"Count the days in a year."',
    )
    clue_in = Reference("Where the clue is", "", SCENE, required='""')
    clue_picture = PictureName("Picture of the clue", "Players see it close up, with the words.")
    prize = Line("The player wins", PRIZE)
    go = Reference("It opens the way to", BEYOND, SCENE)

    @classmethod
    def suggestions(cls, contents: Contents, at: KeyPath, words: Translations) -> Data:
        return {"clue_in": at[1]}

    def make(self) -> Done:
        code = self.code
        fits_dials = code.isascii() and code.isalnum() and len(code) <= 10
        # Dials start at 0 or A, which must not be the answer.
        kind = "dials" if fits_dials and code.upper().strip("0A") else "typed"
        lock = self.add_puzzle(self.label, {"kind": kind, "answer": code}, self.prize)
        seen = self.contents.new_flag(self.label)
        _, notice = self.add_obstacle(lock | {"clues": seen}, self.go)
        clue = self.add_hotspot(self._clue() | {"set": seen, "sound": "paper"}, self.clue_in)
        return self.added(clue, f"The lock is made.{notice}", to_draw="its clue")

    def _clue(self) -> Data:
        if not self.clue_picture:
            return {"label": self.worded(phrases.READ_THE_NOTE), "say": self.clue}
        title = self.worded(phrases.A_CLUE)
        closeup = {"title": title, "picture": self.clue_picture.name, "text": self.clue}
        go = self.add_named("closeups", title, closeup)
        return {"label": self.worded(phrases.LOOK_AT_THE_CLUE), "go": go}


class KeyAndDoor(Obstacle):
    slug = "door"
    heading = "A key and its door"
    meaning = "A door here, which an item unlocks."
    drawn = "the door"
    shown_unless = {"key": "use", "key_in": "use", "ending": "go", "picture": "go", "tour": "go"}  # noqa: RUF012

    label = Line("Name of the door", "What the player does here.", required='"Unlock the door"')
    use = Reference("The item that unlocks it", "One that the game has already.", "item")
    key = Line("Or a new item, called")
    key_in = Reference("Which is found in", "", SCENE)
    go = Reference("It leads to", "", SCENE)
    ending = Line("Or to a new ending, called")
    picture = PictureName("Picture of the ending", SUNRISE)
    tour = stay_a_tour()

    @classmethod
    def suggestions(cls, contents: Contents, at: KeyPath, words: Translations) -> Data:
        return {
            "label": phrases.worded(words, phrases.UNLOCK_THE_DOOR),
            "use": "".join(spare_items(contents)[-1:]),
            "key": _new_key_title(contents, words),
            "key_in": at[1],
            "ending": phrases.worded(words, phrases.YOU_DID_IT),
        }

    def make(self) -> Done:
        words = self.world.translations
        item = self.use or self.item(self.key or _new_key_title(self.contents, words))
        title = self.ending or self.worded(phrases.YOU_DID_IT)
        go = self.go or add_ending(self, title, picture=self.picture.name if self.picture else "")
        opened = self.contents.new_flag(self.label)
        door = {"label": self.label, "use": item, "once": opened, "sound": "latch"}
        hotspot, notice = self.add_obstacle(door, go)
        if self.use or item in self.contents.given_flags:
            return self.added(hotspot, notice.strip())
        key = self.add_hotspot(taking(item), self.key_in or self.scene)
        return self.added(key, f"The door is made.{notice}", to_draw="its key")


def _new_key_title(contents: Contents, words: Translations) -> str:
    title = key = phrases.worded(words, phrases.KEY)
    number = 1
    while contents.item_titled(title):
        number += 1
        title = f"{key} {number}"
    return title
