"""WebM, in which each element is an id, a length and a body."""

from mmap import mmap

from app.export.tags.padding import pad

TAGS, ATTACHMENTS, CHAPTERS, TITLE = 0x1254C367, 0x1941A469, 0x1043A770, 0x7BA9
SEGMENT, INFO = 0x18538067, 0x1549A966
VOID = 0xEC


def wipe(data: mmap) -> None:
    start = 0
    # A live recording may stop in the middle of an element, which is then too short to hold a tag.
    while start + 12 < len(data):
        element, after_id = _number(data, start)
        marked_length, body = _number(data, after_id)
        most = (1 << 7 * (body - after_id)) - 1
        end = body + (marked_length & most)
        if element in (TAGS, ATTACHMENTS, CHAPTERS):
            pad(data, body, end, _void(end - body))
        elif element == TITLE:
            pad(data, body, end)
        # A length of all ones is not known, so that element has to be read through.
        is_entered = element in (SEGMENT, INFO) or marked_length & most == most
        start = body if is_entered else end


def _number(data: mmap, start: int) -> tuple[int, int]:
    """Read a number whose leading zeros say how long it is. Return it, and where it ends."""
    end = start + 9 - data[start].bit_length()
    return int.from_bytes(data[start:end]), end


def _void(length: int) -> bytes:
    """Return the head of an element that means nothing, and is this long in all."""
    if length < 2:
        return b""
    digits = min(8, length - 1)
    return bytes([VOID]) + (1 << 7 * digits | length - 1 - digits).to_bytes(digits)
