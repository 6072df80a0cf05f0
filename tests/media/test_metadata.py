import io
import struct

import pytest
from PIL import ExifTags, Image, PngImagePlugin

from app.media.metadata import Credit, read_credit
from tests.media.samples import encoded, xmp

TAG = ExifTags.Base
CREDIT = Credit("Musée du Port", "© Musée du Port", "港の灯台")
XMP = xmp(
    "<dc:creator><rdf:Seq><rdf:li>Musée du Port</rdf:li></rdf:Seq></dc:creator>"
    "<dc:rights>© Musée du Port</dc:rights><dc:description><rdf:Alt>"
    '<rdf:li xml:lang="x-default">港の灯台</rdf:li><rdf:li xml:lang="en">The light</rdf:li>'
    "</rdf:Alt></dc:description>"
)


def exif(**tags):
    made = Image.Exif()
    made.update({TAG[name]: value for name, value in tags.items()})
    return made


def saved(kind="JPEG", **options):
    return encoded(Image.new("RGB", (8, 8)), kind, **options)


def with_iptc():
    fields = zip((80, 116, 120), (text.encode() for text in CREDIT), strict=True)
    data = b"".join(struct.pack(">BBBH", 0x1C, 2, tag, len(text)) + text for tag, text in fields)
    block = b"Photoshop 3.0\x008BIM" + struct.pack(">HHI", 0x404, 0, len(data)) + data
    return b"\xff\xd8\xff\xed" + struct.pack(">H", len(block) + 2) + block + saved()[2:]


def with_png_text():
    text = PngImagePlugin.PngInfo()
    for key, value in zip(("Author", "Copyright", "Description"), CREDIT, strict=True):
        text.add_text(key, value)
    return saved("PNG", pnginfo=text)


EXIF = exif(
    Artist=f"{CREDIT.artist}  \0".encode(),
    Copyright=CREDIT.copyright.encode("cp1252"),
    ImageDescription=CREDIT.description.encode(),
)
WINDOWS = exif(
    XPAuthor=f"{CREDIT.artist}\0".encode("utf-16-le"),
    Copyright=CREDIT.copyright.encode(),
    XPTitle=f"{CREDIT.description}\0".encode("utf-16-le"),
    ImageDescription="????",
)
SAMPLES = {
    "exif": saved(exif=EXIF),
    "exif in tiff": saved("TIFF", exif=EXIF),
    "exif beside broken xmp": saved(exif=EXIF, xmp=XMP[:200]),
    "windows": saved(exif=WINDOWS),
    "xmp before exif": saved(xmp=XMP, exif=exif(Artist="The camera's owner")),
    "xmp in webp": saved("WEBP", xmp=XMP),
    "iptc": with_iptc(),
    "png text": with_png_text(),
}


@pytest.mark.parametrize("sample", SAMPLES)
def test_a_credit_is_found_wherever_it_was_written(sample):
    assert read_credit(Image.open(io.BytesIO(SAMPLES[sample]))) == CREDIT


@pytest.mark.parametrize("default", ["OLYMPUS DIGITAL CAMERA    ", "SONY DSC", "   ", "default"])
def test_what_a_camera_writes_by_itself_is_no_description(default):
    assert (
        read_credit(Image.open(io.BytesIO(saved(exif=exif(ImageDescription=default))))) == Credit()
    )
