"""No route out of an edition's folder says where a photo was taken, and a zip costs no quality."""

import struct
from io import BytesIO
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest
from PIL import Image, ImageCms, ImageOps, PngImagePlugin
from pillow_heif import register_heif_opener

from clue_core import without_metadata
from clue_drawing import browser_file

register_heif_opener()

PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
XMP = b'<x:xmpmeta xmlns:x="adobe:ns:meta/"><city>SECRET TOWN</city></x:xmpmeta>'
# What phones put after the picture: a short video. In a HEIC it is a box.
VIDEO = struct.pack(">I4s", 20, b"mpvd") + b"SECRET VIDEO"


def photo(kind, orientation=6, **more):
    exif = Image.Exif()
    exif[271], exif[274] = "SECRET PHONE", orientation
    exif.get_ifd(0x8825).update({1: "N", 2: (51.0, 30.0, 12.5), 28: "SECRET PLACE"})
    text = PngImagePlugin.PngInfo()
    text.add_text("Author", "SECRET NAME")
    text.add(b"prVt", b"SECRET CHUNK")
    told = {"exif": exif.tobytes(), "xmp": XMP, "comment": b"SECRET NOTE", "pnginfo": text}
    picture = Image.frombytes("RGB", (96, 64), Random(1).randbytes(96 * 64 * 3))
    picture.save(out := BytesIO(), kind, icc_profile=PROFILE, **(told | more))
    return out.getvalue() + VIDEO


PHOTOS = {
    "a.jpg": photo("JPEG"),
    "progressive.jpg": photo("JPEG", 3, progressive=True, restart_marker_blocks=2),
    "two-in-one.jpg": photo("JPEG", 1) + photo("JPEG"),
    "turned-by-xmp.jpg": photo("JPEG", exif=b"", xmp=XMP + b'<a tiff:Orientation="8"/>'),
    "a.png": photo("PNG"),
    "upright.png": photo("PNG", 1),
    "really-a-jpeg.png": photo("JPEG"),
    "a.webp": photo("WEBP"),
    "lossless.webp": photo("WEBP", 1, lossless=True),
    "a.heic": photo("HEIF"),
}


def seen(raw):
    picture = Image.open(BytesIO(raw))
    upright = ImageOps.exif_transpose(picture)
    return upright.size, upright.tobytes(), picture.info.get("icc_profile")


def tells_nothing(raw):
    return b"SECRET" not in raw and set(Image.open(BytesIO(raw)).getexif()) <= {274}


def edition(write, name, raw):
    write(name, raw)
    return write("mine.toml", f'extends = "classic"\nlook.Rope.picture = "{name}"\n')


def zipped_picture():
    with ZipFile("mine.zip") as archive:
        return archive.read(archive.namelist()[1])


@pytest.mark.parametrize("name", PHOTOS)
def test_a_zip_has_the_same_pixels_colours_and_way_up_and_nothing_else(clue, write, name):
    assert not tells_nothing(PHOTOS[name])
    assert clue("export", edition(write, name, PHOTOS[name]), "--out", "mine.zip").stderr == ""
    assert tells_nothing(zipped_picture())
    assert seen(zipped_picture()) == seen(PHOTOS[name])
    assert seen(zipped_picture())[2] == PROFILE
    assert Path(name).read_bytes() == PHOTOS[name]


@pytest.mark.parametrize("name", PHOTOS)
def test_a_browser_is_sent_an_upright_picture_that_tells_nothing(write, name):
    sent, _ = browser_file(Path(write(name, PHOTOS[name])))
    assert tells_nothing(sent)
    assert Image.open(BytesIO(sent)).size == seen(PHOTOS[name])[0]


@pytest.mark.parametrize("name", ["a.jpg", "upright.png"])
def test_nothing_that_is_written_tells(clue, write, name):
    mine = edition(write, name, PHOTOS[name])
    Path("out").mkdir()
    for command, *flags in [
        ("export", "--site", "out/site"),
        ("print", "--parts", "cards", "--out", "out/mine.pdf"),
        ("show", "--out", "out/mine.svg"),
    ]:
        assert clue(command, mine, *flags).exit_code == 0
    files = [file for file in Path("out").rglob("*") if file.is_file()]
    assert [file for file in files if b"SECRET " in file.read_bytes()] == []
    assert tells_nothing(next(Path("out/site").glob("s/*/picture/0")).read_bytes())


@pytest.mark.parametrize("raw", [photo("TIFF"), PHOTOS["a.jpg"][:60]], ids=["TIFF", "cut short"])
def test_a_picture_that_cannot_be_cleaned_is_left_out_of_a_zip(clue, write, raw):
    result = clue("export", edition(write, "a.jpg", raw), "--out", "mine.zip")
    assert "a.jpg: warning: the picture is left out: it is damaged, or is not" in result.stderr
    assert zipped_picture() == b""


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.webp", "a.heic"])
def test_a_photo_that_is_cut_short_anywhere_tells_nothing(name):
    for length in range(0, 1500, 7):
        assert b"SECRET" not in (without_metadata(PHOTOS[name][:length]) or b"")
