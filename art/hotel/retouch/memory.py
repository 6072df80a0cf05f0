"""The harbour as the porter remembers it, with each oddment over the thing that it stands for."""

import numpy as np
from PIL import Image

from art.hotel.retouch.plate import Drawn, Plate
from art.hotel.textures.canvas import ramp, to_image

SEPIA = ["#1c0f08", "#7c5430", "#d8b078", "#fff0d0"]
# The middle of each oddment, in percent of the picture.
ODDMENTS = {
    "teapot": (24, 40),
    "wren": (24, 25),
    "comb": (25, 84),
    "inkstand": (53, 27),
    "pepper-pot": (76.5, 17),
}


def remembered(plate: Plate) -> Drawn:
    """Brown and dark at the edges, like an old photograph. The oddments keep their colour."""
    x, y = np.meshgrid(*(np.linspace(-1, 1, side) for side in plate.size))
    fading = (1.45 - np.hypot(x, y) ** 2).clip(0, 1)
    light = (np.asarray(plate.image().convert("L")) / 255) ** 0.8
    picture = to_image(ramp(light * fading, SEPIA))
    for name, (across, down) in ODDMENTS.items():
        with Image.open(plate.folder / "layers" / f"oddment-{name}.webp") as oddment:
            left = round(across * picture.width / 100 - oddment.width / 2)
            top = round(down * picture.height / 100 - oddment.height / 2)
            picture.paste(oddment, (left, top), oddment)
    return Drawn([picture])
