"""The hooks that decide something, and the order in which plugins are asked."""

import pytest

from clue_core import (
    Accuse,
    Announced,
    End,
    IllegalAction,
    Move,
    Revealed,
    Roll,
    Rolled,
    Shown,
    Suggest,
)
from clue_core.testing import Scene

SCARLETT, MUSTARD = "Miss Scarlett", "Colonel Mustard"
HANDS = {"scarlett": ["Knife"], "mustard": ["Rope", "Hall"]}


def test_a_plugins_dice_are_the_roll(plugin):
    scene = Scene(plugins=[plugin("def clue_roll(): return [1, 1, 1]")])
    assert scene.play(Roll()) == [Rolled(SCARLETT, (1, 1, 1))]
    assert scene.actions["move"] == [(2, 15), (3, 16)]


def test_none_leaves_the_dice_as_they_would_have_been(plugin):
    silent = plugin("def clue_roll(game): game.random.random()")
    assert Scene(plugins=[silent], seed=5).play(Roll()) == Scene(seed=5).play(Roll())


def test_a_plugins_roll_does_not_shift_the_later_dice(plugin):
    """So that two variants can be compared on the same dice."""
    first_only = plugin("def clue_roll(player): return [1] if player == 'Miss Scarlett' else None")

    def second_throw(*plugins):
        scene = Scene(plugins=plugins, seed=5)
        scene.play(Roll())
        scene.play(Move(scene.actions["move"][-1]), End())
        return scene.play(Roll())

    assert second_throw(first_only) == second_throw()


def test_files_are_asked_in_order_and_before_the_rulesets_plugins(plugin):
    files = [
        plugin("def clue_roll(): return None", "z"),
        plugin("def clue_roll(): return [2]", "y"),
        plugin("def clue_roll(): return [3]", "x"),
    ]
    scene = Scene(plugins=files, settings=["plugins.reroll={}"])
    assert scene.play(Roll()) == [Rolled(SCARLETT, (2,))]


def test_destinations_are_chained(plugin):
    add = plugin("def clue_destinations(places): return [*places, 'Study', [4, 1]]", "add")
    drop = plugin("def clue_destinations(places): return places[:2]", "drop")
    scene = Scene(plugins=[add, drop], dice=[1, 1])
    scene.play(Roll())
    assert scene.actions["move"] == ["Study", (1, 15)]


def test_no_destinations_means_stay(plugin):
    scene = Scene(plugins=[plugin("def clue_destinations(): return []")])
    scene.play(Roll())
    assert list(scene.actions) == ["accuse", "end"]


def test_actions_and_options_are_removed_in_a_chain(plugin):
    one = plugin("def clue_actions(actions): return actions | {'passage': []}", "one")
    two = plugin("def clue_actions(actions): return actions | {'accuse': ['Hall']}", "two")
    scene = Scene(plugins=[one, two], places={"scarlett": "Study"})
    assert scene.actions == {"roll": [], "accuse": ["Hall"], "end": []}
    with pytest.raises(IllegalAction, match='The house rule "two" forbids that now'):
        scene.play(Accuse(["plum", "Rope", "Study"]))


def test_a_move_can_be_narrowed_too(plugin):
    source = """
        def clue_actions(actions):
            return {"move": actions["move"][:1]} if "move" in actions else None
    """
    scene = Scene(plugins=[plugin(source)], dice=[1, 2])
    scene.play(Roll())
    assert scene.question.destinations.nearest(["Lounge"]) == [(2, 15)]


def test_a_chosen_disproval_comes_in_category_order_and_proves_no_lack(plugin):
    both = plugin("def clue_choose_disproval(matches): return matches[::-1]")
    scene = Scene("cards-only", plugins=[both], hands=HANDS)
    events = scene.play(Suggest(["plum", "Hall", "Rope"]))
    assert events[-1] == Shown(MUSTARD, ("Rope", "Hall"), (), (SCARLETT, MUSTARD))


def test_a_verdict_overrules_the_ruleset(plugin):
    harsh = plugin("def clue_wrong_accusation(): return 'hand-shown'")
    scene = Scene(plugins=[harsh], hands=HANDS)
    assert Revealed(SCARLETT, ("Knife",)) in scene.play(Accuse(["plum", "Rope", "Hall"]))


def test_every_plugin_reacts_once_the_actions_events_are_complete(plugin):
    source = """
        def clue_react(event):
            if isinstance(event, Suggested):
                yield Announce(__file__)
    """
    scene = Scene("cards-only", plugins=[plugin(source, "b"), plugin(source, "a")], hands=HANDS)
    events = scene.play(Suggest(["plum", "Hall", "Rope"]))
    assert [event.kind for event in events[:-2]] == ["suggested", "ranked", "disproved", "shown"]
    assert events[-2:] == [Announced("b.py"), Announced("a.py")]


def test_each_plugin_has_its_own_state_and_a_new_one_in_each_game(plugin):
    source = """
        def clue_react(game, event):
            if isinstance(event, Turn):
                game.state["turns"] = game.state.get("turns", 0) + 1
                yield Announce(str(game.state["turns"]))
    """
    for _ in range(2):
        scene = Scene("cards-only", plugins=[plugin(source, "a"), plugin(source, "b")])
        assert scene.play(End())[-2:] == [Announced("2"), Announced("2")]
