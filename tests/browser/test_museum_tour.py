"""One tour in two languages, with all that a museum uses, on a phone and as a kiosk."""

import shutil
from types import SimpleNamespace

import pytest
from PIL import Image
from playwright.sync_api import expect

from app.sites.export import export_world
from app.world.proof import audit
from tests.browser.museum.support import touch
from tests.browser.room import is_at, middle_of
from tests.room.gallery_tour import HEAD, write_gallery
from tests.support import axe_violations, serving
from tests.worlds import app_of

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
TOUR = """
tour = true

[floors.0]
title = "Ground floor"
plan = "ground.png"

[floors.1]
title = "Upstairs"
plan = "upper.png"

[locations]
hall = { title = "The hall", floor = 0, pin = [30, 50] }
loft = { title = "The loft", floor = 1, pin = [70, 40] }

[views.hall-1]
picture = "hall-0.jpg"
sphere = "sphere.jpg"
text = "Begin with [the harbour](#painting)."
up = "loft-1"

[views.hall-2]
picture = "hall-1.jpg"
sphere = "sphere.jpg"
hotspots = [{ go = "painting", area = [10, 40, 25, 60] }]

[views.hall-3]
picture = "hall-2.jpg"
sphere = "sphere.jpg"

[views.hall-4]
picture = "hall-3.jpg"
sphere = "sphere.jpg"

[views.loft-1]
picture = "wing.jpg"
text = "Nets were mended here."
down = "hall-1"
hotspots = [{ label = "What lights the harbour?", code = "moon", go = "badge" }]

[closeups.painting]
title = "The harbour"
picture = "painting.jpg"
text = "Painted under the moon."
audio = "painting.wav"
number = 12

[endings.badge]
title = "Well done"
picture = "stored.jpg"

[languages.fr.texts]
"The gallery" = "La galerie"
"Ground floor" = "Rez-de-chaussée"
"Upstairs" = "Étage"
"The hall" = "Le hall"
"The loft" = "Le grenier"
"Begin with [the harbour](#painting)." = "Commencez par [le port](#painting)."
"What lights the harbour?" = "Qui éclaire le port ?"
"moon" = "lune"
"The harbour" = "Le port"
"Painted under the moon." = "Peint sous la lune."
"Well done" = "Bravo"

[languages.fr.files]
"painting.wav" = "welcome.wav"
"""
FRENCH_SECONDS, ENGLISH_SECONDS = 120, 90  # of the painting's recording


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    file = write_gallery(tmp_path_factory.mktemp("tour") / "world")
    file.write_text(HEAD + TOUR, "utf-8")
    Image.new("RGB", (400, 300), "wheat").save(file.parent / "ground.png")
    shutil.copy(file.parent / "ground.png", file.parent / "upper.png")
    assert audit(file).problems == []
    return file


@pytest.fixture(scope="module", params=["served", "on disk"])
def tour(request, world):
    if request.param == "served":
        with serving(app_of(world.parent)) as site:
            yield SimpleNamespace(room=f"{site}/room", kiosk=f"{site}/kiosk", home=f"{site}/")
    else:
        export_world(world, out := world.parent.parent / "export")
        pages = {"room": "index.html", "kiosk": "kiosk.html", "home": "home.html"}
        yield SimpleNamespace(**{name: (out / it).as_uri() for name, it in pages.items()})


def is_in(page, tag, scene, title):
    expect(page.locator("html")).to_have_attribute("lang", tag)
    is_at(page, scene)
    expect(page.locator(".story h1")).to_have_text(title)


def switch_to(page, name):
    page.locator("#languages summary").click()
    page.get_by_role("link", name=name).click()


def has_recording_of(page, seconds):
    page.wait_for_function("it => document.querySelector('audio')?.duration === it", arg=seconds)


# On a slow machine the server puts off some tiles while it cuts them, and the page asks again.
@pytest.mark.expects_status(503)
def test_a_french_phone_scans_a_label_walks_the_tour_and_wins_its_trail(browser, tour):
    with browser.new_context(locale="fr-CA", reduced_motion="reduce", **PHONE) as context:
        page = context.new_page()
        page.goto(f"{tour.home}?at=hall-1")
        is_in(page, "fr", "hall-1", "Le hall")
        expect(page.locator(".in-sphere canvas")).to_be_visible()
        assert axe_violations(page) == []
        page.get_by_role("link", name="le port").tap()
        is_in(page, "fr", "painting", "Le port")
        has_recording_of(page, FRENCH_SECONDS)

        page.locator("#enlarge").tap()
        x, y = middle_of(page, ".viewport")
        touch(page, *([(x - it, y), (x + it, y)] for it in (20, 80, 160)))
        expect(page.locator(".detail-tiles img").first).to_be_attached()
        page.get_by_role("button", name="Fermer").last.tap()

        switch_to(page, "English")
        is_in(page, "en", "painting", "The harbour")
        has_recording_of(page, ENGLISH_SECONDS)
        page.goto(f"{tour.room}?at=badge")
        expect(page.locator("#reply")).to_have_text("That place cannot be reached from here.")
        switch_to(page, "Français")
        is_in(page, "fr", "painting", "Le port")

        page.locator("#map").tap()
        expect(page.locator(".atlas h3")).to_have_text(["Étage", "Rez-de-chaussée"])
        assert axe_violations(page) == []
        page.locator(".atlas .locations").get_by_role("button", name="Le grenier").tap()
        is_in(page, "fr", "loft-1", "Le grenier")
        expect(page.locator(".story .untranslated[lang=en]")).to_have_text("Nets were mended here.")
        page.locator("#hint").tap()
        expect(page.locator("#reply")).to_contain_text("Il reste quelque chose à faire ici même.")
        assert axe_violations(page) == []

        page.locator("input[name=code]").fill("la Lune")
        page.keyboard.press("Enter")
        is_in(page, "fr", "badge", "Bravo")
        assert axe_violations(page) == []
        page.goto(f"{tour.room}?at=12")
        is_in(page, "fr", "painting", "Le port")

        page.goto(tour.home)
        expect(page.locator("h1")).to_have_text("La galerie")
        assert axe_violations(page) == []
        page.get_by_role("link", name="English").tap()
        expect(page.locator("h1")).to_have_text("The gallery")
        page.get_by_role("link", name="Take the tour").tap()
        is_in(page, "en", "painting", "The harbour")


def test_a_kiosk_serves_each_language_and_goes_back_to_the_first(browser, tour):
    with browser.new_context(locale="fr", viewport={"width": 900, "height": 500}) as context:
        page = context.new_page()
        page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
        page.clock.install()
        page.goto(tour.kiosk)
        expect(page.locator("#attract")).to_be_focused()
        assert axe_violations(page) == []
        page.locator("#attract a[lang=en]").click()
        is_in(page, "en", "hall-1", "The hall")
        page.get_by_role("link", name="the harbour").click()
        is_at(page, "painting")
        switch_to(page, "Français")
        is_in(page, "fr", "painting", "Le port")
        has_recording_of(page, FRENCH_SECONDS)

        warning = page.locator("#idle-warning")
        expect(page.locator(".kiosk .brand:not([href])")).to_be_attached()
        page.clock.fast_forward(31_000)
        expect(warning.get_by_role("button", name="Je suis toujours là")).to_be_visible()
        assert axe_violations(page) == []
        page.clock.fast_forward(21_000)
        expect(page.locator("html[lang=en] #attract")).to_be_visible()
        expect(page.locator("#attract")).to_be_focused()
        page.mouse.click(10, 10)
        is_in(page, "en", "hall-1", "The hall")
