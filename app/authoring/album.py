"""Sort a folder of photos into locations and shots."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from app.world.locations import USUAL_HEADINGS

ENDINGS = (".jpg", ".jpeg", ".jfif", ".png", ".webp", ".heic", ".heif", ".gif", ".tif", ".tiff")
SYSTEM_NAMES = ("thumbs.db", "desktop.ini", "__macosx", "@eadir")
NUMBERED = re.compile(r"room-0*([0-9]{1,9})-0*([1-9][0-9]{0,2})(b?)", re.IGNORECASE)
SWITCHED = re.compile(r"(.*[0-9])b", re.IGNORECASE)
MAX_NAME_LENGTH = 40

Skipped = dict[Path, str]  # what was left out, and why


@dataclass
class Shot:
    photo: Path
    switched: Path | None = None  # the `b` photo


@dataclass
class Spot:
    """A location, as the photos tell it."""

    name: str
    title: str
    shots: dict[int, Shot]  # by direction
    is_numbered: bool = False  # directions are compass points, not an order

    @property
    def headings(self) -> int:
        return max(*self.shots, USUAL_HEADINGS if self.is_numbered else 1)


def find_photos(folder: Path, skipped: Skipped) -> Iterator[Path]:
    """Yield every photo in a folder and its subfolders, in a file manager's order."""
    for path in sorted(folder.iterdir(), key=lambda path: (path.is_dir(), _listing_order(path))):
        if path.name.startswith(".") or path.name.lower() in SYSTEM_NAMES:
            skipped[path] = "a hidden or system file"
        elif (path / "world.toml").exists():
            skipped[path] = "a world"
        elif path.is_dir() and not folder.resolve().is_relative_to(path.resolve()):
            yield from find_photos(path, skipped)
        elif path.suffix.strip().lower() in ENDINGS:
            yield path
        else:
            skipped[path] = "not a photo"


def arrange(folder: Path, photos: list[Path], skipped: Skipped) -> list[Spot]:
    """Group photos by their room-N-D names, or else by the folder that they are in."""
    spots: list[Spot] = []
    by_folder: dict[Path, list[Path]] = defaultdict(list)
    for photo in photos:
        by_folder[photo.parent].append(photo)

    for parent, inside in by_folder.items():
        if any(NUMBERED.fullmatch(photo.stem.strip()) for photo in inside):
            spots += _numbered_spots(inside, skipped)
        else:
            title = readable(parent.resolve().name if parent == folder else parent.name)
            # A number in front only puts the folders in order.
            title = re.sub(r"^[0-9]{1,2}[ ._-]+(?=[^0-9 ._-])", "", title).replace("_", " ").strip()
            spots.append(Spot(slug(title) or "place", title, _shots_in_order(inside)))

    taken: set[str] = set()
    for spot in spots:
        base, copies = spot.name, 1
        while spot.name in taken:
            copies += 1
            spot.name = f"{base}_{copies}"
        taken.add(spot.name)
    return spots


def slug(title: str) -> str:
    """Make a name that is easy to type, in TOML and in a URL alike."""
    return "-".join(re.findall("[a-z0-9]+", _unaccented(title)))[:MAX_NAME_LENGTH].strip("-")


def readable(name: str) -> str:
    """Turn a file's name into text, composing the accents that macOS keeps apart."""
    return unicodedata.normalize("NFC", name.encode(errors="replace").decode())


def _numbered_spots(photos: list[Path], skipped: Skipped) -> list[Spot]:
    found: dict[tuple[int, int, bool], Path] = {}
    for photo in photos:
        if not (match := NUMBERED.fullmatch(photo.stem.strip())):
            skipped[photo] = "not named room-N-D, as the photos beside it are"
        elif (key := (int(match[1]), int(match[2]), bool(match[3]))) in found:
            skipped[photo] = f"the same view as {found[key].name}"
        else:
            found[key] = photo

    spots: dict[int, Spot] = {}
    for (number, direction, _), photo in sorted(found.items()):
        spot = spots.setdefault(number, Spot(str(number), f"Place {number}", {}, is_numbered=True))
        if direction in spot.shots:
            spot.shots[direction].switched = photo
        else:
            spot.shots[direction] = Shot(photo)
    return list(spots.values())


def _shots_in_order(photos: list[Path]) -> dict[int, Shot]:
    shots: list[Shot] = []
    by_stem: dict[str, Shot] = {}
    for photo in photos:
        stem = photo.stem.strip().casefold()
        match = SWITCHED.fullmatch(stem)
        plain = by_stem.get(match[1]) if match else None
        if plain and not plain.switched:
            plain.switched = photo
        else:
            shots.append(Shot(photo))
            by_stem[stem] = shots[-1]
    return dict(enumerate(shots, start=1))


def _listing_order(path: Path) -> tuple[list[str | int], str]:
    """Order as file managers do: 2 before 10, whatever the letter case and accents."""
    name = path.name if path.is_dir() else path.stem
    parts = re.split("([0-9]+)", _unaccented(name).strip())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], path.name


def _unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
