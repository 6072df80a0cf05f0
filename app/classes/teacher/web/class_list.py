"""All the classes of this class's owner: making another, and deleting one."""

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from app.classes.context import classes, current_class, teacher_path
from app.classes.model import ALONE, PICKED, ClassError, LiveClass
from app.classes.teacher.web.forms import done
from app.classes.teacher.web.settings import read_game, read_title
from app.world import WorldError

blueprint = Blueprint("class_list", __name__)


@blueprint.get("/classes")
def show() -> ResponseReturnValue:
    return render_template(
        "classes/teacher/class_list.html",
        listed=classes().of_owner(current_class().owner),
        can_start_more=current_class().owner in classes().world_files,
    )


@blueprint.post("/classes")
def create() -> ResponseReturnValue:
    title, game = read_title(), read_game()
    fields = {"game": game, "teaming": ALONE if game else PICKED}
    return done(go=teacher_path(_new_class(fields | ({"title": title} if title else {}))))


@blueprint.app_template_global()
def is_last_way_to_start() -> bool:
    """Only a class's own pages can make another, so none can once the last is deleted."""
    owner = current_class().owner
    return owner in classes().world_files and len(classes().of_owner(owner)) == 1


@blueprint.post("/replacement")
def start_afresh() -> ResponseReturnValue:
    made = _new_class({})
    classes().delete(current_class().id)
    return redirect(teacher_path(made), 303)


@blueprint.post("/deletion")
def delete() -> ResponseReturnValue:
    """This page's address goes with its class, so the teacher is led to another class's."""
    live, chosen = current_class(), request.form.get("class")
    owned = classes().of_owner(live.owner)
    others = [each for each in owned if each.id != chosen]
    if len(others) < len(owned):
        classes().delete(str(chosen))
    if others:
        staying = others[0] if chosen == live.id else live
        return redirect(f"{teacher_path(staying)}classes", 303)
    message = "Its pupils’ names, answers and results are gone."
    heading = "The class is deleted"
    return render_template(
        "classes/teacher/problem.html", live=None, heading=heading, message=message
    )


def _new_class(fields: dict[str, str]) -> LiveClass:
    try:
        return classes().create(current_class().owner, **fields)
    except WorldError as error:
        raise ClassError(f"The world cannot be played as it is now. {error}") from None
