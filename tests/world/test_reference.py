import re

from app.world.reading.schema import WorldTable
from tests.support import ROOT


def keys_under(table):
    for key in table.keys.values():
        yield key.name
        if hasattr(key, "holds"):
            yield from keys_under(key.holds)


def test_the_reference_has_a_row_for_every_declared_key_and_no_other():
    text = (ROOT / "docs/world-file.md").read_text(encoding="utf-8")
    documented = set(re.findall(r"`(\w+)`", " ".join(re.findall(r"(?m)^\| (`.*?) \|", text))))
    assert documented == set(keys_under(WorldTable))
