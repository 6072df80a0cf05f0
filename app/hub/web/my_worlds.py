"""My worlds: the list, and starting, deleting and restoring one."""

from typing import NamedTuple

from flask import Blueprint, redirect, render_template
from flask.typing import ResponseReturnValue
from werkzeug import Response

from app.classes.context import teacher_path
from app.classes.model import LiveClass
from app.hub import publishing, removal
from app.hub.limits import RESTORE_DAYS
from app.hub.model import HubError, HubWorld
from app.hub.permissions import Action
from app.hub.web.context import DRAFT, account, done, hub, may, needs, path_of
from app.web.errors import wants_json

blueprint = Blueprint("my_worlds", __name__)
blueprint.add_app_template_global(teacher_path, "path_to_class")


class Card(NamedTuple):
    world: HubWorld
    verdict: tuple[str, str]
    classes: list[LiveClass]
    owner: str  # a name, if it is someone else's


@blueprint.get("/worlds")
@needs(Action.USE_ACCOUNT)
def show() -> str:
    worlds = hub().drafts.worlds_of(account())
    others = hub().accounts.names({it.owner_id for it in worlds} - {account().id})
    cards = [
        Card(
            it, hub().drafts.verdict(it), hub().classes.of_owner(it.id), others.get(it.owner_id, "")
        )
        for it in worlds
        if may(Action.EDIT, it)
    ]
    return render_template(
        "hub/my_worlds.html",
        cards=cards,
        deleted=[it for it in worlds if may(Action.RESTORE, it)],
        hotel_classes=hub().classes.of_owner(account().id),
        is_alone=may(Action.ADMINISTER) and len(hub().accounts.everyone()) == 1,
        space_used=hub().worlds.space_used(account().id),
    )


@blueprint.post("/worlds")
@needs(Action.USE_ACCOUNT)
def create() -> ResponseReturnValue:
    """The editor's first screen offers the ways to start."""
    if hub().space_left(account().id) <= 0:
        raise HubError("Your space is full. Free some, or ask the administrator for more.")
    editor = path_of(DRAFT, hub().drafts.blank_for(account()).id, "edit")
    return {"editor": editor} if wants_json() else redirect(editor, 303)


@blueprint.post("/hotel-classes")
@needs(Action.USE_ACCOUNT)
def teach_in_the_hotel() -> Response:
    return redirect(teacher_path(publishing.start_class_in_the_hotel(hub(), account())), 303)


@blueprint.post("/worlds/<key:world_id>/delete")
@needs(Action.MANAGE)
def delete(world: HubWorld) -> Response:
    removal.delete(hub(), world)
    words = f"“{world.title}” is deleted. You can restore it below for {RESTORE_DAYS} days."
    return done(words, "my_worlds.show")


@blueprint.post("/worlds/<key:world_id>/restore")
@needs(Action.RESTORE)
def restore(world: HubWorld) -> Response:
    removal.restore(hub(), world)
    return done(f"“{world.title}” is back.", "my_worlds.show")


@blueprint.post("/worlds/<key:world_id>/erase")
@needs(Action.RESTORE)
def erase(world: HubWorld) -> Response:
    removal.erase(hub(), world)
    return done(f"“{world.title}” is gone for good.", "my_worlds.show")
