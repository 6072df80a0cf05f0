"""Load a setting: the rooms, things and story that a game of questions is built in."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from app.language import LanguageError, Translations
from app.language.locales import fallback_chain, read_tag
from app.questions.setting_checks import check_setting
from app.questions.setting_schema import LockTable, RoomTable, SettingTable
from app.questions.setting_words import read_wordings, with_texts
from app.world import World
from app.world.cover import cover_picture
from app.world.load import build_world
from app.world.names import one_line, plain_name, quoted
from app.world.problems import Problems
from app.world.reading.folder import Folder
from app.world.reading.keys import SCENE
from app.world.reading.source import read_file
from app.world.reading.table import Reading

BUILT_IN = Path(__file__).parent / "settings"
FILE_NAME = "setting.toml"


class SettingError(Exception):
    """A setting cannot be used. The text names every problem."""


@dataclass(frozen=True, eq=False)
class Setting:
    """A setting, with its texts in one language."""

    folder: Path
    title: str
    summary: str
    cover: Path
    words: Translations
    untranslated: tuple[str, ...]  # the texts that the setting lacks in this language
    scenery: Mapping[str, Any]  # the keys that it shares with a world file, as they are written
    rooms: tuple[RoomTable, ...]
    lock: LockTable
    files: frozenset[Path]  # the pictures, sounds and other files that it names

    @property
    def name(self) -> str:
        return self.folder.name


def setting_names() -> list[str]:
    return sorted(file.parent.name for file in BUILT_IN.glob(f"*/{FILE_NAME}"))


def list_settings(language: str = "en") -> list[Setting]:
    return [load_setting(name, language) for name in setting_names()]


def load_setting(name_or_folder: str | Path, language: str = "en") -> Setting:
    """Load a built-in setting by its name, or any other from its folder. Raises SettingError."""
    problems = Problems(_file_of(name_or_folder))
    folder = problems.file.parent
    parsed = read_file(problems)
    if parsed is None:
        raise _error_of(problems)
    data = {plain_name(key): value for key, value in parsed.items()}
    try:
        data, untranslated = _translated(data, folder, read_tag(language))
    except LanguageError as error:
        raise SettingError(str(error)) from None

    scenery = {key: value for key, value in data.items() if key not in SettingTable.keys}
    world = build_world(scenery | {"id": "setting"}, problems)
    if world is None or problems.found:
        raise _error_of(problems)
    root = _read_own_keys(data, world, problems)
    if not problems.found:
        check_setting(root, world)
    if problems.found:
        raise _error_of(problems)

    cover = cover_picture(world)
    return Setting(
        folder=folder.resolve(),
        title=world.title,
        summary=root.summary,
        cover=cover.path,
        words=world.translations,
        untranslated=untranslated,
        scenery=scenery,
        rooms=root.rooms,
        lock=root.lock,
        files=_files_named(root, world),
    )


def _file_of(name_or_folder: str | Path) -> Path:
    if isinstance(name_or_folder, str) and plain_name(name_or_folder) in setting_names():
        return BUILT_IN / plain_name(name_or_folder) / FILE_NAME
    path = Path(name_or_folder)
    file = path if path.name == FILE_NAME else path / FILE_NAME
    if not file.is_file():
        raise SettingError(
            f"There is no setting {quoted(str(name_or_folder))}. Choose one of"
            f" {', '.join(setting_names())}, or name a folder that holds a {FILE_NAME}."
        )
    return file


def _translated(
    data: dict[str, Any], folder: Path, language: str
) -> tuple[dict[str, Any], tuple[str, ...]]:
    """Return a setting's data in a language, and the texts that stay as they are written."""
    wordings, untranslated = read_wordings(folder, language), []
    is_written_in_it = plain_name(str(data.get("language", "en"))) in fallback_chain(language)

    def reword(text: str) -> str:
        if not (one_line(text) in wordings or is_written_in_it):
            untranslated.append(text)
        return wordings.get(one_line(text), text)

    return with_texts(data, reword) | {"language": language}, tuple(dict.fromkeys(untranslated))


def _read_own_keys(data: Mapping[str, Any], world: World, problems: Problems) -> SettingTable:
    closeups = world.scenes.keys() - world.views.keys() - world.endings
    names = {"view": world.views, "close-up": closeups, SCENE: world.scenes}
    reading = Reading(problems, names={**names, "item": world.items, "location": world.locations})
    reading.folder = Folder(problems.file.parent, str(data.get("pictures", "")))
    if not reading.folder.pictures_folder.resolve().is_relative_to(problems.file.parent.resolve()):
        problems.add(("pictures",), "This is outside the setting's folder.", "Move it inside.")
    own = {key: value for key, value in data.items() if key in SettingTable.keys}
    root = SettingTable({"lock": {}} | own, (), reading)
    root.check_all()
    return root


def _files_named(root: SettingTable, world: World) -> frozenset[Path]:
    named = [
        *(each.path for owner in (world, root.reading.folder) for each in owner.pictures.values()),
        *(each.path for owner in (world, root.reading.folder) for each in owner.files.values()),
    ]
    return frozenset(path.parent.resolve() / path.name for path in named)


def _error_of(problems: Problems) -> SettingError:
    return SettingError("\n".join(["The setting cannot be used.", *problems.report()]))
