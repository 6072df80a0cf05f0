"""What the usual hosts take, by their own documentation."""

from collections.abc import Sequence
from typing import NamedTuple

from app.disk import MEGABYTE


class Host(NamedTuple):
    name: str
    max_files: int | None
    max_file_size: int
    max_size: int


# itch.io also limits a path to 240 characters. No exported path is a third as long.
ITCH = Host("itch.io", max_files=1000, max_file_size=200 * MEGABYTE, max_size=500 * MEGABYTE)
GITHUB = Host(
    "GitHub Pages", max_files=None, max_file_size=100 * MEGABYTE, max_size=1000 * MEGABYTE
)


def megabytes(size: int) -> str:
    return f"{size / MEGABYTE:,.1f} MB".replace(".0 ", " ")


def warnings(sizes: Sequence[int]) -> list[str]:
    """Name each host that would refuse files of these sizes, and why."""
    found = []
    for host in (ITCH, GITHUB):
        refusal = f"{host.name} will not take this export:"
        if host.max_files and len(sizes) > host.max_files:
            found.append(f"{refusal} it has more than {host.max_files:,} files.")
        if max(sizes) > host.max_file_size:
            found.append(f"{refusal} a file in it is over {megabytes(host.max_file_size)}.")
        if sum(sizes) > host.max_size:
            found.append(f"{refusal} it is over {megabytes(host.max_size)}.")
    return found
