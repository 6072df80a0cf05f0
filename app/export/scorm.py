"""What makes an export a SCORM 1.2 package. static/js/export/lesson.js makes the calls."""

import re
import unicodedata
from collections.abc import Iterable
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from app.export.destination import LIST_NAME
from app.export.error import ExportError
from app.export.rules_data import Json
from app.world import World

MANIFEST = "imsmanifest.xml"
NAMESPACES = {
    "xmlns": "http://www.imsproject.org/xsd/imscp_rootv1p1p2",
    "xmlns:adlcp": "http://www.adlnet.org/xsd/adlcp_rootv1p2",
}
MAX_TITLE = 200
MAX_ID_WORDS = 240  # characters, of the 255 in an identifier
MAX_SUSPEND_DATA = 4096
NOT_IN_XML = re.compile("[\x00-\x1f\ufffe\uffff]")

# How many characters each of these takes at most in lesson-save.js's text.
FIXED_LENGTH, NAME_LENGTH, NUMBERED_NAME_LENGTH = 100, 6, 11


def lesson_of(world: World) -> Json:
    """Return what the course is told about, or refuse a world whose saves it could not hold."""
    ids = _puzzle_ids(world)
    if (length := longest_save(world)) > MAX_SUSPEND_DATA:
        raise ExportError(
            f"A saved game of this world could take {length:,} characters, and a SCORM 1.2 course"
            f" keeps only {MAX_SUSPEND_DATA:,}. Split the world in two, or export it without SCORM."
        )
    return {"puzzles": [{"name": name, "id": each} for name, each in ids.items()]}


def longest_save(world: World) -> int:
    names = len(world.settable_flags()) + (len(world.endings) or len(world.locations))
    numbered = len(world.values) + len(_puzzle_ids(world))
    return FIXED_LENGTH + NAME_LENGTH * names + NUMBERED_NAME_LENGTH * numbered


def manifest(world: World, files: Iterable[str]) -> bytes:
    """Describe one course with one item, which is index.html with all of the other files."""
    title = NOT_IN_XML.sub(" ", world.title)[:MAX_TITLE]
    root = Element("manifest", NAMESPACES, identifier=f"room587-{world.id}", version="1")
    metadata = SubElement(root, "metadata")
    SubElement(metadata, "schema").text = "ADL SCORM"
    SubElement(metadata, "schemaversion").text = "1.2"

    courses = SubElement(root, "organizations", default="course")
    course = SubElement(courses, "organization", identifier="course")
    SubElement(course, "title").text = title
    item = SubElement(course, "item", identifier="world", identifierref="files", isvisible="true")
    SubElement(item, "title").text = title

    attributes = {"type": "webcontent", "adlcp:scormtype": "sco", "href": "index.html"}
    resource = SubElement(SubElement(root, "resources"), "resource", attributes, identifier="files")
    for name in sorted([*files, LIST_NAME]):
        SubElement(resource, "file", href=name)
    indent(root)
    return bytes(tostring(root, "UTF-8", xml_declaration=True))


def _puzzle_ids(world: World) -> dict[str, str]:
    """Name each puzzle for the teacher's report, in the ASCII that an identifier must be."""
    ids: dict[str, str] = {}
    for row in world.rows:
        if row.answer and row.puzzle not in ids:
            # A hotspot's `code` makes a puzzle whose name the author has never seen.
            words = f"{min(row.scenes)} {row.label}" if "/" in row.puzzle else row.puzzle
            plain = unicodedata.normalize("NFKD", words.lower()).encode("ascii", "ignore").decode()
            name = "-".join(re.findall("[a-z0-9]+", plain))[:MAX_ID_WORDS]
            is_unfit = not name or name in ids.values()
            ids[row.puzzle] = f"{name or 'puzzle'}_{len(ids) + 1}" if is_unfit else name
    return ids
