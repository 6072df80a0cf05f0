"""Choosing a language to add, and a translator's file on its way out and back."""

import base64
import binascii
import io

from babel import Locale
from flask import Blueprint, Response, abort, render_template, request, send_file

from app.authoring.photo_names import slug
from app.editor.changes.base import Done
from app.editor.changes.translations import take_file
from app.editor.screens.languages import LanguageScreen, lacks_phrases, languages_of
from app.editor.text.data import table_at
from app.editor.translation import Translation
from app.editor.translation_file import read_file, written_file
from app.editor.web.context import editor
from app.language import catalogues
from app.language.locales import TAG, canonical_tag, english_name, locale_of, own_name
from app.language.template import blank_file
from app.world.names import KeyPath, plain_name

MAX_CHOICES = 24

blueprint = Blueprint("languages", __name__)
blueprint.add_app_template_global(LanguageScreen, "language_screen")
blueprint.add_app_template_global(languages_of)
blueprint.add_app_template_global(lacks_phrases)
blueprint.add_app_template_global(english_name)


@blueprint.get("/dialog/language")
def choose() -> str:
    """List the languages that the game has phrases for, or any that a search finds."""
    data, wanted = editor().workspace.follower.current().data, request.args.get("find", "")
    built_in = catalogues.built_in_tags()
    tags = _found(plain_name(wanted), built_in) if wanted.strip() else built_in
    taken = {*table_at(data, ("languages",)), plain_name(str(data.get("language") or "en"))}
    free = [tag for tag in tags if plain_name(tag) not in taken][:MAX_CHOICES]
    choices = [(tag, english_name(tag), own_name(tag)) for tag in free]
    return render_template("editor/dialogs/language.html", choices=choices)


@blueprint.get("/languages/<name>.po")
def download(name: str) -> Response:
    snapshot = editor().workspace.follower.current()
    if name not in table_at(snapshot.data, ("languages",)) or not TAG.fullmatch(name):
        abort(404)
    content = written_file(Translation(snapshot.data, name), snapshot.contents)
    file_name = f"{slug(str(snapshot.data.get('title', ''))) or 'world'}-{name}.po"
    file = io.BytesIO(content)
    return send_file(file, "text/x-gettext-translation", True, file_name, max_age=0)


@blueprint.get("/phrases/<tag>.po")
def download_phrases(tag: str) -> Response:
    """Give the game's own phrases to translate, as `room587 catalogue` does."""
    if not TAG.fullmatch(tag):
        abort(404)
    file = io.BytesIO(editor().workspace.run(blank_file, canonical_tag(tag)))
    return send_file(file, "text/x-gettext-translation", True, f"buttons-{tag}.po", max_age=0)


def take_translations(version: str, key_path: KeyPath, encoded: str) -> Done:
    """Carry out the command that brings a translator's file, in Base64."""
    if len(key_path) != 2 or key_path[0] != "languages":
        abort(400, "This command needs a language.")
    try:
        content = base64.b64decode(encoded, validate=True)
    except (binascii.Error, ValueError):
        abort(400, "The file must be sent in Base64.")
    workspace, name = editor().workspace, str(key_path[1])
    returned = workspace.run(read_file, content)
    return workspace.change(version, lambda document, _: take_file(document, name, returned))


def _found(wanted: str, built_in: list[str]) -> list[str]:
    names = {tag.replace("_", "-"): name for tag, name in Locale("en").languages.items()}
    by_tag = [canonical_tag(wanted)] if TAG.fullmatch(wanted) and locale_of(wanted) else []
    by_name = [tag for tag, name in names.items() if wanted in plain_name(name)]
    by_name.sort(key=lambda tag: (not plain_name(names[tag]).startswith(wanted), len(tag)))
    by_own_name = [tag for tag in built_in if wanted in plain_name(own_name(tag))]
    found = dict.fromkeys([*by_own_name, *by_name[:MAX_CHOICES], *by_tag])
    return [tag for tag in found if TAG.fullmatch(tag)]
