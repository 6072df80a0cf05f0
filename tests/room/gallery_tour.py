"""A tour with a sphere, a large painting and an audio guide, and a room that is locked."""

import wave

from PIL import Image, ImageDraw

from app.media.photos import convert_photo
from tests.media.samples import sphere, xmp
from tests.worlds import write_world

HEAD = """format = 2
id = "gallery"
title = "The gallery"
games = false
kiosk_idle = 30
credits = "With thanks for [the loan](#painting)."
look = { stylesheet = "own.css" }
"""
PAINTING_SIZE = (3400, 1800)
SPOT = (2550, 450)  # of a white dot on the painting, which a layer lies beside
GALLERY = """
[views.hall-1]
picture = "hall-0.jpg"
sphere = "sphere.jpg"
text = "See [our shop](https://example.org/shop), or [write](mailto:desk@example.org)."
audio = "welcome.wav"
number = 1
forward = "wing-1"
hotspots = [{ label = "Ring the bell", area = [40, 30, 60, 50], set = "rung", say = "Ding." }]

[views.hall-2]
picture = "hall-1.jpg"
sphere = "sphere.jpg"
hotspots = [{ label = "Look at the painting", area = [10, 40, 25, 60], go = "painting" }]
layers = [{ picture = "lamp.png", area = [12, 30, 22, 38], if = "rung" }]

[views.hall-3]
picture = "hall-2.jpg"
sphere = "sphere.jpg"
hotspots = [{ label = "Switch off the light", set = "dark", unless = "dark" }]

[views.hall-4]
picture = "hall-3.jpg"
sphere = "sphere.jpg"
variants = [{ picture = "wing.jpg", if = "dark" }]

[views.wing-1]
picture = "wing.jpg"
back = "hall-1"
hotspots = [{ label = "Open the store", code = "1912", go = "store-1" }]

[views.store-1]
picture = "stored.jpg"
number = 30
back = "wing-1"

[closeups.painting]
title = "The harbour"
picture = "painting.jpg"
audio = "painting.wav"
number = 12
layers = [{ picture = "lamp.png", area = [76, 24, 77, 26] }]

[languages.fr.texts]
"The gallery" = "La galerie"

[picture_credits."hall-0.jpg"]
artist = "The gallery"
"""


def write_gallery(folder, pose=""):
    file = write_world(folder, GALLERY, HEAD)
    (folder / "own.css").write_text("#idle-warning { border-radius: 3px }")
    stated = xmp(attributes=f'GPano:ProjectionType="equirectangular" {pose}')
    sphere().save(folder / "sphere.jpg", quality=95, xmp=stated)
    for number, jpeg in enumerate(convert_photo(folder / "sphere.jpg").jpegs):
        (folder / f"hall-{number}.jpg").write_bytes(jpeg)

    painting = Image.new("RGB", PAINTING_SIZE, "navy")
    ImageDraw.Draw(painting).circle(SPOT, 12, "white")
    painting.save(folder / "painting.jpg", comment="SECRET")
    Image.new("RGB", (1800, 600), "olive").save(folder / "stored.jpg")
    Image.new("RGB", (40, 40), "yellow").save(folder / "lamp.png")
    for seconds, name in ((120, "welcome.wav"), (90, "painting.wav")):
        with wave.open(str(folder / name), "wb") as sound:
            sound.setparams((1, 1, 8000, 0, "NONE", ""))
            sound.writeframes(b"\x80" * 8000 * seconds)
    return file
