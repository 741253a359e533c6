from itertools import combinations
from pathlib import Path
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clue_core import ClueError, load_ruleset
from clue_drawing import board_svg, card_svg, piece_spots
from clue_drawing.board_plan import plan_board
from clue_drawing.lettering import Typesetter, screen_width
from clue_drawing.pen import Pen
from clue_drawing.room_plan import plan_room
from clue_drawing.shapes import Box
from clue_drawing.walls import Doorway, outlines, plan_walls

CLASSIC = load_ruleset()
ODD = load_ruleset(Path(__file__).with_name("odd.toml"))
CELLS = st.sets(st.tuples(st.integers(0, 4), st.integers(0, 4)), min_size=1)


def marked(svg, kind):
    return {g.get(f"data-{kind}"): g for g in fromstring(svg).iterfind(f".//*[@data-{kind}]")}


def test_the_documented_geometry():
    svg = board_svg(CLASSIC, {"Miss Scarlett": (0, 16)}, {"Rope": "Hall"})
    assert fromstring(svg).get("viewBox") == "-24 -24 1008 1048"
    assert (len(marked(svg, "cell")), len(marked(svg, "room"))) == (188, 9)
    assert marked(svg, "token")["Miss Scarlett"].get("transform") == "translate(660 20)"
    assert list(marked(svg, "weapon")) == ["Rope"]


def test_a_piece_s_spot_is_in_the_units_of_the_drawing():
    assert piece_spots(CLASSIC, {"Miss Scarlett": (0, 16)}) == {"Miss Scarlett": [660, 20, 1]}


def test_a_token_with_a_picture_keeps_its_initials():
    svg = board_svg(CLASSIC, {"Mrs. White": "Hall"}, pictures={"Mrs. White": "a.png"})
    token = marked(svg, "token")["Mrs. White"]
    assert (token.find(".//{*}image").get("href"), token.findtext(".//{*}text")) == ("a.png", "Wh")


def test_lit_places_are_marked():
    lit = fromstring(board_svg(CLASSIC, lit=["Hall", (5, 7)])).findall(".//*[@data-lit]")
    assert [g.get("data-room") or g.get("data-cell") for g in lit] == ["5,7", "Hall"]


def test_heat_colours_the_floor():
    rooms = marked(board_svg(CLASSIC, heat={"Hall": 1, "Study": 0}), "room")
    assert [rooms[r].find("{*}path").get("fill") for r in ("Hall", "Study")] == [
        "#8f1230",
        "#fff8e1",
    ]


def test_names_stay_text_and_nothing_is_styled():
    svg = board_svg(ODD, ODD.layout.starts, pictures={"Cloister": 'a"b.png'})
    assert list(marked(svg, "token")) == list(ODD.cards.suspects)
    assert "</text>Cupboard" in marked(svg, "room")
    assert fromstring(svg).find(".//{*}image").get("href") == 'a"b.png'
    assert "<b>" not in svg
    assert "style" not in svg


def test_a_game_of_cards_has_no_board_to_draw():
    with pytest.raises(ClueError, match="has no board"):
        board_svg(load_ruleset("cards-only"))


def test_an_arrow_in_a_corner_opens_only_the_side_that_it_points_at():
    plan = plan_walls(CLASSIC.layout, CLASSIC.board.grid)
    assert len(plan.openings) == 17
    assert [door for door in plan.openings.values() if door.outer == (19, 5)] == [
        Doorway((19, 5), (19, 4))
    ]


def test_a_door_between_rooms_that_do_not_touch_is_a_line():
    assert [*plan_walls(ODD.layout, ODD.board.grid).links.values()] == [((7, 6), (7, 9))]


@given(CELLS)
def test_outlines_enclose_exactly_the_cells(cells):
    sides = (zip(line, [*line[1:], line[0]], strict=True) for line in outlines(cells))
    assert sum(a[0] * b[1] - b[0] * a[1] for side in sides for a, b in side) == 2 * len(cells)


@given(CELLS, st.integers(0, 3))
def test_any_room_holds_eighteen_pieces_beside_its_name(cells, signs):
    plan = plan_room("Dining Room", cells, signs, (), (9, 9), Typesetter(screen_width))
    centres, size = plan.spots(18)
    pieces = [Box.around(centre, size * 0.9, size * 0.9) for centre in centres]
    assert len(pieces) == 18
    assert all((y // 1, x // 1) in cells for x, y in centres)
    assert not any(a.overlaps(b) for a, b in combinations([plan.plate, *pieces], 2))


def test_a_full_table_in_a_classic_room_is_still_large_enough_to_read():
    assert min(room.spots(12)[1] for room in plan_board(Pen(CLASSIC)).rooms.values()) > 0.7


def test_a_line_is_wrapped_sooner_for_an_author_s_font(write):
    line = "look.Rope.text = 'it is still a little bit ill-lit, it is'\n"
    write("own.ttf", "")
    usual, own = (
        card_svg(load_ruleset(write("a.toml", line + font)), "Rope").count("<text")
        for font in ("", "theme.font = 'own.ttf'")
    )
    assert (usual, own) == (3, 4)
