"""One world's page: its link, its classes and its files."""

import io

import segno
from flask import Blueprint, abort, redirect, render_template, request, send_file
from werkzeug import Response

from app.authoring.photo_names import slug
from app.classes.context import teacher_path
from app.disk import MEGABYTE
from app.editor import archives
from app.hub import publishing
from app.hub.model import AUDIENCES, HubWorld
from app.hub.permissions import Action
from app.hub.web.context import DRAFT, PUBLISHED, done, hub, needs, path_of, whole
from app.hub.web.covers import send_cover
from app.hub.web.old_pages import choices_digest, refuse_if_changed

QR_SCALE = 16  # pixels for each square, which is enough for a slide or a poster
NOTHING_UNUSED = "No file in the editor is unused, so none was deleted."
UPLOADS_STAY = " Photos from an unfinished upload are kept for a day, and count until then."
STILL_HELD = (
    "The unused files are deleted from the editor. Its link or a class still has them, so they"
    " count until you publish again, or that class is deleted."
)

blueprint = Blueprint("world", __name__, url_prefix="/worlds/<key:world_id>")


@blueprint.get("")
@needs(Action.EDIT)
def show(world: HubWorld) -> str | Response:
    if not world.changed_at:
        return redirect(path_of(DRAFT, world.id, "edit"))
    coauthor_ids = hub().worlds.coauthor_ids(world.id)
    names = hub().accounts.names({world.owner_id, *coauthor_ids})
    return render_template(
        "hub/world.html",
        world=world,
        verdict=hub().drafts.verdict(world),
        has_changes=hub().drafts.version(world) != world.edition_version,
        classes=hub().classes.of_owner(world.id),
        owner=names.pop(world.owner_id, ""),
        coauthors=names,
        invitations=hub().links.unused("coauthor", world.id),
        choices_digest=choices_digest(world),
    )


@blueprint.get("/cover")
@needs(Action.EDIT)
def cover(world: HubWorld) -> Response:
    copies = hub().drafts.copies_folder(world)
    return send_cover(hub().drafts.folder(world) / (world.cover or abort(404)), copies)


@blueprint.get("/qr.png")
@needs(Action.EDIT)
def qr_code(world: HubWorld) -> Response:
    address = whole(path_of(PUBLISHED, world.name or abort(404)))
    segno.make_qr(address, error="M").save(picture := io.BytesIO(), kind="png", scale=QR_SCALE)
    return Response(picture.getvalue(), mimetype="image/png")


@blueprint.get("/download")
@needs(Action.EDIT)
def download(world: HubWorld) -> Response:
    packed = archives.packed_world(hub().drafts.workspace(world))
    name = (slug(world.title) or "world") + archives.ENDING
    return send_file(packed, "application/octet-stream", True, name)


@blueprint.post("/publish")
@needs(Action.PUBLISH)
def publish(world: HubWorld) -> Response:
    publishing.publish(hub(), world)
    words = "Your changes are published." if world.edition else "Published. Here is your link."
    return done(words, "world.show", world_id=world.id)


@blueprint.post("/withdraw")
@needs(Action.EDIT)
def withdraw(world: HubWorld) -> Response:
    publishing.withdraw(hub(), world)
    words = "Withdrawn. If you publish it again, it has the same link."
    return done(words, "world.show", world_id=world.id)


@blueprint.post("/audience")
@needs(Action.PUBLISH)
def set_audience(world: HubWorld) -> Response:
    if (audience := request.form.get("audience")) not in AUDIENCES:
        abort(400, "Choose who may play.")
    words = "Nothing was saved, since these choices have changed meanwhile."
    refuse_if_changed(choices_digest(world), words)
    switches = {name: name in request.form for name in ("may_embed", "may_copy")}
    hub().worlds.update(world.id, audience=audience, **switches)
    return done("Saved.", "world.show", world_id=world.id)


@blueprint.post("/classes")
@needs(Action.TEACH)
def start_class(world: HubWorld) -> Response:
    return redirect(teacher_path(publishing.start_class(hub(), world)), 303)


@blueprint.post("/classes/<key:class_id>/delete")
@needs(Action.EDIT)
def delete_class(world: HubWorld, class_id: str) -> Response:
    """A withdrawn world's classes have no pages, on which they are otherwise deleted."""
    if (live := hub().classes.by_id(class_id)) and live.owner == world.id:
        hub().classes.delete(live.id)
    words = "The class is deleted, with its pupils’ names, answers and results."
    return done(words, "world.show", world_id=world.id)


@blueprint.post("/tidy")
@needs(Action.MANAGE)
def tidy(world: HubWorld) -> Response:
    has_deleted, freed, has_uploads = hub().drafts.remove_unused_files(world)
    if freed:
        words = f"That freed {max(freed / MEGABYTE, 0.1):,.1f} MB."
    else:
        words = STILL_HELD if has_deleted else NOTHING_UNUSED
    if has_uploads:
        words += UPLOADS_STAY
    return done(words, "world.show", world_id=world.id)
