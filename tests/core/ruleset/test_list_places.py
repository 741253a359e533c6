"""A number in the key of a `--set` is a place in a list."""

import pytest

from clue_core import BadFile, load_ruleset

TOLL = """
counters.coins = { start = 9 }
counters.fame = {}
[rules."Bridge Toll"]
on = { enter = ["Hall", "Study"] }
do = [{ add = { coins = -1, fame = 1 } }, { do = ["miss-turn", "suggest"], if = { at_most = { coins = 2 } } }]
"""


@pytest.mark.parametrize(
    ("setting", "old", "new"),
    [
        ('"Bridge Toll".do.0.add.coins=-3', "coins = -1", "coins = -3"),
        ("toll.DO.1.if.at-most.coins=5", "coins = 2", "coins = 5"),
        ('"Bridge Toll".do.1.do.0=extra-turn', '"miss-turn"', '"extra-turn"'),
        ('"Bridge Toll".do.0={see="next"}', "add = { coins = -1, fame = 1 }", 'see = "next"'),
        ('"Bridge Toll".on.enter.1=lounge', '"Study"', '"Lounge"'),
    ],
)
def test_it_changes_one_value_and_keeps_the_rest(write, setting, old, new):
    changed = load_ruleset(write("a.toml", TOLL), settings=[f"rules.{setting}"])
    assert changed.tables == load_ruleset(write("b.toml", TOLL.replace(old, new))).tables


def test_it_reaches_any_list_and_settings_add_up():
    settings = ["cards.weapons.0=Spoon", "cards.weapons.1=Fork"]
    weapons = load_ruleset(settings=settings).cards.weapons
    assert weapons == ("Spoon", "Fork", *load_ruleset().cards.weapons[2:])


def test_a_number_is_still_a_name_where_there_is_no_list():
    assert "1" in load_ruleset(settings=['rules.1={on="turn",do="suggest"}']).tables["rules"]


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ('"Bridge Toll".do.2.add.coins=1', "do has no place 2: it is a list of 2, counted from 0"),
        ('"Bridge Toll".do.-1=out', "has no place -1"),
        ('"Bridge Tol".do.0.add.coins=1', 'no list to reach into. Did you mean "Bridge Toll"'),
        ('"Bridge Toll".do.0.add.coins=many', "expected a whole number"),
    ],
)
def test_a_path_that_leads_nowhere_is_refused(write, setting, message):
    with pytest.raises(BadFile, match=f"^--set .*{message}"):
        load_ruleset(write("a.toml", TOLL), settings=[f"rules.{setting}"])
