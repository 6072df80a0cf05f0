"""A world that is half translated into the pseudo-language, so that each word's script tells
which language it must be marked with."""

import re
import tomllib
from html.parser import HTMLParser

from app.world.translating.rewriting import texts_in
from app.world.translating.texts import FILES
from app.world.untranslated import LANGUAGE_TAG
from tests.language.pseudo import KEY_CAP, LETTERS, pseudo_phrases, toml_lines

SCRIPTS = {"en": re.compile("[A-Za-z]{2}"), "he": re.compile("[א-ת]")}
NOT_WORDS_OR_WORD = re.compile(r"(\{[^}]*\}|\]\([^)]*\)|\$[^$]*\$)|[A-Za-z]+")
SPOKEN = ("alt", "title", "placeholder", "label", "aria-label", "aria-valuetext")
VOID = ("br", "hr", "img", "input", "link", "meta", "source", "track")
TAGGED = re.compile(f"{LANGUAGE_TAG}.*?{LANGUAGE_TAG}")


def half_translate(file, is_translated=lambda number: False):
    """Give an English world the pseudo-language, with some of its texts."""
    data = tomllib.loads(file.read_text("utf-8"))
    language = {"phrases": pseudo_phrases()}
    texts = {it.key: it for it in texts_in(data) if it.section != FILES}
    for number, text in enumerate(texts.values()):
        if text.is_optional or is_translated(number):
            table = language
            for name in text.section:
                table = table.setdefault(name, {})
            table[text.original] = NOT_WORDS_OR_WORD.sub(
                lambda it: it[1] or it[0].lower().translate(LETTERS), text.original
            )
    file.write_text(toml_lines(data | {"languages": {"he": language}}), "utf-8")
    return file


class _Faults(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found, self._open = [], [("", "")]  # each open element's tag and language

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self._open.append((tag, attrs.get("lang") or self._open[-1][1]))
        for name in SPOKEN:
            self._check(attrs.get(name))
        if re.search("title|description", attrs.get("property") or attrs.get("name") or ""):
            self._check(attrs.get("content"))
        # Scripts put these in sentences, and mark what is between tags.
        for name in ("data-place", "data-name") if "data-token" in attrs else ("data-place",):
            self._check(TAGGED.sub("", attrs.get(name, "")))
        if tag in VOID:
            self._open.pop()

    def handle_endtag(self, tag):
        if tag not in VOID:
            assert self._open.pop()[0] == tag

    def handle_data(self, data):
        tags = [tag for tag, _ in self._open]
        is_key_cap = tags[-1] == "kbd" and KEY_CAP.fullmatch(data)
        if not (is_key_cap or {"script", "style", "math"}.intersection(tags)):
            self._check(data.strip())

    def _check(self, text):
        tag, language = self._open[-1]
        if text and any(it.search(text) for other, it in SCRIPTS.items() if other != language):
            self.found.append((tag, text))


def wrongly_marked(html):
    """Return each text and attribute of a page that is not in the language of its element."""
    faults = _Faults()
    faults.feed(html)
    return faults.found
