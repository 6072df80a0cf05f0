import pytest

from app.media import MediaError
from app.media.recordings import check_captions, check_sound, check_video, media_type
from tests.media.samples import record

USUAL_COLOURS = ("-pix_fmt", "yuv420p")


@pytest.mark.parametrize(
    ("check", "name", "options", "expected"),
    [
        (check_sound, "bell.mp3", ["-vn"], "audio/mpeg"),
        (check_sound, "Glöckchen 鈴.M4A", ["-vn"], "audio/mp4"),
        (check_sound, "bell.opus", ["-vn"], "audio/ogg"),
        (check_sound, "misnamed.mp3", ["-vn", "-f", "wav", "-seekable", "0"], "audio/wav"),
        (check_video, "film.mp4", USUAL_COLOURS, "video/mp4"),
        (check_video, "silent.webm", [*USUAL_COLOURS, "-an", "-live", "1"], "video/webm"),
    ],
)
def test_what_browsers_play_passes(tmp_path, check, name, options, expected):
    file = record(tmp_path / name, *options)
    check(file)
    assert media_type(file) == expected


@pytest.mark.parametrize(
    ("check", "name", "options", "cause"),
    [
        (check_sound, "bell.wma", ["-vn"], "in the format Windows Media"),
        (check_sound, "bell.m4a", ["-vn", "-c:a", "alac"], "a file with ALAC sound"),
        (check_sound, "film.mp4", ["-an"], "a file with no sound in it"),
        (check_video, "bell.mp3", ["-vn"], "a file with no video in it"),
        (check_video, "film.mp4", ["-c:v", "mpeg4"], "a file with MPEG-4 Visual video"),
        (check_video, "film.mp4", ["-pix_fmt", "yuv444p"], "a file with 8-bit 4:4:4 H.264 video"),
        (check_video, "film.mp4", [*USUAL_COLOURS, "-c:a", "ac3"], "a file with AC-3 sound"),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, check, name, options, cause):
    with pytest.raises(MediaError, match=f'"{name}" is {cause}') as refusal:
        check(record(tmp_path / name, *options))
    assert refusal.value.advice.startswith("Save it as")


def test_a_film_that_is_cut_short_empty_or_gone_is_refused(tmp_path):
    film = record(tmp_path / "film.mp4", *USUAL_COLOURS, "-movflags", "+faststart")
    for length, cause in ((-500, "cut short"), (0, "not a sound or a video")):
        film.write_bytes(film.read_bytes()[:length])
        with pytest.raises(MediaError, match=cause):
            check_video(film)
    film.unlink()
    with pytest.raises(MediaError, match="unreadable"):
        check_video(film)


def test_captions_must_be_webvtt_in_utf_8(tmp_path):
    file, cue = tmp_path / "film.vtt", "00:01.000 --> 00:02.000\r\nGrüß dich"
    file.write_text(f"WEBVTT\r\n\r\n{cue}", "utf-8-sig")
    check_captions(file)
    for text, encoding, cause in ((f"1\n{cue}", "utf-8", "WebVTT"), (cue, "cp1252", "UTF-8")):
        file.write_text(text, encoding)
        with pytest.raises(MediaError, match=cause):
            check_captions(file)
