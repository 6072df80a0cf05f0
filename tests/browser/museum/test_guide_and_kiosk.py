from playwright.sync_api import expect

from tests.browser.museum.support import WITHOUT_WEBGL
from tests.browser.room import is_at
from tests.media.samples import record
from tests.room.gallery_tour import write_gallery
from tests.support import axe_violations, serving
from tests.worlds import app_of

SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DOCKED = "#guide audio"
LAYERS_TO_THE_RIGHT = (
    "document.querySelector('[data-action=right]').content.querySelectorAll('.layer').length"
)


def call_up(page, number):
    if not page.locator("#number-pad").is_visible():
        page.locator("#by-number").click()
    for digit in number:
        page.locator(f'.digits [value="{digit}"]').click()
    page.locator("#number-pad .primary").click()


def plays(page, after=0):
    script = (
        "([it, after]) => (it = document.querySelector(it)) && !it.paused && it.currentTime > after"
    )
    page.wait_for_function(script, arg=[DOCKED, after])


def test_a_recording_is_called_up_plays_on_and_resumes(new_page, tour):
    page = new_page(**SMALL_PHONE)
    page.add_init_script(WITHOUT_WEBGL)
    page.goto(f"{tour.room}?at=wing-1")
    call_up(page, "7")
    expect(page.locator("#number-pad [role=alert]")).to_have_text("No label has that number.")
    assert axe_violations(page) == []
    page.keyboard.type("١٢")
    page.keyboard.press("Enter")
    is_at(page, "painting")
    plays(page)
    page.locator(DOCKED).evaluate("it => it.currentTime = 40")
    page.get_by_role("button", name="Step back").click()
    is_at(page, "hall-2")
    plays(page, after=40.3)
    expect(page.locator(".guide-title")).to_have_text("12 · The harbour")
    assert axe_violations(page) == []

    call_up(page, "1")
    expect(page.locator(".guide-title")).to_have_text("1 · hall")
    expect(page.locator("audio:visible")).to_have_count(1)
    page.locator(".guide-close").click()
    expect(page.locator("#guide")).to_be_hidden()
    expect(page.locator(".extras audio")).to_be_visible()

    page.goto(f"{tour.room}?at=12")
    page.wait_for_function("() => document.querySelector('audio')?.currentTime >= 40")
    call_up(page, "30")
    expect(page.locator("#reply")).to_contain_text("cannot be reached")

    call_up(page, "12")
    plays(page)
    page.locator("#languages summary").click()
    page.get_by_role("link", name="Français").click()
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    plays(page, after=40)


def test_a_films_number_plays_it_in_place_of_a_recording(new_page, tmp_path):
    file = write_gallery(tmp_path / "world")
    record(file.with_name("film.mp4"), "-pix_fmt", "yuv420p")
    with file.open("a") as text:
        text.write('[views.wing-2]\npicture = "wing.jpg"\nvideo = "film.mp4"\nnumber = 5\n')
    with serving(app_of(file.parent)) as site:
        page = new_page()
        page.goto(f"{site}/room?at=wing-1")
        call_up(page, "12")
        plays(page)
        call_up(page, "5")
        page.wait_for_function("() => document.querySelector('video')?.currentTime > 0")
        expect(page.locator(DOCKED)).to_have_js_property("paused", True)


def test_a_kiosk_warns_and_forgets_but_waits_for_a_recording(new_page, tour):
    page = new_page(locale="fr")
    page.add_init_script(WITHOUT_WEBGL)
    page.clock.install()
    page.goto(tour.kiosk)
    expect(page.locator("#attract")).to_be_focused()
    assert axe_violations(page) == []
    page.get_by_role("link", name="Français").click()
    is_at(page, "hall-1")
    warning = page.locator("#idle-warning")
    steps = page.evaluate("history.length")
    expect(page.locator(".story")).to_contain_text("our shop")
    expect(page.locator(".story a[href], .brand[href], #saving:visible")).to_have_count(0)

    page.locator('.hotspots [data-label="Ring the bell"]').click()
    page.locator("#mute").click()
    call_up(page, "12")
    plays(page)
    page.locator(DOCKED).evaluate("it => it.currentTime = 40")
    for _ in range(3):
        plays(page, after=page.locator(DOCKED).evaluate("it => it.currentTime") + 0.3)
        page.clock.fast_forward(20_000)
    expect(warning).to_be_hidden()
    assert page.evaluate("history.length") == steps

    page.locator(DOCKED).evaluate("it => new Promise(done => { it.onpause = done; it.pause(); })")
    page.clock.fast_forward(31_000)
    expect(warning).to_contain_text("Êtes-vous toujours là")
    expect(warning).to_have_css("border-radius", "3px")
    assert axe_violations(page) == []
    page.mouse.click(10, 10)
    expect(warning).to_be_hidden()
    is_at(page, "painting")

    claim = "`room587.claim:@gallery:${document.documentElement.dataset.root}:defend`"
    page.evaluate(f"localStorage.setItem({claim}, '{{}}')")
    page.clock.fast_forward(51_000)
    expect(page.locator("#attract")).to_be_focused()
    assert page.evaluate(f"localStorage.getItem({claim})") is None
    page.keyboard.press("Enter")
    is_at(page, "hall-1")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    assert [
        key for key in page.evaluate("Object.keys(localStorage)") if "language" not in key
    ] == []
    expect(page.locator("#next template[data-action=right]")).to_be_attached()
    assert page.evaluate(LAYERS_TO_THE_RIGHT) == 0

    # The credits are a page of their own, or a frame over the room.
    page.locator(".credits a").click()
    shown = page if page.url.startswith("http") else page.frame_locator("iframe")
    expect(shown.locator("h1")).to_have_text("Credits")
    expect(shown.locator(".brand:not([href])")).to_be_attached()
    page.clock.fast_forward(51_000)
    expect(page.locator("#attract")).to_be_visible()


def test_a_link_in_the_credits_leads_to_its_scene(new_page, tour):
    page = new_page()
    page.add_init_script(WITHOUT_WEBGL)
    page.goto(tour.room)
    expect(page.locator("#mute")).to_be_visible()
    page.locator(".credits a").click()
    shown = page if tour.room.startswith("http") else page.frame_locator("iframe")
    shown.get_by_role("link", name="the loan").click()
    is_at(page, "painting")
