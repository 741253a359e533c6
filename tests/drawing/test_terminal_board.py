import pytest
from rich.cells import cell_len

from clue_core import Plugins, load_ruleset
from clue_drawing import board_text

HUT = """
[cards]
suspects = ["Ann", "Bob"]
weapons = ["Axe", "Bat"]
rooms = ["Den", "{name}"]
[board]
grid = '''
DDDD1?.EEEE
DDDD<..EEEE
DDDD..>EEEE
DDDD..2EEEE
DDDD###EEEE
'''
rooms = {{ D = "Den", E = "{name}" }}
passages = [["Den", "{name}"]]
"""


def rows(*args, **more):
    return [row.rstrip() for row in board_text(*args, **more).plain.split("\n")]


def test_every_fact_is_in_the_characters(write):
    hut = load_ruleset(write("hut.toml", HUT.format(name="Attic")))
    pieces = {"Ann": (1, 5), "Bob": "Den"}, {"Axe": "Den", "Bat": "Attic"}
    assert rows(hut, *pieces, lit=["Attic", (1, 4), (2, 5)]) == [
        "   0  1  2  3  4  5  6  7  8  9  10",
        " 0 ╭──────────╮ ○  ?  · ╔══════════╗",
        " 1 │   Den      ◀* An · ║  Attic   ║",
        " 2 │    Bo    │ ·  *   ▶    bat    ║",
        " 3 │   axe    │ ·  ·  ○ ║          ║",
        " 4 ╰─» Attic──╯         ╚══» Den═══╝",
    ]


def test_heat_is_a_digit(write):
    hut = load_ruleset(write("hut.toml", HUT.format(name="Attic")))
    assert rows(hut, heat={"Den": 1, (1, 4): 0.55, (1, 5): 0})[2].startswith(
        " 1 │  Den 9     ◀5  0"
    )


@pytest.mark.parametrize(
    "name", ["<b>&[red]{0}", "=1+1", "図書室", "A Name Far Too Long For Any Hut"]
)
def test_any_name_is_there_whole_and_moves_no_wall(write, name):
    drawn = rows(load_ruleset(write("hut.toml", HUT.format(name=name))))
    assert name in " ".join(" ".join(drawn).split()) or all(
        w in "".join(drawn) for w in name.split()
    )
    assert {cell_len(row) for row in drawn[1:6]} == {36}


def test_pieces_that_do_not_fit_are_listed():
    classic = load_ruleset()
    crowd = dict.fromkeys(classic.cards.suspects, "Study")
    drawn = rows(classic, crowd, dict.fromkeys(classic.cards.weapons, "Study"))
    assert "Sc Mu Wh" in drawn[2] and "Gr Pe Pl" in drawn[3]
    assert " ".join(drawn[26:]).split() == (
        ["Study:", "Candlestick,", "Knife,", "Lead", "Pipe,", "Revolver,", "Rope,", "Wrench."]
    )


def test_tokens_that_share_a_cell_are_listed():
    tokens = {"Mrs. White": (5, 1), "Professor Plum": (5, 1)}
    assert rows(load_ruleset(), tokens)[-1] == "At 5,1: Mrs. White, Professor Plum."


def test_a_wide_board_goes_in_strips(write):
    text = HUT.format(name="Attic").replace("DDDD..2EEEE", "DDDD..2EEEE" + "#" * 88 + ".")
    drawn = rows(load_ruleset(write("wide.toml", text)))
    assert max(map(cell_len, drawn)) <= 80
    assert [row.split()[0] for row in drawn if row.startswith("   ")] == ["0", "38", "76"]


@pytest.mark.parametrize("name", Plugins().rulesets())
def test_shipped_boards_fit_80_columns(name):
    ruleset = load_ruleset(name)
    drawn = rows(ruleset)
    assert max(map(cell_len, drawn)) <= 80
    assert len(drawn) > ruleset.layout.height if ruleset.layout else drawn == [""]
