"""Open a zipped spreadsheet, after checking how large it would unpack."""

import io
import zlib
from zipfile import BadZipFile, ZipFile

from app.disk import MEGABYTE
from app.questions.formats import ods
from app.questions.formats.sheet import Sheet
from app.questions.limits import MAX_SHEETS, MAX_UNPACKED_BYTES
from app.questions.question import QuestionsError

PICTURE_FOLDERS = ("xl/media/", "Pictures/")
# What the zip and XML readers raise when a file's content makes no sense.
READING_ERRORS = (
    BadZipFile,
    zlib.error,
    ArithmeticError,
    AttributeError,
    EOFError,
    LookupError,
    OSError,
    RuntimeError,
    SyntaxError,
    TypeError,
    ValueError,
)


def sheets_of(content: bytes) -> list[Sheet]:
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            sheets = _read(archive)
    except READING_ERRORS:
        raise QuestionsError(
            "The file is damaged. Open it in your spreadsheet program, and save it again."
        ) from None
    if len(sheets) > MAX_SHEETS:
        raise QuestionsError(f"The file has more than {MAX_SHEETS} sheets, which is the limit.")
    return sheets


def _read(archive: ZipFile) -> list[Sheet]:
    # A part is never unpacked past the size that it declares, so this bounds the work.
    parts = [it for it in archive.infolist() if not it.filename.startswith(PICTURE_FOLDERS)]
    if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
        raise QuestionsError(
            f"Unpacked, the file is over the limit of {MAX_UNPACKED_BYTES // MEGABYTE} MB."
            " Copy the questions into a new spreadsheet, or paste them."
        )
    names = {part.filename for part in parts}
    has_pictures = len(parts) < len(archive.infolist())
    if "xl/workbook.xml" in names:
        _check_inline_styles(archive, names)
        # openpyxl takes longer to load than all the other readers together.
        from app.questions.formats import xlsx

        return xlsx.sheets_of(_repacked(archive, names), has_pictures=has_pictures)
    if "content.xml" in names:
        return ods.sheets_of(archive.read("content.xml"), has_pictures=has_pictures)
    raise QuestionsError(
        "This is not an xlsx or ods spreadsheet. From Word or Numbers, copy the table and paste it."
    )


def _check_inline_styles(archive: ZipFile, names: set[str]) -> None:
    """Some programs store texts in the sheet itself, where openpyxl would read 10³ as 103."""
    sheets = (archive.read(it) for it in names if it.startswith("xl/worksheets/"))
    if any(b"<vertAlign" in it or b"<strike" in it for it in map(_inline_texts, sheets)):
        raise QuestionsError(
            "The file’s raised, lowered or struck-out text cannot be read as it is stored."
            " Open it in your spreadsheet program, and save it again."
        )


def _inline_texts(sheet: bytes) -> bytes:
    return sheet.partition(b"</sheetData>")[0]


def _repacked(archive: ZipFile, names: set[str]) -> io.BytesIO:
    """Copy only the parts that were measured, so that no other can be passed off as a sheet."""
    copy = io.BytesIO()
    with ZipFile(copy, "w") as repacked:
        for name in names:
            repacked.writestr(name, archive.read(name))
    return copy
