"""The administrator's pages: accounts, invitations, quotas and everyone's worlds."""

import re
from urllib.parse import unquote

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from werkzeug import Response

from app.classes.codes import read_code
from app.classes.context import PUPILS, TEACHER
from app.classes.model import LiveClass
from app.disk import MEGABYTE
from app.hub import removal
from app.hub.accounts import name_key
from app.hub.limits import MAX_INVITED_BY_A_LINK
from app.hub.links import ADMINISTRATOR
from app.hub.model import Account, HubError, HubWorld
from app.hub.permissions import Action
from app.hub.web.context import DRAFT, EMBEDDED, PUBLISHED, account, asked_search, done, hub, needs
from app.hub.web.old_pages import belongings_digest, refuse_if_changed, rights_digest

# An administrator who is sent any of a world's links can paste all of it into the search.
WORLD_IN_A_LINK = re.compile(f"/(?:{PUBLISHED}|{EMBEDDED}|{DRAFT}|copy|worlds)/([a-z0-9-]+)")
CLASS_IN_A_LINK = re.compile(f"/{PUPILS}/([a-z0-9]+)")
SECRET_IN_A_LINK = re.compile(f"/{TEACHER}/([a-z0-9]+)")
CODE_IN_A_LINK = re.compile(r"/join(?:/?\?code=|/)([^/?&#]+)")
NO_HEIR = "erase"  # the choice to delete an account's worlds with it

blueprint = Blueprint("admin", __name__, url_prefix="/admin")


@blueprint.get("")
@needs(Action.ADMINISTER)
def accounts() -> str:
    return render_template(
        "hub/admin_accounts.html",
        accounts=hub().accounts.everyone(),
        totals=hub().worlds.totals(),
        invitations=hub().links.unused("invite", ADMINISTRATOR) + hub().links.unused("invite"),
        disk_free=hub().disk_free(),
    )


@blueprint.post("/invitations")
@needs(Action.ADMINISTER)
def invite() -> Response:
    uses = request.form.get("uses", 0, type=int)
    if not 1 <= uses <= MAX_INVITED_BY_A_LINK:
        raise HubError(f"A link can invite from 1 to {MAX_INVITED_BY_A_LINK} people.")
    token = hub().links.make("invite", uses=uses, admin_id=account().id)
    flash(url_for("signing_in.invitation", token=token, _external=True), "invite")
    return redirect(url_for("admin.accounts"), 303)


@blueprint.post("/invitations/<key:digest>/cancel")
@needs(Action.ADMINISTER)
def cancel(digest: str) -> Response:
    for subject in ("", ADMINISTRATOR):
        hub().links.cancel("invite", subject, digest)
    return done("That invitation no longer works.", "admin.accounts")


@blueprint.get("/accounts/<key:account_id>")
@needs(Action.ADMINISTER)
def one_account(account_id: str) -> str:
    count, size = hub().worlds.totals().get(account_id, (0, 0))
    shown = _account(account_id)
    owned = [it for it in hub().worlds.of(shown) if it.owner_id == shown.id and it.changed_at]
    kept = [it for it in owned if it.deleted_at is None]
    shared = [
        (world, hub().accounts.names(ids))
        for world in kept
        if (ids := hub().worlds.coauthor_ids(world.id))
    ]
    return render_template(
        "hub/admin_account.html",
        shown=shown,
        count=count,
        size=size,
        shared=shared,
        kept_count=len(kept),
        deleted_count=len(owned) - len(kept),
        hotel_class_count=len(hub().classes.of_owner(shown.id)),
        colleagues=[it for it in hub().accounts.everyone() if it.id != shown.id],
        no_heir=NO_HEIR,
        rights_digest=rights_digest(shown),
        belongings_digest=belongings_digest(shown),
    )


@blueprint.post("/accounts/<key:account_id>/rights")
@needs(Action.ADMINISTER)
def set_rights(account_id: str) -> Response:
    words = "Nothing was saved, since this account’s quota or rights have changed meanwhile."
    refuse_if_changed(rights_digest(_account(account_id)), words)
    quota, is_admin = request.form.get("quota", -1, type=int) * MEGABYTE, "is_admin" in request.form
    hub().accounts.set_rights(account_id, is_admin=is_admin, quota_bytes=quota)
    if account_id == account().id and not is_admin:
        return done("You are not an administrator any more.", "my_worlds.show")
    return done("Saved.", "admin.one_account", account_id=account_id)


@blueprint.post("/accounts/<key:account_id>/reset")
@needs(Action.ADMINISTER)
def reset(account_id: str) -> Response:
    token = hub().links.make("reset", _account(account_id).id, admin_id=account().id)
    flash(url_for("signing_in.reset", token=token, _external=True), "reset")
    return redirect(url_for("admin.one_account", account_id=account_id), 303)


@blueprint.post("/accounts/<key:account_id>/sign-out")
@needs(Action.ADMINISTER)
def sign_out(account_id: str) -> Response:
    hub().accounts.sign_out_everywhere(_account(account_id).id)
    words = "They are signed out on every device, and any reset link has stopped working."
    return done(words, "admin.one_account", account_id=account_id)


@blueprint.post("/accounts/<key:account_id>/delete")
@needs(Action.ADMINISTER)
def delete(account_id: str) -> Response:
    doomed = _account(account_id)
    if name_key(request.form.get("name", "")) != name_key(doomed.name):
        raise HubError("That is not this account’s name, so nothing was deleted.")
    words = "Nothing was deleted, since this account’s worlds or classes have changed meanwhile."
    refuse_if_changed(belongings_digest(doomed), words)
    heir_id = request.form.get("heir", NO_HEIR)
    heir = next((it for it in hub().accounts.everyone() if it.id == heir_id), None)
    if heir_id != NO_HEIR and not heir:
        raise HubError("Nothing was deleted. Choose again who takes the worlds, if anyone.")
    removal.delete_account(hub(), account_id, heir.id if heir else "")
    rest = f"and {heir.name} owns its worlds now" if heir else "with its worlds"
    words = f"The account of {doomed.name} is deleted, {rest}."
    if hub().links.unused("invite"):
        words += f" If {doomed.name} has one of the invitations below, cancel it to keep them out."
    return done(words, "admin.accounts")


@blueprint.get("/worlds")
@blueprint.get("/accounts/<key:account_id>/worlds")
@needs(Action.ADMINISTER)
def worlds(account_id: str = "") -> str:
    owner = _account(account_id) if account_id else None
    wanted, number = asked_search()
    link = WORLD_IN_A_LINK.search(wanted)
    live = None if link else _class_named_in(wanted)
    term = link[1] if link else live.owner if live else wanted
    page = hub().worlds.largest(term, number, account_id)
    owners = hub().accounts.names({it.owner_id for it in page.rows})
    return render_template(
        "hub/admin_worlds.html",
        page=page,
        wanted=wanted,
        owner=owner,
        owners=owners,
        hotel_teacher=hub().accounts.by_id(live.owner) if live else None,
    )


@blueprint.post("/worlds/<key:world_id>/withdraw")
@needs(Action.ADMINISTER)
def block(world: HubWorld) -> Response:
    removal.block(hub(), world)
    words = f"“{world.public_title}” is withdrawn. Its link and its classes are shut."
    return _back_to_the_list(words)


@blueprint.post("/worlds/<key:world_id>/allow")
@needs(Action.ADMINISTER)
def unblock(world: HubWorld) -> Response:
    removal.unblock(hub(), world)
    return _back_to_the_list(f"“{world.public_title}” is allowed again.")


@blueprint.post("/worlds/<key:world_id>/owner/<key:account_id>")
@needs(Action.ADMINISTER)
def hand_over(world: HubWorld, account_id: str) -> Response:
    """Only a co-author can be given a world, so this lets no one new into it."""
    hub().worlds.hand_over(world, account_id)
    words = f"{_account(account_id).name} owns “{world.title}” now."
    return done(words, "admin.one_account", account_id=request.args.get("owner") or world.owner_id)


def _class_named_in(typed: str) -> LiveClass | None:
    if link := CLASS_IN_A_LINK.search(typed):
        return hub().classes.by_id(link[1])
    if link := SECRET_IN_A_LINK.search(typed):
        return hub().classes.by_secret(link[1])
    link = CODE_IN_A_LINK.search(typed)
    return hub().classes.by_code(read_code(unquote(link[1]) if link else typed))


def _back_to_the_list(words: str) -> Response:
    wanted, number = asked_search()
    account_id = request.args.get("owner") or None
    return done(words, "admin.worlds", account_id=account_id, find=wanted or None, page=number)


def _account(account_id: str) -> Account:
    return hub().accounts.by_id(account_id) or abort(404)
