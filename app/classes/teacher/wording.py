"""Put puzzles, places and reasons into English for the teacher, with the world's own titles."""

from functools import lru_cache
from textwrap import shorten

from app.classes.teacher.stuck import Code, Why
from app.classes.teacher.ways import Step
from app.games import GAMES
from app.world import State, World
from app.world.bidi import directed
from app.world.code_marks import with_codes
from app.world.formulas import formulas_as_text
from app.world.model import Closeup, Puzzle
from app.world.prose import plain_text
from app.world.puzzle_words import solution
from app.world.puzzles.gaps import Gaps
from app.world.puzzles.quiz import Quiz
from app.world.rules import Row

MAX_TITLE_LENGTH = 80

SENTENCES = {
    Code.WRONG_TRIES: "{tries} at {puzzle}",
    Code.WRONG_WITH_CLUE: "Has the {clue}; {tries} at {puzzle}",
    Code.GUESSING: "{tries} at {puzzle}, and has not found {missing}",
    Code.NOT_ANSWERED: "Has not answered {puzzle}",
    Code.CLUE_NOT_USED: "Has the {clue}, and has not tried {puzzle}",
    Code.WAIVED_NOT_OPENED: "Needs no answer for {puzzle}, and has not opened it yet",
    Code.CLUE_NOT_FOUND: "Has not found {found}",
    Code.ITEM_NOT_TAKEN: "Has not picked up {item}",
    Code.ITEM_NOT_USED: "Holds {item}, and has not used it for {label}",
    Code.ITEMS_NOT_COMBINED: "Holds {item} and {label}, and has not combined them",
    Code.ITEM_NOT_EXAMINED: "Holds {item}, and needs to examine it",
    Code.NEEDS_SCORE: "Needs to score {score} in {game}",
    Code.CAN_LEAVE: "Has only to leave, by {label}",
    Code.NEXT_STEP: "Needs to choose {label} next",
    Code.UNKNOWN: "No next step is known from here",
}

# The board words the same few questions every second, and parsing Markdown is slow.
_plain_text = lru_cache(maxsize=2048)(plain_text)


class Wording:
    """Words things as the game with one seed has them."""

    def __init__(self, world: World, seed: int = 0) -> None:
        self._world, self._seed = world, seed

    def why(self, why: Why, has_slips: bool = False) -> str:
        """A slip holds a team up too, but it is not one of the results' wrong tries."""
        if why.step is None:
            return SENTENCES[why.code]
        row = why.step.row
        tries = ("refused answer", "refused answers") if has_slips else ("wrong try", "wrong tries")
        return SENTENCES[why.code].format(
            tries=counted(why.wrong_tries, *tries),
            puzzle=_quoted(self.puzzle(row.puzzle)) if row.puzzle else "",
            clue="clues" if len(row.clues) > 1 else "clue",
            missing=self._clues(why.clues),
            found=self._found(row),
            item=_quoted(self.text(self._world.items[why.item].title)) if why.item else "",
            label=_quoted(self.text(row.label)) if row.label else f"going {row.action}",
            score=row.score,
            game=GAMES[row.game].title if row.game else "",
        )

    def where(self, step: Step | None) -> str:
        """Say where a step is taken, unless that can be anywhere."""
        if step is None or len(step.row.scenes) > 1:
            return ""
        place = self.place(step.state)
        # A puzzle is called by its question, so the label tells which thing asks it.
        is_asked = step.row.puzzle and self.question(step.row.puzzle)
        return f"{place} › {self.text(step.row.label)}" if is_asked else place

    def place(self, state: State) -> str:
        world = self._world
        view = world.views[state.view]
        titles = [world.locations[view.location].title, world.scene(state).title]
        return " › ".join(dict.fromkeys(self.text(title) for title in titles if title))

    def puzzle(self, name: str) -> str:
        """Call a puzzle by its question or, if it asks none, by the thing that it is on."""
        title = self.question(name) or self.thing(name)
        # Scripts without spaces have no word to stop at.
        short = shorten(title, MAX_TITLE_LENGTH, placeholder="…")
        short = short if short != "…" else f"{title[: MAX_TITLE_LENGTH - 1]}…"
        return directed(short, self._world.translations.direction)

    def question(self, name: str) -> str:
        puzzle = self._world.puzzles[name].drawn(self._seed)
        if isinstance(puzzle, Quiz) and not puzzle.question:
            puzzle = puzzle.questions[0]
        gapped = "____".join(puzzle.texts) if isinstance(puzzle, Gaps) else ""
        return self.text(_plain_text(puzzle.question) or gapped)

    def thing(self, name: str) -> str:
        row = next(row for row in self._world.rows if row.puzzle == name)
        scene = self._world.scenes[min(row.scenes)]
        is_alone = all(it.puzzle in ("", name) for it in self._world.rows_in(scene.name))
        return self.text(scene.title if isinstance(scene, Closeup) and is_alone else row.label)

    def answer(self, name: str) -> str:
        return self.text(self.solution(self._world.puzzles[name].drawn(self._seed)))

    def solution(self, drawn: Puzzle) -> str:
        return self.with_codes(solution(drawn))

    def text(self, text: str) -> str:
        return " ".join(formulas_as_text(self.with_codes(text)).split())

    def with_codes(self, text: str) -> str:
        return with_codes(text, self._world.codes, lambda code: code.texts(self._seed))

    def _clues(self, clues: frozenset[str]) -> str:
        givers = [row for row in self._world.rows if row.effect.sets & clues and row.label]
        if not givers:
            return "its clue"
        row, others = givers[0], len(clues - givers[0].effect.sets)
        scene = self._world.scenes[min(row.scenes)]
        where = f" at {_quoted(self.text(scene.title))}" if len(row.scenes) == 1 else ""
        more = f", nor {counted(others, 'other clue', 'other clues')}" if others else ""
        return f"{self._found(row)}{where}{more}"

    def _found(self, row: Row) -> str:
        """Name what a row lets a player find: its item, its close-up, or else its own label."""
        world = self._world
        if item := min(row.effect.sets.intersection(world.items), default=""):
            return _quoted(self.text(world.items[item].title))
        if isinstance(shown := world.scenes.get(row.go), Closeup):
            return _quoted(self.text(shown.title))
        return f"the clue {_quoted(self.text(row.label))}"


def counted(number: int, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many}"


def as_clock(seconds: int, with_hours: bool = False) -> str:
    """A spreadsheet would read 12:30 as hours and minutes, so a table asks for the hours."""
    minutes, rest = divmod(seconds, 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if with_hours else f"{minutes}:{rest:02}"


def as_minutes(seconds: int) -> str:
    return f"{seconds // 60} min" if seconds >= 60 else "< 1 min"


def _quoted(text: str) -> str:
    """Isolate the world's words, which may run from right to left, inside an English sentence."""
    return f"“\u2068{text}\u2069”"
