"""One player's page: what their state shows, and nothing that they have yet to find."""

from dataclasses import dataclass, field, replace

from markupsafe import escape

from app.play import Playthrough
from app.play.edition import NEXT_STEP
from app.play.notebook import Entry, key_of
from app.play.replies import NOTEBOOK_IS_FULL, NOTEBOOK_REPLIES
from app.room.end_card import end_card_html
from app.room.loaded_world import LoadedWorld
from app.room.parts import Parts, assemble, slot_html
from app.room.player import PASS_SLOT, Slots
from app.room.teaching import HELP_SLOT, Teaching
from app.world import State
from app.world.code_marks import with_codes, without_marks
from app.world.draws import RandomCode
from app.world.model import Scene
from app.world.step import apply


@dataclass(frozen=True)
class Page:
    loaded: LoadedWorld
    playthrough: Playthrough
    now: int  # in seconds since 1970
    own_slots: Slots = field(default_factory=dict)  # the player's, in place of any in `_fill`
    held: str = ""  # the item that a player with no scripts has picked to use
    shows_map: bool = False  # the large one
    refused_address: str = ""  # that a tour's visitor asked for, and was turned away from
    lacks_address: bool = False  # a tour's page that was asked for as plain /room

    def html(self) -> str:
        shown = self.playthrough.in_language(self.loaded.world.translations.tag)
        if shown is not self.playthrough:
            return replace(self, playthrough=shown).html()
        state, progress = self.playthrough
        reply = self.loaded.edition.replies.get(progress.reply)
        entries = (
            {reply.action: without_marks(progress.entry)}
            if reply and reply.action and progress.entry
            else None
        )
        parts = self.loaded.fragments.page(state.scene, self.held, entries, progress.seed)
        return with_codes(self._assemble(parts), self.loaded.world.codes, self._code_texts)

    def _code_texts(self, code: RandomCode) -> list[str]:
        return [escape(text) for text in code.texts(self.playthrough.progress.seed)]

    @property
    def _teaching(self) -> Teaching:
        return Teaching(
            self.loaded.edition, self.playthrough, self.now, self.loaded.fragments.puzzle
        )

    def _assemble(self, parts: Parts) -> str:
        return assemble(parts, self.playthrough.state, self._fill, self.playthrough.progress.seed)

    def _fill(self, slot: str) -> str:
        if slot in self.own_slots:
            return self.own_slots[slot]()
        world, fragments = self.loaded.world, self.loaded.fragments
        state, progress = self.playthrough
        match slot:
            case "inventory":
                return self._assemble(fragments.inventory(state.scene in world.endings, self.held))
            case "rose":
                return self._assemble(fragments.rose(state.view))
            case "map":
                known = self.loaded.edition.sights.known(progress.seen, state)
                return assemble(fragments.map(state.view), State(state.view, known), self._fill)
            case "atlas":
                edition = self.loaded.edition
                return fragments.atlas().html(edition, self.playthrough) if self.shows_map else ""
            case "notebook":
                return "".join(map(self._entry, reversed(progress.notebook)))
            # These two are for a player with no scripts, whose page is new after each turn.
            case "notebook-is-open":
                return " checked" if progress.reply in NOTEBOOK_REPLIES else ""
            case "refused-note":
                return escape(progress.entry) if progress.reply == NOTEBOOK_IS_FULL else ""
            case "address":
                address = world.addresses[state.scene]
                return slot_html("go_to_address", address) if self.lacks_address else ""
            case "next":
                return self._previews()
            case "reply":
                return self._reply()
            case "cutscene-due":
                return "" if state.scene in progress.watched else "data-due open"
            case "countdown":
                seconds = 60 * world.countdown_minutes - progress.seconds_taken(self.now)
                is_running = bool(progress.started and not progress.ended)
                return slot_html("countdown", max(0, seconds), is_running)
            case "end-card":
                card = fragments.end_card()
                return end_card_html(card, self.loaded.edition, self.playthrough, self.now)
            case "progress":
                return self._teaching.progress()
            case "results":
                return self._teaching.results()
        if slot.startswith(HELP_SLOT):
            return self._teaching.help(slot.removeprefix(HELP_SLOT))
        if slot.startswith(PASS_SLOT):
            return ""
        raise LookupError(f"The page has no slot called {slot}.")

    def _entry(self, entry: Entry) -> str:
        key = key_of(entry)
        if isinstance(entry, str):
            return slot_html("note", entry, key)
        kept = self.loaded.fragments.kept(entry.scene)
        return assemble(kept, entry.state(self.loaded.world), lambda _: key)

    def _reply(self) -> str:
        edition, (state, progress) = self.loaded.edition, self.playthrough
        if address := self.refused_address:
            world = self.loaded.world
            is_known = address in world.addresses.values() or address in world.scenes_by_number
            return slot_html("turned_away" if is_known else "unknown_address")
        if progress.hint_level and (deepest := edition.deepest_hint(state.scene)):
            shows_step = min(progress.hint_level, deepest) == NEXT_STEP
            hint = edition.hint(self.playthrough)
            offer = self._teaching.hint_offer(hint.puzzle)
            return slot_html("hint", hint, shows_step, deepest == NEXT_STEP) + offer
        explanation = self._teaching.explanation() if progress.answered else ""
        if reply := edition.replies.get(progress.reply):
            remark = self.loaded.fragments.remark(reply)
            return self._assemble(remark) + explanation
        return explanation

    def _previews(self) -> str:
        """Return the scenery that each row leads to, for the script to load early."""
        world, fragments, state = self.loaded.world, self.loaded.fragments, self.playthrough.state
        shown, templates = world.scene(state).look(state).picture, []
        for row in fragments.previewed_rows(state.scene):
            if not row.when.holds(state):
                continue
            after = apply(world, state, row)
            scene = world.scene(after)
            if row.is_move or (
                scene.look(after).picture is not shown and not _gains_layer(scene, state, after)
            ):
                scenery = assemble(fragments.scenery(scene.name), after, self._fill)
                templates.append(
                    f'<template data-action="{escape(row.action)}">{scenery}</template>'
                )
        return "".join(templates)


def _gains_layer(scene: Scene, before: State, after: State) -> bool:
    """A preview must not give away a layer that is not yet earned."""
    return any(layer.when.holds(after) and not layer.when.holds(before) for layer in scene.layers)
