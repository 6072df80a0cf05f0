"""What fills the page's slots, rendered ahead of time by the code that serves it.

Whatever only the player's browser will know is rendered as a gap, such as <!--gap nudge-->.
"""

from collections.abc import Iterable
from dataclasses import replace

from flask import render_template
from markupsafe import Markup

from app.export.rules_data import Json
from app.export.site import Site
from app.room.page import Page
from app.room.parts import slot_html
from app.room.progress import NO_PROGRESS, Progress
from app.world import Action
from app.world.proof import Hint
from app.world.rules import Row
from app.world.step import Outcome

# The templates calculate with numbers, so these go in, and are then swapped for gaps.
SECONDS, HINTS, WRONG_TRIES = 58_758_701, 58_758_702, 58_758_703


def row_replies(site: Site, rows: Iterable[Row]) -> dict[str, str]:
    """Return the reply to each row's success and failure, under the ids of `World.remarks`."""
    replies = {}
    for row in rows:
        action = row.right_action()
        replies[row.id] = _reply(site, action, row, row.say, succeeded=True)
        if row.answer or row.item or row.game:
            replies[f"{row.id}/wrong"] = _reply(site, action, row, row.wrong, succeeded=False)
    return {name: html for name, html in replies.items() if html}


def item_replies(site: Site) -> dict[str, str]:
    """Return the reply to using each item where no row is for it."""
    return {
        item.action: _reply(site, Action(item.action, item=name), None, item.wrong, succeeded=False)
        for name, item in site.world.items.items()
    }


def introduction() -> str:
    """A served world opens with its home page. An exported one says the same in its first reply."""
    return render_template("export/introduction.html")


def slot_templates(site: Site) -> Json:
    nudge, step = _gap("nudge"), _gap("nextStep")
    counted = Progress(hints=HINTS, wrong_tries=WRONG_TRIES)
    templates = {
        "introduction": introduction(),
        "turnedAway": slot_html("turned_away"),
        "nudge": slot_html("hint", Hint(nudge), False, False),
        "nudgeWithOffer": slot_html("hint", Hint(nudge, step), False, True),
        "nextStep": slot_html("hint", Hint(nudge, step), True, True),
        "running": slot_html("countdown", SECONDS, True),
        "stopped": slot_html("countdown", SECONDS, False),
        "runningOut": slot_html("countdown", 0, True),
        "stoppedOut": slot_html("countdown", 0, False),
        "summary": slot_html("summary", counted, SECONDS),
    }
    return {name: site.rewrite(_with_gaps(html)) for name, html in templates.items()}


def _reply(site: Site, action: Action, row: Row | None, remark: str, succeeded: bool) -> str:
    state = replace(site.world.start, remark=remark)
    progress = NO_PROGRESS.after_action(site.world, action, Outcome(state, row, succeeded), now=0)
    return site.rewrite(Page(site.loaded, state, progress, now=0)._reply())


def _with_gaps(html: str) -> str:
    stand_ins = {
        "clock": slot_html("clock", SECONDS),
        "seconds": str(SECONDS),
        "hints": str(HINTS),
        "wrongTries": str(WRONG_TRIES),
    }
    for name, stand_in in stand_ins.items():
        html = html.replace(stand_in, _gap(name))
    return html


def _gap(name: str) -> Markup:
    return Markup("<!--gap {}-->").format(name)
