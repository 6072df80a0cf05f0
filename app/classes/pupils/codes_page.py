"""/join, where a pupil types a class's code. It belongs to no class, and so to no world."""

from functools import cache

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from app.arcade.rate_limit import subscriber
from app.classes.codes import CLASS_CODE_LENGTH, MAX_TYPED_LENGTH, read_code
from app.classes.context import PUPILS, classes, pupils_path
from app.classes.model import LiveClass
from app.language import Translations, load_translations, translatable
from app.language.catalogues import FOLDER
from app.web.errors import MESSAGES
from app.web.mounts import front_root

blueprint = Blueprint("join", __name__)

NO_SUCH_CODE = translatable("No class has that code. Check it, and try again.")
TOO_MANY_CODES = translatable("Too many wrong codes have been tried. Wait a minute, and try again.")
CLASS_IS_GONE = translatable("This class is no longer here.")
CLASS_IS_CLOSED = translatable("This class is closed for now.")
LANGUAGES = ["en", *(file.stem for file in FOLDER.glob("*.po"))]
NOT_STORED = {"Cache-Control": "no-store"}
STILL_CLOSED = {"Retry-After": "2"}  # js/closed-page.js waits for an answer without it


@blueprint.get("/join", strict_slashes=False)
@blueprint.get("/join/<typed>", strict_slashes=False)
def join(typed: str = "") -> ResponseReturnValue:
    if not (typed := typed or request.args.get("code", "")):
        return _page()
    guesses, code = classes().wrong_codes, read_code(typed)
    address = subscriber(request.remote_addr)
    if seconds := guesses.seconds_to_wait(address):
        return _page(TOO_MANY_CODES, typed), 429, {"Retry-After": str(seconds)}
    live = classes().by_code(code) if len(code) == CLASS_CODE_LENGTH else None
    if live is None:
        guesses.count(address)
        return _page(NO_SUCH_CODE, typed), 404, NOT_STORED
    if live.is_suspended:
        return class_is_closed(live, typed)
    return redirect(pupils_path(live), 303)


@blueprint.route(f"/{PUPILS}/<path:rest>", methods=["GET", "POST"])
def class_is_gone(rest: str = "") -> ResponseReturnValue:
    return _page(CLASS_IS_GONE), 404, NOT_STORED


def class_is_closed(live: LiveClass, typed: str = "") -> ResponseReturnValue:
    """The page goes on to what was asked for when the class opens."""
    return _page(CLASS_IS_CLOSED, typed, home=pupils_path(live)), 404, NOT_STORED | STILL_CLOSED


def nothing_here() -> ResponseReturnValue:
    return _page(MESSAGES[404]), 404, NOT_STORED


def _page(problem: str = "", typed: str = "", *, home: str = "") -> str:
    words = classes().words or _built_in(request.accept_languages.best_match(LANGUAGES, "en"))
    return render_template(
        "classes/code.html",
        _=words.gettext,
        words=words,
        problem=problem and words.gettext(problem),
        typed=typed[:MAX_TYPED_LENGTH],
        home=home,
        action=f"{front_root()}/join",
    )


@cache
def _built_in(tag: str) -> Translations:
    return load_translations(tag)
