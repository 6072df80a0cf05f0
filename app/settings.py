"""The host's settings, read from ROOM587_* environment variables."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    secret_key: str | None = None
    world: Path | None = None
    edit: bool = False

    @classmethod
    def from_environment(cls, environ: Mapping[str, str]) -> "Settings":
        world = environ.get("ROOM587_WORLD")
        return cls(
            data_dir=Path(environ.get("ROOM587_DATA_DIR") or user_data_path("room587")),
            secret_key=environ.get("ROOM587_SECRET_KEY"),
            world=Path(world) if world else None,
        )
