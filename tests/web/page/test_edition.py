"""What the page is told of an edition."""

from xml.etree.ElementTree import fromstring

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageColor

from clue_core import load_ruleset
from clue_drawing import board_svg as drawn_board
from clue_web.page import board_svg, describe_edition, edition_files
from clue_web.page.colours import page_colours
from clue_web.page.seat_lines import spots

CLASSIC = load_ruleset()
COLOURS = st.integers(0, 0xFFFFFF).map("#{:06x}".format)
INKS = {
    "text": ("felt", "panel", "night"),
    "dim": ("felt", "panel", "night"),
    "bright": ("felt", "panel", "night"),
    "on-accent": ("accent",),
    "ink": ("paper", "leaf", "shade", "glow"),
    "faint-ink": ("paper", "leaf", "shade", "glow"),
    "wax": ("paper", "leaf"),
    "pencil": ("paper", "leaf"),
}


def luminance(colour):
    parts = [part / 255 for part in ImageColor.getrgb(colour)]
    linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@given(ground=COLOURS, accent=COLOURS, paper=COLOURS)
@settings(max_examples=200, derandomize=True, deadline=None)
def test_every_ink_can_be_read_in_any_theme(ground, accent, paper):
    theme = attrs.evolve(CLASSIC.theme, ground=ground, accent=accent, paper=paper)
    colours = page_colours(attrs.evolve(CLASSIC, theme=theme))
    assert (colours["felt"], colours["accent"], colours["paper"]) == (ground, accent, paper)
    for ink, grounds in INKS.items():
        for under in grounds:
            darker, lighter = sorted(luminance(colours[name]) for name in (ink, under))
            assert (lighter + 0.05) / (darker + 0.05) >= 4.5, (ink, under)


def test_cards_pictures_keep_their_numbers_and_the_themes_follow(write):
    for name in ("rope", "back", "cover"):
        Image.new("RGB", (30, 40)).save(f"{name}.png")
    edition = write(
        "gift.toml",
        'extends = "classic"\ntheme = { back = "back.png", cover = "cover.png", ground = "ivory" }\n'
        'look.Rope = { picture = "rope.png", focus = [0.2, 0.9] }',
    )
    ruleset = load_ruleset(edition)
    files, told = edition_files(ruleset), describe_edition(ruleset)
    rope = next(card for card in told["cards"] if card["name"] == "Rope")
    assert (rope["picture"], rope["focus"], files["picture/0"].name) == (0, (0.2, 0.9), "rope.png")
    assert [files[told["theme"][key]].name for key in ("back", "cover")] == [
        "back.png",
        "cover.png",
    ]
    assert told["theme"]["scheme"] == "light"
    assert 'href="picture/0"' in board_svg(ruleset)


@pytest.mark.parametrize(
    ("language", "notebook"), [("fr", "Carnet"), ("es", "Libreta"), ("de", "Notizblock")]
)
def test_the_words_are_in_the_editions_language(language, notebook):
    told = describe_edition(attrs.evolve(CLASSIC, language=language))
    assert (told["language"], told["words"]["page.notebook"]) == (language, notebook)


def test_pieces_slide_to_where_the_drawing_would_put_them():
    places = {"Professor Plum": (5, 0), "Mrs. White": "Hall", "Rope": "Hall"}
    found = spots(CLASSIC, places)
    assert found["Professor Plum"] == [20, 220, 1]
    pieces = fromstring(drawn_board(CLASSIC, places))[-3:]
    drawn = {it.get("data-token") or it.get("data-weapon"): it.get("transform") for it in pieces}
    assert drawn == {name: f"translate({x:g} {y:g})" for name, (x, y, _) in found.items()}
