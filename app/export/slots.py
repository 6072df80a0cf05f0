"""What fills the page's slots, rendered ahead of time by the code that serves it.

Whatever only the player's browser will know is passed to a macro as a gap, which is a slot that the
reader fills with text.
"""

from collections.abc import Iterable

from flask import render_template

from app.export.site import Site
from app.play.replies import shortcut_replies
from app.room.parts import Parts, prerender_macro, slot_html, slot_mark
from app.world import World
from app.world.proof import Hint
from app.world.rules import Row


def row_replies(site: Site, rows: Iterable[Row]) -> dict[str, str]:
    """Return the reply to each row's success and failure, by its id."""
    names = (
        name for row in rows for name in (*row.remarks(), f"{row.id}/wrong", f"{row.id}/early")
    )
    return {name: _reply(site, name) for name in names if name in site.loaded.edition.replies}


def common_replies(site: Site) -> dict[str, str]:
    """Return the replies of the map and the notebook, and to an item that no row is for."""
    names = [*shortcut_replies(site.world), *(item.action for item in site.world.items.values())]
    return {name: _reply(site, name) for name in names}


def introduction() -> str:
    """A served world opens with its home page. An exported one says the same in its first reply."""
    return render_template("export/introduction.html")


def slot_templates(world: World) -> dict[str, Parts]:
    """Return each form that a slot can take, with its gaps."""
    seconds, clock = slot_mark("seconds"), slot_mark("clock")
    nudge, step = slot_mark("nudge"), slot_mark("nextStep")
    untranslated = prerender_macro("untranslated", slot_mark("text")) if world.languages else ()
    return {
        "introduction": (introduction(),),
        "turnedAway": prerender_macro("turned_away"),
        "unknownAddress": prerender_macro("unknown_address"),
        "nudge": prerender_macro("hint", Hint(nudge), False, False),
        "nudgeWithOffer": prerender_macro("hint", Hint(nudge, step), False, True),
        "nextStep": prerender_macro("hint", Hint(nudge, step), True, True),
        "untranslated": untranslated,
        "running": prerender_macro("countdown", seconds, True, clock),
        "stopped": prerender_macro("countdown", seconds, False, clock),
        "runningOut": prerender_macro("countdown", 0, True),
        "stoppedOut": prerender_macro("countdown", 0, False),
        "note": prerender_macro("note", slot_mark("text"), slot_mark("key")),
    }


def _reply(site: Site, name: str) -> str:
    reply = site.loaded.edition.replies[name]
    return slot_html("remark", site.world, reply)
