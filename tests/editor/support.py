"""What a player meets in a world that is being edited."""

from app.world import Action
from app.world.step import step
from tests.support import remarks_of


def play(tab, *actions):
    """Take actions from the start. Each is a name, or an Action."""
    world = tab.world
    state = world.start
    for action in actions:
        state = step(world, state, Action(action) if isinstance(action, str) else action)
    return state


def shown_texts(world):
    """Return every label, title, text and remark that a player can come across."""
    scenes = world.scenes.values()
    return {
        *remarks_of(world).values(),
        *(row.label for row in world.rows),
        *(each.title for each in (*scenes, *world.items.values(), *world.locations.values())),
        *(look.text for scene in scenes for look in scene.looks),
    } - {""}
