import json
import re
import tomllib
from pathlib import Path

import attrs
import pytest
from jsonschema import Draft7Validator

from clue_core import Lineup, Plugins, load_ruleset


def played_out(ruleset):
    table = Lineup(ruleset, "logic,logic").table(1)
    table.play_bots()
    return table.ended.reason


def test_by_default_it_is_classic_under_another_name(clue):
    assert clue("new", "manor").exit_code == 0
    boxed = load_ruleset(settings=["disproval.chooser=holder"])
    assert load_ruleset("manor.toml") == attrs.evolve(boxed, name="manor", description="")
    assert load_ruleset().disproval.chooser == "suggester"


@pytest.mark.parametrize(
    "typed",
    [
        "刀、枪、绳子",
        "刀，枪，绳子",
        "刀; 枪; 绳子",
        "刀\t枪\t绳子",
        "刀، 枪، 绳子",
        "刀\n枪、绳子",
    ],
)
def test_a_list_may_be_parted_as_any_script_does_it(clue, typed):
    clue("new", "x", "--weapons", typed, "--suspects", 'Ann; the cook,"Bo、Jr"')
    cards = load_ruleset("x.toml").cards
    assert (cards.weapons, cards.suspects) == (("刀", "枪", "绳子"), ("Ann; the cook", "Bo、Jr"))


def test_names_take_the_places_of_classics(clue):
    clue(
        "new",
        "x.toml",
        "--suspects",
        'A, "B, Jr.",<b>&[red]{0}',
        "--suspects",
        '=1+1,"Mad" Max,Rope,',
    )
    ruleset = load_ruleset("x.toml")
    assert ruleset.cards.suspects == ("A", "B, Jr.", "<b>&[red]{0}", "=1+1", '"Mad" Max', "Rope")
    assert ruleset.layout.starts["B, Jr."] == (7, 23)
    assert ruleset.look["A"].colour == "#d7263d"
    assert ruleset.cards.weapons[-2:] == ("Wrench", "Poison")  # Rope is taken.


@pytest.mark.parametrize(
    ("flags", "sizes", "on_board"),
    [
        ("--suspects A,B --weapons Pan", [2, 1, 9], 9),
        ("--suspects 11 --weapons 12", [11, 12, 9], 9),
        ("--rooms Hall,Loo", [6, 6, 2], 9),
        ("--rooms A,B,C,D,E --seed 1", [6, 6, 5], 5),
        ("--rooms 5 --board classic", [6, 6, 5], 9),
        ("--rooms 20", [6, 6, 20], None),
        ("--board none", [6, 6, 9], None),
    ],
)
def test_any_number_of_names_plays_at_once(clue, flags, sizes, on_board):
    assert clue("new", "x", *flags.split()).exit_code == 0
    ruleset = load_ruleset("x.toml")
    assert list(map(len, ruleset.cards.categories.values())) == sizes
    assert (ruleset.layout and len(ruleset.layout.rooms)) == on_board
    assert played_out(ruleset) == "solved"


def test_the_seed_that_it_drew_makes_the_board_again(clue):
    seed = re.search(r"--seed (\d+)", clue("new", "a", "--rooms", 4).stdout)[1]
    clue("new", "b", "--rooms", 4, "--board", "generate", "--seed", seed)
    assert load_ruleset("a.toml").board == load_ruleset("b.toml").board


def test_it_never_overwrites_a_file(clue, write):
    write("x.toml", "mine")
    write("clue.schema.json", "also mine")
    result = clue("new", "x")
    assert (result.exit_code, Path("x.toml").read_text()) == (1, "mine")
    assert "x.toml: already exists" in result.stderr
    assert clue("new", "y").exit_code == 0
    assert Path("clue.schema.json").read_text() == "also mine"


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--suspects Ann,Bo --rooms ann,B", '"ann" is given twice'),
        ("--suspects Ann", "expected 2 to 100 names"),
        ("--weapons 999999", "expected 1 to 100 names"),
        ("--rooms 17 --board generate", "4 to 16"),
        ("--rooms 10 --board classic", "use --board generate"),
        ("--suspects Ann,envelope", 'cannot be called "envelope"'),
        ("--suspects Ann,\x1b[31m", "control codes"),
    ],
)
def test_a_refusal_leaves_no_file(clue, flags, message):
    result = clue("new", "x", *flags.split())
    assert result.exit_code
    assert message in result.stderr
    assert list(Path().iterdir()) == []


def test_every_line_that_is_switched_off_can_be_switched_on(clue):
    clue("new", "x")
    path = Path("x.toml")
    path.write_text(re.sub(r"(?m)^#(?![ :])", "", path.read_text()))
    ruleset = load_ruleset(path)
    assert ruleset.movement == load_ruleset().movement
    assert list(ruleset.cards.extra) == ["motives"]
    assert set(ruleset.plugins) == {"second-chance"}
    assert set(ruleset.tables) == {"powers", "decks", "counters", "rules"}
    assert (ruleset.theme.ground, ruleset.ending.most) == ("#000080", "fame")
    assert ruleset.words["suggestion"].startswith("{suspect}, hiding")  # Fits "It was ...".
    assert clue("check", path).exit_code == 0


def test_the_first_line_names_a_schema_that_accepts_the_file_and_all_shipped_ones(clue):
    clue("new", "x", "--rooms", "Кухня,B,C,D", "--suspects", 10)
    first = Path("x.toml").read_text().splitlines()[0]
    schema = json.loads(Path(first.removeprefix("#:schema ")).read_text())
    Draft7Validator.check_schema(schema)
    for path in (Path("x.toml"), *Plugins().rulesets().values()):
        Draft7Validator(schema).validate(tomllib.loads(path.read_text()))


PLUGIN = '''"""Tolls."""
import attrs
from clue_core import Room, hookimpl, option

@attrs.frozen
class Options:
    fee: int = option(1, "What it costs.", low=1)
    rooms: tuple[Room, ...] = ()

@hookimpl
def clue_options():
    return Options
'''


def test_the_schema_knows_values_bounds_and_a_plugins_options(clue, write):
    schema = json.loads(clue("schema", "--plugin", write("toll.py", PLUGIN)).stdout)
    good = [
        "board = false",
        "plugins.toll = false",
        "plugins.toll.fee = 2",
        "cards.extra.x = false",
    ]
    good += ["board.starts.Ann = [1, 2]", "plugins.unknown.x = 1", 'setup.first = "Ann"']
    bad = [
        'disproval.show = "al"',
        "timer.turn = -1",
        'movement.dice = "two"',
        "movment.stay = true",
    ]
    good += [
        'powers.A.do = ["out", { do = { see = "next" }, if = { in = "Hall" } }]',
        "rules.B = false",
    ]
    bad += [
        'powers.A.do = [{ do = [{ se = "next" }] }]',
        "plugins.toll.fee = 0",
        "plugins.toll.fe = 1",
        "board.starts.Ann = [1]",
        "pictures = {}",
    ]
    accepted = [it for it in good + bad if Draft7Validator(schema).is_valid(tomllib.loads(it))]
    assert accepted == good
    rule = schema["properties"]["rules"]["anyOf"][0]["additionalProperties"]["anyOf"][0]
    assert (rule["x-required"], "default" in rule["properties"]["on"]) == (["on"], False)
    shown = schema["properties"]["disproval"]["properties"]["show"]
    assert shown["description"] == "How many matching cards are shown. (Rule 18.)"


def test_a_list_that_comes_out_as_one_name_gets_a_warning(clue):
    told = clue("new", "a", "--weapons", "Rope Knife Gun").stderr
    assert (
        told == 'warning: There is only one weapon, "Rope Knife Gun". Put commas between names.\n'
    )
