"""Sounds and videos lose their tags, and nothing else."""

import shutil
import subprocess

import pytest
from PIL import Image

from app.export.tags import remove_tags
from app.media import MediaError
from app.media.recordings import media_type
from tests.support import program

SOUND = ["-f", "lavfi", "-i", "sine=d=0.3"]
VIDEO = ["-f", "lavfi", "-i", "testsrc=d=0.3:s=64x48", *SOUND, "-pix_fmt", "yuv420p"]
TAGS = ["-metadata", "title=SECRET", "-metadata", "location=+51.5074-000.1278/"]
# So long that it fills more than one of Ogg's pages.
LONG_TAG = ["-metadata", f"comment={'SECRET ' * 12_000}"]
COVER = [
    "-i",
    "cover.jpg",
    "-map",
    "0",
    "-map",
    "1",
    "-c:v",
    "copy",
    "-disposition:v",
    "attached_pic",
]
RECORDINGS = {
    "phone.mp4": [*VIDEO, *TAGS],
    "iphone.mp4": [*VIDEO, *TAGS, "-movflags", "+faststart+use_metadata_tags"],
    "drone.mp4": ["-i", "route.srt", *VIDEO, "-c:s", "mov_text"],
    "a.webm": [*VIDEO, *TAGS, "-c:v", "libvpx"],
    "live.webm": [*VIDEO, *TAGS, "-c:v", "libvpx", "-live", "1"],
    "a.m4a": [*SOUND, *TAGS],
    "a.mp3": [*SOUND, *COVER, *TAGS, "-write_id3v1", "1"],
    "a.aac": [*SOUND, *TAGS, "-write_id3v2", "1", "-write_apetag", "1"],
    "a.flac": [*SOUND, *COVER, *TAGS],
    "a.wav": [*SOUND, *TAGS],
    "a.ogg": [*SOUND, *TAGS, *LONG_TAG, "-c:a", "libvorbis"],
    "a.opus": [*SOUND, *TAGS, *LONG_TAG],
    "a.oga": [*SOUND, *TAGS, "-c:a", "flac"],
}


def ffmpeg(folder, *arguments):
    command = [program("ffmpeg", hint="`apt install ffmpeg`"), "-v", "error", *arguments]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


@pytest.mark.parametrize("name", RECORDINGS)
def test_tags_go_and_the_recording_plays_as_before(tmp_path, name):
    Image.new("RGB", (8, 8)).save(tmp_path / "cover.jpg", comment="SECRET")
    (tmp_path / "route.srt").write_text("1\n00:00:00,000 --> 00:00:00,200\nSECRET 51.5074\n")
    ffmpeg(tmp_path, *RECORDINGS[name], name)
    original, copy = tmp_path / name, shutil.copy(tmp_path / name, tmp_path / f"copy-{name}")
    remove_tags(copy, media_type(original), original)

    assert b"SECRET" in original.read_bytes()
    assert not [each for each in (b"SECRET", b"51.5074", b"loci") if each in copy.read_bytes()]
    played = ["-map", "0:a", "-map", "0:V?", "-f", "md5", "-"]
    assert ffmpeg(tmp_path, "-i", copy, *played) == ffmpeg(tmp_path, "-i", original, *played)


def test_a_damaged_recording_is_named(tmp_path):
    (tmp_path / "copy").write_bytes(b"fLaC\x00\x00\x00\x22")
    with pytest.raises(MediaError, match=r"song\.flac"):
        remove_tags(tmp_path / "copy", "audio/flac", tmp_path / "song.flac")
