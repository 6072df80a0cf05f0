import re

from PIL import Image

from tests.web.museum import CREDITS, write_museum
from tests.worlds import app_of, picture_at


def pictures_in(page, app):
    return {picture_at(app, address) for address in re.findall(r'/pictures/[^\s"]+', page)}


def test_a_tour_shows_each_open_picture_under_its_maker_and_none_behind_a_lock(tmp_path):
    top = 'games = false\ncredits = "Made by *class 4*."'
    client = app_of(write_museum(tmp_path / "museum", top=top)).test_client()
    assert 'href="/credits"' in client.get("/").text
    page = client.get("/credits").text
    assert "Made by <em>class 4</em>." in page
    assert page.count("A. &lt;Weaver&gt;") == page.count("CC BY 4.0") == 1
    assert pictures_in(page, client.application) == {"yard.jpg", "wheel.jpg"}
    for shown in ("The cobbled yard", "The water wheel", "archive"):
        assert shown in page
    assert "1 picture is not shown" in page
    assert "cellar" not in page
    assert "smuggler" not in page


def test_a_tour_withholds_no_sphere_no_picture_in_a_text_and_none_past_an_open_door(tmp_path):
    loft = """
[views.yard-3]
picture = "yard.jpg"
hotspots = [{ label = "Climb", go = "loft-1", set = "climbed" }]

[views.loft-1]
picture = "loft.jpg"
sphere = "sphere.jpg"
text = "![A mark](LOGO.png)"
"""
    added = {"loft.jpg", "sphere.jpg", "logo.png"}
    signed = "".join(f'[picture_credits."{name}"]\nartist = "The miller"\n' for name in added)
    folder = write_museum(tmp_path / "museum", more=loft + CREDITS + signed)
    Image.new("RGB", (400, 200), "teal").save(folder / "sphere.jpg")
    page = (app := app_of(folder)).test_client().get("/credits").text
    assert pictures_in(page, app) == {"yard.jpg", "wheel.jpg", *added}
    assert page.count("not shown") == 1


def test_a_game_names_every_maker_and_shows_only_its_first_view(tmp_path):
    app = app_of(write_museum(tmp_path / "museum", is_game=True))
    page = app.test_client().get("/credits").text
    assert pictures_in(page, app) == {"yard.jpg"}
    assert "archive" in page
    assert page.count("1 picture is not shown") == 2
    for secret in ("wheel", "cellar", "smuggler"):
        assert secret not in page


def test_a_world_with_no_credits_has_no_page_and_no_link(tmp_path):
    only_described = '[picture_credits."yard.jpg"]\ndescription = "The yard"'
    client = app_of(write_museum(tmp_path / "museum", more=only_described)).test_client()
    assert "/credits" not in client.get("/").text
    assert client.get("/credits").status_code == 404
