"""Cut a 360° photo or a panorama into the views that an ordinary camera would have taken.

Angles are in radians. A photo's columns are always even steps of heading. Its rows are even steps
of angle in a 360° photo (a sphere), and even steps of height in a panorama (a cylinder).
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise, product

from PIL import Image, ImageChops, ImageStat

from app.media.metadata import read_xmp
from app.media.pictures import OpenPicture, Size

VIEW_ASPECT = 4 / 3
SPHERE_VIEW_ANGLE = math.radians(96)  # four such views make a full turn, and overlap a little
MAX_VIEW_STEP = 0.95  # of a view's angle, so that neighbours overlap
END_MARGIN = 0.005  # of a panorama, left out so that one end cannot bleed into the other
PATCH_PIXELS = 20  # the curve of the projection is followed in straight pieces of this size

# For photos that do not say what they are.
SURE_SPHERE_WIDTH = 5000  # phones also take ordinary photos of 2:1, but not this large
MIN_PANORAMA_ASPECT = 2.5  # wider than any phone's ordinary photo
MIN_CLOSED_PANORAMA_ASPECT = 4
MIN_HEIGHT = 600  # a smaller picture is a banner or the like, and would give tiny views
PANORAMA_HEIGHT_ANGLE = math.radians(64)  # what a phone's main camera sees, held upright
EDGE_SOURCE, EDGE_PREVIEW = (1024, 256), (512, 64)

GPANO = "{http://ns.google.com/photos/1.0/panorama/}"

Preview = Callable[[Size], Image.Image]  # decodes the photo at a size


@dataclass(frozen=True)
class Panorama:
    """What a photo covers. `top` and `bottom` are the angles of its edges, up from the horizon."""

    is_sphere: bool
    span: float
    top: float
    bottom: float
    pitch: float = 0  # how far the camera pointed up
    roll: float = 0  # how far it leaned to the right

    @property
    def tilt(self) -> float:
        """The angle between the camera's axis and the vertical."""
        return math.acos(math.cos(self.pitch) * math.cos(self.roll))

    @property
    def level_edges(self) -> tuple[float, float]:
        """The top and bottom of what the photo shows at every heading, once it is level."""
        if self.is_full_turn and self.top - self.bottom > 0.995 * math.pi:
            return self.top, self.bottom
        return self.top - self.tilt, self.bottom + self.tilt

    @property
    def is_full_turn(self) -> bool:
        return self.span > 0.995 * math.tau

    def as_camera_saw(self, right: float, ahead: float, up: float) -> tuple[float, float]:
        """Turn a level direction into a heading and a slope in the photo."""
        ahead, up = _rotated(ahead, up, -self.pitch)
        up, right = _rotated(up, right, -self.roll)
        return math.atan2(right, ahead), math.tan(math.atan2(up, math.hypot(right, ahead)))

    def row(self, slope: float) -> float:
        """Return how far down the photo, from 0 to 1, a line of sight with this slope meets it."""
        if self.is_sphere:
            return (self.top - math.atan(slope)) / (self.top - self.bottom)
        return (math.tan(self.top) - slope) / (math.tan(self.top) - math.tan(self.bottom))


@dataclass(frozen=True)
class Frame:
    """A view's edges, on a plane that stands upright one unit in front of the camera."""

    right: float  # the left edge is its mirror image
    top: float
    bottom: float


def recognise(picture: OpenPicture, preview: Preview) -> Panorama | None:
    """Tell whether a photo is a panorama, by what it says, or else by its shape and its edges."""
    width, height = picture.size
    if stated := stated_sphere(read_xmp(picture.image), width / height):
        return stated
    if height < MIN_HEIGHT:
        return None
    if abs(width - 2 * height) <= 2 and (width >= SURE_SPHERE_WIDTH or edges_meet(preview)):
        return Panorama(True, math.tau, math.pi / 2, -math.pi / 2)
    if width < MIN_PANORAMA_ASPECT * height:
        return None
    span = width / height * 2 * math.tan(PANORAMA_HEIGHT_ANGLE / 2)
    if span > math.tau or (width >= MIN_CLOSED_PANORAMA_ASPECT * height and edges_meet(preview)):
        span = math.tau
    top = math.atan(span * height / width / 2)
    return Panorama(False, span, top, -top)


def cut(photo: Image.Image, panorama: Panorama, at: Sequence[float] = ()) -> Iterator[Image.Image]:
    """Yield the views at some headings, or else at those that `headings` spreads."""
    frame = view_frame(panorama)
    pixels_per_radian = photo.width / panorama.span
    width = max(1, round(2 * frame.right * pixels_per_radian))
    size = (width, max(1, round(width * (frame.top - frame.bottom) / (2 * frame.right))))
    # With the photo twice in a row, a patch can reach across the point where its ends meet.
    twice = Image.new(photo.mode, (2 * photo.width, photo.height))
    twice.info = photo.info
    for left in (0, photo.width):
        twice.paste(photo, (left, 0))
    for heading in at or headings(panorama):
        patches = list(_patches(photo.size, panorama, frame, size, heading))
        yield twice.transform(size, Image.Transform.MESH, patches, Image.Resampling.BICUBIC)


def stated_sphere(xmp: dict[str, str], aspect: float) -> Panorama | None:
    """Read Google's Photo Sphere metadata, which 360° cameras and stitching programs write."""
    if xmp.get(f"{GPANO}ProjectionType") != "equirectangular":
        return None
    try:
        width, height, top = (
            float(xmp[f"{GPANO}CroppedArea{name}Pixels"])
            for name in ("ImageWidth", "ImageHeight", "Top")
        )
        full_width = float(xmp[f"{GPANO}FullPanoWidthPixels"])
        stated_aspect, per_pixel = width / height, math.tau / full_width
    except (KeyError, ValueError, ZeroDivisionError):
        # With no word of a crop, it is the whole sphere.
        width, height, top, stated_aspect, per_pixel = 2, 1, 0, 2, math.pi
    top_angle = math.pi / 2 - top * per_pixel
    sphere = Panorama(True, width * per_pixel, top_angle, top_angle - height * per_pixel)
    # An editor that crops a photo leaves this metadata behind, and then it is no longer true.
    is_true = math.isclose(aspect, stated_aspect, rel_tol=0.02) and sphere.span < 1.01 * math.tau
    posed = replace(sphere, pitch=_pose(xmp, "Pitch"), roll=_pose(xmp, "Roll"))
    # A narrow strip of a sphere may have too little left once it is level.
    return next(filter(_has_room, (posed, sphere)), None) if is_true else None


def _pose(xmp: dict[str, str], name: str) -> float:
    try:
        degrees = float(xmp.get(f"{GPANO}Pose{name}Degrees", 0))
    except ValueError:
        return 0
    return math.radians(degrees) if math.isfinite(degrees) else 0


def _has_room(sphere: Panorama) -> bool:
    top, bottom = sphere.level_edges
    is_wide = sphere.is_full_turn or sphere.span - 2 * sphere.tilt > SPHERE_VIEW_ANGLE
    return is_wide and top > 0.05 and bottom < -0.05


def edges_meet(preview: Preview) -> bool:
    """Tell whether the right edge leads into the left as smoothly as it does into its neighbour."""
    small = preview(EDGE_SOURCE).convert("RGB").resize(EDGE_PREVIEW, Image.Resampling.BOX)
    width, height = EDGE_PREVIEW
    columns = [small.crop((x, 0, x + 1, height)) for x in (width - 2, width - 1, 0, 1)]
    before, seam, after = (
        max(ImageStat.Stat(ImageChops.difference(*pair)).mean) for pair in pairwise(columns)
    )
    return seam <= 2 * max(before, after) + 2


def view_frame(panorama: Panorama) -> Frame:
    """Choose the tallest view that the photo fills, up to that of a wide-angle lens."""
    limit = math.atan(math.tan(SPHERE_VIEW_ANGLE / 2) / VIEW_ASPECT)
    highest, lowest = panorama.level_edges
    top, bottom = math.tan(min(highest, limit)), math.tan(max(lowest, -limit))
    return Frame((top - bottom) / 2 * VIEW_ASPECT, top, bottom)


def headings(panorama: Panorama) -> list[float]:
    """Spread the views evenly. Headings are clockwise from the photo's middle."""
    view_angle = 2 * math.atan(view_frame(panorama).right)
    step = MAX_VIEW_STEP * view_angle
    if panorama.is_full_turn:
        # An even number, so that every view has one opposite for walking back.
        count = 2 * math.ceil(math.pi / step)
        return [index * math.tau / count for index in range(count)]
    sweep = (1 - END_MARGIN) * panorama.span - 2 * panorama.tilt - view_angle
    steps = max(1, math.ceil(sweep / step))
    return [sweep * (index / steps - 0.5) for index in range(steps + 1)]


def _patches(
    photo: Size, panorama: Panorama, frame: Frame, view: Size, heading: float
) -> Iterator[tuple[tuple[int, int, int, int], tuple[float, ...]]]:
    """Yield each patch of a view, with its four corners in two of the photo side by side."""

    @cache
    def in_photo(column: int, row: int) -> tuple[float, float]:
        """Return shares of the photo's width and height."""
        across = frame.right * (2 * column / view[0] - 1)
        up = frame.top - (frame.top - frame.bottom) * row / view[1]
        seen_at, slope = panorama.as_camera_saw(*_rotated(across, 1, -heading), up)
        return 0.5 + seen_at / panorama.span, panorama.row(slope)

    columns, rows = (pairwise([*range(0, side, PATCH_PIXELS), side]) for side in view)
    for (left, right), (top, bottom) in product(columns, rows):
        corners = [
            in_photo(*at) for at in ((left, top), (left, bottom), (right, bottom), (right, top))
        ]
        # Every corner is taken from whichever copy of the photo is nearer to the first corner.
        first = (corners[0][0] - 0.5) % 1 + 0.5
        points = [(photo[0] * (x + round(first - x)), photo[1] * y) for x, y in corners]
        yield (left, top, right, bottom), tuple(number for point in points for number in point)


def _rotated(x: float, y: float, angle: float) -> tuple[float, float]:
    """Turn a point about the origin, from the x axis towards the y axis."""
    return x * math.cos(angle) - y * math.sin(angle), x * math.sin(angle) + y * math.cos(angle)
