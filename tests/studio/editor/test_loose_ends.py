"""What becomes of the powers and rules that name a card which is removed."""

import pytest

from clue_studio.editor.loose_ends import Undecided
from tests.studio.authoring import Author

PLUM, WHITE = "Professor Plum", "Mrs. White"
NAP = 'powers.Nap = { player = "plum", do = ["extra-turn"] }  # mine\n'


def asked(author, do, **fields):
    before = author.text
    with pytest.raises(Undecided) as raised:
        author.edit(do, **fields)
    assert author.text == before
    return raised.value.ends


def test_removing_a_powers_only_owner_asks_first():
    [end] = asked(Author(NAP), "remove-card", name=PLUM)
    assert (end["name"], end["parts"]) == (PLUM, ['the power "Nap"'])
    assert (len(end["heirs"]), PLUM in end["heirs"]) == (5, False)


def test_the_power_goes_to_the_heir_or_is_removed():
    author = Author(NAP)
    author.edit("remove-card", name=PLUM, heirs={PLUM: WHITE})
    assert (author.ruleset.tables["powers"]["Nap"]["player"], author.problems) == ((WHITE,), [])
    assert "# mine" in author.text
    author.edit("remove-card", name=WHITE, heirs={WHITE: ""})
    assert (author.ruleset.tables.get("powers", {}), author.problems) == ({}, [])


def test_an_owner_among_others_and_whoever_goes_first_are_just_dropped():
    author = Author('setup.first = "plum"\npowers.Nap = { player = ["plum", "white"], do = "out" }')
    author.edit("remove-card", name=PLUM)
    assert author.ruleset.tables["powers"]["Nap"]["player"] == (WHITE,)
    assert author.ruleset.setup.first == "in-order"


def test_a_namesake_does_not_inherit_in_silence():
    cast = 'extends = "classic"\ncards.suspects = ["Anna", "Anna Maria", "Bo"]\n'
    author = Author(cast + 'powers.Nap = { player = "Anna", do = "out" }')
    assert asked(author, "remove-card", name="Anna")[0]["heirs"] == ["Anna Maria", "Bo"]


def test_a_weapon_within_a_step_is_asked_about_too():
    author = Author('rules.R = { on = "doubles", do = ["reroll", { show = "rope" }] }')
    assert asked(author, "remove-card", name="Rope")[0]["parts"] == ['the rule "R"']
    author.edit("remove-card", name="Rope", heirs={"Rope": "Wrench"})
    assert author.ruleset.to_data()["rules"]["R"]["do"] == ["reroll", {"show": "Wrench"}]


def test_a_power_of_the_edition_below_goes_with_its_owner(write):
    write("below.toml", NAP + 'powers.Run.do = ["extra-turn"]')
    author = Author('extends = "below.toml"')
    author.edit("remove-card", name=PLUM, heirs={PLUM: ""})
    assert list(author.ruleset.tables["powers"]) == ["Run"]


def test_detectives_take_over_the_suspects_powers_only_when_told_to():
    author, detectives = Author(NAP), {"group": ["setup", "detectives"], "typed": "Ash, Birch"}
    assert asked(author, "add-cards", **detectives)[0]["heirs"] == ["Ash", "Birch"]
    author.edit("add-cards", **detectives, heirs={PLUM: "Ash"})
    assert asked(author, "remove-category", group=["setup", "detectives"])[0]["name"] == "Ash"


def test_a_rule_follows_a_category_and_is_asked_about_when_it_goes():
    motives = 'cards.extra.motives = ["Love", "Greed"]\npowers.P.do = { name = "motives" }'
    author = Author(motives)
    author.edit("rename-category", group=["cards", "extra", "motives"], to="reasons")
    assert author.ruleset.to_data()["powers"]["P"]["do"] == [{"name": "reasons"}]
    assert asked(author, "remove-category", group=["cards", "extra", "reasons"])


def test_winning_on_points_follows_a_renamed_counter():
    author = Author('ending.most = "fame"\ncounters.fame.start = 1')
    author.edit("rename-key", path=["counters", "fame"], to="glory")
    assert author.ruleset.ending.most == "glory"
