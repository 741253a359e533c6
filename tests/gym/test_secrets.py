"""Two games that differ only in others' secrets look the same from one seat."""

from random import Random

import numpy as np
import pytest

from clue_core.table import dealer
from tests.gym.playing import MUSTARD, SCARLETT, WHITE, any_action, play, started

HANDS = {
    SCARLETT: ["Miss Scarlett", "Colonel Mustard", "Candlestick", "Knife", "Kitchen", "Ballroom"],
    MUSTARD: ["Mrs. White", "Lead Pipe", "Revolver", "Conservatory", "Dining Room", "Library"],
    WHITE: ["Reverend Green", "Mrs. Peacock", "Rope", "Billiard Room", "Lounge", "Hall"],
    "envelope": ["Professor Plum", "Wrench", "Study"],
}
WHISPERS = """
import clue_core as clue

@clue.hookimpl
def clue_react(game, event):
    # All that Miss Scarlett does not see follows from the envelope.
    if isinstance(event, clue.Turn) and event.player == "Colonel Mustard":
        wrench = "Wrench" in game.envelope
        yield clue.Draw(event.player, "kit", "Lamp" if wrench else "Key", keep=True)
        yield clue.Reveal("Mrs. White", game.hands["Mrs. White"], [event.player])
        for _ in range(1 + wrench):
            yield clue.Ask(event.player, str(game.envelope), list(game.envelope))
"""


@pytest.fixture
def dealt(monkeypatch):
    """Makes a game with `HANDS`, in which some pairs of cards have changed places."""
    set_up = dealer.set_up

    def deal(swaps, *rulesets, **more):
        swaps = swaps | {other: one for one, other in swaps.items()}

        def fixed(*arguments):
            state = set_up(*arguments)
            hands = {who: state.in_order([swaps.get(c, c) for c in HANDS[who]]) for who in HANDS}
            state.envelope, state.hands = hands.pop("envelope"), hands
            return state

        monkeypatch.setattr(dealer, "set_up", fixed)
        return started(*rulesets, **more)

    return deal


def seen(env, agent):
    observation = env.observe(agent)
    return [it.tobytes() for it in observation.values()], env.infos[agent], env.rewards[agent]


@pytest.mark.parametrize("rulesets", [["classic"], ["cards-only"], ["classic", "holder-chooses"]])
def test_other_hands_the_envelope_kept_cards_and_private_questions_do_not_show(
    dealt, write, rulesets
):
    swaps = {"Wrench": "Rope", "Mrs. White": "Reverend Green"}
    more = {"plugins": [write("whispers.py", WHISPERS)], "labels": ["Lamp", "Key"]}
    one, other = dealt({}, *rulesets, **more), dealt(swaps, *rulesets, **more)
    encoding, random = one.encoding, Random(1)
    # Naming a card that has moved would bring other answers, which everybody hears.
    telling = [("accuse", None), *(("name", card) for card in [*swaps, *swaps.values()])]
    while one.table.rounds < 12:
        for env in (one, other):
            while "choose" in env.table.question.actions:
                assert seen(one, "player_0") == seen(other, "player_0")
                play(env, ("choose", env.table.question.actions["choose"][1]))
        assert seen(one, "player_0") == seen(other, "player_0")
        assert seen(one, "player_1") != seen(other, "player_1")
        observation = one.observe(one.agent_selection)
        observation["action_mask"][[encoding.number[action] for action in telling]] = 0
        action = any_action(encoding, observation, random)
        one.step(action)
        other.step(action)
    assert one.render() == other.render()
    assert sum(event.kind == "shown" for event in one.table.events) > 2


def test_a_ranking_and_the_card_that_it_brings_stay_between_two_players(dealt):
    one, other = dealt({}, "cards-only"), dealt({}, "cards-only")
    play(one, "suggest", ("name", "Library"))
    play(other, "suggest", ("name", "Revolver"))
    assert seen(one, "player_1") == seen(other, "player_1")
    assert not np.any(one.observe("player_1")["action_mask"])
    play(one, ("name", "Revolver"), ("name", "Reverend Green"))
    play(other, ("name", "Library"), ("name", "Reverend Green"))
    assert seen(one, "player_2") == seen(other, "player_2")
    assert one.render() == other.render()
    assert seen(one, "player_0") != seen(other, "player_0")
    assert seen(one, "player_1") != seen(other, "player_1")


def test_a_wrong_accuser_alone_sees_the_envelope(dealt):
    one, other = dealt({}, "cards-only"), dealt({"Study": "Library"}, "cards-only")
    for env in (one, other):
        play(env, "accuse", ("name", "Hall"), ("name", "Rope"), ("name", "Reverend Green"))
    assert seen(one, "player_2") == seen(other, "player_2")
    assert seen(one, "player_0") != seen(other, "player_0")
