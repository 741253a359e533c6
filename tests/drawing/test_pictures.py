import subprocess
import sys
from io import BytesIO
from pathlib import Path
from xml.etree.ElementTree import fromstring

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from pillow_heif import register_heif_opener

from clue_core import BadFile, ExtraCard, load_ruleset
from clue_drawing import (
    Box,
    back_svg,
    board_svg,
    browser_picture,
    card_svg,
    emblem_svg,
    picture_files,
    piece_spots,
    piece_svg,
)
from clue_drawing.board_plan import plan_board
from clue_drawing.pen import Pen
from clue_drawing.pictures import covering, picture_sizes

LIGHTHOUSE = load_ruleset("lighthouse")


def image_of(svg):
    image = fromstring(svg).find(".//{*}image")
    return [float(image.get(key)) / 40 for key in ("x", "y", "width", "height")]


def texts(svg):
    return [text.text for text in fromstring(svg).iterfind(".//{*}text")]


@pytest.mark.parametrize(
    ("size", "focus", "placed"),
    [
        ((100, 125), "", [0, -2.875, 46, 57.5]),  # The point 45% down is in the middle.
        ((100, 200), "", [11.5, 0, 23, 46]),  # Its shape is far from a square's, so it is whole.
        ((100, 200), 'fit = "fill"', [0, -18.4, 46, 92]),
        ((100, 125), 'fit = "whole"\nfocus = [0, 0]', [4.6, 0, 36.8, 46]),
        ((400, 100), 'fit = "auto"\nfocus = [0, 0]', [0, 17.25, 46, 11.5]),
        ((100, 200), "focus = [0.5, 1]", [0, -46, 46, 92]),
        ((400, 100), "focus = [0.75, 0.5]", [-115, 0, 184, 46]),
    ],
)
def test_a_picture_is_cropped_round_its_focus_or_shown_whole(write, size, focus, placed):
    Image.new("RGB", size).save("a.webp")
    ruleset = load_ruleset(write("a.toml", f'[look.Rope]\npicture = "a.webp"\n{focus}'))
    assert image_of(emblem_svg(ruleset, "Rope", pictures={"Rope": "a"})) == placed


@given(st.tuples(*[st.integers(1, 5000)] * 2), st.tuples(*[st.floats(0, 1)] * 2))
def test_any_picture_fills_its_window_and_shows_its_focus(size, focus):
    x, y, width, height = box = covering(Box(0, 0, 51, 43), size, focus)
    assert max(x, y) <= 0 and box.right > 50.99 and box.bottom > 42.99
    assert -0.01 < x + focus[0] * width < 51.01 and -0.01 < y + focus[1] * height < 43.01


@pytest.mark.parametrize("name", ["a.jpg", "a.webp", "a.heic", "a.png"])
def test_a_phone_s_photo_is_upright_small_and_has_no_place(name):
    register_heif_opener()
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Maker"
    Image.new("RGB", (400, 200)).save(name, exif=exif.tobytes())
    data, kind = browser_picture(Path(name).resolve(), 100)
    picture = Image.open(BytesIO(data))
    assert (kind, picture.size, dict(picture.getexif())) == ("image/jpeg", (50, 100), {})


def test_a_file_that_is_no_picture_is_refused(write):
    with pytest.raises(BadFile, match="not a PNG, JPEG, WebP or HEIC"):
        browser_picture(Path(write("a.png", "words")))


def test_the_theme_s_pictures_go_by_their_keys():
    pictures = {key: file.name for key, file in picture_files(LIGHTHOUSE).items()}
    assert (pictures["Mallet"], pictures["theme", "back"]) == ("mallet.png", "back.png")
    assert image_of(board_svg(LIGHTHOUSE, pictures=pictures)) == [0, 0, 21, 15]
    assert 'href="back.png"' in back_svg(LIGHTHOUSE, pictures=pictures)
    assert 'href="board.png"' in card_svg(LIGHTHOUSE, "Chapel", pictures=pictures)


def test_a_font_s_address_cannot_leave_its_rule():
    svg = piece_svg(LIGHTHOUSE, "Mallet", pictures={("theme", "font"): 'a").ttf'})
    assert fromstring(svg).findtext("{*}style").endswith('src:url("a%22%29.ttf")}')


def test_a_room_s_name_keeps_off_the_face_in_its_picture(write):
    Image.new("RGB", (9, 9)).save("a.png")
    for focus, rows in ((0.3, range(5, 7)), (0.9, range(2))):
        ruleset = load_ruleset(
            write("a.toml", f'look.Hall = {{picture = "a.png", focus = [0.5, {focus}]}}')
        )
        assert int(plan_board(Pen(ruleset)).rooms["Hall"].plate.centre[1]) in rows


def test_pieces_keep_off_the_face_in_a_room_s_picture(write):
    Image.new("RGB", (9, 9)).save("a.png")
    ruleset = load_ruleset(write("a.toml", 'look.Hall = {picture = "a.png", focus = [0.5, 0.5]}'))
    spots = piece_spots(ruleset, dict.fromkeys(ruleset.cards.suspects, "Hall")).values()
    face = Box.around((12, 3.5), 2.5, 2.5)  # The middle of the Hall.
    assert not any(Box.around((x / 40, y / 40), size, size).overlaps(face) for x, y, size in spots)


def test_the_title_stays_in_the_courtyard_beside_a_larger_empty_space():
    grid = "".join(f"{row:#<40}\n" for row in load_ruleset().board.grid.split())
    wide = evolve(classic := load_ruleset(), board=evolve(classic.board, grid=grid))
    assert plan_board(Pen(wide)).title == Box(9, 8, 5, 7)


def test_a_heat_map_has_none_of_the_theme_s_colours():
    red = load_ruleset(settings=["theme.ground=#7a1c24"])
    assert "#7a1c24" in board_svg(red)
    assert "#7a1c24" not in board_svg(red, heat={"Hall": 1})


@pytest.mark.parametrize(("alpha", "kind"), [(255, "image/jpeg"), (254, "image/png")])
def test_a_picture_stays_a_png_only_if_some_of_it_is_clear(alpha, kind):
    Image.new("RGBA", (9, 9), (9, 9, 9, alpha)).save(file := Path(f"{alpha}.png").resolve())
    assert browser_picture(file)[1] == kind


@pytest.mark.parametrize("edition", ["classic", "cluedo", "french", "spanish", "german"])
def test_classic_s_weapons_are_drawings_under_all_their_names(edition):
    ruleset = load_ruleset(edition)
    drawn = [piece_svg(ruleset, weapon) for weapon in ruleset.cards.weapons]
    assert [texts(svg) for svg in drawn] == [[]] * 6
    assert len({svg.partition(">")[2] for svg in drawn}) == 6


def test_a_weapon_that_is_renamed_loses_its_drawing():
    assert texts(
        piece_svg(load_ruleset(settings=['rename.Rope="Wedding Cake"']), "Wedding Cake")
    ) == ["we"]


def test_cards_keep_users_text_as_text():
    card = ExtraCard("kit", "<b>", "a & b")
    assert texts(card_svg(LIGHTHOUSE, card)) == ["KIT", "!", "<b>", "a & b"]
    assert texts(card_svg(load_ruleset("french"), "Corde")) == ["ARME", "Corde"]


def test_drawing_needs_neither_pillow_nor_reportlab():
    code = """import sys
sys.modules["PIL"] = sys.modules["reportlab"] = None
import clue_core, clue_drawing as d
r = clue_core.load_ruleset("lighthouse")
p = dict.fromkeys(d.picture_files(r), "a")
d.board_svg(r, pictures=p), d.card_svg(r, "Mallet", pictures=p), d.rules_in_words(r)
"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "heic"])
@pytest.mark.parametrize(("orientation", "size"), [(3, (100, 80)), (6, (80, 100))])
def test_a_picture_is_measured_the_right_way_up(write, suffix, orientation, size):
    register_heif_opener()
    exif = Image.Exif()
    exif[274] = orientation
    Image.new("RGB", (100, 80)).save(f"a.{suffix}", exif=exif.tobytes())
    ruleset = load_ruleset(write("mine.toml", f'look.Rope.picture = "a.{suffix}"'))
    assert picture_sizes(ruleset, ["Rope"]) == {"Rope": size}
