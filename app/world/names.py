"""How names and key paths are spelt."""

import json
import re
import unicodedata
from collections.abc import Mapping
from typing import Any

KeyPath = tuple[str | int, ...]  # the keys and list positions that lead to a value


def plain_name(name: str) -> str:
    """Spell a key or a name one way, whatever its letter case, spacing and Unicode form."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def by_plain_name(table: object) -> dict[str, Any]:
    """Return a parsed table with its keys spelt one way. Any other value gives an empty one."""
    return {plain_name(key): it for key, it in table.items()} if isinstance(table, Mapping) else {}


def one_line(text: str) -> str:
    """Spell a text one way, whatever its spacing and Unicode form."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def quoted(text: str) -> str:
    """Write text as a TOML string."""
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")


def toml_key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else quoted(name)


def dotted(key_path: KeyPath) -> str:
    parts = (
        f"[{part + 1}]" if isinstance(part, int) else f".{toml_key(part)}" for part in key_path
    )
    return "".join(parts).removeprefix(".")
