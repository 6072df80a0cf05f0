"""Find each {code:PUZZLE} and {code:PUZZLE:N} in a world file, and put a mark in its place."""

import re
from collections.abc import Mapping
from typing import Any

from app.world.code_marks import MAX_RANDOM_LENGTH, marks_of
from app.world.names import KeyPath, by_plain_name, plain_name
from app.world.problems import MistakeError, Problems

PLACEHOLDER = re.compile(r"\{code:([^{}]+?)(?::\s*([0-9]{1,4})\s*)?\}")
# These are the same for every game: they are shown outside the room, or they are answers.
SHARED_SECTIONS = ("title", "intro", "credits", "picture_credits", "phrases")
ANSWER_KEYS = ("answer", "code")
_LENGTHS = range(1, MAX_RANDOM_LENGTH + 1)


class CodePlaceholders:
    def __init__(self, data: Mapping[str, object], problems: Problems) -> None:
        self._problems = problems
        lengths = {
            name: by_plain_name(table).get("random_code")
            for name, table in by_plain_name(by_plain_name(data).get("puzzles")).items()
        }
        usable = [(name, it) for name, it in lengths.items() if type(it) is int and it in _LENGTHS]
        self.marks = {name: marks_of(n, it) for n, (name, it) in enumerate(usable)}
        self.places: dict[str, list[KeyPath]] = {}  # by mark: the texts that show it
        is_plain_text = by_plain_name(data).get("format") in (1, "1")
        self.data: Mapping[str, object] = data if is_plain_text else self._marked(data, ())

    def check_shown(self, puzzle: str) -> None:
        """Warn of a code that a player could only guess."""
        whole, characters = self.marks[puzzle][0], self.marks[puzzle][1:]
        hidden = [at for at, mark in enumerate(characters, start=1) if mark not in self.places]
        if whole in self.places or not hidden:
            return
        is_all = len(hidden) == len(characters)
        self._problems.warn(
            ("puzzles", puzzle, "random_code"),
            "No clue shows this code." if is_all else f"No clue shows character {hidden[0]}.",
            "Write {placeholder} in a text that players can find.",
            code="code-not-shown",
            placeholder=f"{{code:{puzzle}}}" if is_all else f"{{code:{puzzle}:{hidden[0]}}}",
        )

    def _marked(self, value: Any, key_path: KeyPath) -> Any:
        if isinstance(value, str) and "{code:" in value:
            key_path = tuple(plain_name(it) if isinstance(it, str) else it for it in key_path)
            return PLACEHOLDER.sub(lambda found: self._mark(found, key_path), value)
        if isinstance(value, list):
            return [self._marked(each, (*key_path, at)) for at, each in enumerate(value)]
        if not isinstance(value, dict):
            return value
        marked = {key: self._marked(each, (*key_path, key)) for key, each in value.items()}
        if key_path[-2:-1] == ("hotspots",) and marked.get("label") != value.get("label"):
            # A label is also the action that is posted, which must be the same in every game.
            marked.setdefault("id", value["label"])
        return marked

    def _mark(self, found: re.Match[str], key_path: KeyPath) -> str:
        try:
            mark = self._find(plain_name(found[1]), found[2], key_path)
        except MistakeError as mistake:
            mistake.note(self._problems, key_path, is_fatal=False)
            return found[0]
        self.places.setdefault(mark, []).append(key_path)
        return mark

    def _find(self, puzzle: str, position: str | None, key_path: KeyPath) -> str:
        if puzzle not in self.marks:
            message = "There is no puzzle {puzzle} with a random code, so this is shown as typed."
            advice = "Correct the name, or give the puzzle a {key}."
            raise MistakeError(message, advice, puzzle=puzzle, key="random_code", known=self.marks)
        key = next(each for each in reversed(key_path) if isinstance(each, str))
        if key_path[0] in SHARED_SECTIONS or key in ANSWER_KEYS:
            message = "This is the same in every game, so it cannot hold a random code."
            raise MistakeError(message, "Show the code in a scene, an item or a remark.")
        marks = self.marks[puzzle]
        if position and not 1 <= int(position) < len(marks):
            advice = f"Use a number from 1 to {len(marks) - 1}."
            raise MistakeError(f"That code has no character {position}.", advice)
        return marks[int(position or 0)]
