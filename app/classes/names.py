"""The names of pupils and teams: generated in the world's language, or typed."""

import secrets
from collections.abc import Iterable, Sequence
from itertools import count

from app.arcade.names import likeness, read_name
from app.classes.model import ClassError, Team
from app.language import Translations, translatable
from app.web.errors import RefusalError
from app.world.code_marks import without_marks

# Translators: pupils get these animals as names. Choose another if one is an insult.
ANIMALS = (
    *(translatable("Otter"), translatable("Panda"), translatable("Falcon")),
    *(translatable("Dolphin"), translatable("Tiger"), translatable("Koala")),
    *(translatable("Penguin"), translatable("Lynx"), translatable("Zebra")),
    *(translatable("Gazelle"), translatable("Lion"), translatable("Eagle")),
    *(translatable("Swan"), translatable("Hedgehog"), translatable("Squirrel")),
    *(translatable("Jaguar"), translatable("Kangaroo"), translatable("Seahorse")),
    *(translatable("Leopard"), translatable("Flamingo"), translatable("Reindeer")),
    *(translatable("Firefly"), translatable("Hummingbird"), translatable("Wolf")),
)
# Translators: these are the names of teams.
TEAMS = (
    *(translatable("Comet"), translatable("Volcano"), translatable("Ocean")),
    *(translatable("Thunder"), translatable("Galaxy"), translatable("Forest")),
    *(translatable("Glacier"), translatable("Rainbow"), translatable("Meteor")),
    *(translatable("Canyon"), translatable("Aurora"), translatable("Flame")),
    *(translatable("Orbit"), translatable("Oasis"), translatable("Eclipse")),
)

UNUSABLE = translatable("Type a name of 1 to 20 characters.")
TAKEN = translatable("That name is taken. Choose another.")


def team_name(words: Translations, number: int, others: Iterable[Team]) -> str:
    """Name a new team by its number, from 0. The teacher may have given its name to another."""
    taken = {likeness(each.name) for each in others}
    names = (_numbered(words, TEAMS, each) for each in count(number, len(TEAMS)))
    return next(name for name in names if likeness(name) not in taken)


def unused_pupil_name(words: Translations, taken: Iterable[str]) -> str:
    likenesses = set(map(likeness, taken))
    for first in count(0, len(ANIMALS)):
        names = (_numbered(words, ANIMALS, first + index) for index in range(len(ANIMALS)))
        if unused := [name for name in names if likeness(name) not in likenesses]:
            break
    return secrets.choice(unused)


def checked_name(typed: str, taken: Iterable[str]) -> str:
    try:
        # The room's page would show a code's mark as the code.
        name = read_name(without_marks(typed))
    except RefusalError:
        raise ClassError(UNUSABLE) from None
    if likeness(name) in map(likeness, taken):
        raise ClassError(TAKEN)
    return name


def _numbered(words: Translations, names: Sequence[str], number: int) -> str:
    """Once the names have run out, they come round again with a number."""
    laps, index = divmod(number, len(names))
    name = words.gettext(names[index])
    return f"{name} {laps + 1}" if laps else name
