"""An author's own account: its password, signing out, and deleting it."""

from flask import Blueprint, flash, render_template, request, session, url_for
from flask_login import logout_user
from werkzeug import Response

from app.hub import removal
from app.hub.permissions import Action
from app.hub.web.context import account, done, hub, needs
from app.hub.web.old_pages import belongings_digest, refuse_if_changed
from app.hub.web.signing_in import check_password, enter

blueprint = Blueprint("account", __name__, url_prefix="/account")


@blueprint.get("")
@needs(Action.USE_ACCOUNT)
def show() -> str:
    owned = [it for it in hub().drafts.worlds_of(account()) if it.owner_id == account().id]
    hotel_classes = hub().classes.of_owner(account().id)
    return render_template(
        "hub/account.html",
        owned=owned,
        hotel_classes=hotel_classes,
        belongings_digest=belongings_digest(account()),
    )


@blueprint.post("/password")
@needs(Action.USE_ACCOUNT)
def change_password() -> Response:
    check_password(account().name, request.form.get("present", ""))
    changed = hub().accounts.set_password(account(), request.form.get("password", ""))
    response = enter(changed, url_for("account.show"), stay=session.permanent)
    flash("Your password is changed, and every other browser is signed out.", "done")
    return response


@blueprint.post("/sign-out")
@needs(Action.USE_ACCOUNT)
def sign_out() -> Response:
    logout_user()
    return done("You are signed out.", "front.show")


@blueprint.post("/sign-out-everywhere")
@needs(Action.USE_ACCOUNT)
def sign_out_everywhere() -> Response:
    hub().accounts.sign_out_everywhere(account().id)
    logout_user()
    return done("You are signed out on every device.", "signing_in.sign_in")


@blueprint.post("/delete")
@needs(Action.USE_ACCOUNT)
def delete() -> Response:
    check_password(account().name, request.form.get("present", ""))
    words = "Nothing was deleted, since your worlds or classes have changed meanwhile."
    refuse_if_changed(belongings_digest(account()), words)
    removal.delete_account(hub(), account().id)
    logout_user()
    return done("Your account is deleted, with the worlds that you owned.", "front.show")
