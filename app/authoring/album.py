"""Sort a folder of photos into locations and shots."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from app.world.names import plain_name
from app.world.reading.locations import USUAL_HEADINGS

ENDINGS = (".jpg", ".jpeg", ".jfif", ".png", ".webp", ".heic", ".heif", ".gif", ".tif", ".tiff")
SYSTEM_NAMES = ("thumbs.db", "desktop.ini", "__macosx", "@eadir")
NUMBERED = re.compile(r"room-0*([0-9]{1,9})-0*([1-9][0-9]{0,2})(b?)", re.IGNORECASE)
SWITCHED = re.compile(r"(.*[0-9])b", re.IGNORECASE)
RANK = re.compile(r"^[0-9]{1,2}[ ._-]+(?=[^0-9 ._-])")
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

    # A number in front of every folder only puts them in order. Otherwise it is part of the name.
    ranks = Counter(parent.parent for parent in by_folder if RANK.match(parent.name))
    siblings = Counter(parent.parent for parent in by_folder)
    for parent, inside in by_folder.items():
        numbered = [photo for photo in inside if NUMBERED.fullmatch(photo.stem.strip())]
        if 2 * len(numbered) >= len(inside):
            spots += _numbered_spots(inside, skipped)
            continue
        title = readable(parent.resolve().name if parent == folder else parent.name)
        if ranks[parent.parent] == siblings[parent.parent] > 1:
            title = RANK.sub("", title)
        title = title.replace("_", " ").strip()
        spots.append(Spot(_name_for(title), title, _shots_in_order(inside, skipped)))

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


def _name_for(title: str) -> str:
    """Name a location in the letters of its title, less their accents if that leaves a to z."""
    kept = (char if unicodedata.category(char)[0] in "LMN" else " " for char in plain_name(title))
    name = "-".join("".join(kept).split())[:MAX_NAME_LENGTH].strip("-")
    return (slug(name) if _unaccented(name).isascii() else name) or "place"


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


def _shots_in_order(photos: list[Path], skipped: Skipped) -> dict[int, Shot]:
    shots: list[Shot] = []
    by_stem: dict[str, Shot] = {}
    for photo in photos:
        stem = photo.stem.strip().casefold()
        match = SWITCHED.fullmatch(stem)
        plain = by_stem.get(match[1]) if match else None
        if stem in by_stem:
            skipped[photo] = f"the same view as {by_stem[stem].photo.name}"
        elif plain and not plain.switched:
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
