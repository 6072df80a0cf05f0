"""Worlds of any size: a corridor with a key at its far end, and some switches on the way."""

import shutil
from pathlib import Path

from PIL import Image

from app.authoring.example import EXAMPLE

PHOTO = EXAMPLE / "kitchen-1.webp"
SWITCHES = 40


def write_world(folder: Path, views: int, *, own_pictures: bool, flags: int = 1) -> Path:
    """The switches are spread over that many flags, each of which doubles the states."""
    folder.mkdir()
    shutil.copy(PHOTO, folder / "photo.webp")
    places = views // 4
    lines = ["format = 2", f'id = "corridor-{views}"', 'title = "Corridor"', "games = false"]
    for place in range(places):
        if place + 1 < places:
            lines += [f"[locations.p{place}]", f'passages = {{ 1 = "p{place + 1}" }}']
        for direction in range(1, 5):
            name, picture = f"p{place}-{direction}", "photo.webp"
            if own_pictures:
                picture = f"{name}.png"
                colour = (place % 256, place // 256, 60 * direction)
                Image.new("RGB", (320, 180), colour).save(folder / picture)
            lines += [f"[views.{name}]", f'picture = "{picture}"', f'text = "This is {name}."']

    def hotspot(view: str, label: str, *keys: str) -> list[str]:
        return [f"[[views.{view}.hotspots]]", f'label = "{label}"', *keys]

    for number in range(SWITCHES):
        flag = f'"light{number % flags}"'
        lines += hotspot(f"p{number}-2", "Switch on", f"unless = {flag}", f"set = {flag}")
        lines += hotspot(f"p{number}-2", "Switch off", f"if = {flag}", f"clear = {flag}")
    needed = ", ".join(f'"light{number}"' for number in range(flags))
    lines += hotspot(f"p{places - 1}-3", "Take the key", 'set = "key"')
    lines += hotspot("p0-1", "Leave", f'if = ["key", {needed}]', 'go = "out"')
    lines += ["[endings.out]", 'picture = "photo.webp"']
    (folder / "world.toml").write_text("\n".join(lines))
    return folder
