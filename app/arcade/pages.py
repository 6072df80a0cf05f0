"""The games, the boards and the replays, as pages."""

from flask import Blueprint, render_template

blueprint = Blueprint("arcade", __name__)


@blueprint.get("/<any(defend, invaders):game>")
def play(game: str) -> str:
    return render_template(f"games/{game}.html", game=game)


@blueprint.get("/scores")
def scores() -> str:
    return render_template("base.html")


@blueprint.get("/sprites")
def sprites() -> str:
    return render_template("sprites.html")


@blueprint.get("/banner")
def banner() -> str:
    return render_template("banner.html")
