import threading
from dataclasses import replace

import pytest
from sqlalchemy import func, select, text

from app.classes import deletion, rows
from app.classes.clock import DAY_SECONDS
from app.storage.database import DatabaseDownError
from app.storage.schema import class_events, classes, seats, teams

NAME, ANSWER, ADDRESS = "Zyzzyva", "quixotic-guess", "192.0.2.77"
FULL = 2  # as SQLite numbers its levels of "synchronous"


def played(lesson):
    lesson.change(lambda live: replace(live, allows_names=True))
    pupil = lesson.visitor()
    pupil.client.environ_base["REMOTE_ADDR"] = ADDRESS
    pupil.join(name=NAME)
    lesson.start()
    pupil.get(pupil.do("forward", ("dial", ANSWER)).src.removeprefix(lesson.root))
    return pupil


def on_disk(settings):
    return b"".join(path.read_bytes() for path in settings.data_dir.rglob("*") if path.is_file())


def count_rows(lesson):
    with lesson.classes.database.connect() as connection:
        tables = (classes, teams, seats, class_events)
        return sum(connection.scalar(select(func.count()).select_from(it)) for it in tables)


def test_no_address_is_kept_and_nothing_of_a_deleted_class_stays_on_the_disk(lesson, settings):
    pupil, private = played(lesson), [NAME, ANSWER, "year of the flood", "WEBP"]
    assert ADDRESS.encode() not in on_disk(settings)
    assert all(it.encode() in on_disk(settings) for it in private)
    lesson.classes.delete(lesson.id)
    assert not [it for it in private if it.encode() in on_disk(settings)]
    assert "no longer here" in pupil.get("/room").text


def test_a_class_is_gone_after_thirty_days_and_a_later_one_stays(new_lesson, either_settings, time):
    lesson = new_lesson(settings=either_settings)
    pupil = played(lesson)
    assert "February 14, 2027" in pupil.get("/privacy").text
    time.now += 30 * DAY_SECONDS - 1
    later = lesson.classes.create(lesson.live.owner)
    time.now += 1
    assert pupil.get("/room").status_code == 404
    assert new_lesson(settings=either_settings).id == later.id
    assert count_rows(lesson) == 1


def test_a_server_that_nobody_visits_goes_on_sweeping(lesson, time, monkeypatch):
    played(lesson)
    time_is_up, has_swept = threading.Semaphore(0), threading.Semaphore(0)

    def sleep(_):
        has_swept.release()
        time_is_up.acquire()

    monkeypatch.setattr(deletion, "sleep", sleep)
    deletion.keep_sweeping(lesson.classes.database, lesson.classes.editions)
    has_swept.acquire()
    time.now += 10**9
    assert count_rows(lesson) > 0
    time_is_up.release()
    has_swept.acquire()
    assert count_rows(lesson) == 0


def test_a_deletion_that_fails_is_finished_by_the_next_sweep(lesson, settings, monkeypatch):
    played(lesson)

    def fail(_):
        raise DatabaseDownError

    with monkeypatch.context() as patch:
        patch.setattr(lesson.classes.database, "erase_deleted", fail)
        with pytest.raises(DatabaseDownError):
            lesson.classes.delete(lesson.id)
    deletion.sweep(lesson.classes.database, lesson.classes.editions)
    assert NAME.encode() not in on_disk(settings)


def test_nothing_of_a_deleted_class_stays_in_postgresqls_tables(
    new_lesson, postgres_settings, postgres
):
    lesson = new_lesson(settings=postgres_settings)
    played(lesson).do(*(("dial", code) for code in ("other", ANSWER)))
    with lesson.classes.database.connect() as connection:
        folder = connection.scalar(text("SELECT pg_relation_filepath('teams')")).rpartition("/")[0]
        connection.execute(text("ANALYZE teams, class_events"))

    def found():
        with lesson.classes.database.connect() as connection:
            connection.execute(text("CHECKPOINT"))
        stored = b"".join(it.read_bytes() for it in (postgres.folder / "data" / folder).iterdir())
        return [each for each in (NAME, ANSWER) if each.encode() in stored]

    assert found() == [NAME, ANSWER]
    lesson.classes.delete(lesson.id)
    assert found() == []


def test_a_transaction_waits_for_the_disk_after_a_step_that_did_not(lesson):
    played(lesson)
    database, (team,) = lesson.classes.database, lesson.classes.teams(lesson.id)
    database.close()  # so that both have the same connection
    assert database.quick_update(rows.UPDATE_TEAM, rows.update_values(team)) == 1
    with database.write() as connection:
        assert connection.scalar(text("PRAGMA synchronous")) == FULL


@pytest.mark.parametrize("has_row", [False, True])
def test_a_crash_while_a_class_is_made_holds_its_world_only_if_there_is_a_class(
    lesson, time, monkeypatch, has_row
):
    store, live = lesson.classes, lesson.live

    def crash(*_):
        raise SystemExit

    with monkeypatch.context() as patch:
        patch.setattr(store.editions, "release", crash)
        if not has_row:
            patch.setattr(store, "_insert", crash)
        with pytest.raises(SystemExit):
            store.create(live.owner)
    store.delete(live.id)
    file = store.editions.file(live.edition)
    for hours, is_kept in ((0, True), (2, has_row)):
        time.now = int(file.stat().st_mtime) + hours * 3600
        deletion.release_abandoned(store.database, store.editions)
        assert file.exists() == is_kept
    for each in store.of_owner(live.owner):
        store.delete(each.id)
    assert not file.exists()
