"""A wedding edition, with long German names in every box and photos of people."""

import re
import struct
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageCms

from clue_core import load_ruleset
from clue_drawing import Box, Label, Picture, browser_picture
from clue_print import PARTS
from clue_print.board_pages import board_tiling, seams_of
from clue_print.book import book
from clue_print.print_job import PrintJob
from tests.drawing.nested import every

# Each long word, with every place at which it may be hyphenated.
TITLE = "Hoch|zeits|tor|ten|dieb|stahls|auf|klä|rung"
GUEST = "Schwie|ger|mut|ter|über|ra|schung"
THING = "Donau|dampf|schiff|fahrts|ka|pi|täns|mütze"
ROOM = "Jung|ge|sel|lin|nen|ab|schieds|zim|mer"
DECK = "Hoch|zeits|über|ra|schun|gen"
NO_SYLLABLES = "Xq" * 40
WEDDING = f"""
extends = "german"
name = "{TITLE}"
description = "{TITLE}"
rename = {{ Seil = "{THING}", Salon = "{ROOM}", "Frau Weiß" = "{GUEST}" }}
theme.story = "{THING} {NO_SYLLABLES}"
look.Dolch.text = "{THING} {ROOM}"
board.labels."{DECK}" = [4, 2]
counters."{DECK}".start = 1
dice."{DECK}".faces = ["{TITLE}", "{GUEST}"]
decks."{DECK}".cards."{TITLE}" = {{ text = "{THING} {NO_SYLLABLES}", do = ["extra-turn"] }}
powers."{ROOM}" = {{ player = "{GUEST}", uses = 1, do = ["extra-turn"] }}
rules."{GUEST}" = {{ on = "doubles", do = [{{ draw = "{DECK}" }}] }}
""".replace("|", "")


@pytest.mark.parametrize("part", PARTS)
def test_no_word_is_broken_but_at_a_hyphenation_point_with_a_hyphen(write, part):
    job = PrintJob(load_ruleset(write("a.toml", WEDDING)), sets=2)
    words = [it.lower() for it in (TITLE, GUEST, THING, ROOM, DECK, NO_SYLLABLES)]
    allowed = [word.replace("|", "(-\n)?") for word in words]
    for page in book(job, [part, "envelope"]):
        lines = [*every(Label, page.shapes)]
        rest = re.sub("|".join(allowed), "", "\n".join(it.text for it in lines).lower())
        # No long word has left its beginning or its end behind.
        ends = "hochz|klärung|schwie|schung|donau|mütze|jungge|schieds|xq"
        assert re.findall(ends, rest) == []
        assert all(job.typeface.width(it.text, it.bold) * it.size <= 190 for it in lines)


def test_a_long_name_shrinks_before_it_is_hyphenated(write):
    job = PrintJob(load_ruleset(write("a.toml", WEDDING)))
    assert [it.text for it in every(Label, job.back("Überraschungen"))] == ["?", "ÜBERRASCHUNGEN"]
    face = [it.text for it in every(Label, job.face(THING.replace("|", "")))]
    assert face[-2:] == ["Donaudampfschifffahrts-", "kapitänsmütze"]


def test_a_name_on_a_token_is_hyphenated_before_it_is_too_small_to_read(write):
    job = PrintJob(
        load_ruleset(write("a.toml", 'extends = "german"\nrename.Bloom = "Schwiegermutter"'))
    )
    lines = {it.text: it.size for it in every(Label, book(job, ["tokens"])[0].shapes)}
    assert lines["Schwieger-"] == lines["mutter"] > 1.8


def with_photo(write, size, keys):
    Image.new("RGB", size).save("a.jpg")
    return PrintJob(load_ruleset(write("a.toml", keys)))


def holds(outer, inner):
    outer = outer.inset(-0.001)
    across = outer.x <= inner.x and inner.right <= outer.right
    return across and outer.y <= inner.y and inner.bottom <= outer.bottom


def test_a_couple_is_whole_on_the_cover_the_back_and_a_decks_card(write):
    card = 'decks.a.cards.b = { picture = "a.jpg", fit = "whole", do = ["extra-turn"] }'
    job = with_photo(write, (400, 300), f'theme = {{ cover = "a.jpg", back = "a.jpg" }}\n{card}')
    (cover,) = every(Picture, book(job, ["cover"])[0].shapes)
    assert cover.box == pytest.approx((14, 49.25, 182, 136.5))
    for deck in ("", "a"):  # Within the cut even if it is 5 mm out, and above the title.
        (back,) = every(Picture, job.back(deck))
        assert holds(Box(5, 5, 50, 44), back.box)
    (face,) = every(Picture, job.face(job.extra_cards[0]))
    assert holds(Box(4.5, 12, 51, 34), face.box)


def test_a_cover_and_a_back_are_cropped_round_a_focus_of_their_own(write):
    keys = '[theme]\ncover = "a.jpg"\ncover_focus = [0, 0]\nback = "a.jpg"\nback_focus = [1, 0]'
    job = with_photo(write, (400, 200), keys)
    assert next(every(Picture, book(job, ["cover"])[0].shapes)).box == (10, 10, 430, 215)
    assert next(every(Picture, job.back())).box == pytest.approx((-123, -5, 188, 94))


@pytest.mark.parametrize("text", ["", "A line."])
def test_the_usual_crop_keeps_the_hair_and_the_chin_of_a_close_portrait(write, text):
    job = with_photo(write, (300, 400), f'look.Rope = {{ picture = "a.jpg", text = "{text}" }}')
    (photo,) = every(Picture, job.face("Rope"))
    hair, chin = (photo.box.y + photo.box.height * share for share in (0.1, 0.8))
    (_, top), *_, (_, bottom) = photo.outlines[0]
    assert top <= hair and chin <= bottom


def test_a_layer_that_replaces_a_picture_drops_the_old_ones_focus(write):
    job = with_photo(write, (9, 9), 'extends = "lighthouse"\nlook.Mallet.picture = "a.jpg"')
    assert (job.ruleset.look["Mallet"].focus, job.ruleset.look["Love"].focus) == (None, (0.5, 0.48))


@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
@pytest.mark.parametrize("framing", ["", ", focus = [0.5, 0.5]", ', fit = "whole"'])
def test_no_seam_crosses_a_rooms_photo(write, paper, framing):
    Image.new("RGB", (40, 30)).save("a.jpg")
    rooms = load_ruleset().cards.rooms
    looks = "".join(f'look."{room}" = {{ picture = "a.jpg"{framing} }}\n' for room in rooms)
    job = PrintJob(load_ruleset(write("a.toml", looks)), paper=paper)
    tiles = board_tiling(job)
    assert tiles.pages == board_tiling(PrintJob(load_ruleset(), paper=paper)).pages
    seams = seams_of(job.board_box, tiles)
    photos = list(every(Picture, job.board(seams)))
    assert len(photos) == 9
    for photo in photos:
        xs, ys = zip(*photo.outlines[0], strict=True)
        window = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        assert not any(it.overlaps(window) and it.overlaps(photo.box.inset(0.001)) for it in seams)


def profile(kind, space, connection, tags):
    """An ICC profile of version 2 with these tags."""
    table, data, start = b"", b"", 132 + 12 * len(tags)
    for name, raw in tags.items():
        table += struct.pack(">4sII", name, start + len(data), len(raw))
        data += raw + bytes(-len(raw) % 4)
    head = struct.pack(">I4xI4s4s4s12x4s28x3I", start + len(data), 2 << 24, kind, space, connection, b"acsp", 63190, 65536, 54061)  # fmt: skip
    return head.ljust(128, b"\0") + struct.pack(">I", len(tags)) + table + data


LINEAR_GREY = profile(b"mntr", b"GRAY", b"XYZ ", {b"kTRC": b"curv" + bytes(8)})
# A press on which each ink is the grey of lightness 50, and all four together are black.
IDENTITY = struct.pack(">9I", *(65536 * (n % 4 == 0) for n in range(9)))
RAMP = bytes(range(256))
CORNERS = b"\xff\x80\x80" + b"\x80" * 42 + b"\x00\x80\x80"
TO_GREY = b"mft1" + bytes([0, 0, 0, 0, 4, 3, 2, 0]) + IDENTITY + RAMP * 4 + CORNERS + RAMP * 3
GREY_PRESS = profile(b"prtr", b"CMYK", b"Lab ", {b"A2B0": TO_GREY})
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
RED_FOR_BLUE = SRGB.replace(b"rXYZ", b"****").replace(b"bXYZ", b"rXYZ").replace(b"****", b"bXYZ")


@pytest.mark.parametrize(
    ("name", "mode", "colour", "icc", "shown"),
    [
        ("a.jpg", "RGB", (255, 0, 0), RED_FOR_BLUE, (0, 0, 255)),
        ("a.png", "P", (255, 0, 0), RED_FOR_BLUE, (0, 0, 255)),
        ("a.png", "RGBA", (255, 0, 0, 99), RED_FOR_BLUE, (0, 0, 255, 99)),
        ("a.jpg", "L", 128, LINEAR_GREY, (188, 188, 188)),
        ("a.jpg", "CMYK", (255, 0, 0, 0), GREY_PRESS, (119, 119, 119)),
        ("a.jpg", "RGB", (255, 0, 0), b"damaged", (255, 0, 0)),
    ],
    ids=["rgb", "palette", "transparent", "grey", "cmyk", "damaged"],
)
def test_a_photos_colour_profile_is_heeded(name, mode, colour, icc, shown):
    Image.new(mode, (16, 16), colour).save(name, icc_profile=icc)
    data, _ = browser_picture(Path(name).resolve())
    assert Image.open(BytesIO(data)).getpixel((8, 8)) == pytest.approx(shown, abs=4)
