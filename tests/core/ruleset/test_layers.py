import pickle
import tomllib

import attrs
import pytest

from clue_core import BadFile, Plugins, Ruleset, load_ruleset
from tests.core.ruleset.tiny import TINY

CLASSIC = load_ruleset()
CLASSIC_FILE = Plugins().rulesets()["classic"]
RULES = ("setup", "movement", "suggestion", "disproval", "accusation", "timer")


def test_classic_states_every_rule_and_they_are_the_defaults():
    written = tomllib.loads(CLASSIC_FILE.read_text())
    assert {key: written[key] for key in RULES} == {key: Ruleset().to_data()[key] for key in RULES}


@pytest.mark.parametrize("name", ["classic", "classic.toml", "Classic.TOML", CLASSIC_FILE])
def test_a_shipped_ruleset_by_any_spelling(name):
    assert load_ruleset(name) == CLASSIC


def test_a_file_beats_a_shipped_name(write):
    assert load_ruleset(write("classic.toml", TINY)).cards.suspects == ("Ann", "Bob")


def test_a_house_rule_plays_alone_and_before_or_after_an_edition(write):
    rule, tiny = write("rule.toml", '[disproval]\nshow = "all"'), write("tiny.toml", TINY)
    assert load_ruleset(rule) == attrs.evolve(
        CLASSIC, disproval=attrs.evolve(CLASSIC.disproval, show="all")
    )
    assert load_ruleset(rule, tiny) == load_ruleset(tiny, rule)
    assert load_ruleset(rule, "classic") == load_ruleset(rule)
    assert load_ruleset(
        rule, write("copy/classic.toml", CLASSIC_FILE.read_bytes())
    ) == load_ruleset(rule)


def test_layers_come_after_what_they_extend_and_count_once(write):
    write("rules/base.toml", "[timer]\nturn = 1\nrounds = 1")
    write("rules/left.toml", 'extends = "base.toml"\n[timer]\nturn = 2')
    write("rules/right.toml", 'extends = ["classic", "base.toml"]\n[timer]\nsuggestion = 3')
    timer = load_ruleset("rules/left.toml", "rules/right.toml", settings=["timer.rounds=4"]).timer
    assert (timer.turn, timer.suggestion, timer.rounds) == (2, 3, 4)


def test_a_grid_replaces_the_whole_board_and_old_looks_are_dropped(write):
    ruleset = load_ruleset("classic", write("tiny.toml", TINY))
    assert (ruleset.board.passages, dict(ruleset.look)) == ((), {})
    assert ruleset.layout.starts == {"Ann": (0, 3), "Bob": (1, 2)}


def test_rename_reaches_every_name_below(write):
    write(
        "below.toml",
        '[setup]\nfirst = "white"\nweapons = {rope = "study"}\n[accusation]\nwhere = ["Study"]',
    )
    renames = '[rename]\nwhite = "Dr. Orchid"\nStudy = "Hall"\nHall = "Study"\nRope = "Cord"'
    ruleset = load_ruleset(write("above.toml", f'extends = "below.toml"\n{renames}'))
    assert ruleset.cards.suspects[2] == ruleset.setup.first == "Dr. Orchid"
    assert (ruleset.setup.weapons, ruleset.accusation.where) == ({"Cord": "Hall"}, ("Hall",))
    assert (ruleset.board.rooms["S"], ruleset.board.passages[0]) == ("Hall", ("Hall", "Kitchen"))
    assert ruleset.look["Dr. Orchid"].colour == "#f2efe9"


def test_false_removes_a_category_a_start_or_a_plugin(write):
    below = '[cards.extra]\nmotives = ["Greed", "Envy"]\n[board.starts]\nplum = "Hall"\n[plugins.nowhere]'
    removals = ["cards.extra.motives=false", "board.starts.plum=false", "plugins.nowhere=false"]
    assert load_ruleset(write("below.toml", below), settings=removals) == CLASSIC


@pytest.mark.parametrize(
    ("setting", "name"),
    [
        ("name=all", "all"),
        (" name = Two words ", "Two words"),
        ('name="a=b"', "a=b"),
        ("name=C:\\d#1", "C:\\d#1"),
        ("name=2020-01-01", "2020-01-01"),
    ],
)
def test_set_takes_a_bare_word_as_a_string(setting, name):
    assert load_ruleset(settings=[setting]).name == name


@pytest.mark.parametrize(
    "settings", [[], ["board=false"], ["name=<b>&[red]{0}\"'''", "look.plum.text=é"]]
)
def test_a_ruleset_written_back_is_the_same(write, settings):
    ruleset = load_ruleset(settings=settings)
    assert load_ruleset(write("whole.toml", ruleset.to_toml())) == ruleset
    assert pickle.loads(pickle.dumps(ruleset)) == ruleset


@pytest.mark.parametrize(
    "change",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "  \n"),
        lambda text: text.replace("[cards]", "[Cards]").replace("grid", "GRID"),
        lambda text: text.replace('A = "Attic"', 'A = " attic "'),
        lambda text: text.replace("..2>B\n", "..2>B\n\n\n"),
    ],
)
def test_a_file_as_people_save_it(write, change):
    clean, saved = load_ruleset(write("a.toml", TINY)), load_ruleset(write("b.toml", change(TINY)))
    assert saved.cards == clean.cards
    assert attrs.astuple(saved.layout, recurse=False) == attrs.astuple(clean.layout, recurse=False)


def test_values_in_any_case():
    assert load_ruleset(settings=["Disproval.Seen-By=Everyone", "movement.stay=FALSE"]) == (
        load_ruleset(settings=["disproval.seen_by=everyone", "movement.stay=false"])
    )


def test_a_ragged_grid_is_padded(write):
    layout = load_ruleset(write("a.toml", TINY.replace("AA<1.", "AA<1"))).layout
    assert (layout.width, (0, 4) in layout) == (5, False)


def test_a_ruleset_cannot_be_changed():
    with pytest.raises(TypeError):
        CLASSIC.board.rooms["S"] = "Attic"


def test_a_removed_category_takes_its_words_with_it():
    words = load_ruleset("lighthouse", settings=["cards.extra.motives=false"]).words
    assert list(words) == ["case", "suspects", "weapons", "rooms"]


def test_no_board_below_a_board_gets_a_warning():
    warnings = []
    assert load_ruleset("cards-only", "opera", warn=warnings.append).board
    assert [it.message for it in warnings] == [
        "board = false does nothing below opera.toml: list it after that"
    ]


def test_an_edited_copy_of_classic_lies_above_the_shipped_one(write):
    copy = write("copy/classic.toml", CLASSIC_FILE.read_text().replace("2d6", "1d6"))
    assert load_ruleset(copy, "orchid").movement.dice == "1d6"


def test_a_plugins_default_follows_rename_and_must_exist(write):
    source = """
import attrs, clue_core as clue
@attrs.frozen
class Options:
    room: clue.Room = "Hall"
@clue.hookimpl
def clue_options():
    return Options
"""
    plugins = Plugins([write("home.py", source)])
    renamed = load_ruleset(settings=["rename.Hall=Foyer", "rename.Foyer=Porch"], plugins=plugins)
    assert renamed.plugins == {"home": {"room": "Porch"}}
    with pytest.raises(BadFile, match=r'plugins\.home\.room: there is no room "Hall"'):
        load_ruleset(write("tiny.toml", TINY), plugins=plugins)


def test_an_edition_keeps_its_description_under_a_shipped_house_rule():
    assert load_ruleset("opera", "show-all") == load_ruleset("show-all", "opera")
    assert load_ruleset("show-all").description.startswith("House rule")


@pytest.mark.parametrize("below", ['"german"', '"show-all"', '["opera", "rule.toml"]', "[]"])
def test_a_title_does_not_inherit_a_description(write, below):
    write("rule.toml", 'description = "A rule of ours"')
    wedding = write("wedding.toml", f'name = "Hochzeit"\nextends = {below}')
    assert load_ruleset(wedding).description == ""
    assert load_ruleset(wedding, "teams").description == ""


def test_a_description_stays_with_its_title(write):
    own = write("own.toml", 'name = "Hochzeit"\nDescription = "Für Anna"\nextends = "german"')
    assert load_ruleset(own).description == "Für Anna"
    untitled = write("untitled.toml", 'extends = "german"')
    assert load_ruleset(untitled).description == "Das klassische Spiel, auf Deutsch"


@pytest.mark.parametrize(
    ("settings", "rooms"),
    [
        ([], ()),
        (["accusation.where=named-room"], ("Hall",)),
        (['accusation.where=["Study", "Lounge"]'], ("Study", "Lounge")),
        (["accusation.where=named-room", "board=false"], ()),
    ],
)
def test_where_an_accusation_that_names_the_hall_is_made(settings, rooms):
    assert load_ruleset(settings=settings).accuse_from("Hall") == rooms


def test_what_is_derived_from_a_ruleset_is_made_once_for_each():
    def weapons(ruleset):
        return list(ruleset.cards.weapons)

    classic, cluedo = load_ruleset(), load_ruleset("cluedo")
    assert classic.derived(weapons) is classic.derived(weapons)
    assert ("Knife" in classic.derived(weapons), "Knife" in cluedo.derived(weapons)) == (
        True,
        False,
    )


EXTRAS = [
    'cards.extra.motives=["Greed"]',
    'cards.extra.hours=["Noon"]',
    'cards.extra.alibis=["Bed"]',
]


@pytest.mark.parametrize(
    ("settings", "cards"),
    [
        ([], ("Bed", "Noon", "Greed")),
        (['cards.order=["Motive"]'], ("Greed", "Bed", "Noon")),
        (['cards.order=["motives", "hours"]', "cards.extra.motives=false"], ("Noon", "Bed")),
    ],
)
def test_further_categories_go_by_name_unless_an_order_is_given(settings, cards):
    assert load_ruleset(settings=[*EXTRAS, *settings]).cards.all[21:] == cards


def test_an_order_names_further_categories():
    with pytest.raises(BadFile, match=r'"motivs", which is no further category\. Did you mean'):
        load_ruleset(settings=[*EXTRAS, 'cards.order=["motivs"]'])
