"""The landing, with a first-aid cabinet, a fuse box, a travelling case and a chocolate machine."""

from art.hotel import palette
from art.hotel.corridor import layout
from art.hotel.fittings import lift, machinery, signs
from art.hotel.materials import matte, polished
from art.hotel.room import joinery, shell
from art.hotel.shapes import Group, spread
from art.settings.cameras import lock_of
from art.settings.hotel.cases import LEFT, RIGHT, chest, cupboard, remove

CABINET_SIZE = (0.46, 0.16, 0.54)
MACHINE_SIZE = (0.5, 0.18, 0.74)
CASE_SIZE = (0.66, 0.36, 0.24)
# A container is shown open in only its own view, so no other may show it shut.
MACHINE_UNSEEN = "machine-unseen"
WRAPPERS = ("#3060b0", "#e8c030", "#38884c")


def _first_aid_front(door: Group) -> None:
    machinery.drum(door, polished("#1c7c50", 0.3), 0.16, 0.006)
    for size in ((0.22, 0.02, 0.07), (0.07, 0.021, 0.22)):
        door.box(palette.china(), size)
    joinery.knob(door.group((0.195, 0, 0), scale=1.3))


def _fuse_box_front(door: Group) -> None:
    """A lightning flash over three holders, of which the middle one is empty."""
    flash = [
        (0.05, 0.13),
        (-0.07, -0.02),
        (-0.005, -0.02),
        (-0.05, -0.13),
        (0.07, 0.03),
        (0.01, 0.03),
    ]
    door.slab(matte("#f4c820"), flash, 0.008, (0, 0, 0.11))
    for x in (-0.13, 0, 0.13):
        door.box(palette.iron(), (0.08, 0.01, 0.18), (x, 0, -0.14))
        for z in (-0.2, -0.08):
            door.box(palette.brass(), (0.06, 0.05, 0.025), (x, -0.02, z))
        holder = door if x else lock_of(door, "fuse-box")[1]
        holder.tube(palette.china(), [(x, -0.03, -0.19), (x, -0.03, -0.09)], 0.022)


def _machine_front(door: Group) -> None:
    """Three columns of bars behind a window, a coin slot and a tray."""
    door.card(matte("#20140c"), 0.38, 0.36, (0, -0.002, 0.14))
    door.frame(palette.gilt(), 0.38, 0.36, (0, 0, 0.14), 0.03)
    for x, colour in zip(spread(-0.125, 0.125, 3), WRAPPERS, strict=True):
        for z in spread(0, 0.28, 5):
            door.box(matte(colour), (0.1, 0.012, 0.05), (x, -0.005, z))
            door.box(palette.linen(), (0.035, 0.014, 0.05), (x, -0.005, z), 0)
    machinery.drum(door, palette.gilt(), 0.06, 0.015, (0, 0, -0.15))
    door.box(palette.iron(), (0.016, 0.04, 0.08), (0, 0, -0.15), 0)
    door.box(palette.brass(), (0.3, 0.07, 0.05), (0, -0.03, -0.29), 0.012)


def _case_front(front: Group) -> None:
    for x in (-0.22, 0.22):
        front.box(polished("#b07840", 0.45), (0.05, 0.012, CASE_SIZE[2]), (x, 0, 0))
        front.box(palette.brass(), (0.07, 0.02, 0.06), (x, 0, 0.07))
    joinery.combination_lock(front.group((0, -0.004, 0.03), scale=1.2))


def build(place: Group) -> None:
    layout.build(place)
    remove("bells")
    width, depth, _ = layout.LANDING
    landing = place.group(((layout.WIDTH - width) / 2, -depth, 0))
    _, _, south, west = shell.sides(landing, layout.LANDING)
    # This covers the lettered sign over the lift.
    sign = south.group((width / 2, -0.115, lift.HEIGHT + 0.08))
    signs.plate(sign, "▲ 5 ▼", 0.44, 0.12, signs.GILDED)
    machine = south.group((width / 2 + 1.38, 0, 1.36), unless=MACHINE_UNSEEN)
    cupboard(machine, "machine", MACHINE_SIZE, palette.red_paint(), _machine_front, RIGHT)
    first_aid, fuse_box = (west.group((depth / 2 + x, 0, 1.72)) for x in (-0.98, 0.98))
    cupboard(first_aid, "first-aid", CABINET_SIZE, palette.china(), _first_aid_front, LEFT)
    cupboard(fuse_box, "fuse-box", CABINET_SIZE, polished("#4c5c68", 0.4), _fuse_box_front, RIGHT)
    seat = west.group((depth / 2 - 0.1, -0.52, 0.475), turn=5)
    chest(seat, "case", CASE_SIZE, polished("#2a5478", 0.45), _case_front)
