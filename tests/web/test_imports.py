import re
import subprocess
import sys

from tests.support import ROOT


def test_the_world_and_its_language_load_without_the_web_or_the_arcade():
    program = "import sys, app.world.step, app.language; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).split()
    assert "app.world.step" in loaded
    assert {"flask", "werkzeug", "sqlalchemy", "py_mini_racer"}.isdisjoint(loaded)


def test_each_package_imports_only_the_packages_that_the_architecture_page_lists():
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `app/(\w+)/` \|.*\|(.*)\|$", page, re.MULTILINE)
    listed = {package: set(re.findall(r"\w+", names)) for package, names in rows}
    packages = {file.parent.name for file in ROOT.glob("app/*/__init__.py")}

    def imported_by(package):
        files = (ROOT / "app" / package).rglob("*.py")
        source = "".join(file.read_text(encoding="utf-8") for file in files)
        return set(re.findall(r"from app(?:\.| import )(\w+)", source)) & packages - {package}

    assert {package: imported_by(package) for package in packages} == listed
