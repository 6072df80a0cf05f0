"""The picture that stands for a world: on its home page, at a kiosk and in lists of worlds."""

from app.world.model import Picture, World


def cover_picture(world: World) -> Picture:
    """Return the author's cover, or else the first picture that a player sees."""
    return world.appearance.cover or world.scene(world.start).look(world.start).picture
