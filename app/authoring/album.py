"""Sort imported photos into locations and their views."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

from app.authoring.photo_names import (
    NUMBERED,
    Skipped,
    is_numbered,
    location_name,
    original_stem,
    readable,
    without_repeats,
)
from app.media.metadata import Credit
from app.world.reading.locations import USUAL_HEADINGS

SWITCHED = re.compile(r"(.*[0-9])b")
RANK = re.compile(r"^[0-9]{1,2}[ ._-]+(?=[^0-9 ._-])")
HYPHEN_BETWEEN_LETTERS = re.compile(r"(?<=[^\W\d])-(?=[^\W\d])")


@dataclass(frozen=True)
class NewPicture:
    """A picture that is ready for a world."""

    file: Path
    photo: Path  # what it was made from
    credit: Credit
    reduced_to: tuple[int, int] | None = (
        None  # the photo's size, if it had more detail than is kept
    )
    sphere: Path | None = None  # the whole 360° photo that it was cut from
    sphere_angle: int = 0


@dataclass
class NewView:
    picture: NewPicture
    switched: NewPicture | None = None  # from the `b` photo


@dataclass
class NewLocation:
    name: str
    title: str
    views: dict[int, NewView]  # by direction
    is_numbered: bool = False  # directions are compass points, not an order
    panorama: Path | None = None  # the one photo that all its views were cut from

    @property
    def headings(self) -> int:
        return max(*self.views, USUAL_HEADINGS if self.is_numbered else 1)


Album = dict[Path, list[NewPicture]]  # each photo's picture, or a panorama's several


def arrange(top: Path, album: Album, skipped: Skipped) -> list[NewLocation]:
    """Group photos by their room-N-D names, or else by the folder under `top` that they are in."""
    by_folder: dict[Path, list[Path]] = defaultdict(list)
    for photo in album:
        by_folder[photo.parent].append(photo)

    locations: list[NewLocation] = []
    for folder, title in _titles(top, list(by_folder)).items():
        photos = {photo: album[photo] for photo in without_repeats(by_folder[folder], skipped)}
        ordinary = [photo for photo, pictures in photos.items() if len(pictures) == 1]
        if ordinary and 2 * sum(map(is_numbered, ordinary)) >= len(ordinary):
            numbered = {photo: photos.pop(photo) for photo in ordinary}
            locations += _numbered_locations(numbered, "" if folder == top else title, skipped)
            title = ""
        locations += _locations_in_order(photos, title)
    _make_names_unique(locations)
    return locations


def _titles(top: Path, folders: list[Path]) -> dict[Path, str]:
    # A number in front of every folder only puts them in order. Otherwise it is part of the name.
    ranked = Counter(folder.parent for folder in folders if RANK.match(folder.name))
    siblings = Counter(folder.parent for folder in folders)
    titles = {}
    for folder in folders:
        title = readable(folder.resolve().name if folder == top else folder.name)
        if ranked[folder.parent] == siblings[folder.parent] > 1:
            title = RANK.sub("", title)
        titles[folder] = _title_of(title)
    return titles


def _numbered_locations(photos: Album, title: str, skipped: Skipped) -> list[NewLocation]:
    found: dict[tuple[int, int, bool], NewPicture] = {}
    for photo, (picture,) in photos.items():
        if not (match := NUMBERED.fullmatch(original_stem(photo))):
            skipped[photo] = "not named room-N-D, as the photos beside it are"
        elif (key := (int(match[1]), int(match[2]), bool(match[3]))) in found:
            skipped[photo] = f"the same view as {found[key].photo.name}"
        else:
            found[key] = picture

    by_number: dict[int, dict[int, NewView]] = defaultdict(dict)
    for (number, direction, _), picture in sorted(found.items()):
        if direction in by_number[number]:
            by_number[number][direction].switched = picture
        else:
            by_number[number][direction] = NewView(picture)

    def title_of(number: int) -> str:
        return title if title and len(by_number) == 1 else f"{title or 'Location'} {number}"

    return [
        NewLocation(str(number), title_of(number), views, is_numbered=True)
        for number, views in by_number.items()
    ]


def _locations_in_order(photos: Album, title: str) -> list[NewLocation]:
    """Make a location of a folder's ordinary photos together, and one of each panorama."""
    by_stem: dict[str, list[NewView]] = {}
    for photo, pictures in photos.items():
        match = SWITCHED.fullmatch(original_stem(photo))
        plain = by_stem.get(match[1], []) if match else []
        if len(plain) == len(pictures):
            for view, picture in zip(plain, pictures, strict=True):
                view.switched = picture
        else:
            by_stem[original_stem(photo)] = [NewView(picture) for picture in pictures]

    groups: dict[Path | None, list[NewView]] = defaultdict(list)
    for views in by_stem.values():
        groups[views[0].picture.photo if len(views) > 1 else None] += views

    locations = []
    for panorama, views in groups.items():
        shown = title
        if panorama and (len(groups) > 1 or not title):
            shown = _title_of(readable(panorama.stem))
        directions = dict(enumerate(views, start=1))
        locations.append(NewLocation(location_name(shown), shown, directions, panorama=panorama))
    return locations


def _make_names_unique(locations: list[NewLocation]) -> None:
    uses = Counter(location.name for location in locations)
    taken: set[str] = set()
    for location in locations:
        # Where several folders have a location 1, their own names tell them apart.
        if location.is_numbered and uses[location.name] > 1:
            location.name = location_name(location.title)
        base, copies = location.name, 1
        while location.name in taken:
            copies += 1
            location.name = f"{base}_{copies}"
        taken.add(location.name)


def _title_of(name: str) -> str:
    """A name with neither a capital nor a space, such as engine-room, gets both."""
    if name.islower() and " " not in name:
        name = HYPHEN_BETWEEN_LETTERS.sub(" ", name).capitalize()
    return name.replace("_", " ").strip()
