import subprocess
import sys

from tests.support import ROOT


def test_the_world_and_its_language_load_without_the_web_or_the_arcade():
    program = "import sys, app.world.step, app.language; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).split()
    assert "app.world.step" in loaded
    assert {"flask", "werkzeug", "sqlalchemy", "py_mini_racer"}.isdisjoint(loaded)
