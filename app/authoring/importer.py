"""Make a world's folder from a folder of photos: all of it, or nothing."""

import os
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from app.authoring import develop
from app.authoring.album import Skipped, Spot, arrange, readable
from app.authoring.draft import PICTURES, view_name, world_text
from app.world.load import FILE_NAME, MAX_VIEWS

# A 48-megapixel PNG or HEIC takes some 300 MB while it is open.
MAX_PHOTOS_AT_ONCE = 3


class ImportRefusedError(Exception):
    """Nothing was written. The text says why, and what to do."""


def refuse_if_unfit(photos: list[Path], target: Path) -> None:
    for name in (FILE_NAME, PICTURES):
        if (target / name).exists():
            raise ImportRefusedError(f"{target / name} already exists. Name a new folder.")
    if len(photos) > MAX_VIEWS:
        raise ImportRefusedError(
            f"There are {len(photos):,} photos, and a world holds {MAX_VIEWS:,} at most."
        )


def import_photos(
    source: Path,
    photos: list[Path],
    target: Path,
    skipped: Skipped,
    advance: Callable[[int], None],
) -> list[Spot]:
    """Write the world and return its locations. With no usable photo, write nothing."""
    target.parent.mkdir(parents=True, exist_ok=True)
    beside = target if target.is_dir() else target.parent
    with tempfile.TemporaryDirectory(prefix=".importing-", dir=beside) as scratch:
        developed = {photo: Path(scratch, f"{index}.jpg") for index, photo in enumerate(photos)}
        _develop_all(developed, skipped, advance)
        spots = arrange(source, [photo for photo in photos if photo not in skipped], skipped)
        if spots:
            pictures = Path(scratch, PICTURES)
            _name_pictures(spots, developed, pictures)
            text = world_text(readable(target.resolve().name), spots)
            target.mkdir(exist_ok=True)
            pictures.rename(target / PICTURES)
            with (target / FILE_NAME).open("x", encoding="utf-8") as file:
                file.write(text)
    return spots


def _develop_all(
    developed: dict[Path, Path], skipped: Skipped, advance: Callable[[int], None]
) -> None:
    develop.prepare()
    # Pillow lets go of the interpreter lock while it works, so threads use every core.
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, MAX_PHOTOS_AT_ONCE))
    try:
        jobs = {photo: pool.submit(develop.develop, photo, to) for photo, to in developed.items()}
        for photo, job in jobs.items():
            try:
                job.result()
            except develop.BadPhotoError as reason:
                skipped[photo] = str(reason)
            advance(1)
    finally:
        pool.shutdown(cancel_futures=True)


def _name_pictures(spots: list[Spot], developed: dict[Path, Path], folder: Path) -> None:
    folder.mkdir()
    for spot in spots:
        for direction, shot in spot.shots.items():
            view = view_name(spot, direction)
            developed[shot.photo].rename(folder / f"{view}.jpg")
            if shot.switched:
                developed[shot.switched].rename(folder / f"{view}b.jpg")
