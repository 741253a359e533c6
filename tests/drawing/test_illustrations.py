"""Classic's portraits, scenes and furniture: who gets them, and where the furniture stands."""

from io import BytesIO
from xml.etree.ElementTree import fromstring

import pytest
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from PIL import Image, ImageStat
from reportlab.graphics.svgpath import SvgPath

from clue_core import load_ruleset
from clue_drawing import Box, Curve, board_svg, emblem_svg, piece_svg, portrait_of
from clue_drawing.furnishing import arrange
from clue_drawing.illustrations.by_name import furnishing_of, scene_of, weapon_drawing
from clue_drawing.illustrations.ink import both
from clue_print import Printout
from tests.drawing.nested import every

CLASSIC = load_ruleset("classic")
ROOMS = CLASSIC.cards.rooms


def edition(folder, text):
    Image.new("RGB", (40, 40), "red").save(folder / "own.png")
    file = folder / "own.toml"
    file.write_text(f'format = 1\nextends = "classic"\n{text}', encoding="utf-8")
    return load_ruleset(file)


def furniture(ruleset, **more):
    """How many pieces stand in each room."""
    rooms = fromstring(board_svg(ruleset, **more)).findall(".//*[@data-room]")
    return {it.get("data-room"): len(it.findall("*[@data-part='furniture']")) for it in rooms}


@pytest.mark.parametrize("name", ["cluedo", "french", "spanish", "german"])
def test_each_language_has_classics_drawings(name):
    other = load_ruleset(name)
    for ours, theirs in zip(CLASSIC.cards.suspects, other.cards.suspects, strict=True):
        assert portrait_of(other, theirs) == portrait_of(CLASSIC, ours) is not None
    for ours, theirs in zip(ROOMS, other.cards.rooms, strict=True):
        assert scene_of(other, theirs) == scene_of(CLASSIC, ours) != []
    assert min(furniture(other).values()) >= 3


def test_all_seven_have_heads_of_their_own():
    heads = [portrait_of(CLASSIC, name).head for name in CLASSIC.cards.suspects]
    heads.append(portrait_of(load_ruleset("orchid"), "Dr. Orchid").head)
    assert len(set(map(repr, heads))) == 7


def test_a_card_that_is_renamed_loses_its_drawing(tmp_path):
    own = edition(tmp_path, '[rename]\n"Miss Scarlett" = "Aunt Erika"\nKitchen = "Garage"')
    assert portrait_of(own, "Aunt Erika") is None
    assert scene_of(own, "Garage") == []
    assert (furniture(own)["Garage"], furniture(own)["Hall"]) == (0, 6)


def test_one_stray_name_in_another_cast_gets_no_drawing():
    assert portrait_of(load_ruleset("opera"), "Mademoiselle Rose") is None
    stray = ["rename.Mallet=Rope", "rename.Chapel=Library"]
    own = load_ruleset("lighthouse", settings=stray)
    assert weapon_drawing(own, "Rope") == [] != weapon_drawing(CLASSIC, "Rope")
    plain = load_ruleset(
        settings=[f"rename.'{room}'='Cell {n}'" for n, room in enumerate(ROOMS[1:])]
    )
    assert (scene_of(plain, ROOMS[0]), furnishing_of(plain, ROOMS[0])) == ([], None)


def test_a_name_counts_only_in_its_own_category(tmp_path):
    own = edition(tmp_path, '[rename]\nHall = "Mr Green"\n"Mrs. White" = "Halle"')
    assert (portrait_of(own, "Mr Green"), scene_of(own, "Halle")) == (None, [])


def test_the_authors_picture_wins_even_where_a_page_lays_it_on_later(tmp_path):
    own = edition(tmp_path, '[look]\n"Mrs. White".picture = "own.png"\nHall.picture = "own.png"')
    for name in ("Mrs. White", "Hall"):
        assert "scale(40)" in emblem_svg(CLASSIC, name)
        assert "scale(40)" not in emblem_svg(own, name)
    assert furniture(own)["Hall"] == 0


def test_no_furniture_stands_outdoors_on_the_authors_board_or_on_a_heat_map(tmp_path):
    assert furniture(edition(tmp_path, "[look]\nHall.outdoors = true"))["Hall"] == 0
    assert set(furniture(edition(tmp_path, '[theme]\nboard = "own.png"')).values()) == {0}
    assert set(furniture(CLASSIC, heat={}).values()) == {0}


def test_a_portrait_is_dressed_in_its_cards_colour(tmp_path):
    own = edition(tmp_path, '[look]\n"Miss Scarlett".colour = "#123456"')
    for svg in (emblem_svg(own, "Miss Scarlett"), piece_svg(own, "Miss Scarlett")):
        assert "#123456" in svg
        assert "#d7263d" not in svg


def test_every_piece_fits_on_classics_board():
    assert furniture(CLASSIC) == {it: len(furnishing_of(CLASSIC, it).pieces) for it in ROOMS}


@pytest.mark.parametrize("room", ROOMS)
def test_furniture_keeps_to_the_floor_and_off_the_doors_of_another_room(room):
    cells = {
        (row, column) for row in range(2, 9) for column in range(3, 12) if row < 7 or column < 9
    }
    placed = arrange(furnishing_of(CLASSIC, room), cells, [(2, 7), (5, 3)], [])
    assert placed
    for piece, box in placed:
        assert 3 < box.x < box.right < 12
        assert 2 < box.y < box.bottom < 9
        assert not box.overlaps(Box(9, 7, 3, 2))
        for doorway in (Box(7.3, 2, 0.4, 0.7), Box(3, 5.3, 0.7, 0.4)):
            assert piece.underfoot or not box.overlaps(doorway)
    assert arrange(furnishing_of(CLASSIC, room), {(0, 0)}, [], [Box(0.2, 0.3, 0.6, 0.4)]) == []


def test_a_path_is_mirrored_in_x_alone():
    assert both("M0-2H3v4l-.5.5q1 2 3 4z") == "M0-2H3v4l-.5.5q1 2 3 4zM0 -2H-3v4l0.5 0.5q-1 2 -3 4z"


def test_the_pdf_reads_each_outline_as_another_reader_of_svg_does():
    shapes = portrait_of(load_ruleset("orchid"), "Dr. Orchid").whole()
    shapes += [it for name in CLASSIC.cards.suspects for it in portrait_of(CLASSIC, name).whole()]
    for room in ROOMS:
        shapes += scene_of(CLASSIC, room)
        shapes += [it for piece in furnishing_of(CLASSIC, room).pieces for it in piece.shapes]
    for path in {curve.path for curve in every(Curve, shapes)}:
        ours, theirs = SvgPath(path, fillColor=None), RecordingPen()
        parse_path(path, theirs)
        ends = {(round(x, 2), round(y, 2)) for x, y in zip(*[iter(ours.points)] * 2, strict=True)}
        corners = [points[-1] for step, points in theirs.value if points and "a" not in path]
        assert {(round(x, 2), round(y, 2)) for x, y in corners} <= ends, path


def test_low_ink_cards_take_a_fraction_of_the_ink():
    def ink(**options):
        page = Printout(CLASSIC, parts=["cards"], backs="none", **options).png(1, 100)
        return 1 - ImageStat.Stat(Image.open(BytesIO(page)).convert("L")).mean[0] / 255

    assert ink(low_ink=True) < 0.1
    assert ink() > 0.2
