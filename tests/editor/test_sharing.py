"""Share refuses a game that cannot be won, and says what is not proved."""

from io import BytesIO
from zipfile import ZipFile

from PIL import Image

from app.export import widths
from app.export.limits import ITCH
from app.world.proof.budget import Limits


def dialog(tab):
    tab.problems  # noqa: B018 (waits for the proof)
    return tab.client.get("/edit/dialog/share").text


def test_a_game_that_cannot_be_won_is_not_shared(open_editor, file):
    assert "disabled" not in dialog(open_editor(file))
    file.write_text(file.read_text().replace('set = "key"', ""))
    tab = open_editor(file)
    assert dialog(tab).count(" disabled") == 3  # a class, the zip and SCORM
    assert "no ending can be reached" in tab.client.post("/edit/share/zip").json["error"]


def test_full_detail_is_offered_where_a_hosts_limits_would_cost_some(
    open_editor, file, monkeypatch
):
    Image.new("RGB", (3400, 100)).save(file.with_name("hall.jpg"))
    tab = open_editor(file)
    assert "full detail" not in dialog(tab)
    monkeypatch.setattr(widths, "OWN_FILES", ITCH.max_files - 20)
    assert "Download the zip with full detail" in dialog(tab)
    answer = tab.client.post("/edit/share/full").json
    packed = tab.client.get(answer["address"]).data
    assert answer["size"] == len(packed)
    assert sum("-3400-256-" in it for it in ZipFile(BytesIO(packed)).namelist()) == 14


def test_a_game_that_is_not_proved_is_shared_with_those_words(open_editor, file, monkeypatch):
    monkeypatch.setattr("app.world.proof.solve.LIMITS", Limits(entries=1))
    tab = open_editor(file)
    assert "Not proved: this game may be impossible to win" in dialog(tab)
    assert tab.client.post("/edit/share/zip").json["warnings"][0].startswith("Not proved")
