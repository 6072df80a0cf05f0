"""A small museum with a look and credits of its own, as a tour or as a game."""

from PIL import Image

from tests.worlds import write_world

HEAD = '''format = 2
id = "museum"
title = "Wool & <Water>"
intro = """
A *mill* by the "weir".

Come in & look."""
'''

ROOMS = """
[views.yard-1]
picture = "yard.jpg"

[views.yard-2]
picture = "wheel.jpg"

[[views.yard-2.hotspots]]
label = "Unlock the cellar"
code = "1851"
go = "cellar"
"""

CREDITS = """
[picture_credits."yard.jpg"]
artist = "A. <Weaver>"
copyright = "CC BY 4.0"
description = "The cobbled yard"

[picture_credits."wheel.jpg"]
artist = "A. <Weaver>"
copyright = "CC BY 4.0"
description = "The water wheel"

[picture_credits."cellar.jpg"]
copyright = "The mill's archive"
description = "A smuggler's barrel"
"""


def write_museum(folder, look="", top="games = false", *, is_game=False, more=CREDITS):
    folder.mkdir(exist_ok=True)
    Image.new("RGBA", (300, 100), "#1f6f5c").save(folder / "logo.png")
    Image.new("RGB", (2000, 1000), "#806040").save(folder / "mill front.jpg")
    cellar = f'[{"endings" if is_game else "closeups"}.cellar]\npicture = "cellar.jpg"\n'
    write_world(folder, f"{top}\n[look]\n{look}\n{ROOMS}{cellar}{more}", HEAD)
    return folder
