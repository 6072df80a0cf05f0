"""A sphere: a photo of a full turn, whose rows and columns are even steps of angle."""

import math
from itertools import pairwise
from pathlib import Path

from PIL import Image

from app.media import MediaError
from app.media.metadata import RDF, read_xmp
from app.media.panoramas import GPANO, Panorama, stated_sphere
from app.media.pictures import open_picture
from app.media.versions import cached_until_changed

STRIP_PIXELS = 8  # a cylinder's rows are moved in straight pieces of this height


@cached_until_changed()
def measure_sphere(path: Path) -> Panorama:
    """Return what a sphere covers. Without metadata, its horizon is taken to be at its middle."""
    with open_picture(path) as picture:
        width, height = picture.size
        stated = stated_sphere(read_xmp(picture.image), width / height)
    top = min(math.pi * height / width, math.pi / 2)
    sphere = stated or Panorama(True, math.tau, top, -top)
    if not sphere.is_full_turn or width < 2 * height - 2:
        advice = "Use one that shows a full turn, and is at least twice as wide as it is high."
        raise MediaError(path, "not a 360° photo", advice)
    return sphere


def as_sphere(photo: Image.Image, panorama: Panorama) -> Image.Image:
    """Return a photo of a full turn with its rows at even steps of angle."""
    if panorama.is_sphere:
        return photo
    extent = panorama.top - panorama.bottom
    width, height = photo.width, round(photo.width * extent / math.tau)

    def in_photo(row: int) -> float:
        return photo.height * panorama.row(math.tan(panorama.top - extent * row / height))

    strips = []
    for top, bottom in pairwise([*range(0, height, STRIP_PIXELS), height]):
        upper, lower = in_photo(top), in_photo(bottom)
        strips.append(((0, top, width, bottom), (0, upper, 0, lower, width, lower, width, upper)))
    return photo.transform((width, height), Image.Transform.MESH, strips, Image.Resampling.BICUBIC)


def sphere_xmp(panorama: Panorama, width: int) -> bytes:
    """Write the Photo Sphere metadata that `measure_sphere` reads, and nothing more."""
    per_radian = width / panorama.span
    values = {
        "ProjectionType": "equirectangular",
        "FullPanoWidthPixels": round(math.tau * per_radian),
        "CroppedAreaImageWidthPixels": width,
        "CroppedAreaImageHeightPixels": round((panorama.top - panorama.bottom) * per_radian),
        "CroppedAreaTopPixels": round((math.pi / 2 - panorama.top) * per_radian),
        "PosePitchDegrees": round(math.degrees(panorama.pitch), 2),
        "PoseRollDegrees": round(math.degrees(panorama.roll), 2),
    }
    attributes = " ".join(f'GPano:{name}="{value}"' for name, value in values.items())
    return (
        f'<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="{RDF[1:-1]}">'
        f'<rdf:Description xmlns:GPano="{GPANO[1:-1]}" {attributes}/></rdf:RDF></x:xmpmeta>'
    ).encode()
