"""Group a world's picture credits for a page that any player may read at any time."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from app.world.model import Picture, Scene, View, World
from app.world.prose import picture_named, pictures_in
from app.world.rules import State
from app.world.travel import free_arrivals


class Maker(NamedTuple):
    """The pictures that share an artist and a copyright notice."""

    artist: str
    copyright: str
    shown: list[tuple[Picture, str]]  # each with its description
    withheld: int  # how many more there are, which a player has to find


def makers(world: World) -> list[Maker]:
    descriptions: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for name, credit in world.picture_credits.items():
        if credit.artist or credit.copyright:
            descriptions[credit.artist, credit.copyright][name] = credit.description

    known = {picture.name: picture for picture in _open_pictures(world) if picture}
    found = []
    for (artist, notice), texts in descriptions.items():
        shown = [(known[name], text) for name, text in texts.items() if name in known]
        found.append(Maker(artist, notice, shown, len(texts) - len(shown)))
    return found


def _open_pictures(world: World) -> Iterator[Picture | None]:
    """Yield the pictures that are no secret: in a tour, all that a visitor can simply walk to."""
    yield from (world.appearance.logo, world.appearance.cover, world.plan)
    yield from (floor.plan for floor in world.floors.values() if world.is_tour)
    texts = [world.intro, world.credits]
    for state in free_arrivals(world) if world.is_tour else [world.start]:
        scene = world.scene(state)
        look = scene.look(state)
        yield look.picture
        yield from (layer.picture for layer in scene.layers if layer.when.holds(state))
        if world.is_tour:
            texts += [
                look.text,
                look.describe,
                scene.recording.transcript if scene.recording else "",
            ]
            yield _sphere_in_sight(world, scene, state)
    yield from (picture_named(name, world) for text in texts for name in pictures_in(text))


def _sphere_in_sight(world: World, scene: Scene, state: State) -> Picture | None:
    """A 360° photo is hidden while a view shows another picture, such as a dark room."""
    if not (isinstance(scene, View) and scene.sphere):
        return None
    views = (world.views[name] for name in world.locations[scene.location].views.values())
    is_as_usual = all(it.look(state).picture is it.looks[-1].picture for it in views)
    return scene.sphere.picture if is_as_usual else None
