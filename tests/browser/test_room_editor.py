import pytest
from PIL import Image
from playwright.sync_api import expect

from app.settings import Settings
from tests.browser.room import PHONE, point_at, settle
from tests.worlds import VAULT, write_world


@pytest.fixture
def file(tmp_path):
    return write_world(tmp_path / "world", VAULT)


@pytest.fixture
def settings(file, tmp_path):
    return Settings(data_dir=tmp_path / "data", world=file.parent, edit=True)


def test_a_change_to_the_file_appears_by_itself(page, file):
    page.goto("/room")
    page.keyboard.press("ArrowRight")
    settle(page)
    expect(page.locator("[value=read] polygon")).not_to_have_css("stroke", "none")

    lines = '[[views.hall-2.hotspots]]\nlabel = "Look closer"\nsay = "Nothing unusual."'
    file.write_text(f"{file.read_text()}\n{lines}")
    page.get_by_role("button", name="Look closer").click()
    expect(page.get_by_role("status")).to_have_text("Nothing unusual.")

    file.write_text(f"{file.read_text()}\ngo = 'nowhere'")
    expect(page.locator("#editor")).to_contain_text('no view, close-up or ending "nowhere"')


def test_a_locks_area_leads_to_its_field(page, file):
    file.write_text(file.read_text().replace('id = "dial"', 'id = "dial"\narea = [40, 40, 60, 60]'))
    page.goto("/room")
    page.keyboard.press("ArrowUp")
    settle(page)
    page.locator("h1").click()
    page.mouse.click(*point_at(page, 0.5, 0.5))
    expect(page.locator("[name=code]")).to_be_focused()


def test_a_portrait_photo_takes_the_height_that_a_phone_has(new_page, file):
    Image.new("RGB", (300, 400)).save(file.parent / "hall.jpg")
    page = new_page(**PHONE)
    page.goto("/room")
    picture = page.locator("#view").bounding_box()
    assert picture["height"] > 844 / 2
    assert picture["width"] == pytest.approx(picture["height"] * 3 / 4, abs=1)
    expect(page.locator(".compass")).to_be_in_viewport(ratio=0.99)


def test_a_long_list_of_problems_leaves_the_description_in_view(page, file):
    slips = "".join(f'[[views.hall-1.variants]]\nif = "slip-{n}"\n' for n in range(9))
    file.write_text(file.read_text().replace('"hall.jpg"', '"hall.jpg"\ntext = "Dust."') + slips)
    page.goto("/room")
    expect(page.locator("#editor")).to_contain_text("slip-8")
    expect(page.get_by_text("Dust.")).to_be_in_viewport(ratio=0.9)
