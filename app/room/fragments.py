"""The pieces of the room's page that are the same for every player, each rendered once."""

from collections.abc import Callable, Hashable
from functools import partial

from flask import request

from app.play.allowance import allowance_of
from app.play.marks import taught_digests
from app.play.notebook import MAX_NOTE
from app.play.replies import Reply
from app.room.atlas import Atlas, render_atlas
from app.room.end_card import render_end_card
from app.room.layout import layout_of
from app.room.parts import Parts, prerender, slot_html
from app.room.teaching import PuzzleHtml, puzzle_html
from app.world import World
from app.world.chart import Chart
from app.world.model import Puzzle
from app.world.rules import Condition, Row

MAX_CACHED = 10_000  # about four for each view, under each path at which the world is mounted


class Fragments:
    def __init__(self, world: World, has_hints: bool) -> None:
        self._world = world
        self._has_notebook = bool(allowance_of(world).notebook)
        self._atlases: dict[str, Atlas] = {}
        self._has_hints = has_hints
        self._chart = Chart(world)
        self._cache: dict[Hashable, Parts] = {}
        self._taught = taught_digests(world)
        self._puzzles: dict[Hashable, PuzzleHtml] = {}
        self._can_use_items = any(row.item for row in world.rows)
        self._previewed: dict[str, list[Row]] = {name: [] for name in world.scenes}
        for row in world.rows:
            if len(row.scenes) == 1 and not (row.answer or row.item or row.game):
                self._previewed[min(row.scenes)].append(row)

    def previewed_rows(self, scene: str) -> list[Row]:
        """Return the rows whose result is no secret, so that its picture can be loaded early."""
        return self._previewed[scene]

    def page(
        self, scene: str, held: str = "", entries: dict[str, str] | None = None, seed: int = 0
    ) -> Parts:
        """Return a scene's whole page, which has slots for the other fragments.

        `held` is the item in the player's hand, and `entries` has a wrong answer by its action.
        A page with entries is not cached, so it has only the draws of the game with this `seed`.
        """

        render = partial(self.render_page, "room/room.html", scene, held, entries)
        return render(seed=seed) if entries else self.cached(("page", scene, held), render)

    def render_page(
        self,
        template: str,
        scene: str,
        held: str = "",
        entries: dict[str, str] | None = None,
        seed: int | None = None,
        **context: object,
    ) -> Parts:
        """Render room/room.html, or a template that extends it, without the cache."""
        return prerender(
            template,
            seed,
            layout=layout_of(self._world, self._world.scenes[scene]),
            has_hints=self._has_hints,
            has_notebook=self._has_notebook,
            max_note=MAX_NOTE,
            can_use_items=self._can_use_items,
            held=held,
            entries=entries or {},
            taught=self._taught,
            **context,
        )

    def scenery(self, scene: str) -> Parts:
        """Return a scene's picture and layers alone."""
        return self.cached(
            ("scenery", scene),
            lambda: prerender("room/scenery.html", scene=self._world.scenes[scene]),
        )

    def inventory(self, is_ending: bool, held: str = "") -> Parts:
        carries_nothing = Condition(unless=frozenset(self._world.items))
        return self.cached(
            ("inventory", is_ending, held),
            lambda: prerender(
                "room/inventory.html",
                carrying={name: Condition(frozenset([name])) for name in self._world.items},
                carrying_any=Condition(excludes=(carries_nothing,)),
                can_use_items=self._can_use_items,
                is_ending=is_ending,
                held=held,
            ),
        )

    def rose(self, view: str) -> Parts:
        shown = self._world.views[view]
        return self.cached(
            ("rose", view),
            lambda: prerender(
                "room/rose.html",
                degrees=shown.degrees,
                ambience=self._world.locations[shown.location].ambience,
            ),
        )

    def map(self, view: str) -> Parts:
        """Return the small map beside the compass."""
        shown = self._world.views[view]
        return self.cached(
            ("map", view),
            lambda: prerender(
                "room/map.html",
                view=shown,
                degrees=shown.degrees,
                facing=self._chart.facing(shown),
                map=self._chart.around(shown.location),
            ),
        )

    def atlas(self) -> Atlas:
        """Return the large map. It can be large indeed, so only that of one mounting is kept."""
        if (atlas := self._atlases.get(request.script_root)) is None:
            atlas = render_atlas(self._world, self._chart)
            self._atlases = {request.script_root: atlas}
        return atlas

    def kept(self, scene: str) -> Parts:
        """Return a scene as the notebook shows it."""
        return self.cached(
            ("kept", scene), lambda: prerender("room/kept.html", scene=self._world.scenes[scene])
        )

    def end_card(self) -> Parts:
        return self.cached("end card", lambda: render_end_card(self._world))

    def remark(self, reply: Reply) -> Parts:
        """Return the reply to an action."""
        return self.cached(
            ("remark", reply),
            lambda: (slot_html("remark", self._world, reply),),
        )

    def puzzle(self, puzzle: Puzzle) -> PuzzleHtml:
        """Return a puzzle's replies, hints and explanation."""
        key = (puzzle.name, puzzle.question, id(puzzle.answer), request.script_root)
        if (html := self._puzzles.get(key)) is None:
            if len(self._puzzles) >= MAX_CACHED:
                self._puzzles.clear()
            html = self._puzzles[key] = puzzle_html(self._world, puzzle, self._taught[puzzle.name])
        return html

    def cached(self, name: Hashable, render: Callable[[], Parts]) -> Parts:
        key = (name, request.script_root)
        parts = self._cache.get(key)
        if parts is None:
            if len(self._cache) >= MAX_CACHED:
                self._cache.clear()
            parts = self._cache[key] = render()
        return parts
