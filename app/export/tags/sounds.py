"""MP3, AAC, FLAC and WAV."""

import struct
from mmap import mmap

from app.export.tags.padding import pad

ID3_HEADER, ID3_V1, APE_FOOTER = 10, 128, 32  # bytes
FLAC_LAST, FLAC_PADDING = 0x80, 1
FLAC_NEEDED = {0, 3}  # the stream's description, and its table for seeking
WAV_NEEDED = {b"fmt ", b"fact", b"data"}


def wipe_id3(data: mmap) -> int:
    """Empty the tags before and after the sound, and return where the sound begins."""
    start, end = 0, len(data)
    while data[start : start + 3] == b"ID3":
        # Its length is written with seven bits to a byte.
        digits = data[start + 6 : start + ID3_HEADER]
        length = sum(digit << 7 * place for place, digit in enumerate(reversed(digits)))
        data[start + 5] = 0  # flags, which may announce further headers
        pad(data, start + ID3_HEADER, start + ID3_HEADER + length)
        start += ID3_HEADER + length
    if data[-ID3_V1:][:3] == b"TAG":
        end -= ID3_V1
        pad(data, end, len(data), b"TAG")
    if data[end - APE_FOOTER : end].startswith(b"APETAGEX"):
        (length,) = struct.unpack_from("<I", data, end - APE_FOOTER + 12)
        pad(data, max(start, end - length), end)
    return start


def wipe_flac(data: mmap) -> None:
    start, is_last = wipe_id3(data) + len("fLaC"), 0
    while not is_last:
        is_last, kind = data[start] & FLAC_LAST, data[start] & ~FLAC_LAST
        end = start + 4 + int.from_bytes(data[start + 1 : start + 4])
        if kind not in FLAC_NEEDED:
            data[start] = is_last | FLAC_PADDING
            pad(data, start + 4, end)
        start = end


def wipe_wav(data: mmap) -> None:
    start = len("RIFF....WAVE")
    while start + 8 <= len(data):
        kind, length = struct.unpack_from("<4sI", data, start)
        if kind == b"data" and not length:
            return  # A live recording states no length, and runs to the end of the file.
        if kind not in WAV_NEEDED:
            pad(data, start, start + 8 + length, struct.pack("<4sI", b"JUNK", length))
        start += 8 + length + length % 2
