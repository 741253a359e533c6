"""What the mask allows, and what each action does."""

import numpy as np
import pytest

from clue_core import IllegalAction, Ranked, Used
from tests.gym.playing import SCARLETT, legal, marked, part, play, started

MENU = """
import clue_core as clue

@clue.hookimpl
def clue_react(event):
    if isinstance(event, clue.Began):
        options = ["a", "Rope", "b", "c", "d", "e"]
        yield clue.Ask("Miss Scarlett", "Which?", options, does={"b": ["miss-turn"]})

@clue.hookimpl
def clue_offers():
    yield clue.Offer("Lamp")

@clue.hookimpl
def clue_barred_cards():
    return ["Rope", "Hall"]
"""


def names(env):
    return {card for _, card in legal(env)}


def test_a_move_is_any_place_that_the_roll_reaches():
    env = started(settings=["movement.dice=2"])
    assert legal(env) == [("roll", None), ("accuse", None)]
    play(env, "roll")
    assert legal(env) == [("accuse", None), ("move", (1, 15)), ("move", (2, 16))]


def test_a_suggestion_is_named_card_by_card_in_ranked_order():
    env = started("cards-only")
    cards = env.encoding.ruleset.cards
    play(env, "suggest")
    assert names(env) == {*cards.all}
    play(env, ("name", "Hall"))
    assert names(env) == {*cards.suspects, *cards.weapons}
    play(env, ("name", "Rope"))
    assert part(env, "naming").tolist() == [1, 0]
    assert marked(part(env, "named"), env.encoding.cards) == {"Hall": 1, "Rope": 0.5}
    play(env, ("name", "Mrs. White"))
    assert Ranked(SCARLETT, ("Hall", "Rope", "Mrs. White")) in env.table.events


def test_on_a_board_only_the_room_stood_in_can_be_suggested():
    env = started(settings=["movement.dice=12"])
    play(env, "roll", ("move", "Lounge"), "suggest", ("name", "Rope"), ("name", "Mrs. White"))
    assert legal(env) == [("name", "Lounge")]


@pytest.mark.parametrize(("claim", "missing"), [("suggest", {"Rope", "Hall"}), ("accuse", set())])
def test_barred_cards_may_be_accused_and_not_suggested(write, claim, missing):
    env = started("cards-only", plugins=[write("menu.py", MENU)])
    play(env, ("slot", 0), claim)
    assert {*env.encoding.cards} - names(env) == missing
    assert marked(part(env, "barred"), env.encoding.cards) == {"Rope": 1, "Hall": 1}


def test_unknown_options_fill_the_slots_a_page_at_a_time(write):
    env = started(plugins=[write("menu.py", MENU)], slots=2)
    assert legal(env) == [("choose", "Rope"), ("slot", 0), ("slot", 1), ("more", None)]
    verbs = [marked(row, env.encoding.verbs) for row in part(env, "slot_verbs")]
    assert verbs == [{}, {"miss-turn": 1}]
    assert marked(part(env, "verbs"), env.encoding.verbs) == {"miss-turn": 1}
    # The CRC-32 of "a" is e8b7be43.
    assert "".join(str(int(bit)) for bit in part(env, "slot_hashes")[0]) == f"{0xBE43:016b}"[::-1]
    play(env, "more", "more")
    assert legal(env) == [("slot", 0)]
    play(env, ("slot", 0))
    assert [event.option for event in env.table.events if event.kind == "chose"] == ["e"]
    play(env, ("slot", 0))
    assert env.table.events[-1] == Used(SCARLETT, "Lamp")


def test_labels_get_actions_of_their_own(write):
    env = started(plugins=[write("menu.py", MENU)], labels=[*"abcde", "Lamp"])
    assert legal(env) == [("choose", option) for option in ["Rope", *"abcde"]]
    play(env, ("choose", "c"), ("use", "Lamp"))
    assert marked(part(env, "used")[0], env.encoding.usable) == {"Lamp": 0.167}


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (1, r"The action_mask rules out action 1, \('end', None\)\."),
        (-1, r"There is no action -1: the last is 281\."),
        (282, "There is no action 282"),
        (None, "Expected an action's number, not None"),
        (0.0, "Expected an action's number, not 0.0"),
    ],
)
def test_an_illegal_action_is_refused_and_changes_nothing(action, message):
    env = started()
    with pytest.raises(IllegalAction, match=message):
        env.step(action)
    assert legal(env) == [("roll", None), ("accuse", None)]
    env.step(np.array(0))
    assert env.table.events[-1].kind == "rolled"
