"""Getting into an account: by an invitation, with a password, or by a link that resets it."""

from flask import (
    Blueprint,
    abort,
    make_response,
    redirect,
    render_template,
    request,
    session,
    url_for,
)
from flask.typing import ResponseReturnValue
from flask_login import login_user
from werkzeug import Response

from app.arcade.rate_limit import subscriber
from app.hub import passwords
from app.hub.accounts import name_key
from app.hub.limits import DAY_SECONDS, GUESSES_AT_A_NAME, GUESSES_FROM_AN_ADDRESS
from app.hub.links import ADMINISTRATOR, USED_UP
from app.hub.model import Account, HubError, new_id
from app.hub.permissions import Action
from app.hub.web.context import SignedIn, actor, hub, needs, own_path
from app.web.signing import secret_digest, sign, unsign

# This cookie shows that a browser has been signed in before. Such a browser has its own count of
# wrong tries, so that pupils who guess at their teacher's password cannot lock the teacher out.
KNOWN_BROWSER = "room587-known"
KNOWN_FOR_SECONDS = 365 * DAY_SECONDS

blueprint = Blueprint("signing_in", __name__)


@blueprint.route("/sign-in", methods=["GET", "POST"])
@needs(Action.VISIT)
def sign_in() -> ResponseReturnValue:
    then = own_path(request.args.get("next")) or url_for("my_worlds.show")
    if request.method != "POST":
        return redirect(then) if actor() else render_template("hub/sign_in.html")
    try:
        found = check_password(request.form.get("name", ""), request.form.get("password", ""))
    except HubError as error:
        status = 429 if isinstance(error, passwords.TooManyGuessesError) else 422
        return render_template("hub/sign_in.html", problem=str(error)), status
    return enter(found, then, stay="stay" in request.form)


@blueprint.route("/invite/<key:token>", methods=["GET", "POST"])
@needs(Action.VISIT)
def invitation(token: str) -> ResponseReturnValue:
    link = hub().links.find("invite", token) or abort(410, USED_UP)
    is_admin = link.subject == ADMINISTRATOR
    if request.method != "POST":
        return render_template("hub/invitation.html", is_admin=is_admin)
    name, password = request.form.get("name", ""), request.form.get("password", "")
    try:
        new = hub().accounts.accept_invitation(token, name, password)
    except HubError as error:
        return render_template("hub/invitation.html", is_admin=is_admin, problem=str(error)), 422
    return enter(new, url_for("my_worlds.show"))


@blueprint.route("/reset/<key:token>", methods=["GET", "POST"])
@needs(Action.VISIT)
def reset(token: str) -> ResponseReturnValue:
    link = hub().links.find("reset", token) or abort(410, USED_UP)
    found = hub().accounts.by_id(link.subject) or abort(410, USED_UP)
    if request.method != "POST":
        return render_template("hub/reset.html", name=found.name)
    try:
        found = hub().accounts.set_password(found, request.form.get("password", ""), token)
    except HubError as error:
        return render_template("hub/reset.html", name=found.name, problem=str(error)), 422
    return enter(found, url_for("my_worlds.show"))


def check_password(name: str, password: str) -> Account:
    """Return the account that these open, or raise HubError."""
    found = hub().accounts.by_name(name)
    known = unsign(KNOWN_BROWSER, request.cookies.get(KNOWN_BROWSER, ""))
    # A new password brings a new token, so the tries at a forgotten one no longer count.
    token = found.session_token if found else ""
    if found and known and known[0] == found.id:
        limits = {f"browser {known[1]} {token}": GUESSES_AT_A_NAME}
    else:
        limits = {
            f"name {name_key(name)} {token}": GUESSES_AT_A_NAME,
            f"address {subscriber(request.remote_addr)}": GUESSES_FROM_AN_ADDRESS,
        }
    keyed = {secret_digest("guess", key).hex(): most for key, most in limits.items()}
    guess = passwords.count_guess(hub().database, keyed)
    if not (hub().accounts.has_password(found, password) and found):
        raise HubError("That name and password do not match.")
    passwords.forget_guess(hub().database, guess)
    return found


def enter(account: Account, then: str, *, stay: bool = False) -> Response:
    """Unless it is asked to stay, a browser is signed out when it closes."""
    session.clear()
    session.permanent = stay
    login_user(SignedIn(account))
    response = make_response(redirect(then, 303))
    response.set_cookie(
        KNOWN_BROWSER,
        sign(KNOWN_BROWSER, [account.id, new_id()]),
        max_age=KNOWN_FOR_SECONDS,
        path=request.script_root or "/",
        secure=request.is_secure,
        httponly=True,
        samesite="Strict",
    )
    return response
