"""What leaves the editor: the game as a zip or a SCORM package, and the pages to print."""

import shutil
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

from flask import (
    Blueprint,
    Response,
    abort,
    current_app,
    render_template,
    request,
    send_file,
    url_for,
)

from app.authoring.photo_names import slug
from app.disk import replace_file, scratch_folder
from app.editor import archives
from app.editor.changes.base import RefusedError
from app.editor.changes.translations import add_to_title, free_ending
from app.editor.screens.sheet import Sheet
from app.editor.snapshot import Snapshot
from app.editor.web.context import editor
from app.editor.workspace import Workspace
from app.export import Exported, ExportError
from app.jobs import LONG_SECONDS
from app.world.proof.policy import Policy
from app.world.proof.solve import make_policy

PACKAGES = {"zip": "{}.zip", "full": "{}-full-detail.zip", "scorm": "{}-scorm.zip"}
DOWNLOADS = PACKAGES | {"world": "{}" + archives.ENDING}
LOCAL_HOSTS = ("127.0.0.1", "localhost", "::1", "0.0.0.0")
PROGRESS = "share-progress"  # in the cache: the steps that are done, and all of them

blueprint = Blueprint("sharing", __name__)


@blueprint.post("/share/<kind>")
def build(kind: str) -> dict[str, object]:
    if kind not in PACKAGES:
        abort(404)
    state = editor()
    _refuse_unfit(state.workspace)
    made = state.workspace.run(
        _pack, state.workspace, state.export_world, kind, seconds=LONG_SECONDS
    )
    download_address = url_for("sharing.download", kind=kind)
    size = (state.workspace.cache() / f"{kind}.zip").stat().st_size
    return {"address": download_address, "size": size, "warnings": made.warnings}


@blueprint.post("/share/world")
def build_editable() -> dict[str, object]:
    workspace = editor().workspace
    workspace.store.keep(PROGRESS, (0, 0))
    size = archives.packed_world(workspace).stat().st_size
    return {"address": url_for("sharing.download", kind="world"), "size": size, "warnings": []}


@blueprint.post("/class")
def play_with_class() -> dict[str, str]:
    """Only an editor on the teacher's own computer has this. A hub makes its classes itself."""
    open_class = current_app.extensions.get("open_class") or abort(404)
    _refuse_unfit(editor().workspace)
    return {"address": open_class()}


@blueprint.put("/archive")
def open_archive() -> dict[str, str]:
    """Start the world from the editable file that is the request's body."""
    workspace, host = editor().workspace, editor().host
    if request.content_length is None:  # A hub holds the length against the author's quota.
        abort(411)
    request.max_content_length = archives.MAX_BYTES
    room = min(archives.MAX_BYTES, host.space_left()) if host else archives.MAX_BYTES
    with scratch_folder(workspace.cache()) as scratch:
        with (file := scratch / "archive").open("wb") as opened:
            shutil.copyfileobj(request.stream, opened)
        taken = host.titles() if host else set()
        workspace.run(_start_from, file, workspace, room, taken, seconds=LONG_SECONDS)
    return {}


def _start_from(archive: Path, workspace: Workspace, room: int, taken: set[str]) -> None:
    """A title that the author has already gets a number, as that of a copy does."""
    archives.start_from_archive(workspace, archive, room)
    title = workspace.follower.current().data.get("title")
    if isinstance(title, str) and title in taken:
        ending = free_ending(title, taken)
        workspace.change(None, lambda document, _: add_to_title(document, ending))


@blueprint.get("/share")
def progress() -> dict[str, int]:
    done, total = editor().workspace.store.kept(PROGRESS, tuple[int, int]) or (0, 0)
    return {"done": done, "total": total}


@blueprint.get("/share/<kind>")
def download(kind: str) -> Response:
    workspace = editor().workspace
    if kind not in DOWNLOADS or not (file := workspace.cache() / f"{kind}.zip").exists():
        abort(404)
    name = slug(str(workspace.follower.of_this_text().data.get("title"))) or "game"
    # A browser would add .zip to the editable file's name if it were called a zip.
    media_type = "application/zip" if kind in PACKAGES else "application/octet-stream"
    return send_file(file, media_type, True, DOWNLOADS[kind].format(name))


@blueprint.get("/sheet")
def sheet() -> str:
    snapshot = editor().workspace.follower.current()
    policy = editor().workspace.run(_any_policy, snapshot)
    return _printed("editor/sheet.html", snapshot, policy, request.args.get("language", ""))


@blueprint.get("/labels")
def labels() -> str:
    """Labels go on the wall, so they are printed apart from the answers."""
    snapshot = editor().workspace.follower.current()
    if snapshot.playable and not snapshot.playable.is_tour:
        abort(404, "Only a tour has labels.")
    return _printed("editor/labels.html", snapshot)


def _printed(
    template: str, snapshot: Snapshot, policy: Policy | None = None, language: str = ""
) -> str:
    if snapshot.playable is None:
        return render_template("editor/unplayable.html")
    site = request.args.get("site", host.link if (host := editor().host) else "")
    world = snapshot.playable.translated.get(language, snapshot.playable)
    made = Sheet(world, snapshot.contents, site, policy)
    details = {"world": world, "unfinished": snapshot.unfinished, "_": world.translations.gettext}
    return render_template(template, sheet=made, is_local=_is_local, **details)


def _is_local(address: str) -> bool:
    """Tell whether an address means whichever device opens it."""
    return urlsplit(address).hostname in LOCAL_HOSTS


def _refuse_unfit(workspace: Workspace) -> None:
    findings = workspace.follower.findings()
    if findings.snapshot.playable is None:
        raise RefusedError("The game cannot be shared until its problems are mended.")
    if findings.verdict and findings.verdict.is_unwinnable:
        raise RefusedError("The game cannot be shared yet, because no ending can be reached.")


def _any_policy(snapshot: Snapshot) -> Policy | None:
    """The sheet has a walkthrough even where players get no hints."""
    world = snapshot.playable
    return make_policy(world) if world and world.endings else None


def _pack(workspace: Workspace, export_world: Callable[..., Exported], kind: str) -> Exported:
    noted = None

    def note(done: int, total: int) -> None:
        nonlocal noted
        if noted != (done, total):
            workspace.store.keep(PROGRESS, noted := (done, total))

    with workspace.store.lock("share"), scratch_folder(workspace.cache()) as scratch:
        note(0, 0)
        try:
            out = scratch / f"{kind}.zip"
            made = export_world(
                workspace.file,
                out,
                scorm=kind == "scorm",
                full_detail=kind == "full",
                on_progress=note,
            )
        except ExportError as error:
            raise RefusedError(str(error)) from None
        # Someone else may be downloading the last one.
        replace_file(out, workspace.cache() / out.name)
    return made
