import base64
import io
import re

import pytest
from PIL import Image

from app.media import MediaError
from app.media.svg import clean_svg
from tests.media.samples import encoded

HEAD = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'


def cleaned(tmp_path, body="", attributes='viewBox="0 0 40 20"'):
    (file := tmp_path / "logo.svg").write_text(f"<svg {HEAD} {attributes}>{body}</svg>")
    return clean_svg(file)


@pytest.mark.parametrize(
    "body",
    [
        "<script>SECRET</script>",
        '<rect onclick="SECRET" data-name="SECRET" id="SECRET"/>',
        '<a xlink:href="javascript:SECRET"><rect/></a>',
        '<a><set attributeName="href" to="SECRET"/><animate attributeName="href" to="SECRET"/></a>',
        '<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">SECRET</p></foreignObject>',
        "<!-- SECRET --><metadata>SECRET</metadata><title>SECRET</title><?pi SECRET?>SECRET",
        '<g xmlns:i="http://www.inkscape.org" i:export-filename="/home/SECRET"><i:SECRET/></g>',
        '<image href="file:///SECRET.png"/><use href="https://example.org/SECRET#a"/>',
        "<style>/* SECRET */ @import 'SECRET'; a { fill: url(SECRET) }</style>",
        '<rect style="fill: u\\72l(SECRET)" fill="url(SECRET)"/>',
        '<g id="layer2" style="opacity:1; display: none"><text>SECRET</text></g>',
        '<g display="none"><path d="SECRET"/><path id="a"/></g><use href="#a"/>',
        '<style>.a,.b{display:none}.c{display:block}</style><g class="b"><g class="c SECRET"/></g>',
    ],
)
def test_what_does_not_draw_is_left_out(tmp_path, body):
    assert b"SECRET" not in cleaned(tmp_path, body).content


def test_what_draws_stays(tmp_path):
    body = (
        '<linearGradient id="sky"><stop stop-color="#fff" /></linearGradient>'
        '<style>.a &gt; b { fill: url("#sky") }</style>'
        '<text x="1">Weir <tspan>Street</tspan> School</text><use href="#sky" />'
    )
    assert body in cleaned(tmp_path, body.replace("href", "xlink:href")).content.decode()


@pytest.mark.parametrize(
    "body",
    [
        '<g display="none"><g id="a"><text>SHOWN</text></g></g><use href="#a"/>',
        '<g display="none"><style>.SHOWN{fill:red}</style></g>',
        '<text><tspan display="none">a</tspan>SHOWN</text>',
        '<text display="none" style="display:inline">SHOWN</text>',
        '<style>.b{display:none}.a{display:block}</style><text class="a b">SHOWN</text>',
        '<style>g text{display:block}</style><g><text display="none">SHOWN</text></g>',
        '<style>@media all{.a{display:block}}</style><text class="a" display="none">SHOWN</text>',
        '<text display="none">SHOWN<animate attributeName="display" to="inline"/></text>',
    ],
)
def test_a_hidden_part_stays_if_the_drawing_may_show_it(tmp_path, body):
    assert b"SHOWN" in cleaned(tmp_path, body).content


def test_a_photo_inside_it_keeps_only_its_pixels(tmp_path):
    photo = base64.b64encode(encoded(Image.new("RGB", (9, 7)), "JPEG", comment="SECRET")).decode()
    content = cleaned(tmp_path, f'<image href="data:image/jpeg;base64,{photo}"/>').content
    copy = base64.b64decode(re.search(rb'base64,([^"]+)', content)[1])
    assert (b"SECRET" in copy, Image.open(io.BytesIO(copy)).size) == (False, (9, 7))


@pytest.mark.parametrize(
    ("attributes", "size"),
    [
        ('viewBox="0,0,40,20" width="100%"', (40, 20)),
        ('viewBox="0 0 40 20" height="60px"', (120, 60)),
        ('width="1in" height="25.4mm"', (96, 96)),
        ("", (300, 150)),
    ],
)
def test_its_size_is_read_and_it_can_be_scaled(tmp_path, attributes, size):
    drawing = cleaned(tmp_path, attributes=attributes)
    assert (drawing.size, b"viewBox" in drawing.content) == (size, True)


@pytest.mark.parametrize("body", ["<g>", "<g>" * 5000 + "</g>" * 5000], ids=["open", "deep"])
def test_a_damaged_drawing_is_named(tmp_path, body):
    with pytest.raises(MediaError, match=r'"logo\.svg" is damaged'):
        cleaned(tmp_path, body)
