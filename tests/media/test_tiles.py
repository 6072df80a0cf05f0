import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import ExifTags, Image, ImageChops, ImageStat

from app.media import tiles
from app.media.copies import delete_copies
from app.media.photos import clean_picture, convert_photo
from app.media.resize import Original, describe
from app.media.tiles import Pyramid, Tile, cached_tile
from tests.media.samples import SRGB

SIZE = (3301, 500)


@pytest.fixture
def upright():
    bands = [Image.linear_gradient("L"), Image.linear_gradient("L").rotate(90)]
    return Image.merge("RGB", [*bands, Image.radial_gradient("L")]).resize(SIZE)


@pytest.fixture
def photo(tmp_path, upright):
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Make: "SECRET"})
    stored = upright.transpose(Image.Transpose.ROTATE_90)
    stored.save(file := tmp_path / "photo.jpg", exif=exif, icc_profile=SRGB, comment="SECRET")
    return file


def test_each_level_is_the_whole_picture_upright_and_with_no_metadata(tmp_path, photo, upright):
    pyramid = Pyramid(describe(photo))
    assert [width for width, _ in pyramid.levels] == [SIZE[0], 2776, 2335, 1963, 1651]
    for level in pyramid.levels:
        whole = Image.new("RGB", level)
        for tile in pyramid.tiles(level):
            content = cached_tile(tmp_path / "cache", pyramid, tile)
            image = Image.open(io.BytesIO(content))
            assert (b"SECRET" in content, image.info["icc_profile"]) == (False, SRGB)
            whole.paste(image, (tile.column * pyramid.side, tile.row * pyramid.side))
        assert max(ImageStat.Stat(ImageChops.difference(whole, upright.resize(level))).rms) < 3


def test_a_picture_is_cut_once_and_again_after_damage(tmp_path, photo, monkeypatch):
    cuts, write_blocks = [], tiles._write_blocks
    monkeypatch.setattr(tiles, "_write_blocks", lambda *it: cuts.append(write_blocks(*it)))
    cache, pyramid = tmp_path / "cache", Pyramid(describe(photo))
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: cached_tile(cache, pyramid, Tile(SIZE, n, 0)), range(4)))
    assert len(cuts) == 1

    for block in cache.rglob("*.block"):
        block.write_bytes(b"")
    with pytest.raises(OSError, match="cannot identify"):
        cached_tile(cache, pyramid, Tile(SIZE, 5, 0))
    assert cached_tile(cache, pyramid, Tile(SIZE, 5, 0)).startswith(b"RIFF")
    delete_copies(cache, {pyramid.original.version})
    assert not list(cache.rglob("*.block"))


@pytest.mark.parametrize(
    ("size", "widest", "largest", "finest"),
    [
        ((1600, 1200), 1600, 1600, []),
        ((3000, 4000), 1200, 3000, [(3000, 4000)]),
        ((800, 5000), 800, 800, []),
        ((11648, 8736), 1600, 4096, [(11648, 8736)]),
        ((14204, 10652), 1600, 4096, [(7102, 5326)]),
    ],
)
def test_ordinary_copies_stay_small_and_tiles_stop_at_the_limit(size, widest, largest, finest):
    original = Original(None, "v", "image/jpeg", size, frames=1)
    assert (original.widths()[-1], original.largest_width()) == (widest, largest)
    assert Pyramid(original).levels[:1] == finest


def test_importing_keeps_the_detail_up_to_its_limit_and_tells_of_the_rest(photo):
    whole = convert_photo(photo, cut_panorama=False)
    assert (Image.open(io.BytesIO(whole.jpegs[0])).size, whole.reduced_to) == (SIZE, None)
    reduced = convert_photo(photo, cut_panorama=False, max_pixels=400_000)
    assert Image.open(io.BytesIO(reduced.jpegs[0])).size == reduced.reduced_to == (1625, 246)


def test_an_upload_keeps_its_detail_and_transparency_and_nothing_else(tmp_path, photo):
    content, ending, _ = clean_picture(photo)
    assert (Image.open(io.BytesIO(content)).size, ending) == (SIZE, ".jpg")
    assert b"SECRET" not in content

    exif = Image.Exif()
    exif[ExifTags.Base.Make] = "SECRET"
    Image.new("RGBA", (1700, 40), (9, 9, 9, 0)).save(tmp_path / "a.png", exif=exif)
    content, ending, _ = clean_picture(tmp_path / "a.png")
    assert b"SECRET" not in content
    (kept := tmp_path / f"kept{ending}").write_bytes(content)
    tile = cached_tile(tmp_path / "cache", Pyramid(describe(kept)), Tile((1700, 40), 6, 0))
    assert Image.open(io.BytesIO(tile)).getchannel("A").getextrema() == (0, 0)
