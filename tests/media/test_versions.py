import shutil

from app.media.versions import FILM_END_BYTES, cached_until_changed, file_version


def test_a_version_depends_on_the_content_alone(tmp_path):
    (file := tmp_path / "code 4729.mp3").write_bytes(b"one")
    version = file_version(file)
    assert file_version(shutil.copy(file, tmp_path / "other.mp3")) == version
    (changed := tmp_path / "changed").write_bytes(b"two")
    assert file_version(changed.replace(file)) != version


def test_a_full_cache_drops_what_was_least_recently_used(tmp_path):
    asked = []
    cached = cached_until_changed(maxsize=2)(lambda _, name: asked.append(name))
    for name in "abacab":
        cached(tmp_path, name)
    assert asked == [*"abcb"]


def test_a_long_film_gets_a_new_version_with_a_change_to_either_end_or_its_length(tmp_path):
    length, versions = 5 * FILM_END_BYTES, set()
    for position in (None, FILM_END_BYTES - 1, length - FILM_END_BYTES, length):
        with (film := tmp_path / f"{position}.mp4").open("wb") as file:
            file.truncate(length)
            if position:
                file.seek(position)
                file.write(b"x")
        versions.add(file_version(film, is_film=True))
    assert len(versions) == 4
