"""What one of a world's languages shows in the world's own language."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from app.world.bidi import without_isolates
from app.world.names import KeyPath, one_line, plain_name

# This invisible character stands on both sides of an untranslated name in one of the engine's
# sentences. Like a code's mark, it passes through Markdown and escaping, up to the page.
LANGUAGE_TAG = "\U000e0001"


@dataclass(frozen=True)
class Untranslated:
    """The texts and the recordings for which a language falls back to the world's own."""

    keys: frozenset[tuple[KeyPath, str]] = frozenset()  # each with its section of the language
    texts: frozenset[str] = frozenset()  # as a page shows them, each on one line
    files: frozenset[str] = frozenset()
    varying: re.Pattern[str] | None = None  # matches the texts that hold a random number or code
    # The labels and remarks that the loader made round an untranslated title, and each with tags.
    sentences: Mapping[str, str] = field(default_factory=dict)

    def __contains__(self, text: str) -> bool:
        if not (self.texts or self.files):
            return False
        line = one_line(without_isolates(text))
        is_varying = self.varying and self.varying.fullmatch(line)
        return bool(line in self.texts or plain_name(text) in self.files or is_varying)

    def tagged(self, text: str) -> str:
        """Put tags round whatever is untranslated in a title, a label or a remark."""
        return with_tags(text) if text in self else self.sentences.get(text, text)

    def tagged_in_list(self, listed: str) -> str:
        """Put tags round each untranslated text in a list of them, such as a puzzle's solution."""
        found = sorted((it for it in self.texts if it and it in listed), key=len, reverse=True)
        if not found:
            return listed
        entry = rf"(?:^|(?<=[,;:.] ))(?:{'|'.join(map(re.escape, found))})(?=$|[,;:] )"
        return re.sub(entry, lambda it: with_tags(it[0]), listed)


def with_tags(name: str) -> str:
    return f"{LANGUAGE_TAG}{without_tags(name)}{LANGUAGE_TAG}"


def without_tags(text: str) -> str:
    return text.replace(LANGUAGE_TAG, "")
