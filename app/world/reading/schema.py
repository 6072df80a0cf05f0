"""Every key that a world file may have. The kinds of puzzle declare theirs in app/world/puzzles/.

The loader reads these, the editor builds its forms from them, and a test holds the reference page
to them. Each has a label and a meaning in an author's words.
"""

from app.games import GAMES
from app.world.model import AMBIENCES, FORMATS, SOUNDS
from app.world.puzzles import PuzzleTable
from app.world.reading.file_keys import FileName, PictureName, Prose, Sound, TextFileName
from app.world.reading.keys import (
    SCENE,
    Addresses,
    Boolean,
    Choice,
    Code,
    Colour,
    Draft,
    Exit,
    Format,
    Line,
    Name,
    NamedTables,
    Number,
    OneTable,
    Pairs,
    Phrases,
    PhraseTables,
    ProperName,
    Reference,
    String,
    TableList,
)
from app.world.reading.shape_keys import Area, MapCell, Rectangle, Spot
from app.world.reading.state_keys import (
    LARGEST_VALUE,
    Amounts,
    FlagNames,
    Follows,
    Once,
    Settings,
    Tests,
)
from app.world.reading.stylesheet import StylesheetName
from app.world.reading.table import Table

MAX_HEADINGS = 9999
MAX_SCORE = 10**9
MAX_MINUTES = 24 * 60
MAX_LABEL_NUMBER = 9999


class ConditionKeys(Table):
    if_ = Tests("Only when the player has", "Players see it only once they have all of these.")
    unless = Tests("But not when the player has", "It disappears once they have any one of these.")


class EffectKeys(Table):
    set = Settings("Gives", "Items for the player, and flags for the game to remember.")
    clear = FlagNames(
        "Takes away", "Items that the player loses, and flags for the game to forget."
    )
    add = Amounts("Adds to", "What is added to each of these values.", since=2)
    say = Prose("Says", "A remark, shown until the player's next action.")
    nudge = Line("Nudge", "The first hint, when this is the next thing to do.")


class ShotTable(Table):
    picture = PictureName("Picture", "It fills the window.")
    video = FileName("Video", "Played in place of the picture.", "video")
    text = Prose("Words", "Shown under the picture, or alone.")
    describe = Line("The picture in words", "For players who cannot see it.")
    sound = Sound("Sound", "It starts with the shot.", SOUNDS)
    seconds = Number("Seconds", "Without this, long enough to read, or the whole video.", 1, 60)
    camera = Choice("Camera", "A slow drift over the picture.", ("in", "out", "left", "right"))
    captions = FileName("Captions", "A .vtt or .srt file for the video.", "captions")

    @property
    def is_empty(self) -> bool:
        return not (self.picture or self.video or self.text)


class CutsceneKeys(Table):
    shots = TableList(
        "Shots", "They play one after another, and can be skipped.", ShotTable, since=2
    )


class DeedKeys(CutsceneKeys, EffectKeys, ConditionKeys):
    go = Reference("Leads to", "Where the player is taken.", SCENE)
    clues = FlagNames("Clues", "What explains this. Hints lead to these first.")
    sound = Sound("Sound", "What is heard.", SOUNDS)


class HotspotTable(DeedKeys):
    label = Line("Name", "What the player does here.")
    area = Area("Box", "Where it is in the picture. Without one, it is a button.")
    id = Name("Group", "Of the hotspots in one group, players get only the first that applies.")
    use = Reference("Needs an item used on it", "It acts only on this item.", "item", since=2)
    puzzle = Reference("Puzzle", "It acts only when this is solved.", "puzzle", since=2)
    code = Code("Code", "It acts only when this is typed.")
    gives = Reference("The player gets", "An item, which is taken or won once.", "item", since=2)
    once = Once("Only once", "Afterwards it is gone or, if it leads somewhere, open.", since=2)
    waits = Boolean(
        "Show it before then", "Until the player has what it needs, it says “Not yet”.", since=2
    )
    not_yet = Prose("Says until then", "Your own words, in place of “Not yet”.", since=2)
    wrong = Prose("Says after a wrong try", "The remark for a wrong answer or a wrong item.")
    wrong_item = Prose(
        "Says to a wrong item", "In place of what it says to an empty hand.", since=2
    )
    game = Choice("Opens a game", "Makes it a link, which can do nothing else.", GAMES)
    draft = Draft()


class CombinationTable(DeedKeys):
    with_ = Reference("With", "The other item.", "item", required='"lens"')


class RewardTable(EffectKeys):
    set = Settings("Gives", "What the score earns.", required='"medal"')
    score = Number("Score", "The least that earns it.", 0, MAX_SCORE, default=1)
    wrong = Prose("Says after a lower score", "The remark when the score is too low.")


class VariantTable(ConditionKeys):
    picture = PictureName("Picture", "Shown in place of the usual one.")
    text = Prose("Text", "Shown in place of the usual one.")
    describe = Prose("Description", "Shown in place of the usual one.", since=2)


class LayerTable(ConditionKeys):
    title = String("Name", "What the editor calls it.")
    picture = PictureName("Picture", "It may be animated, and transparent.")
    text = Line("Lettering", "Words or a code to write here, as large as fits.")
    colour = Colour("Colour of the lettering", "Without this, it is white.")
    area = Rectangle("Area", "The part of the scene that it covers.")
    follows = Follows("Moves with", "A hotspot over it that changes this can be dragged too.")
    to = Rectangle("Slides to", "Where it is when the flag is set, or the value is at its highest.")
    turn = Number(
        "Turns by", "Degrees clockwise, for each step. Below 0, the other way.", -360, 360
    )
    swing = Number("Swings by", "Degrees each way, when something over it is pressed.", 0, 90)
    pivot = Spot("Turns about", "Without this, its middle, or its top if it only swings.")


class SceneTable(CutsceneKeys):
    title = Line("Title", "The heading.")
    picture = PictureName("Picture", "What the player sees.", required='"hall.jpg"')
    text = Prose("Text", "Shown beside the picture, and read out by screen readers.")
    describe = Prose("Description", "Details kept behind the Describe button.", since=2)
    audio = FileName(
        "Sound to play", "Offered with controls, as a guide or a clue.", "sound", since=2
    )
    video = FileName("Video", "Played in place of the picture.", "video", since=2)
    transcript = Prose("Transcript", "What the sound or the video tells.", since=2)
    captions = FileName("Captions", "A .vtt or .srt file for the video.", "captions", since=2)
    hotspots = TableList("Hotspots", "Things to do here.", HotspotTable)
    variants = TableList("Variants", "Other looks. The first that applies is shown.", VariantTable)
    layers = TableList("Layers", "Pictures over parts of this one.", LayerTable, since=2)


class LabelledSceneTable(SceneTable):
    number = Number(
        "Number on its label",
        "In a tour, visitors type it to come here and hear the sound.",
        1,
        MAX_LABEL_NUMBER,
        since=2,
    )


class ViewTable(LabelledSceneTable):
    forward = Exit("Forward leads to")
    back = Exit("Back leads to")
    left = Exit("Left leads to")
    right = Exit("Right leads to")
    up = Exit("Up leads to", since=2)
    down = Exit("Down leads to", since=2)
    address = Name("Address", "If you change it, print its QR code again.", since=2)
    sphere = PictureName(
        "360° photo", "Players look round it. The picture is cut from the one you choose.", since=2
    )
    sphere_angle = Number(
        "Angle in the 360° photo", "In degrees, clockwise from its middle.", 0, 359, since=2
    )


class CloseupTable(LabelledSceneTable):
    forward = Exit("Forward leads to", "For a doorway that is seen close up.", since=2)
    back = Exit("Back leads to", "Without this, to where the player stands.")
    next_page = Reference("Next page", "Players turn to it, and back.", "close-up", since=2)
    book = Rectangle(
        "The open book", "Its spine is in the middle. Later pages have it too.", since=2
    )


class EndingTable(SceneTable):
    summary = Boolean(
        "Show the end card",
        "The time, the hints, what was missed, the other endings, the credits and a line to share.",
        default=True,
        since=2,
    )


class LocationTable(Table):
    title = Line("Name of the location", "Players see it above each of its views.")
    headings = Number("Directions", "How many make a full turn.", 1, MAX_HEADINGS)
    passages = Pairs("Passages", "Which location lies in which direction. They run both ways.")
    map = MapCell("Cell on the map", "Steps east and north.")
    floor = Number("Floor", "The map draws each floor apart.", -99, 99, since=2)
    pin = Spot("Pin on the plan", "Once its floor has a plan, click where it is on that.", since=2)
    ambience = Sound("Background sound", "In place of the world's.", AMBIENCES, since=2)


class FloorTable(Table):
    title = Line("Name of the floor", "What the map calls it, in place of its number.")
    plan = PictureName(
        "Plan of the floor", "A picture to use as the map of everything on this floor."
    )


class ItemTable(Table):
    title = Line("Name", "What the inventory calls it.")
    picture = PictureName("Picture", "Its icon.")
    text = Prose("Text", "Shown when the player picks it.")
    examine = Reference("Opens", "A close-up that it opens from anywhere.", "close-up", since=2)
    wrong = Prose("Says when misused", "The remark when it is used on the wrong thing.", since=2)
    combinations = TableList("Combinations", "Items it is used with.", CombinationTable, since=2)


class ValueTable(Table):
    title = String("Name", "What the editor calls it.")
    min = Number("Lowest", "It never goes below this.", -LARGEST_VALUE, LARGEST_VALUE)
    max = Number(
        "Highest", "It never goes above this.", -LARGEST_VALUE, LARGEST_VALUE, required="9"
    )
    start = Number("Starts at", "Without this, at the lowest.", -LARGEST_VALUE, LARGEST_VALUE)
    wrap = Boolean("Goes round", "Past one end it comes to the other, as a wheel does.")


class LookTable(Table):
    theme = Choice("Theme", "The colours of the pages.", ("dark", "light"), default="dark")
    accent = Colour("Accent colour", "For buttons and links.")
    logo = PictureName("Logo", "Shown at the top of every page.")
    cover = PictureName("Cover", "For the home page, and for previews of links to it.")
    stylesheet = StylesheetName("Stylesheet", "Your own CSS file.")


class CreditTable(Table):
    artist = ProperName("Artist", "Who made the picture.")
    copyright = ProperName("Copyright", "Its notice or licence.")
    description = Line("Description", "What it shows.")


class LanguageTable(Table):
    name = String("Name", "What the language calls itself, if the usual name will not do.")
    texts = Phrases("Texts", "Each text, with its translation.")
    puzzles = PhraseTables("Puzzles", "For each puzzle, its texts with their translations.")
    files = Phrases("Files", "Each recording or picture, with the file to use in its place.")
    phrases = Phrases("Your own wording", "What to show in place of one of the game’s phrases.")
    catalogue = TextFileName("The game’s phrases", "A gettext file for the language.", ".po")


class WorldTable(Table):
    format = Format("Format", "Its version.", default=FORMATS[-1], required=str(FORMATS[-1]))
    id = Name("Identifier", "Changing it starts every player again.", required='"my-world"')
    title = Line("Title", "Shown on every page.", required='"My world"')
    intro = Prose("Introduction", "Shown on the home page.")
    credits = Prose("Credits", "Who made this world, and with whose help.", since=2)
    language = String(
        "Language",
        "For the game’s buttons and messages. Choose one, or type any other’s code, such as cy.",
        default="en",
        since=2,
    )
    phrases = Phrases("Your own wording", "What to show in place of a phrase.", since=2)
    catalogue = TextFileName(
        "The game’s phrases", "A gettext file for the language.", ".po", since=2
    )
    look = OneTable("Look", "Colours, logo and cover.", LookTable, since=2)
    pictures = String("Folder", "Where the pictures, sounds and videos are.")
    start = Reference("Starts at", "The first view.", "view")
    flags = FlagNames("Starts with", "Items and flags that the player has at the start.")
    flag_titles = Phrases("Names of flags", "What the editor calls each flag.", since=2)
    tour = Boolean(
        "Stay a tour",
        "QR codes, links and the map go on working beside an ending. None of them passes a lock.",
        since=2,
    )
    games = Boolean("Arcade games", "Include Defend, Invaders and their boards.", default=True)
    ambience = Sound("Background sound", "A quiet sound throughout.", AMBIENCES)
    hints = Choice(
        "Hints", "How much help there is.", ("full", "nudges", "off"), default="full", since=2
    )
    countdown = Number("Countdown", "In minutes. 0 is none.", 0, MAX_MINUTES, since=2)
    show_progress = Boolean(
        "Show progress", "Players see how many puzzles they have solved: “7 of 12”.", since=2
    )
    wait_after_wrong = Boolean(
        "Wait after wrong tries",
        "Guessing brings a wait of 5 to 30 seconds. A player who is stuck can see the answer.",
        since=2,
    )
    grade = Choice(
        "Grade by",
        "By tries, a puzzle earns 100% at the first try, 25% later, and 0% if its answer is shown.",
        ("progress", "tries"),
        default="progress",
        since=2,
    )
    plan = PictureName("Floor plan", "The map of each floor that has no plan of its own.", since=2)
    kiosk_idle = Number(
        "Kiosk’s patience",
        "After this many seconds with no touch, a kiosk warns and then starts again.",
        5,
        3600,
        default=90,
        since=2,
    )
    retired_addresses = Addresses("Retired addresses", "Those of deleted scenes.", since=2)

    locations = NamedTables("Locations", "Where a player can stand.", LocationTable)
    floors = NamedTables("Floors", "By number.", FloorTable, since=2)
    views = NamedTables("Views", "What is seen from a location, in one direction.", ViewTable)
    closeups = NamedTables("Close-ups", "Things looked at closely.", CloseupTable)
    endings = NamedTables("Endings", "A world with none is a tour.", EndingTable)
    items = NamedTables("Items", "Things that the player carries.", ItemTable)
    puzzles = NamedTables("Puzzles", "Things to be solved.", PuzzleTable, since=2)
    values = NamedTables("Values", "Numbers for wheels, levers and counts.", ValueTable, since=2)
    rewards = NamedTables("Rewards", "What a score in a game earns.", RewardTable)
    languages = NamedTables("Languages", "Translations, by tag.", LanguageTable, since=2)
    picture_credits = NamedTables("Picture credits", "By file name.", CreditTable, since=2)
