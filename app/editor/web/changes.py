"""POST /edit/change: one command, on one key path, sent with the file's version."""

from collections.abc import Callable
from typing import Any, TypeVar

from flask import Blueprint, abort, render_template, request
from werkzeug.exceptions import BadRequest

from app.editor.changes import (
    deleting,
    endings,
    fields,
    files,
    locations,
    numbers,
    pasting,
    setting,
    spheres,
    translations,
)
from app.editor.changes.base import Done, StaleError
from app.editor.changes.importing import start_from_example
from app.editor.changes.upgrade import needs_upgrade, upgrade
from app.editor.contents import Contents
from app.editor.recipes import RECIPES
from app.editor.snapshot import Snapshot, version_of
from app.editor.text.data import table_at
from app.editor.text.document import Document
from app.editor.text.merging import saved_like
from app.editor.uploads import Batch, import_batch
from app.editor.web.context import address, as_key_path, editor, key_path_argument
from app.editor.web.languages import take_translations
from app.editor.web.questions import use_questions
from app.editor.web.screens import render_page
from app.world.names import KeyPath

T = TypeVar("T")
Edit = Callable[[Document, Snapshot], Done]

MAX_NESTING = 5
MAX_MISSED_BURSTS = 100
NOUNS = {"puzzles": " (its puzzle)", "locations": " (the location)", "flag_titles": " (the flag)"}
MAY_MOVE_ANYTHING = ("undo", "redo", "text", "go-back")
NEED_NO_UPGRADE = ("upgrade", *MAY_MOVE_ANYTHING)
NEED_NO_KEY_PATH = ("upgrade", "recipe", "need-every-puzzle", "number-labels", "delete-file")

blueprint = Blueprint("changes", __name__)


@blueprint.post("/change")
def change() -> dict[str, object]:
    body = _typed(request.get_json(), dict)
    _check_storable(body)
    command, version = _typed(body.get("command"), str), _typed(body.get("version"), str)
    key_path, value = as_key_path(body.get("keyPath", [])), body.get("value")
    workspace, skipped = editor().workspace, dict[str, str]()

    if command not in NEED_NO_UPGRADE and needs_upgrade(workspace):
        return {"error": "Upgrade the file first.", "dialog": upgrade_dialog()}
    if command == "delete" and (question := _question_before_deleting(version, key_path, value)):
        return {"dialog": question}
    if command in ("undo", "redo"):
        done = workspace.take_back(redo=command == "redo")
    elif command == "text":
        content = saved_like(workspace.follower.current().content, _typed(value, str).encode())
        base = _typed(body["base"], str).encode() if "base" in body else None
        done = workspace.replace_text(version, content, "Edit the file’s text", base)
    elif command == "go-back":
        done = workspace.go_back_to(_typed(value, str))
    elif command == "example":
        done = start_from_example(workspace, version)
    elif command == "questions":
        done, skipped = use_questions(version, _typed(value, dict))
    elif command == "translations":
        done = take_translations(version, key_path, _typed(value, str))
    elif command == "import":
        done, skipped = _import(_typed(value, dict))
    elif command == "set":
        done = _set(version, key_path, body)
    else:
        done = workspace.change(version, _edit(command, key_path, value))

    at = key_path_argument()
    if command == "move-view" and at and at[0] in ("locations", "picture_credits"):
        done = done._replace(show=None)  # The author is sorting views, and stays where that is.
    if command == "delete" and at and at[0] == "puzzles" and done.show and done.show != at[:2]:
        done = done._replace(show=("puzzles",))  # Its hotspot went, and the puzzle with it.
    at = at if done.show is None else done.show
    shown = address("screens.show", at) if done.show is not None else None
    told = {"notice": done.notice, "toDraw": done.to_draw, "skipped": skipped}
    page = render_page(at, follow=done.show is None and command in MAY_MOVE_ANYTHING)
    return {"page": page, "address": shown, **told}


@blueprint.app_template_global()
def is_outdated() -> bool:
    return needs_upgrade(editor().workspace)


blueprint.add_app_template_global(numbers.unnumbered_scenes)


def upgrade_dialog() -> str:
    world = editor().workspace.follower.current().world
    return render_template("editor/dialogs/upgrade.html", world=world)


def _set(version: str, key_path: KeyPath, body: dict[str, Any]) -> Done:
    """Write a field's value, by way of the values that it had while it could not be saved."""
    burst, missed = body.get("burst"), _typed(body.get("missed", {}), dict)
    earlier = [value for name, value in missed.items() if name != burst][-MAX_MISSED_BURSTS:]
    *steps, last = (_edit("set", key_path, it) for it in (*earlier, body.get("value")))
    pictures = {}
    if spheres.is_about_sphere(key_path):
        pictures = spheres.cut_pictures(editor().workspace, version, key_path, body.get("value"))

    def edit(document: Document, now: Snapshot) -> Done:
        for step in steps:
            step(document, now)
        return spheres.use_pictures(document, pictures, last(document, now))

    # After an outage, a page sends all its unsaved fields under one burst's name. The rest of
    # that burst comes without the earlier values, so it must not replace this edit.
    name = f"{burst} {key_path}" if burst and not earlier else ""
    return editor().workspace.change(version, edit, burst=name)


def _edit(command: str, key_path: KeyPath, value: Any) -> Edit:
    name = str(key_path[1]) if len(key_path) > 1 else ""
    if not key_path and command not in NEED_NO_KEY_PATH:
        abort(400, "This command needs a key path.")
    match command, value:
        case "set", _:
            return lambda document, now: setting.set_value(document, now, key_path, value)
        case "keep-translation", str(earlier) if translations.is_translation(key_path):
            return lambda document, _: translations.keep_earlier(document, key_path, earlier)
        case "add-language", str(tag):
            return lambda document, _: translations.add_language(document, tag)
        case "add", _:
            return lambda document, _: fields.add_table(document, key_path, value)
        case "paste-groups", list(rows):
            return lambda document, _: pasting.paste_groups(document, key_path, rows)
        case "move", int(steps):
            return lambda document, _: fields.move_table(document, key_path, steps)
        case "delete", _:
            return lambda document, _: deleting.delete(document, key_path)
        case "delete-file", str(file):
            return lambda document, now: files.delete_file(document, now, file)
        case "move-view", {"to": str(to), "before": str(before)}:
            return lambda document, now: locations.move_view(
                document, now.loaded(), name, to, before
            )
        case "put-on-map", [int(east), int(north)]:
            return lambda document, now: locations.put_on_map(
                document, now.loaded(), name, (east, north)
            )
        case "close-way", _:
            return lambda document, now: locations.close_way(document, now.loaded(), key_path)
        case "need-every-puzzle", _:
            return lambda document, now: endings.need_every_puzzle(document, now.loaded())
        case "number-labels", _:
            return lambda document, now: numbers.number_labels(document, now.loaded())
        case "upgrade", _:
            return upgrade
        case "recipe", {"slug": str(slug), "fields": dict(given)} if slug in RECIPES:
            return lambda document, _: RECIPES[slug](
                given, key_path, editor().workspace, document
            ).make()
    raise BadRequest(f"The command {command!r} is unknown, or its value does not fit it.")


def _question_before_deleting(version: str, key_path: KeyPath, agreed: object) -> str:
    """List what else a deletion does, unless `agreed` is the digest of that list, or True."""
    now = editor().workspace.follower.current()
    if agreed is True or len(key_path) < 2:
        return ""
    if version != now.version:
        raise StaleError
    contents = now.contents
    deletion = deleting.Deletion(contents, key_path)
    _, *others = deletion.parts
    uses = deletion.uses()
    details = {
        "uses": [contents.trail(it.key) for it in uses if it.kind != "solved"],
        "waiting": [_noun(contents, it.key[:-1]) for it in uses if it.kind == "solved"],
        "wanting": [contents.trail(it.key) for it in deletion.left_wanting()],
        "cut_off": [_noun(contents, it) for it in deletion.cut_off()],
        "links": [contents.trail(it) for it in deletion.links()],
        "codes": [contents.trail(it) for it in deletion.codes()],
        "labels": [f"Number {number}" for number in deletion.label_numbers()],
    }
    if not any(details.values()) and all(it[0] == "flag_titles" for it in others):
        return ""
    details["others"] = [_noun(contents, it) for it in others]
    digest = version_of(repr([sorted(lines) for lines in details.values()]).encode())
    if agreed == digest:
        return ""
    asking = {"key_path": key_path, "digest": digest, "is_repeated": bool(agreed)}
    return render_template("editor/dialogs/delete.html", contents=contents, **asking, **details)


def _noun(contents: Contents, key_path: KeyPath) -> str:
    if key_path[2:3] == ("layers",) and "title" not in table_at(contents.data, key_path):
        return f"Something drawn on the picture of {contents.title_at(key_path[:2])}"
    if key_path[2:]:
        return contents.trail(key_path)
    return contents.title_at(key_path) + NOUNS.get(str(key_path[0]), "")


def _import(options: dict[str, Any]) -> tuple[Done, dict[str, str]]:
    batch = Batch.named(editor().workspace, str(options.get("batch")))
    try:
        if options.get("cancel") or not batch.album:
            return Done(""), {}
        return batch.workspace.run(import_batch, batch, str(options.get("into") or ""))
    finally:
        batch.discard()


def _typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        abort(400, f"Expected a {kind.__name__}.")
    return value


def _check_storable(value: object, depth: int = 0) -> None:
    """Refuse what JSON can say and TOML cannot."""
    if isinstance(value, dict | list):
        parts = [*value, *value.values()] if isinstance(value, dict) else value
        if depth > MAX_NESTING or (depth and None in parts):
            abort(400, "That value cannot be stored.")
        for part in parts:
            _check_storable(part, depth + 1)
    elif isinstance(value, int | float) and not abs(value) < 2**63:
        abort(400, "That number is too large.")
    elif isinstance(value, str) and value.encode(errors="replace").decode() != value:
        abort(400, "That text has half of a character in it.")
