"""Write the first world file for an album, in lines that are easy to edit."""

import secrets
from collections.abc import Iterator

from app.authoring.album import Spot, readable, slug
from app.world.model import FORMATS
from app.world.names import quoted, toml_key
from app.world.reading.locations import USUAL_HEADINGS

PICTURES = "pictures"

HEAD = """\
# Edit this file while `room587 serve --world . --edit` runs, and check it with `room587 check .`

format = {format}
id = "{id}"  # names the saved games: change it only in a copy of this world
title = {title}
intro = ""  # a few words for the home page
pictures = "{pictures}"  # the folder that they are in
start = "{start}"
games = true  # false leaves out the arcade games and their scores

# A view is named LOCATION-DIRECTION. Left and right link themselves, clockwise.
#
# Photos say nothing about passages, so the locations are joined in a row: the first view of each
# has a `forward` and a `back` line. Move those lines to the views that really face a way through.
"""

SWITCH = """
[[views.{key}.variants]]
if = "switched"
picture = "{view}b.jpg"

[[views.{key}.hotspots]]
id = "open"
label = "Switch"
unless = "switched"
set = "switched"

[[views.{key}.hotspots]]
id = "close"
label = "Switch back"
if = "switched"
clear = "switched"
"""


def world_text(title: str, spots: list[Spot]) -> str:
    firsts = [view_name(spot, min(spot.shots)) for spot in spots]
    head = HEAD.format(
        format=FORMATS[-1],
        # Two authors may well choose one folder name, and their worlds must not share a cookie.
        id=f"{slug(title) or 'world'}-{secrets.token_hex(3)}",
        title=quoted(title),
        pictures=PICTURES,
        start=firsts[0],
    )
    row = zip(spots, ["", *firsts[:-1]], [*firsts[1:], ""], strict=True)
    return head + "".join(line for each in row for line in _location(*each))


def view_name(spot: Spot, direction: int) -> str:
    return f"{spot.name}-{direction}"


def _location(spot: Spot, back: str, forward: str) -> Iterator[str]:
    yield f"\n\n[locations.{toml_key(spot.name)}]\ntitle = {quoted(spot.title)}\n"
    if spot.headings < USUAL_HEADINGS:
        yield f"headings = {spot.headings}  # how many directions make a full turn\n"
    for direction, shot in spot.shots.items():
        view = view_name(spot, direction)
        source = quoted(readable(shot.photo.name))
        yield f'\n[views.{toml_key(view)}]\npicture = "{view}.jpg"  # from {source}\n'
        yield 'text = ""  # what the player sees here; screen readers read it out\n'
        if direction == min(spot.shots):
            yield f'forward = "{forward}"\n' if forward else ""
            yield f'back = "{back}"\n' if back else ""
        if shot.switched:
            yield SWITCH.format(key=toml_key(view), view=view)
