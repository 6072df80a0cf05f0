"""What makes an export a SCORM 1.2 package. static/js/export/lesson/ makes the calls."""

import json
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from app.export.destination import LIST_NAME
from app.export.error import ExportError
from app.export.hiding import digest
from app.export.rules_data import Json, allowance_data
from app.play import Playthrough, Progress, Saves
from app.play.allowance import allowance_of
from app.play.digests import digests_of, pack
from app.play.marks import Mark, puzzle_digests
from app.play.playthrough import WrongTry
from app.play.tries import MAX_RECENT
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
LARGEST = 9_999_999_999  # of seconds, or of anything counted
# What the results in suspend-data.js take besides their names: their keys and numbers, and the
# first characters that are written twice when the puzzles are split into solved and unsolved.
LESSON_LENGTH = 250


def lesson_of(world: World) -> Json:
    """Return what the course is told about, or refuse a world whose saves it could not hold."""
    if (length := longest_save(world)) > MAX_SUSPEND_DATA:
        raise ExportError(
            f"A saved game of this world could take {length:,} characters, and a SCORM 1.2 course"
            f" keeps only {MAX_SUSPEND_DATA:,}. Split the world in two, or export it without SCORM."
        )
    ids, digests = _puzzle_ids(world), puzzle_digests(world)
    return {
        "allowance": allowance_data(allowance_of(world, MAX_SUSPEND_DATA - length)),
        "puzzles": [{"name": name, "id": ids[name], "digest": digests[name]} for name in ids],
        "locations": _location_digests(world),
        "layout": digest(" ".join(digests[name] for name in ids))[:8],
    }


def longest_save(world: World) -> int:
    """Return the length of the fullest save. A pupil's answers take only what room is left."""

    def length(data: object) -> int:
        return len(json.dumps(data, separators=(",", ":")))

    fullest = replace(
        world.start,
        view=max(world.views, key=lambda name: length([name, world.addresses[name]])),
        closeup=max(world.scenes.keys() - world.views.keys(), key=length, default=""),
        flags=world.settable_flags(),
        values={name: max(each[:2], key=length) for name, each in world.values.items()},
    )
    taught = world.taught_puzzles
    progress = Progress(world.endings, has_won=True)._replace(
        watched=world.introduced_scenes,
        seed=LARGEST,
        started=LARGEST,
        ended=LARGEST,
        hints=LARGEST,
        wrong_tries=LARGEST,
        marks=dict.fromkeys(taught, Mark()),
        recent=tuple(WrongTry(name, "digest", LARGEST) for name in sorted(taught)[:1]) * MAX_RECENT,
    )
    # The results leave out the puzzles that the marks tell of.
    others = [digest for name, digest in puzzle_digests(world).items() if name not in taught]
    lists = [pack(others), pack(_location_digests(world).values())]
    return length(Saves(world).dump(Playthrough(fullest, progress))) + length(lists) + LESSON_LENGTH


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


def _location_digests(world: World) -> dict[str, str]:
    return digests_of(() if world.endings else world.locations)


def _puzzle_ids(world: World) -> dict[str, str]:
    """Name each puzzle for the teacher's report, in the ASCII that an identifier must be."""
    ids: dict[str, str] = {}
    for row in world.rows:
        if row.answer and row.puzzle not in ids and row.puzzle not in world.ungraded_puzzles:
            # A hotspot's `code` makes a puzzle whose name the author has never seen.
            address = world.addresses[min(row.scenes)]
            words = f"{address} {row.label}" if "/" in row.puzzle else row.puzzle
            plain = unicodedata.normalize("NFKD", words.lower()).encode("ascii", "ignore").decode()
            name = "-".join(re.findall("[a-z0-9]+", plain))[:MAX_ID_WORDS]
            is_unfit = not name or name in ids.values()
            ids[row.puzzle] = f"{name or 'puzzle'}_{len(ids) + 1}" if is_unfit else name
    return ids
