"""Put the planner's advice into words for a player."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import groupby

from app.games import GAMES
from app.language import Translations
from app.world.model import World
from app.world.proof.planner import Advice, Planner
from app.world.proof.solve import make_policy
from app.world.proof.zones import is_portable, written_by
from app.world.rules import Row, State

MAX_SENTENCES = 6


@dataclass(frozen=True)
class Hint:
    nudge: str
    next_step: str = ""


class Guide:
    """Gives a world's hints. It solves the world at once, and keeps only plain data from that."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._words = world.translations
        wants_hints = bool(world.endings) and world.hints != "off"
        self.policy = make_policy(world) if wants_hints else None
        self._planner = Planner(world, self.policy) if self.policy else None
        self.has_hints = self.policy is not None
        self.is_too_large = wants_hints and not self.has_hints

    def hint(self, state: State, endings_seen: Collection[str] = ()) -> Hint:
        """Lead to an ending that the player has not seen or, failing that, to any."""
        world, words = self._world, self._words
        if self._planner is None:
            return Hint(words.gettext("This world has no hints."))

        unseen = world.endings.difference(endings_seen, [state.closeup])
        advice = self._planner.advise(state, unseen)
        if advice is None and state.closeup in world.endings:
            return Hint(words.gettext("You have reached an ending."))
        if advice is None and unseen != world.endings:
            advice = self._planner.advise(state, world.endings)
        if advice is None:
            return Hint(words.gettext("No way to an ending can be found from here. Start again."))

        advice = _up_to_first_nudge(advice)
        nudge = self._nudge(state, advice)
        return Hint(nudge, self._directions(advice.way) if world.hints == "full" else "")

    def _nudge(self, state: State, advice: Advice) -> str:
        row = advice.way[-1]
        if row.nudge:
            return row.nudge
        if row.game:
            return self._words.gettext("One of the games holds a prize.")
        if is_portable(row):
            inside = (later.nudge for later in advice.later if later.scenes == {row.go})
            if nudge := next(filter(None, inside), ""):
                return nudge
        if len(row.scenes) > 1 and not row.is_move:
            return self._words.gettext("Look again at what you are carrying.")

        views = self._world.views
        view = [state.view, *(each.go for each in advice.way[:-1] if each.go in views)][-1]
        return self._words.gettext("There is more to do at “%(place)s”.", place=views[view].title)

    def _directions(self, way: list[Row]) -> str:
        sentences = []
        for _, same in groupby(way, key=lambda row: row.action if row.is_move else row.id):
            row, *repeats = same
            sentences.append(instruction(self._world, self._words, row, 1 + len(repeats)))
        if len(sentences) > MAX_SENTENCES:
            sentences[MAX_SENTENCES - 1 :] = [self._words.gettext("Then ask again.")]
        return " ".join(sentences)


def _up_to_first_nudge(advice: Advice) -> Advice:
    """Stop at a door or passage that has its own nudge, unless what it was for has been done."""
    for length, row in enumerate(advice.way, start=1):
        if row.nudge and not written_by(row):
            return Advice(advice.way[:length], advice.later)
    return advice


def instruction(world: World, words: Translations, row: Row, times: int = 1) -> str:
    """Tell a player to take a row, without giving its answer away."""
    if row.is_move:
        return _move(words, row.action) if times == 1 else _moves(words, row.action, times)
    if row.game:
        game = words.gettext(GAMES[row.game].title)
        return words.gettext("Score %(score)s in %(game)s.", score=row.score, game=game)
    if row.answer:
        return words.gettext("Work out the answer, then choose “%(label)s”.", label=row.label)
    if row.item:
        item = world.items[row.item].title
        if len(row.scenes) > 1:
            return words.gettext("Use “%(item)s” on “%(other)s”.", item=item, other=row.label)
        return words.gettext("Use “%(item)s” for “%(label)s”.", item=item, label=row.label)
    return words.gettext("Choose “%(label)s”.", label=row.label)


def _move(words: Translations, move: str) -> str:
    return {
        "forward": words.gettext("Go forward."),
        "back": words.gettext("Step back."),
        "left": words.gettext("Turn left."),
        "right": words.gettext("Turn right."),
        "up": words.gettext("Go up."),
        "down": words.gettext("Go down."),
    }[move]


def _moves(words: Translations, move: str, times: int) -> str:
    return {
        "forward": words.ngettext("Go forward %(num)s time.", "Go forward %(num)s times.", times),
        "back": words.ngettext("Step back %(num)s time.", "Step back %(num)s times.", times),
        "left": words.ngettext("Turn left %(num)s time.", "Turn left %(num)s times.", times),
        "right": words.ngettext("Turn right %(num)s time.", "Turn right %(num)s times.", times),
        "up": words.ngettext("Go up %(num)s time.", "Go up %(num)s times.", times),
        "down": words.ngettext("Go down %(num)s time.", "Go down %(num)s times.", times),
    }[move]
