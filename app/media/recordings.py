"""Check that every current browser can play a sound, a video or its captions."""

import codecs
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pymediainfo import MediaInfo

from app.media import MediaError, unreadable

SOUND_ADVICE = "Save it as MP3, or as AAC in an .m4a file."
VIDEO_ADVICE = "Save it as MP4, with 8-bit H.264 video and AAC sound."
CAPTIONS_ADVICE = "Save it as WebVTT (.vtt), in UTF-8."


@dataclass(frozen=True)
class Container:
    """A kind of file that browsers open, and the codecs that they play inside it."""

    subtype: str  # of its media type, after "audio/" or "video/"
    sound: tuple[str, ...]
    video: tuple[str, ...] = ()


# By MediaInfo's names.
CONTAINERS = {
    "MPEG Audio": Container("mpeg", sound=("MP3",)),
    "ADTS": Container("aac", sound=("AAC",)),
    "Wave": Container("wav", sound=("PCM",)),
    "FLAC": Container("flac", sound=("FLAC",)),
    "Ogg": Container("ogg", sound=("Vorbis", "Opus", "FLAC")),
    "MPEG-4": Container("mp4", sound=("AAC", "MP3", "Opus", "FLAC"), video=("AVC", "VP9", "AV1")),
    "WebM": Container("webm", sound=("Vorbis", "Opus"), video=("VP8", "VP9", "AV1")),
}


def check_sound(path: Path) -> None:
    """Raise MediaError unless browsers can play this file's sound."""
    report, container = _read(path, SOUND_ADVICE)
    if not report.audio_tracks:
        raise MediaError(path, "a file with no sound in it", SOUND_ADVICE)
    _check_codecs(path, report.audio_tracks, container.sound, "sound", SOUND_ADVICE)


def check_video(path: Path) -> None:
    """Raise MediaError unless browsers can play this video, and its sound if it has any."""
    report, container = _read(path, VIDEO_ADVICE)
    if not report.video_tracks:
        raise MediaError(path, "a file with no video in it", VIDEO_ADVICE)
    _check_codecs(path, report.video_tracks, container.video, "video", VIDEO_ADVICE)
    _check_codecs(path, report.audio_tracks, container.sound, "sound", VIDEO_ADVICE)


def check_captions(path: Path) -> None:
    """Raise MediaError unless this is WebVTT, the only kind of captions that browsers read."""
    try:
        text = path.read_bytes().removeprefix(codecs.BOM_UTF8).decode()
    except OSError as error:
        raise unreadable(path, error) from None
    except UnicodeDecodeError:
        raise MediaError(path, "not text in UTF-8", CAPTIONS_ADVICE) from None
    if not text.startswith("WEBVTT"):
        raise MediaError(path, "not WebVTT: its first line must be WEBVTT", CAPTIONS_ADVICE)


def media_type(path: Path) -> str:
    """Return the media type of a sound or a video by its content, as its ending may be wrong."""
    report, container = _read(path, SOUND_ADVICE)
    return f"{'video' if report.video_tracks else 'audio'}/{container.subtype}"


def _read(path: Path, advice: str) -> tuple[MediaInfo, Container]:
    try:
        # Given a path, MediaInfo would also open any files that this one refers to.
        with path.open("rb") as file:
            report = MediaInfo.parse(file, parse_speed=0)
    except OSError as error:
        raise unreadable(path, error) from None
    general = report.general_tracks[0]
    # Other formats play as far as they go, and a live recording in them always seems cut short.
    if general.istruncated == "Yes" and general.format == "MPEG-4":
        raise MediaError(path, "damaged or cut short", "Copy it again from the original.")
    if general.format is None:
        raise MediaError(path, "damaged, or not a sound or a video", advice)
    if general.format not in CONTAINERS:
        reason = f"in the format {general.format}, which not every browser can play"
        raise MediaError(path, reason, advice)
    return report, CONTAINERS[general.format]


def _check_codecs(
    path: Path, tracks: list[Any], playable: tuple[str, ...], kind: str, advice: str
) -> None:
    # Browsers play the first track of each kind.
    if tracks and (codec := _codec(tracks[0])) not in playable:
        reason = f"a file with {codec} {kind}, which not every browser can play"
        raise MediaError(path, reason, advice)


def _codec(track: Any) -> str:
    """Name a track's codec, with whatever about it decides whether browsers play it."""
    if track.format == "MPEG Audio":
        return f"MP{str(track.format_profile).removeprefix('Layer ')}"
    if track.format == "AVC" and (track.bit_depth, track.chroma_subsampling) != (8, "4:2:0"):
        return f"{track.bit_depth}-bit {track.chroma_subsampling or track.color_space} H.264"
    return str(track.format or "unknown")
