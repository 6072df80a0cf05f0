"""Short stand-ins for names, so that the size of a save does not depend on how things are named.

A digest is made from the name alone, so it means the same after the world has been edited.
"""

import hashlib
import re
from base64 import urlsafe_b64encode
from collections.abc import Iterable
from itertools import groupby

LENGTH = 4


def digests_of(names: Iterable[str], length: int = LENGTH) -> dict[str, str]:
    """Give each name a digest of its own. Of two that would share one, the later is rehashed."""
    names_by_digest: dict[str, str] = {}
    for name in sorted(set(names)):
        hashed = hashlib.sha256(name.encode()).digest()
        while (digest := urlsafe_b64encode(hashed).decode()[:length]) in names_by_digest:
            hashed = hashlib.sha256(hashed).digest()
        names_by_digest[digest] = name
    return {name: digest for digest, name in names_by_digest.items()}


def form_token(puzzle: str) -> str:
    """Return what a form calls its puzzle by, since a name could give the answer away."""
    return hashlib.sha256(puzzle.encode()).hexdigest()[:8]


def pack(digests: Iterable[str]) -> str:
    """Write a set of digests, with each first character once: Abcd, Aefg, Bhij is Abcdefg.Bhij."""
    groups = groupby(sorted(digests), key=lambda digest: digest[0])
    return ".".join(first + "".join(digest[1:] for digest in group) for first, group in groups)


def unpack(text: str, length: int = LENGTH) -> list[str]:
    rests = re.compile("." * (length - 1))  # of each digest, after its first character
    return [group[0] + rest for group in text.split(".") for rest in rests.findall(group, 1)]
