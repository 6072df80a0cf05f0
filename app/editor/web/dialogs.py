"""The contents of the editor's dialogs."""

from datetime import UTC, datetime

from flask import Blueprint, abort, render_template, request

from app.editor.changes.upgrade import needs_upgrade
from app.editor.choices import view_choices
from app.editor.contents import Entry, location_of
from app.editor.library import ENDINGS, files_of
from app.editor.recipes import RECIPES
from app.editor.recipes.base import FIELDS
from app.editor.screens.forms import Form
from app.editor.screens.screen import Screen, matching
from app.editor.snapshot import version_of
from app.editor.web.changes import upgrade_dialog
from app.editor.web.context import editor, json_argument, key_path_argument
from app.export.detail import is_cut_to_fit
from app.language import ENGLISH
from app.world.model import SOUNDS
from app.world.puzzles import KINDS

MAX_CHOICES = 120
SECTIONS = {"view": ["views"], "close-up": ["closeups"], "scene": ["views", "closeups", "endings"]}

blueprint = Blueprint("dialogs", __name__)


@blueprint.get("/dialog/add")
def add() -> str:
    details = {"at": key_path_argument(), "area": request.args.get("area")}
    return render_template("editor/dialogs/add.html", recipes=RECIPES, **details)


@blueprint.get("/dialog/recipe/<slug>")
def recipe(slug: str) -> str:
    snapshot, at = editor().workspace.follower.current(), key_path_argument() or ()
    chosen = RECIPES.get(slug) or abort(404)
    if needs_upgrade(editor().workspace):
        return upgrade_dialog()
    if len(at) < chosen.depth:
        abort(400, "This dialog is for a scene or a location, and none was named.")
    area = json_argument("area")
    words = snapshot.world.translations if snapshot.world else ENGLISH
    suggested = chosen.suggestions(snapshot.contents, at, words)
    form = Form(snapshot, [], FIELDS, chosen, suggested, subject=at)
    details = {"recipe": chosen, "form": form, "at": at, "area": area, "kinds": KINDS}
    return render_template("editor/dialogs/recipe.html", **details)


@blueprint.get("/dialog/location")
def location() -> str:
    """List the locations other than a view's own, or other than the location `at`."""
    contents, at = editor().workspace.follower.current().contents, key_path_argument() or ()
    if len(at) != 2:
        abort(400, "This dialog is for a view or a location, and none was named.")
    own = location_of(str(at[1])) if at[0] == "views" else at[1]
    others = (entry for name, entry in contents.locations.items() if name != own)
    entries = matching(others, request.args.get("find", ""))[:MAX_CHOICES]
    return render_template("editor/dialogs/location.html", at=at, entries=entries)


@blueprint.get("/dialog/play")
def play() -> str:
    snapshot = editor().workspace.follower.current()
    details = {"world": snapshot.playable, "contents": snapshot.contents}
    return render_template(
        "editor/dialogs/play.html", scene=request.args.get("scene", ""), **details
    )


@blueprint.get("/dialog/share")
def share() -> str:
    screen = Screen(editor().workspace.follower.findings(), None, "")
    has_choice = screen.world and is_cut_to_fit(screen.world)
    return render_template("editor/dialogs/share.html", screen=screen, is_cut_to_fit=has_choice)


@blueprint.get("/dialog/versions")
def versions() -> str:
    workspace = editor().workspace
    saved = [it for it in reversed(workspace.history.saved) if it.version != version_of(b"")]
    names = host.names({it.author for it in saved}) if (host := editor().host) else {}
    details = {"saved": saved, "names": names, "present": workspace.follower.current().version}
    return render_template("editor/dialogs/versions.html", moment=moment, **details)


def moment(seconds: int) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


@blueprint.get("/dialog/upload")
def upload() -> str:
    is_new = editor().workspace.follower.current().is_new
    return render_template("editor/dialogs/upload.html", is_new=is_new)


@blueprint.get("/dialog/upgrade")
def upgrade() -> str:
    return upgrade_dialog()


@blueprint.get("/dialog/pick")
def pick() -> str:
    """List scenes or files of one kind to choose from."""
    snapshot, kind = editor().workspace.follower.current(), request.args.get("kind", "")
    if kind in SECTIONS:
        entries = [it for section in SECTIONS[kind] for it in snapshot.contents.scenes_in(section)]
    elif kind == "link" and snapshot.world:
        scenes, addresses = snapshot.contents.scenes, snapshot.world.open_addresses
        entries = [scenes[name]._replace(name=address) for address, name in addresses.items()]
    elif kind in ENDINGS:
        names = files_of(snapshot, kind)
        entries = [Entry(name, name, (), name if kind == "picture" else "") for name in names]
    else:
        abort(404)
    entries = [it for it in entries if it.name != request.args.get("but")]
    found = matching(entries, request.args.get("find", ""))
    return render_template(
        "editor/dialogs/pick.html",
        kind=kind,
        entries=found[:MAX_CHOICES],
        view_choices=view_choices(snapshot.data) if kind in SECTIONS else {},
        more=len(found[MAX_CHOICES:]),
        endings=ENDINGS.get(kind),
        effects=SOUNDS,
    )
