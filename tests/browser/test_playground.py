import html
import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support import axe_violations

CLEAN_SCENE = {
    "background": "images/clouds.jpg",
    "scrollX": 5,
    "scrollY": -1,
    "sprites": [{"name": "rocket", "spec": "missile.gif, 3, 0,1,0,-1"}],
}
BLOCK = """<param name="background" value="images/clouds.jpg">
<param name="backgroundScrollX" value="5">
<param name="backgroundScrollY" value="-1">
<param name="rocket" value="missile.gif, 3, 0,1,0,-1">"""
AS_PASTED = [
    BLOCK,
    BLOCK.replace("<param name", "<PARAM NAME")
    .replace("value", "VALUE")
    .replace("Scroll", "SCROLL"),
    BLOCK.replace('"', "'").replace(">", " />"),
    BLOCK.replace('"', ""),
    BLOCK.replace('"', "").replace(">", "/>"),
    BLOCK.replace('="', "=“").replace('"', "”").replace("“-1", "“–1"),
    BLOCK.replace('="', "=‘").replace('"', "’"),
    "\ufeff" + BLOCK.replace("\n", "\r\n").replace(" value=", "\u00a0\r\n\tvalue = "),
    BLOCK.replace('name="rocket" ', "").replace(',-1">', ',-1" name=rocket>'),
    BLOCK.replace("3, 0", "3,\n      0").replace('"5"', '" 5 "').replace("s/c", "s&#47;c"),
    BLOCK.removesuffix(">"),
    html.escape(BLOCK),
    f'<object><param name="code" value="A.class"><param name=Archive value="a.jar,b.jar">{BLOCK}',
    f'<p style="x">Hi</p><applet code="A.class" width="100%">{BLOCK}No Java!</applet>',
    f'<!-- it\'s off: <param name="old" value="old.gif, 2"> -->{BLOCK}',
]
PARSE = """async (blocks) => {
  const main = document.querySelector("script[src*=main]").src;
  const { parseApplet } = await import(new URL("applet.js", main));
  return blocks.map((block) => {
    try { return parseApplet(block) } catch (error) { return error.message }
  });
}"""
PIXEL = """([x, y]) => {
  const canvas = document.getElementById("field");
  const scale = canvas.width / document.getElementById("width").value;
  return [...canvas.getContext("2d").getImageData(x * scale, y * scale, 1, 1).data];
}"""


def opened(page):
    page.goto("/sprites")
    page.wait_for_selector("#playground[aria-busy=false]")
    return page


@pytest.fixture
def paused(new_page):
    """The playground at tick 0, where it waits for someone who has asked for less motion."""
    return opened(new_page(reduced_motion="reduce"))


def upload(name, picture, kind):
    file = io.BytesIO()
    picture.save(file, kind)
    return {"name": name, "mimeType": f"image/{kind}", "buffer": file.getvalue()}


def run_block(page, block):
    page.get_by_role("textbox", name="Applet block").fill(block)
    page.get_by_role("button", name="Run this block").click()


def test_it_opens_on_a_missile_climbing_through_clouds(page):
    opened(page)
    page.wait_for_function("() => document.getElementById('ticks').textContent > 3")
    page.get_by_role("button", name="Pause").click()
    page.get_by_role("button", name="Restart").click()
    expect(page.locator(".progress")).to_have_text("Step 1 of 3: frame 0 at (200, 125)")
    assert page.evaluate(PIXEL, [200, 123])[0] > 200

    for _ in range(2):
        page.get_by_role("button", name="Step").click()
    expect(page.locator(".progress")).to_have_text("Step 2 of 3: frame 1 at (200, 124)")
    expect(page.locator("#ticks")).to_have_text("2")
    expect(page.locator(".problem:not(:empty), #missing-names:not(:empty)")).to_have_count(0)


def test_an_edit_shows_at_once_and_a_bad_one_keeps_the_sprite(paused):
    spec = paused.get_by_label("Spec")
    spec.fill("IMAGES\\Missile.PNG, 3, 2,1,-150,0")
    expect(paused.locator(".progress")).to_contain_text("Step 1 of 1: frame 2")
    spec.fill("missile, 3, 7,1,0,0")
    expect(paused.locator(".card .problem")).to_contain_text("not “7”")
    paused.get_by_role("button", name="Step").click()
    assert paused.evaluate(PIXEL, [50, 123])[0] > 200

    paused.get_by_label("Ticks a second").fill("0")
    expect(paused.locator("#field-problem")).to_have_text(
        "Ticks a second must be a whole number from 1 to 240."
    )


def test_built_in_sprites_can_be_added_switched_and_removed(paused):
    paused.get_by_label("Picture to add").select_option("gun")
    paused.get_by_role("button", name="Add sprite").click()
    gun = paused.get_by_role("group", name="gun")
    gun.get_by_role("button", name="fire").click()
    expect(gun.locator(".progress")).to_contain_text("Step 1 of 4: frame 4")
    paused.get_by_role("button", name="Remove missile").click()
    paused.wait_for_function(f"() => ({PIXEL})([200, 123])[0] < 200")


def test_missing_pictures_are_asked_for_and_never_uploaded(paused):
    run_block(
        paused,
        """<applet width=200 height=100><param name=background value="art/Wall.gif">
        <param name="<b>cat" value="art/my%20cat.gif, 1"></applet>""",
    )
    expect(paused.locator("#missing-names")).to_have_text(
        "Please load “art/Wall.gif” and “art/my%20cat.gif” from your disk."
    )
    expect(paused.locator("legend")).to_have_text("<b>cat")
    assert axe_violations(paused) == []

    wall = Image.new("RGB", (200, 100), "blue")
    wall.paste("lime", (20, 0, 30, 100))
    cat = Image.new("RGB", (48, 48), "white")
    cat.paste("red", (16, 16, 32, 32))
    junk = {"name": "notes.png", "mimeType": "image/png", "buffer": b"not a picture"}
    requests = []
    paused.on("request", lambda request: requests.append(request.url))
    with paused.expect_file_chooser() as chooser:
        paused.get_by_role("button", name="Choose files").click()
    chooser.value.set_files(
        [upload("WALL.png", wall, "png"), junk, upload("My Cat.JPG", cat, "jpeg")]
    )

    expect(paused.locator("#missing-names")).to_be_empty()
    expect(paused.locator("#files-problem")).to_contain_text("notes.png could not be read")
    assert paused.evaluate(PIXEL, [100, 50]) == pytest.approx([255, 0, 0, 255], abs=8)
    assert paused.evaluate(PIXEL, [80, 50]) == [0, 0, 255, 255], "a JPEG's corner is its key colour"

    paused.get_by_label("Scroll X").fill("15")
    paused.get_by_role("button", name="Step").click()
    assert paused.evaluate(PIXEL, [10, 50]) == [0, 255, 0, 255]
    assert requests == []


def test_blocks_read_the_same_however_they_were_pasted(paused):
    for block, scene in zip(AS_PASTED, paused.evaluate(PARSE, AS_PASTED), strict=True):
        assert scene == CLEAN_SCENE, block


def test_a_bad_block_is_explained_and_changes_nothing(paused):
    problems = {
        "missile.gif, 3": "no <param",
        '<param value="a, 1">': "number 1 has no name",
        '<param name="a" value="a, 3>\n<param name="b" value="b, 1">': "quote is not closed",
        '<param name="cat">': "“cat” has no value",
        '<param name="a" value="a, 1">' * 41: "room for 40 sprites, not 41",
        "<param " * 20_000: "100,000 characters",
    }
    for message, expected in zip(
        paused.evaluate(PARSE, [*problems]), problems.values(), strict=True
    ):
        assert expected in message

    run_block(paused, BLOCK.replace('"5"', '"fast"'))
    expect(paused.locator("#applet-problem")).to_contain_text("not “fast”")
    expect(paused.locator("legend")).to_have_text("missile")


def test_a_blocks_bad_specs_and_doubtful_files_are_named_beside_it(paused):
    run_block(
        paused, '<param name="a" value="missile.gif 3"><param name="b" value="saucer.gif, 2">'
    )
    expect(paused.locator("#applet-problem")).to_contain_text("“a”: ")
    expect(paused.locator("#applet-problem")).to_be_in_viewport()
    expect(paused.locator("#missing-names")).to_contain_text("saucer.gif")


def test_on_a_phone_the_playfield_stays_in_view(new_page):
    page = opened(new_page(viewport={"width": 320, "height": 700}, reduced_motion="reduce"))
    run_block(page, BLOCK.replace("rocket", "r" * 200).replace("clouds", "c" * 200))
    expect(page.locator("#missing-names")).to_contain_text("ccc")
    page.get_by_role("textbox", name="Applet block").scroll_into_view_if_needed()
    expect(page.locator("#field")).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
