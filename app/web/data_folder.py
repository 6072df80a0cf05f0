"""The data folder, and the secret key that is made there when the host sets none."""

import logging
import os
import secrets
import tempfile
from pathlib import Path

from filelock import FileLock
from flask import Flask

from app.settings import Settings, SettingsError

KEY_FILE = "secret_key"

log = logging.getLogger(__name__)


def install(app: Flask, settings: Settings) -> None:
    """Give the app its secret key, and put the folder back if it is deleted while the app runs."""
    key = app.config["SECRET_KEY"] = prepare(settings)
    needed = settings.data_dir if settings.secret_key else settings.data_dir / KEY_FILE
    is_reported = False

    @app.before_request
    def restore() -> None:
        nonlocal is_reported
        if os.path.exists(needed):  # noqa: PTH110 (Path raises where permission is denied)
            is_reported = False
            return
        try:
            prepare(settings, key)
            outcome = "It has been made again, and the secret key is unchanged."
        except SettingsError as error:
            outcome = str(error)
        if not is_reported:
            log.warning("%s was deleted while the server was running. %s", needed, outcome)
        is_reported = True


def prepare(settings: Settings, key_in_use: str | None = None) -> str:
    """Make sure that the data folder can be written to, and return the secret key."""
    folder = settings.data_dir
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        return settings.secret_key or _stored_key(folder / KEY_FILE, key_in_use)
    except (OSError, UnicodeError) as error:
        raise SettingsError(
            f"Cannot use the data folder {folder} ({error}). Mend it, or set ROOM587_DATA_DIR."
        ) from None


def _stored_key(path: Path, key_in_use: str | None) -> str:
    """Return the key in the file. Of the workers that start together, only the first writes it."""
    with FileLock(path.with_suffix(".lock")):
        if path.exists() and (key := path.read_text("utf-8-sig").strip()):
            return key
        key = key_in_use or secrets.token_hex()
        path.touch(mode=0o600)
        with path.open("w", encoding="utf-8") as file:
            print(key, file=file, flush=True)
            os.fsync(file.fileno())
        return key
