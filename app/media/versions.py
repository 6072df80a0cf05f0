"""Name a file by its content, and cache what is worked out from it until it changes.

A version tells nothing of the file's name and cannot be guessed without the file. It is the same
on every machine, and changes with the content, so an address made from it can be cached for good.
"""

import hashlib
import os
from collections.abc import Callable
from functools import lru_cache, wraps
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar, cast

from app.media import unreadable

P = ParamSpec("P")
T = TypeVar("T")

# Part of every version. Change it when files go out differently, so that caches drop their copies.
RECIPE = b"4"
DIGEST_DIGITS = 16

# A long film is known by its two ends, which hold its index, and by samples in between.
FILM_END_BYTES = 8 << 20
FILM_SAMPLES, FILM_SAMPLE_BYTES = 64, 1 << 16

# Each file that a world names leaves a few results of about 700 bytes. They share one cache, so a
# server of many worlds keeps about 25 MB of them, and a world of 8,000 pictures still fits.
MAX_SMALL_RESULTS = 32_768


def _result(function: Callable[..., T], _state: object, /, *args: object, **kwargs: object) -> T:
    return function(*args, **kwargs)


_small_results = lru_cache(MAX_SMALL_RESULTS)(_result)


def cached_until_changed(
    maxsize: int | None = None,
) -> Callable[[Callable[Concatenate[Path, P], T]], Callable[Concatenate[Path, P], T]]:
    """Cache a function of a file. It raises MediaError if the file cannot be read.

    One whose results are large gives a `maxsize`, and has a cache of its own.
    """

    def decorate(function: Callable[Concatenate[Path, P], T]) -> Callable[Concatenate[Path, P], T]:
        cached = lru_cache(maxsize)(_result) if maxsize else _small_results

        @wraps(function)
        def checked(path: Path, /, *args: P.args, **kwargs: P.kwargs) -> T:
            try:
                status = path.stat()
                state = (status.st_mtime_ns, status.st_ctime_ns, status.st_size)
                return cast(Callable[..., T], cached)(function, state, path, *args, **kwargs)
            except OSError as error:
                raise unreadable(path, error) from None

        return checked

    return decorate


@cached_until_changed()
def file_version(path: Path, *, is_film: bool = False) -> str:
    digest = hashlib.sha256(RECIPE)
    with path.open("rb") as file:
        length = os.fstat(file.fileno()).st_size
        if is_film and length > 4 * FILM_END_BYTES:
            digest.update(str(length).encode() + file.read(FILM_END_BYTES))
            for start in range(0, length, length // FILM_SAMPLES):
                file.seek(start)
                digest.update(file.read(FILM_SAMPLE_BYTES))
            file.seek(-FILM_END_BYTES, os.SEEK_END)
        while block := file.read(1 << 20):
            digest.update(block)
    return _length_prefix(length) + digest.hexdigest()[:DIGEST_DIGITS]


def derived_version(path: Path, content: bytes) -> str:
    """Return the version of something that is made from this file and from others."""
    digest = hashlib.sha256(content).hexdigest()[:DIGEST_DIGITS]
    return file_version(path)[:-DIGEST_DIGITS] + digest


def may_have_version(path: Path, version: str) -> bool:
    """Rule out nearly all other files unread, by the length with which a version begins."""
    try:
        return version.startswith(_length_prefix(path.stat().st_size))
    except OSError:
        return False


def _length_prefix(length: int) -> str:
    return f"{length % 0x10000:04x}"
