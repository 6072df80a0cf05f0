"""A world with a close-up for each thing that is handled in the picture."""

import shutil

from app.authoring.example import EXAMPLE

SCENE = """
[closeups.{0}]
picture = "chest.webp"
hotspots = [{{ id = "try", label = "Try", puzzle = "{0}", once = true, say = "It opens." }}]
"""
PUZZLES = {
    "strips": """kind = "order"
answer = ["STEAMER DUE TONIGHT. WE NEED", "ELEVEN FEET", "OF WATER", "FOLLOW ME"]
areas = [[20, 10, 80, 24], [20, 28, 80, 42], [20, 46, 80, 60], [20, 64, 80, 78]]
opens_itself = true""",
    "hooks": """kind = "match"
pairs = [["Left", "Key"], ["Middle", "Candle"], ["Right", "Matches"]]
extra = ["Old rope"]
pictures = { Key = "key.webp", Candle = "candle.webp", Matches = "matches.webp" }
areas = [[20, 10, 35, 40], [42, 10, 57, 40], [64, 10, 79, 40]]
opens_itself = true""",
    "baskets": """kind = "groups"
groups = [
  { title = "Birds", options = ["Owl", "Gull", "Puffin"] },
  { title = "Fish", options = ["Cod"] },
]
areas = [[8, 10, 45, 55], [55, 10, 92, 55]]
tray = [5, 65, 95, 95]
piece = "drawer-sun.webp"
colour = "#fff"
""",
    "lock": 'kind = "dials"\nanswer = "12"\narea = [40, 50, 60, 68]\nopens_itself = true',
    "jigsaw": """kind = "jigsaw"
picture = "lamp.webp"
columns = 3
rows = 2
area = [4, 10, 56, 90]""",
    "large-jigsaw": 'kind = "jigsaw"\npicture = "study.webp"',
    "slider": 'kind = "slider"\npicture = "study.webp"\ncolumns = 3\nrows = 2',
    "switches": 'kind = "switches"\narea = [30, 15, 70, 85]',
    "porter": """kind = "gaps"
text = "I am the [pilot]. I keep the [steamer] off the [rocks], and my [daughter] is aboard."
word_bank = true
extra = ["lighthouse keeper", "ten"]""",
}
MOVING = """
[values]
wheel = { max = 7, wrap = true }
helm = { max = 3 }

[closeups.desk]
picture = "chest.webp"
layers = [
  { picture = "drawer-sun.webp", area = [5, 10, 35, 35], to = [3, 50, 37, 80], follows = "open" },
  { text = "587", area = [14, 12, 26, 18], to = [14, 53, 26, 59], follows = "open" },
  { picture = "key.webp", area = [50, 25, 80, 73], turn = 45, follows = "wheel" },
  { picture = "prism.webp", area = [88, 80, 96, 92], to = [88, 10, 96, 22], follows = "wheel" },
]
hotspots = [
  { label = "Pull", area = [5, 10, 35, 35], unless = "open", set = "open", say = "It is open." },
  { label = "Push", area = [3, 50, 37, 80], if = "open", clear = "open", say = "It is shut." },
  { label = "Wind back", area = [50, 25, 65, 73], add = { wheel = -1 } },
  { label = "Wind on", area = [65, 25, 80, 73], add = { wheel = 1 } },
]

[closeups.helm]
picture = "chest.webp"
layers = [{ picture = "key.webp", area = [50, 25, 80, 73], turn = 30, follows = "helm" }]
hotspots = [
  { id = "port", label = "Port", area = [50, 25, 65, 73], if = "helm > 0", add = { helm = -1 } },
  { id = "port", label = "Port", area = [50, 25, 65, 73], say = "It is hard over." },
  { label = "Starboard", area = [65, 25, 80, 73], add = { helm = 1 } },
]

[closeups.diary]
picture = "sketches.webp"
next_page = "diary-2"
book = [8, 8, 92, 92]

[closeups.diary-2]
picture = "letter.webp"

[closeups.tower]
picture = "lamp.webp"
shots = [{ picture = "telescope.webp", text = "You climb.", describe = "A ship.", camera = "in" }]

[[closeups.tower.hotspots]]
label = "Signal"
go = "out"
shots = [
  { text = "Night falls.", sound = "chime", seconds = 60 },
  { picture = "study.webp", text = "She turns for home.", seconds = 1 },
  { video = "signal.mp4", captions = "signal.vtt" },
]
"""
HALL = """
[views.hall-1]
picture = "kitchen-1.webp"
hotspots = [{0}, {{ label = "Leave", go = "out" }}]

[endings.out]
picture = "home.webp"
"""


def write_workshop(folder, head=""):
    shutil.copytree(EXAMPLE, folder, dirs_exist_ok=True)
    closeups = [*PUZZLES, "desk", "helm", "diary", "tower"]
    ways = ", ".join(f'{{ id = "{name}", label = "{name}", go = "{name}" }}' for name in closeups)
    scenes = "".join(
        f"{SCENE.format(name)}[puzzles.{name}]\n{keys}\n" for name, keys in PUZZLES.items()
    )
    top = f'format = 2\nid = "workshop"\ntitle = "Workshop"\ngames = false\n{head}\n'
    (folder / "world.toml").write_text(top + HALL.format(ways) + scenes + MOVING, "utf-8")
    return folder
