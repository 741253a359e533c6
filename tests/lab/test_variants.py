import pytest

from clue_core import BadFile, BadName, Plugins, load_ruleset
from clue_lab.variants import Base

LOADED_DIE = """
import attrs
from clue_core import hookimpl

@attrs.frozen
class Options:
    face: int = 6

@hookimpl
def clue_options():
    return Options

@hookimpl
def clue_roll(game):
    return [game.options.face]
"""


def faces(variants):
    return [it.ruleset.plugins.get("die", {}).get("face") for it in variants]


def test_each_kind_of_variant_is_a_layer_over_the_base(write):
    write("a+b=c.toml", "[movement]\nexact = false")
    base = Base(["holder-chooses"], ["movement.dice=3d6"])
    found = base.variants(["base", "show-all", "a+b=c.toml", "movement.dice=1d6"])
    assert [it.ruleset for it in found] == [
        load_ruleset("holder-chooses", settings=["movement.dice=3d6"]),
        load_ruleset("holder-chooses", "show-all", settings=["movement.dice=3d6"]),
        load_ruleset("holder-chooses", settings=["movement.dice=3d6", "movement.exact=false"]),
        load_ruleset("holder-chooses", settings=["movement.dice=1d6"]),
    ]


def test_a_plugin_file_is_on_in_its_variant_alone_and_the_flag_in_all(write):
    base = Base(plugins=Plugins([write("always.py", LOADED_DIE)]))
    found = base.variants(["base", write("die.py", LOADED_DIE)])
    assert [sorted(it.ruleset.plugins) for it in found] == [["always"], ["always", "die"]]


def test_parts_are_joined_by_plus_and_a_value_keeps_its_own():
    ruleset = Base().variants(["show-all + timer.rounds=9+name=Salt+Pepper"])[0].ruleset
    assert (ruleset.disproval.show, ruleset.timer.rounds, ruleset.name) == ("all", 9, "Salt+Pepper")


def test_sweeps_add_every_combination():
    sweeps = ["timer.rounds=5, 9,", 'accusation.where=["Hall","Study"],anywhere']
    assert [it.name for it in Base().variants(["base"], sweeps)] == [
        "base",
        'timer.rounds=5+accusation.where=["Hall","Study"]',
        "timer.rounds=5+accusation.where=anywhere",
        'timer.rounds=9+accusation.where=["Hall","Study"]',
        "timer.rounds=9+accusation.where=anywhere",
    ]


def test_a_sweep_of_a_plugin_files_option_brings_the_file(write):
    found = Base().variants(["base", write("die.py", LOADED_DIE)], ["plugins.die.face=1,2"])
    assert faces(found) == [None, 6, 1, 2]


def test_a_variant_that_sets_a_plugin_files_option_brings_the_file(write):
    found = Base().variants(["base", write("die.py", LOADED_DIE), "plugins.die.face=3"])
    assert faces(found) == [None, 6, 3]


def test_a_set_of_a_plugin_files_option_holds_only_where_the_file_is_on(write):
    base = Base(settings=["plugins.die.face=3"])
    assert faces(base.variants(["base", write("die.py", LOADED_DIE)])) == [None, 3]


def test_two_versions_of_a_plugin_keep_apart(write):
    old, new = write("old/die.py", LOADED_DIE), write("new/die.py", LOADED_DIE.replace("6", "5"))
    assert faces(Base().variants([old, new, f"{new}+plugins.die.face=2"])) == [6, 5, 2]


@pytest.mark.parametrize(
    ("shared", "typed", "start"),
    [([], "timer.turn=x", "timer.turn=x: "), (["timer.turn=x"], "base", "--set timer.turn=x: ")],
)
def test_a_bad_key_is_named_as_it_was_typed(shared, typed, start):
    with pytest.raises(BadFile, match=f"^{start}"):
        Base(settings=shared).variants([typed])


@pytest.mark.parametrize(
    ("typed", "sweeps", "message"),
    [
        ([], ["movement.dice"], "expected KEY=A,B,C"),
        ([], ["=1,2"], "expected KEY=A,B,C"),
        ([], ["players=3,many"], "players=many: expected a number of players"),
        (["show-all+"], [], "has an empty part"),
        (
            [],
            ["timer.rounds=1,2,3,4,5,6,7,8,9,10"] * 9,
            "1,000,000,000 variants are past the limit",
        ),
    ],
)
def test_bad_variants_are_refused(typed, sweeps, message):
    with pytest.raises(BadName, match=message):
        Base().variants(typed, sweeps)
