import pytest

from tests.worlds import Player


@pytest.fixture
def player(client):
    return Player(client)
