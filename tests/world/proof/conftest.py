import pytest

from tests.world.proof.generator import write_picture


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    """A folder with the picture that generated worlds show."""
    return write_picture(tmp_path_factory.mktemp("generated"))
