"""The served world's language, for templates and routes."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache

from flask import Flask, current_app
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup, escape
from werkzeug.local import LocalProxy

from app.language import Translations
from app.language.scripts import for_scripts
from app.language.translations import fill

TAG_OR_ENTITY = re.compile(r"(<[^<>]+>|&#?\w+;)")


def install(app: Flask, get_translations: Callable[[], Translations]) -> None:
    """Translate the app's pages. The function is asked each time, as an edit may change them."""
    app.extensions["translations"] = get_translations

    def html_gettext(phrase: str, /, **values: object) -> Markup:
        return _html(get_translations().wording(phrase), phrase, values)

    def html_ngettext(singular: str, plural: str, number: int, /, **values: object) -> Markup:
        wording = get_translations().plural_wording(singular, plural, number)
        return _html(wording, singular + plural, {"num": number, **values})

    # The extension's own functions would trust a translation as HTML, and raise on a stray %.
    app.jinja_env.add_extension("jinja2.ext.i18n")
    app.jinja_env.newstyle_gettext = True  # type: ignore[attr-defined]
    app.jinja_env.policies["ext.i18n.trimmed"] = True
    app.jinja_env.globals.update(
        _=html_gettext,
        gettext=html_gettext,
        ngettext=html_ngettext,
        language=LocalProxy(get_translations),
        script_phrases=lambda: _script_phrases(get_translations()),
    )


def current_translations() -> Translations:
    translations: Translations = current_app.extensions["translations"]()
    return translations


def gettext(phrase: str, /, **values: object) -> str:
    return current_translations().gettext(phrase, **values)


def _html(wording: str, english: str, values: Mapping[str, object]) -> Markup:
    html = _escaped(wording, english)
    if "%" not in html:
        return html
    return Markup(fill(str(html), {name: escape(value) for name, value in values.items()}))


@lru_cache(maxsize=4096)
def _escaped(wording: str, english: str) -> Markup:
    """Escape a wording, except for the tags and entities that the English phrase has too."""
    trusted = TAG_OR_ENTITY.findall(english)
    parts = TAG_OR_ENTITY.split(wording)
    return Markup().join(Markup(part) if part in trusted else part for part in parts)


@lru_cache(maxsize=64)
def _script_phrases(translations: Translations) -> Markup:
    """Return the element from which language.js reads its phrases, or nothing for English."""
    table = for_scripts(translations)
    if not table:
        return Markup()
    element = Markup('<script type="application/json" id="phrases">{}</script>')
    return element.format(htmlsafe_json_dumps(table, ensure_ascii=False, separators=(",", ":")))
