from contextlib import closing
from time import time as real_time
from types import SimpleNamespace

import pytest
from argon2 import PasswordHasher
from argon2.profiles import CHEAPEST

from app.settings import Settings
from tests.arcade.conftest import postgres, postgres_settings  # noqa: F401
from tests.classes.support import FORMAT_2
from tests.hub.support import School
from tests.worlds import VAULT, write_world


@pytest.fixture(scope="module", autouse=True)
def quickly():
    """Hashing passwords would take most of a test's time."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("app.hub.passwords.HASHER", PasswordHasher.from_parameters(CHEAPEST))
        # Its thread would tidy at a moment that no test chooses.
        patch.setattr("app.hub.housekeeping.Housekeeper.start_if_due", lambda _: None)
        yield


@pytest.fixture(scope="module")
def school(tmp_path_factory, quickly):
    """One hub for a module's tests, each of which brings its own people."""
    with closing(School(Settings(tmp_path_factory.mktemp("hub")))) as school:
        school.admin = school.author("Administrator", is_admin=True)
        yield school


@pytest.fixture
def author(school, request):
    return school.author(f"Author of {request.node.name}"[-60:])


@pytest.fixture
def colleague(school, request):
    return school.author(f"{request.node.name}, a colleague"[-60:])


@pytest.fixture(scope="module")
def vault(tmp_path_factory):
    return write_world(tmp_path_factory.mktemp("vault"), VAULT, FORMAT_2)


@pytest.fixture
def world(author, vault):
    return author.new_world(vault)


@pytest.fixture
def time(monkeypatch):
    """The hub's clock, which a test can move on."""
    ahead = SimpleNamespace(seconds=0)
    clock = SimpleNamespace(time=lambda: real_time() + ahead.seconds)
    monkeypatch.setattr("app.hub.model.time", clock)
    return ahead
