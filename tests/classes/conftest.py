from types import SimpleNamespace

import pytest

from tests.arcade.conftest import either_settings, postgres, postgres_settings  # noqa: F401
from tests.classes.support import Lesson
from tests.worlds import HEAD, VAULT, write_world


@pytest.fixture
def time(monkeypatch):
    """The classes' clock, which stands still until a test moves `time.now`."""
    time = SimpleNamespace(now=1_800_000_000)
    monkeypatch.setattr("app.classes.clock.now", lambda: time.now)
    return time


@pytest.fixture
def new_lesson(settings, tmp_path):
    lessons = []

    def make(body=VAULT, head=HEAD, settings=settings):
        lessons.append(Lesson(settings, write_world(tmp_path / "world", body, head)))
        return lessons[-1]

    yield make
    for lesson in lessons:
        lesson.classes.database.close()


@pytest.fixture
def lesson(new_lesson):
    return new_lesson()
