"""Turn a hotspot's table into controls and rows for each of its stages: waiting, ready, done."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from app.language import Translations
from app.world.model import Hotspot, Layer, Puzzle
from app.world.prose import as_markdown
from app.world.reading.conditions import Conditions, PlacedHotspot, otherwise
from app.world.reading.locations import Layout
from app.world.reading.motion import drags_of
from app.world.reading.rows import deed_row, ranked
from app.world.reading.schema import HotspotTable, WorldTable
from app.world.rules import ANY_ITEM, Condition, Row


class Stage(NamedTuple):
    hotspot: Hotspot
    rows: list[Row]
    replies: list[Row]  # for a click or an item that none of the scene's rows is for


def usual_label(words: Translations, section: str, title: str) -> str:
    """Word a hotspot that has no label, from the section and the title of what it is for."""
    match section:
        case "items":
            return words.gettext("Take: %(item)s", item=title)
        case "views":
            return words.gettext("Go to %(name)s", name=title)
        case "closeups":
            return words.gettext("Look closer: %(name)s", name=title)
    return words.gettext("Leave")  # The title of an ending would give it away.


def found_remark(words: Translations, title: str) -> str:
    return words.gettext("You have found: %(item)s.", item=as_markdown(title))


@dataclass
class HotspotBuilder:
    root: WorldTable
    layout: Layout
    conditions: Conditions
    puzzles: Mapping[str, Puzzle]
    words: Translations

    def build(
        self, scene: str, placed: Iterable[PlacedHotspot], layers: Sequence[Layer]
    ) -> tuple[tuple[Hotspot, ...], list[Row]]:
        """Return a scene's hotspots and their rows."""
        earlier: dict[str, list[Condition]] = defaultdict(list)
        hotspots, rows, replies = [], [], []
        for each in placed:
            stages = list(self._stages(each, layers))
            for stage in stages:
                when = otherwise(stage.hotspot.when, earlier[each.action])
                hotspots.append(replace(stage.hotspot, when=when))
                rows += stage.rows
                replies += stage.replies
            earlier[each.action] += (stage.hotspot.when for stage in stages)
        # A link to a game is no rule, but it still hides the later hotspots of its id.
        return tuple(hotspots), [it for it in ranked(f"{scene}/", rows + replies) if not it.game]

    def _stages(self, placed: PlacedHotspot, layers: Sequence[Layer]) -> Iterator[Stage]:
        """Yield what a hotspot is at different times. No two stages hold at once."""
        table, conditions = placed.table, self.conditions
        label, done = table.label or self._label(table), conditions.done_flag(placed)
        done_flags = frozenset([done] if done else [])
        blank = Row("", frozenset([placed.scene]), placed.action, label=label)
        blank = replace(blank, key_path=table.key_path)
        plain = Hotspot(placed.action, label, table.area, Condition(), None, "", "", table.key_path)

        when = conditions.of(table)
        when = replace(when, unless=when.unless | done_flags)
        puzzle = self.puzzles.get(placed.puzzle)
        ready = replace(plain, when=when, puzzle=puzzle, game=table.game, sound=table.sound)
        row = self._ready_row(blank, ready, table)
        row = replace(row, effect=replace(row.effect, sets=row.effect.sets | done_flags))
        if not (row.answer or row.item):
            ready = replace(ready, drags=drags_of(ready, row.effect, layers))
        yield Stage(ready, [row], self._replies(replace(blank, when=when), table))

        shown = conditions.hiding(table)
        if done and done not in shown.unless and self._can_come_back_from(table.go):
            when = replace(shown, needs=done_flags)
            yield Stage(replace(plain, when=when), [replace(blank, when=when, go=table.go)], [])

        needed = conditions.needed_by(table)
        if (table.waits or table.not_yet) and needed != Condition():
            when = otherwise(replace(shown, unless=shown.unless | done_flags), [needed])
            row = self._waiting_row(replace(blank, when=when), table)
            yield Stage(replace(plain, when=when), [row], [])

    def _ready_row(self, blank: Row, hotspot: Hotspot, table: HotspotTable) -> Row:
        row = deed_row(replace(blank, when=hotspot.when), table, self.conditions, table.use)
        row = replace(row, say=table.say or self._remark(table), game=hotspot.game)
        if not hotspot.puzzle:
            return row
        wrong = table.wrong or (
            self.words.gettext("That is not the code.")
            if table.code
            else self.words.gettext("That is not right.")
        )
        return replace(row, puzzle=hotspot.puzzle.name, answer=hotspot.puzzle.answer, wrong=wrong)

    def _replies(self, blank: Row, table: HotspotTable) -> list[Row]:
        """Answer an empty hand and a wrong item, on a hotspot that needs an item."""
        if not table.use:
            return []
        is_door = table.once and table.go
        wrong = table.wrong or (self.words.gettext("It is locked.") if is_door else "")
        say = wrong or self.words.gettext("You need to use something on this.")
        replies = [replace(blank, say=say)]
        if wrong_item := table.wrong_item or wrong:
            replies.append(replace(blank, item=ANY_ITEM, wrong=wrong_item))
        return replies

    def _waiting_row(self, blank: Row, table: HotspotTable) -> Row:
        words = self.words
        say = table.not_yet or words.gettext("Not yet. There is more to do first.")
        counted = frozenset() if table.not_yet else self.conditions.puzzle_flags_in(table.if_.flags)
        says = tuple(
            words.ngettext(
                "Not yet. %(num)s puzzle is left.", "Not yet. %(num)s puzzles are left.", left
            )
            for left in range(1, len(counted) + 1)
        )
        return replace(blank, say=say, counted=counted, says_by_count=says)

    def _label(self, table: HotspotTable) -> str:
        if table.gives:
            return usual_label(self.words, "items", self._item_title(table.gives))
        root, name = self.root, table.go
        if name in self.layout.spots:
            location = self.layout.locations[self.layout.spots[name][0]]
            return usual_label(self.words, "views", root.views[name].title or location.title)
        if name in root.closeups:
            return usual_label(self.words, "closeups", root.closeups[name].title or name)
        return usual_label(self.words, "endings", "")

    def _remark(self, table: HotspotTable) -> str:
        """Say what has been achieved, unless the next scene shows it."""
        is_puzzle = table.puzzle or table.code
        if table.gives:
            return found_remark(self.words, self._item_title(table.gives))
        if is_puzzle and table.once and not table.go:
            return self.words.gettext("That is right!")
        return ""

    def _item_title(self, name: str) -> str:
        return self.root.items[name].title or name

    def _can_come_back_from(self, scene: str) -> bool:
        ending = self.root.endings.get(scene)
        return bool(ending.hotspots if ending else scene)
