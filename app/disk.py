"""Write files so that a crash, a full disk or a virus scanner leaves nothing half done."""

import os
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

MEGABYTE = 10**6
SCRATCH_PREFIX = ".room587-unfinished-"
# Windows refuses to rename a file that another program has open: access denied, or in use.
WINDOWS_BUSY_ERRORS = (5, 32)
RETRY_DELAYS_SECONDS = (0.01, 0.03, 0.1, 0.3, 0.6, 1, 1, 2)


def replace_file(source: Path, target: Path) -> None:
    """Do `source.replace(target)`, waiting for a virus scanner or an indexer that holds either."""
    for delay in RETRY_DELAYS_SECONDS:
        try:
            source.replace(target)
        except PermissionError as error:
            if getattr(error, "winerror", None) not in WINDOWS_BUSY_ERRORS:
                raise
            time.sleep(delay)
        else:
            return
    source.replace(target)


def write_durably(file: Path, content: bytes) -> None:
    """Write a file, and wait until it is on the disk."""
    with file.open("wb") as opened:
        opened.write(content)
        opened.flush()
        os.fsync(opened.fileno())


def sync_to_disk(path: Path) -> None:
    """Wait until a file's content, or a folder's list of names, is on the disk."""
    with suppress(OSError):  # Windows cannot do this for a folder.
        descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def write_atomically(file: Path, content: bytes) -> None:
    """Write a file so that readers find all of the old content or all of the new."""
    with scratch_folder(file.parent) as scratch:
        write_durably(scratch / file.name, content)
        replace_file(scratch / file.name, file)


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """Make a temporary folder with ordinary permissions, and remove any that a crash left there."""
    remove_abandoned_scratch(parent)
    folder = parent / f"{SCRATCH_PREFIX}{secrets.token_hex(4)}"
    with _owning(folder, wait=True):
        folder.mkdir()
        yield folder


def remove_abandoned_scratch(parent: Path) -> None:
    """Remove the scratch folders whose process has ended, which released their locks."""
    for folder in {path.with_suffix("") for path in parent.glob(f"{SCRATCH_PREFIX}*")}:
        # A lock that is still held raises Timeout, which is an OSError.
        with suppress(OSError), _owning(folder, wait=False):
            pass


@contextmanager
def _owning(folder: Path, *, wait: bool) -> Iterator[None]:
    """Hold a scratch folder's lock, and then remove the folder and the lock."""
    lock_file = folder.with_suffix(".lock")
    # This raises if the parent is missing, where FileLock would make it.
    lock_file.touch()
    lock = FileLock(lock_file, blocking=wait, thread_local=False)
    lock.acquire()
    try:
        yield
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        lock.release()
        with suppress(OSError):
            lock_file.unlink()
