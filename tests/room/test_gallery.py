"""Tiles, spheres, label numbers and the kiosk, as the server gives them."""

import json
import re
import threading

import pytest
from bs4 import BeautifulSoup

from app.media import tiles
from app.media.resize import describe
from app.room.files import COPIES
from app.world import WorldError, load_world
from tests.room.gallery_tour import GALLERY, write_gallery
from tests.worlds import app_of


@pytest.fixture(scope="module")
def gallery(tmp_path_factory):
    return write_gallery(tmp_path_factory.mktemp("gallery") / "world")


@pytest.fixture(scope="module")
def app(gallery):
    return app_of(gallery.parent)


def page_at(client, address):
    return BeautifulSoup(client.get(f"/room?at={address}").text, "html.parser")


def test_only_the_tiles_that_there_are_answer_and_few_requests_wait_for_them(client, monkeypatch):
    page = page_at(client, "painting")
    assert re.findall(r"(\d+)w", page.select_one(".frame source")["srcset"])[-1] == "1600"
    finest = json.loads(page.select_one(".frame picture")["data-tiles"])["levels"][0]["prefix"]
    with monkeypatch.context() as patch:
        patch.setattr("app.room.pictures.TILE_WAITERS", threading.Semaphore(0))
        refused = client.get(f"{finest}0-0.webp")
        assert (refused.status_code, refused.headers["Retry-After"]) == (503, "1")
    tile = client.get(f"{finest}13-7.webp")
    assert (tile.mimetype, b"SECRET" in tile.data) == ("image/webp", False)
    monkeypatch.setattr("app.room.pictures.TILE_WAITERS", threading.Semaphore(0))
    assert "immutable" in client.get(f"{finest}0-0.webp").headers["Cache-Control"]
    for address in (f"{finest}14-0", f"{finest}0-8", finest.replace("3400", "3399") + "0-0"):
        assert client.get(f"{address}.webp").status_code == 404
    assert client.get(page.select_one("#enlarge")["href"]).mimetype == "image/webp"


def test_a_picture_that_is_slow_to_cut_is_begun_when_it_is_shown(gallery, tmp_path, monkeypatch):
    client = app_of(gallery.parent).test_client()
    copy = page_at(client, "painting").select_one(".frame source")["srcset"].split()[0]
    for limit, folders in ((tiles.SLOW_TO_CUT, 0), (1, 1)):
        monkeypatch.setattr(tiles, "SLOW_TO_CUT", limit)
        assert client.get(copy, environ_overrides={COPIES: tmp_path}).status_code == 200
        with tiles.CUTTING_AHEAD:
            assert len(list(tmp_path.glob("*-tiles"))) == folders


def test_a_number_is_an_address_and_opens_no_lock(client, gallery):
    assert page_at(client, "12").select_one("#room")["data-scene"] == "painting"
    page_at(client, "wing-1")
    refused = page_at(client, "30")
    assert refused.select_one("#room")["data-scene"] == "wing-1"
    assert describe(gallery.parent / "stored.jpg").version not in str(refused)
    assert refused.select_one("#number-pad input[name=at]")["pattern"] == "1|12|30"


def test_a_sphere_shows_only_what_its_views_do(client):
    def sphere_markup():
        return str(page_at(client, "hall-1").select_one("#sphere") or "")

    assert "Look at the painting" in sphere_markup()
    assert "<img" not in sphere_markup()
    client.post("/room", data={"action": "ring the bell"})
    assert "<img" in sphere_markup()
    client.post("/room?at=hall-3", data={"action": "switch off the light"})
    assert sphere_markup() == ""


def test_a_kiosk_forgets_the_visitor_only_when_its_script_asks(client):
    page_at(client, "wing-1")
    assert 'id="attract"' in client.get("/kiosk").text
    assert 'data-scene="wing-1"' in client.get("/room").text
    assert client.post("/kiosk").status_code == 204
    assert 'data-scene="hall-1"' in client.get("/room").text


@pytest.mark.parametrize("page", ["/", "/kiosk", "/credits", "/index.html"])
def test_a_label_with_the_address_of_any_page_opens_its_scene(client, page):
    opened = client.get(f"{page}?at=wing-1", follow_redirects=True)
    assert opened.request.full_path == "/room?at=wing-1"
    assert 'data-scene="wing-1"' in opened.text


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("number = 30", "number = 12", "This number already leads to"),
        ('back = "hall-1"', 'address = "12"', "This number already leads to"),
        ("number = 30", "number = 0", "from 1 to 9999"),
        ('sphere = "sphere.jpg"', 'sphere = "hall-0.jpg"', "not a 360° photo"),
    ],
)
def test_a_mistake_is_named(gallery, old, new, message):
    head = gallery.read_text().removesuffix(GALLERY)
    (file := gallery.with_name("other.toml")).write_text(head + GALLERY.replace(old, new))
    with pytest.raises(WorldError, match=message):
        load_world(file)
