import importlib.util
import io
import unicodedata
from pathlib import Path

import pillow_heif
import pytest
from click.testing import CliRunner
from PIL import ExifTags, Image

from app.cli import main
from app.media.metadata import Credit
from app.world import State, load_world
from app.world.prose import to_html
from tests.media import samples
from tests.worlds import Player, app_of, moves

TURN = Image.Transpose
# What a camera does to an upright scene, for each EXIF orientation.
STORED = {
    1: None,
    2: TURN.FLIP_LEFT_RIGHT,
    3: TURN.ROTATE_180,
    4: TURN.FLIP_TOP_BOTTOM,
    5: TURN.TRANSPOSE,
    6: TURN.ROTATE_90,
    7: TURN.TRANSVERSE,
    8: TURN.ROTATE_270,
}


def photo(name, image=None, shade=128, **options):
    path = Path("photos", name)
    path.parent.mkdir(parents=True, exist_ok=True)
    (image or Image.new("RGB", (80, 60), (shade,) * 3)).save(path, **options)
    return path


@pytest.fixture
def new(room587):
    """Import the photos, check that the world is sound, and return it with what was printed."""

    def run(*options):
        result = room587("new", "photos", "world", *options)
        assert result.exit_code == 0, result.output
        assert room587("check", "world").exit_code == 0
        return load_world(Path("world/world.toml")), result.output

    return run


def picture(view):
    return Image.open(io.BytesIO(Path(f"world/pictures/{view}.jpg").read_bytes()))


def shade(view):
    return round(picture(view).getpixel((0, 0))[0], -1)


def test_numbered_pictures_turn_and_are_joined_and_get_a_switch(new, tmp_path):
    for number, name in enumerate(("1-1", "1-2", "1-4", "1-4b", "2-2", "10-1")):
        photo(f"room-{name}.jpg", shade=20 * number)
    photo("ROOM-10-1B.JPG")
    world, output = new()
    assert list(world.locations) == ["1", "2", "10"]
    assert moves(world, State("1-1")) == {"left": "1-4", "right": "1-2", "forward": "2-2"}
    assert moves(world, State("2-2")) == {"back": "1-1", "forward": "10-1"}
    assert "joined in a row" in output

    player = Player(app_of(tmp_path / "world").test_client())
    assert player.do("left", "open").picture == "1-4b.jpg"
    assert player.do("right", "forward", "forward").picture == "10-1b.jpg"
    assert player.do("close").picture == "10-1.jpg"


def test_shots_go_clockwise_in_a_file_managers_order(new):
    names = ["a.png", "B.JPG", "é 2.webp", "E 10.jpeg", "f.jpg"]
    for index, name in enumerate(names):
        photo(f"Hall/{name}", shade=20 * index)
    world, _ = new()
    assert [shade(f"hall-{direction}") for direction in range(1, 6)] == [0, 20, 40, 60, 80]
    assert moves(world, State("hall-5"))["right"] == "hall-1"


def test_folder_names_of_any_kind_become_titles(new):
    titles = ['Café "Zoë"', "cafe zoe", "図書館", "Кухня", "[a] #b\\"]
    for number, title in enumerate(titles, start=8):
        photo(f"{number} {unicodedata.normalize('NFD', title)}/1.jpg")
    world, _ = new()
    assert [location.title for location in world.locations.values()] == titles


def test_a_folder_that_is_named_like_a_file_is_titled_in_words(new):
    for name in ("engine-room", "Saint-Malo", "top_deck"):
        photo(f"{name}/1.jpg")
    titles = [location.title for location in new()[0].locations.values()]
    assert titles == ["Engine room", "Saint-Malo", "Top deck"]


def test_a_number_that_not_every_folder_has_is_part_of_the_title(new):
    for title in ("10 Downing Street", "Café", "Køkken", "रसोई"):
        photo(f"{title}/1.jpg")
        photo(f"{title}/1b.jpg")
    assert {name: location.title for name, location in new()[0].locations.items()} == {
        "10-downing-street": "10 Downing Street",
        "cafe": "Café",
        "køkken": "Køkken",
        "रसोई": "रसोई",
    }


def test_a_photo_saved_in_two_formats_is_one_view(new):
    for name in ("IMG_1.JPG", "IMG_1.png", "IMG_2.JPG", "room-101-1.jpg"):
        photo(f"a/{name}")
    world, output = new()
    assert list(world.views) == ["a-1", "a-2", "a-3"]
    assert "Skipped a/IMG_1.png: the same view as IMG_1.JPG" in output


def test_an_edited_copy_takes_the_place_of_its_original(new):
    names = ["IMG_0001.jpg", "IMG_0002.jpg", "IMG_0003.jpg", "IMG_0004.jpg", "IMG_0004b.jpg"]
    for name in names:
        photo(f"a/{name}", shade=0)
    edits = ["IMG_0001-edited.jpg", "IMG_E0002.JPG", "IMG_0003~2.jpg", "IMG_0004-modifie\u0301.png"]
    for index, name in enumerate([*edits, "IMG_E0005.jpg"], start=1):
        photo(f"a/{name}", shade=20 * index)
    world, output = new()
    assert [shade(view) for view in world.views] == [20, 40, 60, 80, 100]
    assert shade("a-4b") == 0
    assert "Skipped a/IMG_0002.jpg: replaced by its edited copy, IMG_E0002.JPG" in output


def test_folders_of_numbered_pictures_keep_their_names(new):
    for name in (
        "Attic/room-1-1",
        "Cellar/room-1-1",
        "Cellar/room-1-2",
        "Yard/room-7-1",
        "Yard/room-8-1",
    ):
        photo(f"{name}.jpg")
    titles = {name: location.title for name, location in new()[0].locations.items()}
    assert titles == {"attic": "Attic", "cellar": "Cellar", "7": "Yard 7", "8": "Yard 8"}


def test_each_panorama_makes_a_place_unless_it_is_to_be_kept_whole(new, room587):
    sphere = samples.sphere()
    for name in ("Hall/R001", "Hall/R001b", "Yard/By_the_well", "Z/room-1-1"):
        photo(f"{name}.jpg", sphere)
    photo("Yard/gate.jpg")
    world, output = new()
    sizes = {location.title: len(location.views) for location in world.locations.values()}
    assert sizes == {"Hall": 4, "By the well": 4, "Yard": 1, "Z": 1}
    assert len(world.views["hall-3"].looks) == 2
    assert moves(world, State("hall-4"))["right"] == "hall-1"
    assert "Cut the panorama R001.jpg into 4 views" in output
    assert "4 views in 3 locations" in room587("new", "--keep-whole", "photos", "whole").output


def test_photos_of_every_format_and_with_harmless_faults_are_used(new):
    photo("a/1.avif")
    photo("a/2.BMP")
    pillow_heif.from_pillow(Image.new("RGB", (80, 60))).save("photos/a/3.hif")
    Path("photos/a/4.jpg").write_bytes(samples.noisy_jpeg()[:-2])
    Path("photos/a/5.jpg").write_bytes(samples.sideways_jpeg_with_a_mistyped_tag())
    photo("a/6.png", Image.new("P", (8, 8)), icc_profile=samples.SRGB)
    assert "Skipped" not in new()[1]
    assert picture("a-5").size == (60, 80)
    assert picture("a-6").info["icc_profile"] == samples.SRGB


def test_a_view_can_be_added_to_a_location_of_four(new):
    for number in range(4):
        photo(f"a/{number}.jpg")
    new()
    file = Path("world/world.toml")
    file.write_text(f'{file.read_text()}[views.a-5]\npicture = "a-1.jpg"')
    assert moves(load_world(file), State("a-4"))["right"] == "a-5"


def test_loose_photos_are_one_location_and_a_b_photo_is_its_variant(new):
    for name in ("1.jpg", "1b.jpg", "2.jpg", "web.jpg", "we.jpg"):
        photo(name)
    world, _ = new()
    assert [len(view.looks) for view in world.views.values()] == [2, 1, 1, 1]


@pytest.mark.parametrize("ending", ["jpg", "png", "webp", "tif"])
def test_all_8_orientations_come_out_upright(new, ending):
    upright = Image.new("L", (2000, 1000) if ending == "jpg" else (200, 100))
    upright.paste("white", (0, 0, upright.width // 4, upright.height // 4))
    for orientation, turn in STORED.items():
        exif = Image.Exif()
        exif[ExifTags.Base.Orientation] = orientation
        stored = upright if turn is None else upright.transpose(turn)
        photo(f"a/{orientation}.{ending}", stored, exif=exif)
    new()
    for orientation in STORED:
        assert picture(f"a-{orientation}").width == 2 * picture(f"a-{orientation}").height
        assert shade(f"a-{orientation}") >= 250


def test_a_large_portrait_keeps_its_detail(new):
    photo("a/1.jpg", Image.new("L", (1800, 2400)))
    new()
    assert picture("a-1").size == (1800, 2400)


@pytest.mark.parametrize(
    ("name", "image", "expected"),
    [
        ("1.png", Image.new("RGBA", (8, 8), (0, 0, 0, 0)), 260),
        ("1.png", Image.new("I;16", (8, 8), 100 * 256), 100),
        ("1.gif", Image.new("L", (8, 8), 100), 100),
        ("1.jpg", Image.new("CMYK", (8, 8), (155, 155, 155, 0)), 100),
    ],
    ids=["transparent", "16-bit", "palette", "cmyk"],
)
def test_any_colour_mode_keeps_its_brightness(new, name, image, expected):
    photo(f"a/{name}", image)
    new()
    assert shade("a-1") == expected


def test_location_data_is_stripped_and_the_originals_stay_as_they_were(new):
    exif = Image.Exif()
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSAreaInformation] = b"Harbour Street"
    original = photo("a/1.jpg", exif=exif, xmp=b"<x>Harbour Street</x>", comment="Harbour Street")
    before = original.read_bytes()
    assert before.count(b"Harbour Street") == 3
    new()
    assert b"Harbour Street" not in Path("world/pictures/a-1.jpg").read_bytes()
    assert [path.read_bytes() for path in Path("photos").rglob("*.*")] == [before]


def signed_photos():
    for name, caption in (("1", "Mum in hospital, ward 4"), ("2", "The quay")):
        exif = Image.Exif()
        exif[ExifTags.Base.Artist], exif[ExifTags.Base.ImageDescription] = "Ann Example", caption
        photo(f"a/{name}.jpg", exif=exif)


def test_captions_and_artists_are_shown_to_the_author_and_left_out(new):
    signed_photos()
    _, output = new()
    assert "Caption of 1.jpg: Mum in hospital, ward 4" in output
    assert "Artist of 2 photos: Ann Example" in output
    written = b"".join(path.read_bytes() for path in Path("world").rglob("*.*"))
    assert [text for text in (b"Mum", b"quay", b"Ann") if text in written] == []


@pytest.mark.parametrize(
    ("answers", "credits_by_name"),
    [("\n\n", {}), ("some\nn\ny\nall\n", {"a-1.jpg": "", "a-2.jpg": "The quay"})],
)
def test_an_author_at_a_terminal_chooses_among_them(room587, monkeypatch, answers, credits_by_name):
    monkeypatch.setattr("app.authoring.new._can_ask", lambda: True)
    signed_photos()
    assert CliRunner().invoke(main, ["new", "photos", "world"], input=answers).exit_code == 0
    expected = {name: Credit("Ann Example", "", text) for name, text in credits_by_name.items()}
    assert load_world(Path("world/world.toml")).picture_credits == expected


def test_on_request_a_photos_credit_is_carried_over_and_its_description_is_the_text(new):
    descriptions = ['The *Zoë* <b> & "tug" [1](x) \\ `a_b_` &amp;', "1953. The flood", "# 1 - Quay"]
    for name, description in zip(("1", "2", "2b"), descriptions, strict=True):
        exif = Image.Exif()
        exif[ExifTags.Base.Artist], exif[ExifTags.Base.Copyright] = "The museum", "CC BY 4.0"
        exif[ExifTags.Base.ImageDescription] = description.encode()
        photo(f"a/{name}.jpg", exif=exif)
    photo("a/3.jpg")
    world, _ = new("--captions", "--credits")
    assert world.format == 2
    assert list(world.picture_credits) == ["a-1.jpg", "a-2.jpg", "a-2b.jpg"]
    looks = [*world.views["a-1"].looks, *reversed(world.views["a-2"].looks)]
    for look, description in zip(looks, descriptions, strict=True):
        credit = Credit("The museum", "CC BY 4.0", description)
        assert world.picture_credits[look.picture.name] == credit
        assert to_html(look.text, world, str).striptags() == description


def test_heic_is_read_with_the_extra_and_names_it_without(new, room587, monkeypatch):
    heic = photo("a/1.jpg").with_name("2.HEIC")
    pillow_heif.from_pillow(Image.new("RGB", (64, 128), "white")).save(heic)
    new()
    assert picture("a-2").size == (64, 128)

    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    assert "HEIC needs the `heic` extra" in room587("new", "photos", "other").output


def test_it_says_what_it_skipped_and_leaves_no_gap(new):
    whole = photo("a/3.jpg", Image.effect_noise((200, 200), 50), quality=95)
    whole.with_name("2.jpg").write_bytes(whole.read_bytes()[:2000])
    for name in ("1.jpg", "._3.jpg", ".DS_Store", "Thumbs.db", "clip.MOV"):
        whole.with_name(name).write_text("no picture")
    whole.with_name("4.png").write_bytes(samples.oversized_png())
    photo("b/room-1-1.jpg")
    photo("b/room-1-1.png")
    photo("b/extra.jpg")
    world, output = new()
    assert list(world.views) == ["a-1", "1-1"]
    assert sorted(line for line in output.splitlines() if line.startswith("Skipped")) == [
        "Skipped a/.DS_Store: a hidden or system file",
        "Skipped a/._3.jpg: a hidden or system file",
        "Skipped a/1.jpg: not a picture that browsers can show. Save it as JPEG, PNG, WebP or GIF.",
        "Skipped a/2.jpg: damaged or cut short. Copy it again from the original.",
        "Skipped a/4.png: too large: it is over the limit of 178 megapixels."
        " Save a smaller copy, and use that.",
        "Skipped a/Thumbs.db: a hidden or system file",
        "Skipped a/clip.MOV: not a photo",
        "Skipped b/extra.jpg: not named room-N-D, as the photos beside it are",
        "Skipped b/room-1-1.png: the same view as room-1-1.jpg",
    ]


def test_it_never_overwrites_a_world(new, room587):
    photo("a/1.jpg")
    new()
    Path("world/world.toml").write_text("my work")
    result = room587("new", "photos", "world")
    assert (result.exit_code, Path("world/world.toml").read_text()) == (1, "my work")
    assert "already exists" in result.output


def test_with_no_usable_photo_it_writes_nothing(room587, tmp_path):
    photo("1.jpg").write_text("no picture")
    result = room587("new", "photos", "world")
    assert result.exit_code == 1
    assert "no photo that could be used" in result.output
    assert [path.name for path in tmp_path.iterdir()] == ["photos"]


def test_two_worlds_of_one_name_get_their_own_ids(new, room587):
    photo("1.jpg")
    world, _ = new()
    room587("new", "photos", "elsewhere/world")
    assert load_world(Path("elsewhere/world/world.toml")).id != world.id


def test_a_folder_link_that_loops_is_skipped(new):
    photo("a/1.jpg")
    Path("photos/a/up").symlink_to("..")
    assert list(new()[0].views) == ["a-1"]
