"""The hub's front page, where pupils join a class and anyone finds the listed worlds."""

from flask import Blueprint, Response, render_template

from app.hub.drafts import cover_path
from app.hub.model import HubWorld
from app.hub.permissions import Action
from app.hub.web.context import asked_search, hub, needs
from app.hub.web.covers import send_cover

blueprint = Blueprint("front", __name__)


@blueprint.get("/")
@needs(Action.VISIT)
def show() -> str:
    wanted, number = asked_search()
    hotel = hub().hotel().world
    shows_hotel = number == 1 and wanted.casefold() in hotel.title.casefold()
    return render_template(
        "hub/front.html",
        page=hub().worlds.listed(wanted, number),
        wanted=wanted,
        hotel=hotel if shows_hotel else None,
    )


@blueprint.get("/hotel-cover")
@needs(Action.VISIT)
def hotel_cover() -> Response:
    return send_cover(cover_path(hub().hotel().world), hub().data_dir / "pictures")


@blueprint.get("/covers/<key:name>")
@needs(Action.PLAY)
def cover(world: HubWorld) -> Response:
    return edition_cover(world)


def edition_cover(world: HubWorld) -> Response:
    folder = hub().editions.file(str(world.edition)).parent
    return send_cover(folder / world.edition_cover, hub().data_dir / "pictures")
