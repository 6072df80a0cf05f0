"""The numbers on a tour's labels, and 360° photos."""

import math

import pytest
import segno
from bs4 import BeautifulSoup
from PIL import Image

from app.media.panoramas import Panorama
from app.media.spheres import sphere_xmp
from tests.editor.conftest import HEAD_2
from tests.language.museum import write_museum
from tests.media.samples import encoded, record, sphere
from tests.worlds import write_world

TOUR = """
[views.hall-1]
picture = "a.jpg"
title = "The <door>"

[views.hall-2]
picture = "b.jpg"

[views.hall-3]
picture = "c.jpg"

[languages.fr.texts]
"The <door>" = "La porte"
"""


def test_numbers_last_and_none_is_given_out_twice(open_editor, tmp_path):
    tab = open_editor(write_world(tmp_path, TOUR, HEAD_2))
    record(tmp_path / "talk.mp3", "-vn")
    assert "number 1" in tab.send("set", ("views", "hall-2", "audio"), "talk.mp3")["notice"]
    tab.send("number-labels")
    assert tab.world.numbers == {"hall-1": 2, "hall-2": 1, "hall-3": 3}
    tab.send("set", ("views", "hall-1", "number"), 3, status=422)

    tab.send("delete", ("views", "hall-3"), True)
    tab.upload("new.jpg")
    tab.send("import", (), {"batch": "batch", "into": "hall"})
    tab.send("move-view", ("views", "hall-2"), {"to": "hall", "before": "hall-1"})
    tab.send("number-labels")
    assert tab.world.numbers == {"hall-1": 1, "hall-2": 2, "hall-3": 4}

    sheet = BeautifulSoup(tab.client.get("/edit/labels?site=example.org/room").text, "html.parser")
    labels = [
        [it.text for it in each.select("b, h2 span, p")] for each in sheet.select(".codes li")
    ]
    assert labels[:2] == [
        ["1", "hall", "https://example.org/room?at=hall-2"],
        ["2", "The <door>", "La porte", "https://example.org/room?at=hall-1"],
    ]
    assert len(sheet.select(".codes svg")) == 3
    for page, lasting in [("home-fr", "index"), ("kiosk", "index"), ("home-farm", "home-farm")]:
        printed = tab.client.get(f"/edit/labels?site=example.org/tour/{page}.html").text
        assert f"https://example.org/tour/{lasting}.html?at=hall-1" in printed
    for site in ("my tour", r"C:\tour\index.html", "C:/tour/index.html", "file://disk/index.html"):
        assert (
            "not a web address" in tab.client.get("/edit/labels", query_string={"site": site}).text
        )


def test_a_code_holds_its_address_with_spaces_and_accents_escaped(open_editor, tmp_path):
    client = open_editor(write_world(tmp_path, TOUR, HEAD_2)).client
    escaped = "https://example.org/le%20mus%C3%A9e/"
    code = segno.make_qr(f"{escaped}?at=hall-1").svg_inline(omitsize=True, border=2)
    drawing = BeautifulSoup(code, "html.parser").path["d"]
    for site in ("https://example.org/le musée/", escaped):
        assert drawing in client.get("/edit/labels", query_string={"site": site}).text
    too_long = {"site": "example.org/" + "館" * 400}
    assert "not a web address" in client.get("/edit/labels", query_string=too_long).text


def test_a_dropped_sphere_stays_true_when_its_views_are_reordered(open_editor, tmp_path):
    tab = open_editor(write_world(tmp_path, TOUR, HEAD_2))
    tab.upload("Yard/IMG_1.jpg", encoded(sphere(), "JPEG"))
    tab.send("import", (), {"batch": "batch"})
    tab.send("move-view", ("views", "yard-4"), {"to": "yard", "before": "yard-1"})
    spheres = [tab.world.views[f"yard-{number}"].sphere for number in (1, 2, 3, 4)]
    assert [each.angle for each in spheres] == [270, 0, 90, 180]
    assert {(each.picture.width, each.picture.height) for each in spheres} == {(1200, 600)}

    tab.send("set", ("views", "yard-3", "title"), "The well")
    tab.send("number-labels")
    assert [name for name in tab.world.numbers if "yard" in name] == ["yard-2", "yard-3"]
    assert tab.client.get("/edit/labels?site=example.org").text.count("?at=yard") == 2


def test_a_views_new_picture_is_not_covered_by_its_old_sphere(open_editor, tmp_path):
    tab = open_editor(write_world(tmp_path, TOUR, HEAD_2))
    tab.upload("Yard/IMG_1.jpg", encoded(sphere(), "JPEG"))
    tab.send("import", (), {"batch": "batch"})
    assert "360°" in tab.send("set", ("views", "yard-2", "picture"), "a.jpg")["notice"]
    assert not tab.world.has_spheres
    assert (
        "4 views" in tab.send("set", ("views", "yard-3", "sphere"), "yard-1-sphere.jpg")["notice"]
    )
    assert [it.sphere.angle for it in tab.world.views.values() if it.sphere] == [0, 90, 180, 270]


def test_a_sphere_with_no_written_angles_comes_back_all_round(open_editor, tmp_path):
    sphere(100).save(tmp_path / "round.png")
    tour = TOUR.replace("picture =", 'sphere = "round.png"\npicture =')
    tab = open_editor(write_world(tmp_path, tour, HEAD_2))
    angles = [it.sphere.angle for it in tab.world.views.values()]
    tab.send("set", ("views", "hall-2", "sphere"), "")
    assert not tab.world.has_spheres
    tab.send("set", ("views", "hall-2", "sphere"), "round.png")
    assert [it.sphere and it.sphere.angle for it in tab.world.views.values()] == angles


@pytest.mark.parametrize(
    ("size", "stated"),
    [((1800, 600), None), ((1340, 600), None), ((1800, 600), Panorama(True, math.pi, 0.52, -0.52))],
)
def test_a_part_of_a_turn_is_refused_as_a_sphere(open_editor, tmp_path, size, stated):
    tab = open_editor(write_world(tmp_path, TOUR, HEAD_2))
    # The edges of a plain picture meet, so only its own data gives it away.
    photo = Image.new("L", size) if stated else Image.linear_gradient("L").rotate(90).resize(size)
    content = encoded(photo, "JPEG", xmp=sphere_xmp(stated, size[0]) if stated else b"")
    name = tab.upload("new.jpg", content, **{"as-picture": ""}).json["name"]
    refusal = tab.send("set", ("views", "hall-1", "sphere"), name, status=422)
    assert "not a 360° photo" in refusal["error"]


def test_a_new_sphere_replaces_the_old_one_and_its_pictures_all_round(open_editor, tmp_path):
    tab = open_editor(write_world(tmp_path, TOUR, HEAD_2))
    tab.upload("Yard/IMG_1.jpg", encoded(sphere(), "JPEG"))
    tab.send("import", (), {"batch": "batch"})
    new = Image.new("L", (400, 200))
    for left, shade in zip(range(-50, 400, 100), (200, 250, 50, 100, 200), strict=True):
        new.paste(shade, (left, 0, left + 100, 200))
    new.save(tmp_path / "new.png")

    def yard():
        return [tab.world.views[f"yard-{number}"] for number in (1, 2, 3, 4)]

    def shade_of(view):
        with Image.open(view.looks[-1].picture.path) as picture:
            middle = picture.convert("L").getpixel((picture.width // 2, picture.height // 2))
        return 50 * round(middle / 50)

    tab.send("set", ("picture_credits", "new.png", "artist"), "The museum")
    before = [view.looks[-1].picture.name for view in yard()]
    assert "360°" in tab.send("set", ("views", "yard-2", "sphere"), "a.jpg", status=422)["error"]
    assert "4 views" in tab.send("set", ("views", "yard-2", "sphere"), "new.png")["notice"]
    assert [it.sphere and it.sphere.picture.name for it in yard()] == ["new.png"] * 4
    assert [shade_of(view) for view in yard()[:3]] == [50, 100, 200]
    assert (tmp_path / "world.toml").read_text().count("The museum") == 5
    tab.send("undo")
    assert [view.looks[-1].picture.name for view in yard()] == before
    tab.send("redo")
    tab.send("set", ("views", "yard-3", "sphere_angle"), 270)
    tab.send("set", ("views", "yard-1", "sphere"), "")
    assert [shade_of(view) for view in yard()[:3]] == [50, 100, 250]
    assert [bool(view.sphere) for view in yard()] == [False] * 4


def test_a_sphere_that_is_uploaded_into_its_field_keeps_its_tilt(open_editor, tmp_path):
    tab = open_editor(write_world(tmp_path, TOUR, HEAD_2))
    tilted = Panorama(True, math.tau, math.pi / 2, -math.pi / 2, pitch=0.2)
    photo = encoded(sphere(100), "JPEG", xmp=sphere_xmp(tilted, 200))
    name = tab.upload("new.jpg", photo, **{"as-picture": ""}).json["name"]
    tab.send("set", ("views", "hall-1", "sphere"), name)
    assert round(tab.world.views["hall-1"].sphere.coverage.pitch, 2) == 0.2


def test_a_recording_in_a_sphere_does_not_take_the_shared_label_away(open_editor, tmp_path):
    tab = open_editor(write_world(tmp_path, TOUR, HEAD_2))
    tab.upload("Yard/IMG_1.jpg", encoded(sphere(), "JPEG"))
    tab.send("import", (), {"batch": "batch"})
    record(tmp_path / "talk.mp3", "-vn")
    tab.send("set", ("views", "yard-2", "audio"), "talk.mp3")
    tab.send("number-labels")
    assert {name for name in tab.world.numbers if "yard" in name} == {"yard-1", "yard-2"}


def test_the_answer_sheet_is_printed_in_each_language(open_editor, tmp_path):
    client = open_editor(write_museum(tmp_path / "world")).client
    english = client.get("/edit/sheet").text
    assert 'href="?language=fr"' in english
    assert "Du foin" not in english
    french = client.get("/edit/sheet?language=fr").text
    for words in ("Que garde-t-on ici ?", "Du foin", "vache", "La grange", "Répondre"):
        assert words in french
    assert "The barn" not in french


def test_a_translated_picture_is_not_covered_by_an_untranslated_sphere(open_editor, tmp_path):
    tab = open_editor(write_world(tmp_path, TOUR, HEAD_2))
    tab.upload("Yard/IMG_1.jpg", encoded(sphere(), "JPEG"))
    tab.send("import", (), {"batch": "batch"})
    tab.send("set", ("languages", "fr", "files", "yard-2.jpg"), "a.jpg")
    french = tab.world.translated["fr"].views
    assert french["yard-2"].looks[0].picture.path.name == "a.jpg"
    assert not any(view.sphere for view in french.values())
    assert tab.world.views["yard-2"].sphere


def test_labels_warn_of_an_address_that_no_phone_can_open(open_editor, tmp_path):
    client = open_editor(write_world(tmp_path, TOUR, HEAD_2)).client

    def warns(site):
        return "only on this computer" in client.get(f"/edit/labels?site={site}").text

    assert all(map(warns, ["127.0.0.1:5000/room", "http://LOCALHOST/", "[::1]:80", "0.0.0.0"]))
    assert not any(map(warns, ["", "example.org/localhost", "192.168.1.4:5000/room"]))
