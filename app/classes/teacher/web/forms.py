"""Read a teacher's form, and answer it: as JSON to the page's script, or else with a redirect."""

from flask import jsonify, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.classes.model import ClassError
from app.classes.rows import TEAM_IS_GONE
from app.classes.teacher.limits import NUMBERS
from app.web.errors import wants_json
from app.world.code_marks import without_marks

MAX_ID_DIGITS = 9


def done(notice: str = "", go: str = "") -> ResponseReturnValue:
    """`go` is the address of another page to show."""
    if wants_json():
        return jsonify(notice=notice, go=go)
    came_from, root = request.referrer or "", url_for("board.show", _external=True)
    return redirect(go or (came_from if came_from.startswith(root) else root), 303)


def read_text(name: str, subject: str, most: int) -> str:
    typed = request.form.get(name, "")
    if len(typed) > most:
        raise ClassError(f"{subject} can have {most} characters at most.")
    return " ".join(without_marks(typed).replace("\0", "").split())


def read_number(name: str) -> int:
    least, most, subject = NUMBERS[name]
    number = _whole_number(request.form.get(name, "").strip())
    if number is None or not least <= number <= most:
        raise ClassError(f"{subject} must be a whole number from {least} to {most}.")
    return number


def read_optional_number(name: str) -> int | None:
    return read_number(name) if request.form.get(name, "").strip() else None


def read_team(text: str) -> int:
    if (team_id := _whole_number(text)) is None:
        raise ClassError(TEAM_IS_GONE)
    return team_id


def _whole_number(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) <= MAX_ID_DIGITS else None
