"""Put the planner's advice into words for a player."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from itertools import groupby

from app.games import GAMES
from app.language import Translations
from app.world.model import Closeup, World
from app.world.proof.clues import has_obsolete_clues
from app.world.proof.conditions import contradict
from app.world.proof.planner import Planner
from app.world.proof.policy import Cost, Policy
from app.world.proof.solve import make_policy
from app.world.proof.zones import is_portable, written_by
from app.world.prose import shown_label
from app.world.rules import THE_VIEW, Condition, Row, State

MAX_SENTENCES = 6


@dataclass(frozen=True)
class Hint:
    nudge: str
    next_step: str = ""
    puzzle: str = ""  # the one to solve next, if that is the next thing to do


class Guide:
    """Gives a world's hints. It solves the world at once, and keeps only plain data from that."""

    def __init__(
        self, world: World, policy_of: Callable[[World], Policy | None] = make_policy
    ) -> None:
        self._world = world
        self._words = world.translations
        wants_hints = bool(world.endings) and world.hints != "off"
        self.policy = policy_of(world) if wants_hints else None
        self._planner = Planner(world, self.policy) if self.policy else None
        self._obsolete_after = self.policy.obsolete_after if self.policy else {}
        self.has_hints = self.policy is not None
        self.is_too_large = wants_hints and not self.has_hints

    def in_language(self, translated: World) -> "Guide":
        """Return the same hints for a translation of the world, which has the same rows."""
        return Guide(translated, lambda _: self.policy)

    def hint(self, state: State, endings_seen: Collection[str] = (), has_won: bool = False) -> Hint:
        """Lead to an ending that the player has not seen or, failing that, to any.

        An unseen ending that needs a game waits until the player `has_won` since the last start,
        so that someone who starts again is led through the story again.
        """
        world, words = self._world, self._words
        if self._planner is None:
            return Hint(words.gettext("This world has no hints."))

        unseen = world.endings.difference(endings_seen, [state.closeup])
        advice = self._planner.advise(state, unseen)
        if state.closeup in world.endings:
            if advice is None:
                return Hint(words.gettext("You have reached an ending."))
        elif unseen != world.endings and (not advice or (advice.cost == Cost.GAME and not has_won)):
            to_any = self._planner.advise(state, world.endings)
            if not advice or (to_any and to_any.cost < Cost.GAME):
                advice = to_any
        if advice is None:
            return Hint(words.gettext("No way to an ending can be found from here. Start again."))

        way = self._up_to_first_nudge(state, advice.way)
        nudge = self._nudge(state, way, advice.plan)
        directions = self._directions(state, way) if world.hints == "full" else ""
        return Hint(nudge, directions, way[-1].puzzle)

    def _authors_nudge(self, state: State, row: Row) -> str:
        """Return a row's nudge, unless it is about a puzzle that has been solved."""
        return "" if has_obsolete_clues(row, state.flags, self._obsolete_after) else row.nudge

    def _up_to_first_nudge(self, state: State, way: list[Row]) -> list[Row]:
        """Stop at a door or passage that has its own nudge.

        Rows with an effect are skipped, since a walk has one only after its effect has happened.
        """
        for length, row in enumerate(way, start=1):
            if self._authors_nudge(state, row) and not written_by(row):
                return way[:length]
        return way

    def _nudge(self, state: State, way: list[Row], plan: list[Row]) -> str:
        row = way[-1]
        if nudge := self._authors_nudge(state, row):
            return self._world.untranslated.tagged(nudge)
        if row.game:
            return self._words.gettext("One of the games holds a prize.")
        if is_portable(row):
            inside = (self._authors_nudge(state, step) for step in plan if step.scenes == {row.go})
            if nudge := next(filter(None, inside), ""):
                return self._world.untranslated.tagged(nudge)
        if len(row.scenes) > 1 and not row.is_move:
            return self._words.gettext("Look again at what you are carrying.")

        views = self._world.views
        view = [state.view, *(each.go for each in way[:-1] if each.go in views)][-1]
        leaves_closeup = state.closeup and any(
            it.go in views or it.go == THE_VIEW for it in way[:-1]
        )
        if view == state.view and not leaves_closeup:
            return self._words.gettext("There is more to do right here.")
        if views[view].title == views[state.view].title:
            return self._words.gettext("There is more to do here. Look around you.")
        title = quoted(views[view].title, self._world)
        return self._words.gettext("There is more to do at “%(place)s”.", place=title)

    def _directions(self, state: State, way: list[Row]) -> str:
        sentences = []
        for _, same in groupby(way, key=lambda row: move_name(self._world, row) or row.id):
            row, *repeats = same
            relabelled = (it for when, it in other_labels(self._world, row) if when.holds(state))
            row = next(relabelled, row)
            sentences.append(instruction(self._world, self._words, row, 1 + len(repeats)))
        if len(sentences) > MAX_SENTENCES:
            sentences[MAX_SENTENCES - 1 :] = [self._words.gettext("Then ask again.")]
        return " ".join(sentences)


def quoted(label: str, world: World) -> str:
    """Prepare a label or a title for a hint, in which the page marks it if it is not translated."""
    return shown_label(world.untranslated.tagged(label), world)


def other_labels(world: World, row: Row) -> list[tuple[Condition, Row]]:
    """Return the row under each other label that its control can show, with when it does.

    Of several hotspots with one id the page shows only one, which need not be the row's own.
    """
    hotspots = world.scenes[min(row.scenes)].hotspots if len(row.scenes) == 1 else ()
    others = (each for each in hotspots if each.id == row.action and each.label != row.label)
    return [
        (each.when, replace(row, label=each.label))
        for each in others
        if not contradict(world, each.when, row.when)
    ]


def move_name(world: World, row: Row) -> str:
    """Name the move that a row makes, if it is one. In a book, left and right turn a page."""
    if not row.is_move:
        return ""
    scene = world.scenes[min(row.scenes)]
    if isinstance(scene, Closeup) and row.action in ("left", "right"):
        return "nextPage" if row.action == scene.next_page_move else "previousPage"
    return row.action


def instruction(world: World, words: Translations, row: Row, times: int = 1) -> str:
    """Tell a player what to press to take a row, without giving its answer away."""
    if move := move_name(world, row):
        return _move(words, move) if times == 1 else _moves(words, move, times)
    if row.game:
        return _play(world, words, row)
    label = quoted(row.label, world)
    if row.answer:
        return words.gettext("Work out the answer, then choose “%(label)s”.", label=label)
    if row.item:
        item = quoted(world.items[row.item].title, world)
        if len(row.scenes) > 1:
            return words.gettext("Use “%(item)s” on “%(other)s”.", item=item, other=label)
        return words.gettext("Use “%(item)s” for “%(label)s”.", item=item, label=label)
    if row.key_path[-1:] != ("examine",):
        return words.gettext("Choose “%(label)s”.", label=label)
    examined = next(item.title for item in world.items.values() if item.examine == row.action)
    return words.gettext(
        "Choose “%(item)s” among your items, then “%(label)s”.",
        item=quoted(examined, world),
        label=words.gettext("Examine"),
    )


def _play(world: World, words: Translations, reward: Row) -> str:
    """Name the score to reach, and the hotspot that opens the game if there is one."""
    game = words.gettext(GAMES[reward.game].title)
    goal = words.gettext("Score %(score)s in %(game)s.", score=reward.score, game=game)
    for scene in world.scenes.values():
        for link in (each for each in scene.hotspots if each.game == reward.game):
            way_in = words.gettext(
                "At “%(scene)s”, choose “%(label)s”.",
                scene=quoted(scene.title, world),
                label=quoted(link.label, world),
            )
            return f"{way_in} {goal}"
    return goal


def _move(words: Translations, move: str) -> str:
    return {
        "forward": words.gettext("Go forward."),
        "back": words.gettext("Step back."),
        "left": words.gettext("Turn left."),
        "right": words.gettext("Turn right."),
        "up": words.gettext("Go up."),
        "down": words.gettext("Go down."),
        "nextPage": words.gettext("Turn the page."),
        "previousPage": words.gettext("Turn back a page."),
    }[move]


def _moves(words: Translations, move: str, times: int) -> str:
    return {
        "forward": words.ngettext("Go forward %(num)s time.", "Go forward %(num)s times.", times),
        "back": words.ngettext("Step back %(num)s time.", "Step back %(num)s times.", times),
        "left": words.ngettext("Turn left %(num)s time.", "Turn left %(num)s times.", times),
        "right": words.ngettext("Turn right %(num)s time.", "Turn right %(num)s times.", times),
        "up": words.ngettext("Go up %(num)s time.", "Go up %(num)s times.", times),
        "down": words.ngettext("Go down %(num)s time.", "Go down %(num)s times.", times),
        "nextPage": words.ngettext("Turn %(num)s page.", "Turn %(num)s pages.", times),
        "previousPage": words.ngettext(
            "Turn back %(num)s page.", "Turn back %(num)s pages.", times
        ),
    }[move]
