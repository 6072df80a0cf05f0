"""The exports of the example and the hotel are played to an ending."""

import pytest
from playwright.sync_api import expect

from app.authoring.example import EXAMPLE
from app.sites.export import export_world
from app.world import load_world, world_file
from app.world.proof import walkthrough
from tests.browser.example.players import MousePlayer
from tests.browser.example.walkthrough import play_example
from tests.browser.export.support import saved_seed
from tests.browser.hotel import skip_the_cut_scene
from tests.browser.room import is_at
from tests.support import axe_violations

# Fills in the plain fields that every kind of puzzle keeps behind its dials and tiles.
ENTER_ANSWER = """(button, code) => {
  const fields = [...button.form.elements].filter((each) => /^code/.test(each.name));
  const words = fields.length > 1 ? code.split(code.includes("\\n") ? "\\n" : " ") : [code];
  fields.forEach((field, index) => {
    if (/radio|checkbox/.test(field.type)) field.checked = words.includes(field.value);
    else field.value = words[index];
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
}"""


@pytest.fixture(scope="module")
def example(host):
    export_world(EXAMPLE, host.folder / "class 4b/puffins")
    return "class%204b/puffins/"


def test_a_hosted_export_opens_with_its_introduction_and_can_be_kept(page, host, example):
    page.goto(f"{host.address}/{example}")
    expect(page.locator("#reply")).to_contain_text("The keeper has rowed out")
    page.locator("#saving").click()
    expect(page.get_by_role("button", name="Keep for offline use")).to_be_visible()
    assert axe_violations(page) == []


def test_the_example_from_disk(page, host, example):
    def check_media():
        for track in page.locator("track").element_handles():
            page.wait_for_function("each => each.track.cues?.length > 0", arg=track)
        for recording in page.locator("#room :is(audio, video)").all():
            recording.evaluate("each => each.play().then(() => each.pause())")
        page.locator("#view").evaluate("picture => picture.decode()")

    page.goto(f"{host.folder.as_uri()}/{example}index.html")
    play_example(MousePlayer(page), check_media)
    page.reload()
    expect(page.locator(".summary")).to_be_visible()
    page.locator("#saving").click()
    expect(page.locator("#offline")).to_be_hidden()


def test_the_hotel_from_a_subfolder(page, host):
    made = export_world(world_file(None), host.folder / "games/hotel")
    assert (made.problems, made.warnings) == ([], [])

    player, hotel = MousePlayer(page), load_world(world_file(None))
    page.goto(f"{host.address}/games/hotel/")
    for scene, row, _ in walkthrough(hotel):
        is_at(page, scene)
        button = page.locator(f'button[name=action][value="{row.action}"]').first
        if row.item:
            player.use(hotel.items[row.item].title, on=row.label)
        else:
            if row.answer:
                player.wait_for_puzzle()
                button.evaluate(ENTER_ANSWER, hotel.drawn_row(row, saved_seed(page)).answer.example)
            button.dispatch_event("click")
        if row.has_cutscene:
            skip_the_cut_scene(player)
    expect(page.locator("#room")).to_have_attribute("data-kind", "ending")
