import pytest
from click.testing import CliRunner

from app.cli import main


@pytest.fixture
def room587(tmp_path, monkeypatch):
    """Run the command in a folder of its own."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ROOM587_DATA_DIR", str(tmp_path / "data"))
    return lambda *args: CliRunner().invoke(main, args, catch_exceptions=False)
