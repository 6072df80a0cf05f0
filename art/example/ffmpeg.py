"""Runs ffmpeg, which must be on the PATH."""

import subprocess
from pathlib import Path


def ffmpeg(*arguments: str | Path, given: bytes = b"") -> bytes:
    """Run it with `given` as its input, and return its output."""
    command = ["ffmpeg", "-v", "error", "-y", *map(str, arguments)]
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True).stdout
