"""Name a file by its content, and cache what is worked out from it until it changes.

A version tells nothing of the file's name and cannot be guessed without the file. It is the same
on every machine, and changes with the content, so an address made from it can be cached for good.
"""

import hashlib
import os
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from app.media import unreadable

P = ParamSpec("P")
T = TypeVar("T")

# Part of every version. Change it when files go out differently, so that caches drop their copies.
RECIPE = b"4"
DIGEST_DIGITS = 16

# A long film is known by its two ends, which hold its index, and by samples in between.
FILM_END_BYTES = 8 << 20
FILM_SAMPLES, FILM_SAMPLE_BYTES = 64, 1 << 16

# Each file that a world names leaves a few results of about 600 bytes. They share one cache, of
# about 20 MB at most, in which a world of 8,000 pictures still fits.
MAX_SMALL_RESULTS = 32_768

Key = tuple[str, Hashable]  # a file's path, and what was asked about it in which of its states


class _Results:
    """A cache that drops the least recently used, and can also drop all about one folder."""

    def __init__(self, maxsize: int) -> None:
        self._maxsize = maxsize
        self._results: OrderedDict[Key, Any] = OrderedDict()
        self._lock = threading.Lock()
        _caches.append(self)

    def get(self, key: Key, work_out: Callable[[], T]) -> T:
        with self._lock:
            if key in self._results:
                self._results.move_to_end(key)
                return cast(T, self._results[key])
        result = work_out()
        with self._lock:
            self._results[key] = result
            if len(self._results) > self._maxsize:
                self._results.popitem(last=False)
        return result

    def forget(self, prefix: str) -> None:
        with self._lock:
            for key in [it for it in self._results if it[0].startswith(prefix)]:
                del self._results[key]


_caches: list[_Results] = []
_small_results = _Results(MAX_SMALL_RESULTS)


def cached_until_changed(
    maxsize: int | None = None,
) -> Callable[[Callable[Concatenate[Path, P], T]], Callable[Concatenate[Path, P], T]]:
    """Cache a function of a file. It raises MediaError if the file cannot be read.

    One whose results are large gives a `maxsize`, and has a cache of its own.
    """

    def decorate(function: Callable[Concatenate[Path, P], T]) -> Callable[Concatenate[Path, P], T]:
        results = _Results(maxsize) if maxsize else _small_results

        @wraps(function)
        def checked(path: Path, /, *args: P.args, **kwargs: P.kwargs) -> T:
            try:
                status = path.stat()
                state = (status.st_mtime_ns, status.st_ctime_ns, status.st_size)
                key = str(path), (function, *state, *args, *kwargs.items())
                return results.get(key, lambda: function(path, *args, **kwargs))
            except OSError as error:
                raise unreadable(path, error) from None

        return checked

    return decorate


def forget_files_in(folder: Path) -> None:
    """Free the memory that is cached for the files of a world that is no longer loaded."""
    for results in _caches:
        results.forget(f"{folder}{os.sep}")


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
