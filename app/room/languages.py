"""Which of a world's languages a visitor gets, and the marks on what is not translated.

The choice has a cookie of its own. It is no part of a save, so it outlasts Start again, and each
member of a team has their own.
"""

import re
from collections.abc import Callable
from typing import Any
from urllib.parse import quote, urlencode

from flask import Blueprint, current_app, redirect, request
from markupsafe import Markup, escape
from werkzeug.wrappers import Response

from app.language.preference import best_match
from app.room.loaded_world import LANGUAGE, loaded_world, original_world
from app.world.model import Language
from app.world.untranslated import LANGUAGE_TAG

blueprint = Blueprint("languages", __name__)

ARGUMENT = "lang"
TAGGED = re.compile(f"{LANGUAGE_TAG}(.*?){LANGUAGE_TAG}", re.DOTALL)


@blueprint.before_app_request
def choose() -> Response | None:
    """A link's choice is remembered, and dropped from the address so that Back cannot undo it."""
    tags = [each.tag for each in original_world().world.languages]
    if not tags:
        return None
    if request.method == "GET" and ARGUMENT in request.args:
        return _remembering(best_match([request.args[ARGUMENT]], tags))
    preferred = (tag for tag, quality in request.accept_languages if quality)
    wanted = [request.cookies.get(_cookie_name(), ""), *preferred]
    if request.endpoint == "room.act":
        # Options are shuffled by their words, so an answer is judged in its own page's language.
        wanted.insert(0, request.form.get(ARGUMENT, ""))
    request.environ[LANGUAGE] = best_match(wanted, tags) or tags[0]
    return None


@blueprint.after_app_request
def tell_caches(response: Response) -> Response:
    if LANGUAGE in request.environ and response.mimetype == "text/html":
        response.vary.update(["Accept-Language", "Cookie"])
        response.content_language.add(request.environ[LANGUAGE])
    return response


@blueprint.app_template_global()
def language_address(tag: str) -> str:
    """Return the address that shows this page in a language. The save holds the visitor's place."""
    kept = {} if request.blueprint == "room" else request.args.to_dict()
    return f"?{urlencode(kept | {ARGUMENT: tag})}"


@blueprint.app_template_global()
def original_language(text: str) -> Language | None:
    """Return the world's own language if a text, or a file of this name, falls back to it."""
    world = loaded_world().world
    return world.languages[0] if text in world.untranslated else None


@blueprint.app_template_global()
def lang_attribute(text: str) -> Markup:
    """Give a fallback's language and direction, where it cannot have an element of its own."""
    own = original_language(text)
    return Markup(' lang="{0.tag}" dir="{0.direction}"').format(own) if own else Markup()


@blueprint.app_template_test("partly_untranslated")
def is_partly_untranslated(text: str) -> bool:
    """Tell whether a text falls back to the world's own language, or a name in it does."""
    return LANGUAGE_TAG in tagged(text)


@blueprint.app_template_filter()
def tagged(text: str) -> str:
    """Prepare a title or a label for a sentence, in which a template or a script will mark it."""
    return loaded_world().world.untranslated.tagged(text)


@blueprint.app_template_filter()
def tagged_in_list(listed: str) -> str:
    return loaded_world().world.untranslated.tagged_in_list(listed)


@blueprint.app_template_global()
def named(
    holder_id: str, name: str, caller: Callable[[Markup], Markup], is_in_original: bool = False
) -> Markup:
    """Give a call block the attribute that names its element.

    An attribute has its element's language, so an unseen element holds a name that has a fallback
    in it, and the name of an element that is itself in the original's language.
    """
    if not (LANGUAGE_TAG in name or is_in_original):
        return caller(Markup('aria-label="{}"').format(name))
    holder = Markup('<span id="{}" hidden>{}</span>').format(holder_id, with_names_marked(name))
    return caller(Markup('aria-labelledby="{}"').format(holder_id)) + holder


def marked(text: str, render: Callable[[str], str], element: str = "span") -> str:
    """Render a text, with whatever is not translated in an element that says so."""
    untranslated = loaded_world().world.untranslated
    if text in untranslated:
        return as_untranslated(render(text), element)
    sentence = untranslated.sentences.get(text)
    return with_names_marked(render(sentence)) if sentence else render(text)


@blueprint.app_template_filter()
def with_names_marked(sentence: str) -> Markup:
    """Mark the tagged names in one of the engine's sentences."""
    html = escape(sentence)
    if not loaded_world().world.languages:
        return html
    return Markup(TAGGED.sub(lambda name: as_untranslated(Markup(name[1])), html))


@blueprint.app_template_filter()
def as_untranslated(html: str, element: str = "span") -> Markup:
    world = loaded_world().world
    return Markup(
        '<{0} class="untranslated" lang="{1.tag}" dir="{1.direction}" data-note="{2}">{3}</{0}>'
    ).format(element, world.languages[0], world.translations.gettext("Not translated"), html)


def _remembering(tag: str) -> Response:
    others = [(key, it) for key, it in request.args.items(multi=True) if key != ARGUMENT]
    page = quote(request.script_root + request.path)
    response = redirect(f"{page}?{urlencode(others)}" if others else page, 303)
    if tag:
        cookies: Any = current_app.session_interface
        response.set_cookie(
            _cookie_name(),
            tag,
            max_age=current_app.permanent_session_lifetime,
            path=cookies.get_cookie_path(current_app),
            secure=cookies.get_cookie_secure(current_app),
            samesite=cookies.get_cookie_samesite(current_app),
            partitioned=cookies.get_cookie_partitioned(current_app),
            httponly=True,
        )
    return response


def _cookie_name() -> str:
    return f"{current_app.config['SESSION_COOKIE_NAME']}.language"
