"""Working with colleagues: as co-authors of one world, or on copies of their own."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from app.hub import publishing
from app.hub.links import USED_UP
from app.hub.model import HubWorld
from app.hub.permissions import Action
from app.hub.web.context import account, done, hub, may, needs
from app.hub.web.front_page import edition_cover

blueprint = Blueprint("colleagues", __name__)


@blueprint.post("/worlds/<key:world_id>/invitations")
@needs(Action.MANAGE)
def invite(world: HubWorld) -> Response:
    token = hub().links.make("coauthor", world.id)
    flash(url_for("colleagues.accept", token=token, _external=True), "coauthor")
    return redirect(url_for("world.show", world_id=world.id, _anchor="colleagues"), 303)


@blueprint.post("/worlds/<key:world_id>/invitations/<key:digest>/cancel")
@needs(Action.MANAGE)
def cancel(world: HubWorld, digest: str) -> Response:
    hub().links.cancel("coauthor", world.id, digest)
    return done("That link no longer works.", "world.show", world_id=world.id)


@blueprint.route("/coauthor/<key:token>", methods=["GET", "POST"])
@needs(Action.USE_ACCOUNT)
def accept(token: str) -> ResponseReturnValue:
    link = hub().links.find("coauthor", token) or abort(410, USED_UP)
    world = hub().worlds.by_id(link.subject)
    if world is None or world.deleted_at is not None:
        abort(410, USED_UP)
    if may(Action.EDIT, world):  # An owner who tries the link must not use it up.
        words = "You can edit this world already. The link still works for your colleague."
        return done(words, "world.show", world_id=world.id)
    if request.method != "POST":
        owner = hub().accounts.names({world.owner_id}).get(world.owner_id)
        return render_template("hub/coauthor.html", world=world, owner=owner)
    hub().worlds.accept_coauthor(token, account())
    return done("You are now a co-author.", "world.show", world_id=world.id)


@blueprint.post("/worlds/<key:world_id>/coauthors/<key:account_id>/remove")
@needs(Action.MANAGE)
def remove(world: HubWorld, account_id: str) -> Response:
    hub().worlds.remove_coauthor(world.id, account_id)
    words = "They can no longer edit this world or run its classes."
    return done(words, "world.show", world_id=world.id)


@blueprint.post("/worlds/<key:world_id>/coauthors/<key:account_id>/hand-over")
@needs(Action.MANAGE)
def hand_over(world: HubWorld, account_id: str) -> Response:
    hub().worlds.hand_over(world, account_id)
    return done(
        "They own this world now, and you are a co-author.", "world.show", world_id=world.id
    )


@blueprint.post("/worlds/<key:world_id>/leave")
@needs(Action.EDIT)
def leave(world: HubWorld) -> Response:
    hub().worlds.remove_coauthor(world.id, account().id)
    return done(f"You are not a co-author of “{world.title}” any more.", "my_worlds.show")


@blueprint.route("/copy/<key:name>", methods=["GET", "POST"])
@needs(Action.COPY)
def copy(world: HubWorld) -> ResponseReturnValue:
    if request.method != "POST":
        return render_template("hub/copy.html", world=world)
    own = publishing.take_copy(hub(), world, account())
    words = "This is your own copy. You can change all of it, and its title too."
    return done(words, "world.show", world_id=own.id)


@blueprint.get("/copy/<key:name>/cover")
@needs(Action.COPY)
def cover(world: HubWorld) -> Response:
    return edition_cover(world)
