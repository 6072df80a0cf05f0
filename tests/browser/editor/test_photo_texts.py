import io

from PIL import ExifTags, Image
from playwright.sync_api import expect

from app.media.metadata import Credit
from app.world import load_world
from tests.support import axe_violations


def test_the_author_chooses_which_of_a_photos_words_are_published(author, file):
    exif = Image.Exif()
    exif[ExifTags.Base.ImageDescription] = "Mum in hospital, <b>ward 4</b>"
    exif[ExifTags.Base.Artist] = 'Ann "Lens" Example'
    Image.new("RGB", (40, 30)).save(photo := io.BytesIO(), "JPEG", exif=exif)
    page = author.page
    with page.expect_file_chooser() as chooser:
        page.locator("[data-chooses-files]").first.click()
    chooser.value.set_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": photo.getvalue()})
    page.get_by_role("button", name="Add", exact=True).click()

    expect(page.get_by_role("checkbox", name="<b>ward 4</b> Caption of a.jpg")).not_to_be_checked()
    page.get_by_role("checkbox", name="Ann").check()
    assert axe_violations(page) == []
    page.get_by_role("button", name="Continue").click()
    expect(page.locator("dialog")).to_have_count(0)
    assert [*load_world(file).picture_credits.values()] == [Credit('Ann "Lens" Example', "", "")]
    assert "Mum" not in file.read_text("utf-8")
