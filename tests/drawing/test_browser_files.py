from io import BytesIO
from pathlib import Path

import pytest
from fontTools.ttLib import TTCollection, TTFont

import clue_print
from clue_core import BadFile
from clue_drawing import browser_file

FONTS = sorted((Path(clue_print.__file__).parent / "fonts").glob("*.ttf"))[:2]


@pytest.fixture
def collection():
    both = TTCollection()
    both.fonts = [TTFont(file, recalcTimestamp=False) for file in FONTS]
    both.save("both.ttc")
    return Path("both.ttc")


def test_a_browser_gets_the_first_font_of_a_collection(collection):
    raw, media_type = browser_file(collection)
    sent, first = TTFont(BytesIO(raw), checkChecksums=2).reader, TTFont(FONTS[0]).reader
    assert (media_type, set(sent.keys())) == ("font/ttf", set(first.keys()))
    assert [tag for tag in first.keys() if tag != "head" and sent[tag] != first[tag]] == []  # noqa: SIM118


def test_a_site_and_an_svg_have_the_font_of_a_collection(collection, clue, write):
    mine = write("mine.toml", 'theme.font = "both.ttc"')
    assert clue("export", mine, "--site", "site").stderr == ""
    assert next(Path("site").glob("s/*/theme/font")).read_bytes() == browser_file(collection)[0]
    clue("show", mine, "--out", "board.svg")
    assert "data:font/ttf;base64," in Path("board.svg").read_text(encoding="utf-8")


def test_a_font_is_known_whatever_it_is_called(write):
    assert browser_file(Path(write("mine.font", FONTS[0].read_bytes())))[1] == "font/ttf"


def test_a_damaged_collection_is_refused(write):
    with pytest.raises(BadFile, match="a damaged collection of fonts"):
        browser_file(Path(write("cut.ttc", b"ttcf\0\1")))
