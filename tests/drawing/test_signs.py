"""Marks, stairs, labels, gardens and shut doors, as text and as SVG."""

from pathlib import Path
from xml.etree.ElementTree import fromstring

from clue_core import load_ruleset
from clue_drawing import board_key, board_svg, board_text
from clue_drawing.walls import plan_walls

FILE = Path(__file__).with_name("upstairs.toml")
HOUSE = load_ruleset(FILE)
LAWN_DOOR, ATTIC_DOOR, STAIRS = HOUSE.layout.doors


def rows(ruleset=HOUSE, **more):
    return [row.rstrip() for row in board_text(ruleset, {}, **more).plain.split("\n")]


def test_the_text_shows_every_sign():
    assert rows() == [
        "   0  1  2  3  4  5  6  7  8  9  10 11 12 13",
        " 0                               Upstairs",
        " 1 ╭┈┈┈Lawn┈┈┈╮ ·  ○  ≡A    ≡A · ╭──Attic───╮",
        " 2 ┊            ★◀ ·  ·     ·   ▶           │",
        " 3 ╰┈┈┈┈┈┈┈┈┈┈╯ ·  ?  C     ○  · ╰──────────╯",
        "Stairs A: 1,6 ↔ 1,8.",
        "Marks: ★ star; C clock.",
    ]


def test_a_lit_cell_keeps_its_mark():
    drawn = "".join(rows(lit=[(2, 4), (3, 5), (1, 6)]))
    assert all(sign in drawn for sign in ("★*", "?*", "≡*"))
    lit = fromstring(board_svg(HOUSE, lit=[(2, 4)])).find(".//*[@data-lit]")
    assert lit.find(".//*[@data-mark]").get("data-mark") == "star"


def test_shut_doors_are_crossed_out_in_text():
    drawn = rows(shut=[ATTIC_DOOR, STAIRS])
    assert drawn[3].endswith("╳ ╳          │")
    assert "Shut: 1,6 ↔ 1,8." in drawn


def test_every_door_has_a_bar_that_a_page_can_show():
    bars = fromstring(board_svg(HOUSE, shut=[ATTIC_DOOR])).iterfind(".//*[@data-door]")
    seen = {bar.get("data-door"): bar.get("visibility") for bar in bars}
    assert seen == {"0": "hidden", "1": None, "2": "hidden"}


def test_stairs_and_labels_are_named_in_the_svg():
    svg = fromstring(board_svg(HOUSE))
    assert [svg.findtext(f".//*[@data-cell='1,{n}']//{{*}}title") for n in (6, 8)] == [
        "Stairs A"
    ] * 2
    assert svg.findtext(".//*[@data-label='text']/{*}text") == "Upstairs"


def test_a_garden_has_no_walls():
    walls = plan_walls(HOUSE.layout, HOUSE.board.grid, ["Lawn"])
    assert min(x for wall in walls.built for x, _ in wall) == 10
    assert ((0, 1), (4, 1)) in walls.hedges
    assert ((4, 1), (4, 2)) not in walls.kerbs


def test_the_key_and_the_notes_are_in_the_edition_s_language():
    german = load_ruleset(FILE, settings=["language=de"])
    assert board_key(german)[-1] == ("C", "Ein Feld mit dem Zeichen „clock“")
    assert "Treppe A: 1,6 ↔ 1,8." in rows(german)


def test_detectives_are_the_tokens():
    ruleset = load_ruleset(FILE, settings=['setup.detectives=["Di","Ed"]'])
    tokens = fromstring(board_svg(ruleset, ruleset.layout.starts)).iterfind(".//*[@data-token]")
    assert [token.get("data-token") for token in tokens] == ["Di", "Ed"]


def test_a_name_that_its_room_cannot_hold_is_given_below_the_board():
    ruleset = load_ruleset(settings=["rename.Study=Donaudampfschifffahrtszimmer"])
    assert "The room at 0,0: Donaudampfschifffahrtszimmer." in board_text(ruleset).plain
