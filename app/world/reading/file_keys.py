"""Keys that name files: pictures, sounds, videos, and text that shows pictures."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from app.media.captions import check_captions
from app.media.recordings import check_sound, check_video
from app.world.model import File, Picture
from app.world.names import plain_name, quoted
from app.world.problems import MistakeError
from app.world.prose import addresses_in, pictures_in, unsafe_links_in
from app.world.reading.folder import as_mistake
from app.world.reading.keys import String, as_text, paragraphs
from app.world.reading.table import Key, Table

# The placeholder for a picture that could not be read, so that the rest can still be checked.
MISSING_PICTURE = Picture("", Path(), 0, 0)

CHECKS = {"sound": check_sound, "video": check_video, "captions": check_captions}


class PictureName(Key[Picture | None]):
    def parse(self, table: Table, value: object) -> Picture | None:
        written, folder = as_text(self.name, value), table.reading.folder
        key_path = (*table.key_path, self.name)
        return folder.picture(written, key_path) if written and folder.exists else None


class FileName(Key[File | None]):
    """A "sound", a "video" or "captions", from the pictures' folder."""

    def __init__(self, label: str, meaning: str, kind: str, **options: Any) -> None:
        super().__init__(label, meaning, **options)
        self.kind = kind

    def parse(self, table: Table, value: object) -> File | None:
        written = as_text(self.name, value)
        return _playable(table, self.name, written, self.kind) if written else None


class TextFileName(Key[File | None]):
    """A file beside the world file. It is served only if it is given a type to be served as."""

    def __init__(
        self, label: str, meaning: str, ending: str, served_as: str = "", **options: Any
    ) -> None:
        super().__init__(label, meaning, **options)
        self.ending = ending
        self.served_as = served_as

    def parse(self, table: Table, value: object) -> File | None:
        written, folder = as_text(self.name, value), table.reading.folder
        if not written:
            return None
        if not plain_name(written).endswith(self.ending):
            advice = f"Name a file that ends in {self.ending}."
            raise MistakeError(f"{quoted(written)} is the wrong kind of file.", advice)
        path = folder.find(folder.world_folder, written, "file")
        if self.served_as:
            return folder.add_file(folder.world_folder, path, self.served_as)
        if path.is_file() and not path.stat().st_size:
            key_path, advice = (*table.key_path, self.name), "Save or copy it again."
            table.reading.problems.warn(key_path, "{text} is empty.", advice, text=written)
        return File(written, path, "")


class Sound(String):
    """The name of a built-in sound or, from format 2 on, of a sound file."""

    def __init__(self, label: str, meaning: str, choices: Collection[str], **options: Any) -> None:
        super().__init__(label, meaning, **options)
        self.choices = choices

    def parse(self, table: Table, value: object) -> str:
        written = as_text(self.name, value)
        if not written or plain_name(written) in self.choices:
            return plain_name(written)
        takes_files = table.reading.format > 1
        if takes_files and "." in written:
            return _playable(table, self.name, written, "sound").name
        advice = f"Use one of: {', '.join(self.choices)}." + " Or name a sound file." * takes_files
        raise MistakeError(f"{quoted(written)} is unknown.", advice)


class Prose(String):
    """Text of any length: plain in format 1, and Markdown from format 2 on."""

    def parse(self, table: Table, value: object) -> str:
        text = as_text(self.name, value)
        if table.reading.format == 1:
            return paragraphs(text)
        problems, key_path = table.reading.problems, (*table.key_path, self.name)
        for link in unsafe_links_in(text):
            advice = "Begin it with https://, mailto: or tel:."
            problems.warn(key_path, f"The link to {quoted(link)} will not work.", advice)
        table.reading.links |= {(key_path, address): None for address in addresses_in(text)}
        for picture in pictures_in(text):
            try:
                table.reading.folder.picture(picture, key_path)
            except MistakeError as mistake:
                mistake.note(problems, key_path)
        return text


def _playable(table: Table, key: str, written: str, kind: str) -> File:
    folder = table.reading.folder
    path = folder.find(folder.pictures_folder, written, "file")
    with as_mistake():
        mimetype, warning = CHECKS[kind](path)
    known = len(folder.files)
    file = folder.add_file(folder.pictures_folder, path, mimetype)
    if warning and len(folder.files) > known:  # Many keys may name one sound.
        problems, key_path = table.reading.problems, (*table.key_path, key)
        problems.warn(key_path, str(warning), warning.advice, code="unplayable-file")
    return file
