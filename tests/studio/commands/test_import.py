from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from clue_core import Lineup, load_ruleset
from clue_studio.drafting.importing.people import read_person
from tests.studio.boards import NEWER_LAYOUT, NEWER_SETUP, OLDER_LAYOUT, OLDER_LEGEND


@pytest.fixture
def run(clue, write):
    def run_import(layout, setup=None):
        Path("out.toml").unlink(missing_ok=True)
        files = [write("layout.csv", layout), *([write("setup.txt", setup)] if setup else [])]
        return clue("import", *files, "--out", "out.toml")

    return run_import


@pytest.fixture
def imported(run):
    def ruleset(layout, setup=None):
        result = run(layout, setup)
        assert result.exit_code == 0, result.output
        return load_ruleset("out.toml")

    return ruleset


def test_the_newer_dialect_keeps_its_cells_doors_and_passage(imported):
    ruleset = imported(NEWER_LAYOUT, NEWER_SETUP)
    layout = ruleset.layout
    assert ruleset.cards.rooms == ("Kitchen", "Hall", "Loft", "Shed")
    assert layout.rooms["Shed"] == ((4, 5), (4, 6), (5, 5), (5, 6))
    assert layout.doors == (
        ((1, 3), "Kitchen"),
        ((2, 5), "Hall"),
        ((3, 1), "Loft"),
        ((4, 4), "Shed"),
    )
    assert ruleset.board.passages == (("Kitchen", "Shed"),)
    assert len(layout.corridor) == 20


def test_the_older_dialect_may_give_one_cell_two_doors_and_has_no_passages(imported):
    ruleset = imported(OLDER_LAYOUT, OLDER_LEGEND)
    assert set(ruleset.layout.doors) == {
        ((1, 3), "Kitchen"),
        ((1, 3), "Hall"),
        ((2, 0), "Rookery"),
        ((4, 2), "Rookery"),
    }
    assert ruleset.board.passages == ()


def test_what_is_missing_is_supplied_and_said_and_the_game_plays(run):
    said = run(OLDER_LAYOUT, OLDER_LEGEND).stdout
    assert "Supplied the suspects Miss Scarlett," in said
    assert "Supplied the weapons Candlestick," in said
    assert "Supplied starts for everyone" in said
    table = Lineup(load_ruleset("out.toml"), "logic,logic,logic").table(1)
    table.play_bots()
    assert table.ended.reason == "solved"


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r").rstrip(),
        lambda text: text.replace(",", ";"),
        lambda text: "sep=;\n" + text.replace(",", ";"),
        lambda text: text.replace(",", "\t"),
        lambda text: text.replace("\n", ",,\n,,,\n\n// a, note\n"),
        lambda text: text.replace(",", "\xa0 , "),
        lambda text: text.replace(",", ",\u3000").replace("\n", "\n\u2003\n"),
        lambda text: "My wedding board,,,\n" + text,
        lambda text: "".join(f",{line}\n" for line in text.splitlines()),
        lambda text: "".join('"' + line.replace(",", '","') + '"\n' for line in text.splitlines()),
    ],
)
def test_files_read_the_same_however_they_were_saved(imported, resave):
    plain = imported(NEWER_LAYOUT, NEWER_SETUP)
    assert imported(resave(NEWER_LAYOUT), resave(NEWER_SETUP)) == plain


def test_numbers_round_the_edge_are_no_cells(imported):
    rows = [f"{line},{n}" for n, line in enumerate(OLDER_LAYOUT.splitlines())]
    numbered = "\n".join([*rows, "0,1,2,3,4,5,"])
    assert imported(numbered, OLDER_LEGEND) == imported(OLDER_LAYOUT, OLDER_LEGEND)


def test_the_corridor_may_have_any_letter_and_w_be_a_room(imported):
    swap = str.maketrans("WH", "HW")
    setup = (
        NEWER_SETUP.replace(", H", ", _").replace("y, W", "y, H").replace(", _all, _", ", Hall, W")
    )
    ruleset = imported(NEWER_LAYOUT.translate(swap), setup)
    assert ruleset.board.rooms["W"] == "Hall"
    assert ((2, 5), "Hall") in ruleset.layout.doors


def test_letters_that_a_grid_cannot_use_are_replaced(run):
    layout = NEWER_LAYOUT.replace("H", "v").replace("L", "7")
    result = run(layout, NEWER_SETUP.replace("H\n", "v\n").replace("L\n", "7\n"))
    assert "Supplied the letter H for Hall, since a grid cannot use v." in result.stdout
    assert load_ruleset("out.toml").layout.rooms["Loft"] == ((4, 0), (4, 1), (5, 0), (5, 1))


def test_two_letters_are_two_rooms_even_with_one_name(imported):
    setup = NEWER_SETUP.replace("Loft, L", "Hall, h")
    ruleset = imported(NEWER_LAYOUT.replace("L", "h"), setup)
    assert ruleset.cards.rooms == ("Kitchen", "Hall", "Hall (h)", "Shed")


def test_names_are_the_same_if_the_game_cannot_tell_them_apart(imported):
    setup = NEWER_SETUP.replace("Hall", "Wine Cellar").replace("Loft", "Ｗine Cellar")
    assert imported(NEWER_LAYOUT, setup).cards.rooms[1:3] == ("Wine Cellar", "Ｗine Cellar (L)")


def test_a_legend_of_two_fields_and_no_legend_at_all(imported):
    legend = "K, Kitchen\nH, Hall\nR, Rookery\nX, Well\nW, Path\n"
    assert imported(OLDER_LAYOUT, legend).cards.rooms == ("Kitchen", "Hall", "Rookery")
    bare = imported(NEWER_LAYOUT.replace("W", "P"))
    assert bare.cards.rooms == ("Room H", "Room K", "Room L", "Room S")
    assert len(bare.layout.corridor) == 20


def test_w_may_be_a_room_in_a_legend_of_two_fields(imported):
    legend = "K, Kitchen\nW, Wine Cellar\nR, Rookery\nX, Well\nP, Path\n"
    ruleset = imported(OLDER_LAYOUT.translate(str.maketrans("WH", "PW")), legend)
    assert ruleset.cards.rooms == ("Kitchen", "Wine Cellar", "Rookery")
    assert (len(ruleset.layout.corridor), len(ruleset.layout.doors)) == (14, 4)


def test_where_x_is_the_corridor_a_letter_without_doors_is_nothing(imported):
    legend = "K, Kitchen\nH, Hall\nR, Rookery\nO, Closet\nX, Walkway\n"
    layout = imported(OLDER_LAYOUT.translate(str.maketrans("WX", "XO")), legend).layout
    assert (set(layout.rooms), len(layout.corridor)) == ({"Kitchen", "Hall", "Rookery"}, 14)


def test_the_older_corridor_is_the_space_that_doors_face(imported):
    legend = OLDER_LEGEND.replace("W, Walkway", "P, Path").replace("X, Closet", "W, Wall")
    ruleset = imported(OLDER_LAYOUT.translate(str.maketrans("WX", "PW")), legend)
    assert ruleset.board == imported(OLDER_LAYOUT, OLDER_LEGEND).board


def test_an_other_with_a_door_is_a_room_without_a_card(imported):
    ruleset = imported(OLDER_LAYOUT, OLDER_LEGEND.replace("Rookery, Card", "Rookery, Other"))
    assert ruleset.cards.rooms == ("Kitchen", "Hall")
    assert ((2, 0), "Rookery") in ruleset.layout.doors


def test_a_corridor_in_parts_is_joined_through_a_room(imported):
    ruleset = imported("K,W<,W>,H,W<,W>,L\nK,W,W,H,W,W,L\nX,X,X,X,X,X,S", NEWER_SETUP)
    assert ruleset.cards.rooms == ("Kitchen", "Hall", "Loft")
    assert ruleset.layout.steps_from(["Kitchen"])["Loft"] == 6


@pytest.mark.parametrize(
    "cast",
    [
        "Person, Ann\nPlayer, Human, Bo\nWeapon, Pan, P\nWeapon, Computer",
        "PLAYERS\nAnn\nBo, blue\nWEAPONS:\nPan\nComputer",
        "// the people\nCrew, Ann, red\nCrew, Bo, blue\n// weapon cards\nPan // heavy\nComputer",
        "Suspects, Ann, Bo\nWeapons: Pan, Computer",
        "Human, Ann, BLUE\nNPC, Bo\nCard, Weapon, Pan\nCard, Weapon, Computer",
    ],
)
def test_people_and_weapons_in_any_form(imported, cast):
    cards = imported(NEWER_LAYOUT, NEWER_SETUP + cast).cards
    assert (cards.suspects, cards.weapons) == (("Ann", "Bo"), ("Pan", "Computer"))


TABLE = """\
Type,Name,Letter,Colour,Start row,Start column
Room,Kitchen,K,,,
Room,Hall,H,,,
Room,Loft,L,,,
Room,Shed,S,,,
Space,Walkway,W,,,
Person,Ann,,red,2,0
Person,Bo,,blue,3,5
Weapon,Pan,,,,
Weapon,Computer,,,,
"""


def table_of(columns, header=True):
    rows = [line.split(",") for line in TABLE.splitlines()[not header :]]
    return "\n".join(",".join(row[int(n)] for n in columns) for row in rows)


@pytest.mark.parametrize(
    "setup",
    [
        *map(table_of, ["012345", "543210", "102354", "325041"]),
        table_of("102345", header=False).replace("Computer,Weapon", "Weapon,Computer"),
        "Name,Initial,Kind\nKitchen,K,Card\nHall,H,Card\nLoft,L,Card\nShed,S,Card\n"
        "People\nCol,Row,Name,Color\n0,2,Ann,red\n5,3,Bo,blue\n"
        "Weapons\nPan\nComputer",
    ],
)
def test_the_columns_of_a_setup_may_have_any_order(run, setup):
    assert run(NEWER_LAYOUT, setup).stderr == ""
    ruleset = load_ruleset("out.toml")
    assert ruleset.cards.all == ("Ann", "Bo", "Pan", "Computer", "Kitchen", "Hall", "Loft", "Shed")
    assert ruleset.layout.starts == {"Ann": (2, 0), "Bo": (3, 5)}
    assert (ruleset.look["Ann"].colour, ruleset.look["Bo"].colour) == ("#d7263d", "#2b7bd9")


@pytest.mark.parametrize(
    ("fields", "name", "colour", "cell"),
    [
        ("Ann, Magenta, false, 13, 4", "Ann", "#d633b0", (13, 4)),
        ("Ann, Human, 8-0", "Ann", None, (8, 0)),
        ("Ann, 16, 32, 255, 0, 4", "Ann", "#1020ff", (0, 4)),
        ("Ann, A, 1, 7, 255 0 0", "Ann", "#ff0000", (1, 7)),
        ("Ann, 102 204 0", "Ann", "#66cc00", None),
        ("Red, red, Computer, (1, 7)", "Red", "#d7263d", (1, 7)),
        ("Computer, red, Agent 9, 2, 3", "Agent 9", "#d7263d", (2, 3)),
        ("Ann, 0.0, 4.0", "Ann", None, (0, 4)),
        ("Ann, 1.30E+01, 0.00E+00", "Ann", None, (13, 0)),
        ("Ann, 2,55e+2, 0e+0, 0e+0, 7e+0, 3e+0", "Ann", "#ff0000", (7, 3)),
        ("Ann, 255 0 0, 4.0", "Ann", "#ff0000", (4, 0)),
        ("Ann, 16,32,255, 7,3", "Ann", "#1020ff", (7, 3)),
        ("Ann, １２, ４", "Ann", None, (12, 4)),
        ("Ann, A, #ABCDEF", "Ann", "#abcdef", None),
    ],
)
def test_a_persons_fields_are_known_by_their_look(fields, name, colour, cell):
    person = read_person(fields.split(", "), 1)
    assert (person.name, person.colour, person.cell) == (name, colour, cell)


def test_starts_are_kept_where_they_can_be(run):
    cast = ["Ann, 2, 0", "Bo, 1, 3", "Cy, 1, 1", "Di, red, Shed", "Ed, 2, 0", "Flo, 40, 2"]
    layout = NEWER_LAYOUT.replace("W,W,W\nL,", "W,W,W%\nL,")
    result = run(layout, NEWER_SETUP + "".join(f"Person, {it}\n" for it in cast))
    starts = dict(load_ruleset("out.toml").layout.starts)
    del starts["Flo"]
    assert starts == {"Ann": (2, 0), "Bo": (1, 3), "Cy": "Kitchen", "Di": "Shed", "Ed": (3, 6)}
    assert 'setup.txt:13: warning: left out the start of "Flo" at row 40, column 2' in result.stderr
    assert "Supplied starts for Flo." in result.stdout


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("X,X", "X,Q", 'layout.csv:4: "Q" at row 3, column 3 cannot be understood'),
        ("X,X", "X,w", 'Did you mean "W"?'),
        ("W^", "Wv", 'layout.csv:3: "Wv" at row 2, column 5 is a door that points at a corridor'),
        ("W,Wv", "W<,Wv", '"W<" at row 3, column 0 is a door that points at nothing'),
        ("X,X", "X", "layout.csv:4: row 3, column 6 is missing"),
        ("X,X", "X,X,X", "layout.csv:4: row 3, column 7 is extra"),
        ("K#", "K\0", "layout.csv:1: is not UTF-8 text"),
        ("K#", "K," * 100, "the limit of 100 rows by 100 columns"),
        (NEWER_LAYOUT, "", "layout.csv:1: has no board"),
        (NEWER_LAYOUT, NEWER_SETUP, "give the layout first"),
        (NEWER_LAYOUT, "K,W,H", '"K" at row 0, column 0 is part of "Kitchen", which no door'),
        ("W^", "^", "A door is a corridor cell with an arrow that points at the room"),
        (NEWER_LAYOUT, "Kitchen,door,Hall", "expected rows of cells with a letter in each"),
    ],
    ids=range(13),
)
def test_a_bad_layout_is_named_and_leaves_no_file(run, old, new, message):
    result = run(NEWER_LAYOUT.replace(old, new), NEWER_SETUP)
    assert (result.exit_code, message in result.stderr) == (1, True), result.stderr
    assert sorted(path.name for path in Path().iterdir()) == ["layout.csv", "setup.txt"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Room, Keep, K", 'setup.txt:8: K stands for "Keep", and on line 2 for "Kitchen"'),
        ("Room, Keep", 'setup.txt:8: "Keep" has no letter'),
        ("Person, \x1b[31mAnn", 'setup.txt:8: a name is "\\x1b[31mAnn": expected text without'),
    ],
)
def test_a_bad_setup_line_is_named(run, line, message):
    result = run(NEWER_LAYOUT, NEWER_SETUP + line)
    assert (result.exit_code, message in result.stderr) == (1, True), result.stderr


def test_it_never_overwrites_a_file(clue, write):
    write("mine.toml", "# my edits")
    result = clue("import", write("layout.csv", NEWER_LAYOUT), "--out", "mine.toml")
    assert (result.exit_code, "already exists" in result.stderr) == (1, True)
    assert Path("mine.toml").read_text() == "# my edits"


def test_odd_names_stay_text(imported):
    setup = NEWER_SETUP.replace("Loft", "<b>&[red]{0}") + "Person, =1+1\nPerson, a'''b\\c\n"
    cards = imported(NEWER_LAYOUT, setup).cards
    assert (cards.rooms[2], cards.suspects) == ("<b>&[red]{0}", ("=1+1", "a'''b\\c"))


def damaged(text):
    pieces = st.sampled_from([*'KWXHv^<>UD,;\t\n"/ 0%:', "", "Room", "Player,", "Weapon,"])
    edits = st.lists(st.tuples(st.integers(0, len(text)), st.integers(0, 3), pieces), max_size=3)

    def apply(changes):
        result = text
        for at, cut, piece in changes:
            result = result[:at] + piece + result[at + cut :]
        return result

    return edits.map(apply)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=30)
@given(
    st.tuples(damaged(NEWER_LAYOUT), damaged(NEWER_SETUP))
    | st.tuples(damaged(OLDER_LAYOUT), damaged(OLDER_LEGEND) | st.none())
)
def test_damaged_files_give_a_game_or_name_their_line(run, files):
    result = run(*files)
    assert result.exit_code == 0 or result.stderr.startswith(("layout.csv:", "setup.txt:"))
