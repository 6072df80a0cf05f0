"""The data folder, and the secret key that is made there when the host sets none."""

import os
import secrets
import tempfile
from pathlib import Path

from filelock import FileLock

from app.settings import Settings, SettingsError


def prepare(settings: Settings) -> str:
    """Make sure that the data folder can be written to, and return the secret key."""
    folder = settings.data_dir
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        return settings.secret_key or _stored_key(folder / "secret_key")
    except (OSError, UnicodeError) as error:
        raise SettingsError(
            f"Cannot use the data folder {folder} ({error}). Mend it, or set ROOM587_DATA_DIR."
        ) from None


def _stored_key(path: Path) -> str:
    """Return the key in the file. Of the workers that start together, only the first makes it."""
    with FileLock(path.with_suffix(".lock")):
        if path.exists() and (key := path.read_text("utf-8-sig").strip()):
            return key
        key = secrets.token_hex()
        path.touch(mode=0o600)
        with path.open("w", encoding="utf-8") as file:
            print(key, file=file, flush=True)
            os.fsync(file.fileno())
        return key
