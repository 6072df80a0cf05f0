"""How much of its owner's quota a world takes.

What its authors have brought counts once, for as long as the draft, its link or a class has it.
Thumbnails and downloads do not count.
"""

import os
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from app.editor.cache import CACHE_FOLDER, Cache
from app.editor.deleted_files import FOLDER as DELETED
from app.editor.uploads import BATCHES
from app.editor.versions import FOLDER as VERSIONS

# In a draft's cache: the editions that were last counted, and the bytes that only they hold.
COUNTED = "counted-editions"


def size_of(draft: Path, editions: list[str], editions_folder: Path) -> int:
    """Each edit asks this, so the editions are counted again only when they are other ones."""
    cache, own = Cache(draft), [it.stat().st_size for it in files_in(draft)]
    counted, only_theirs = _last_count(draft)
    if counted != editions:
        # Editions share a file through hard links. The draft's own copy is known by its size.
        files = (it for name in editions for it in files_in(editions_folder / name))
        sizes = {it.inode(): it.stat().st_size for it in files}
        only_theirs = sum((Counter(sizes.values()) - Counter(own)).elements())
        with suppress(OSError):
            cache.keep(COUNTED, (editions, only_theirs))
    hidden = (it for name in (VERSIONS, BATCHES, DELETED) for it in files_in(cache.path / name))
    return sum(own) + sum(it.stat().st_size for it in hidden) + only_theirs


def counted_editions(draft: Path) -> list[str]:
    return _last_count(draft)[0]


def forget_count(draft: Path) -> None:
    """Call this when files leave the draft, since an edition may still have them."""
    (draft / CACHE_FOLDER / COUNTED).unlink(missing_ok=True)


def files_in(folder: Path) -> Iterator[os.DirEntry[str]]:
    """Yield the files that are not hidden, each with its size already read."""
    with suppress(FileNotFoundError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.startswith("."):
                continue
            if entry.is_dir(follow_symlinks=False):
                yield from files_in(Path(entry))
            else:
                with suppress(FileNotFoundError):  # Another request has just moved it.
                    entry.stat()
                    yield entry


def _last_count(draft: Path) -> tuple[list[str], int]:
    return Cache(draft).kept(COUNTED, tuple[list[str], int]) or ([], 0)
