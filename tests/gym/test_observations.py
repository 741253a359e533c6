"""The parts of an observation, with their values written out."""

import re
from pathlib import Path

import numpy as np

from tests.gym.playing import MUSTARD, SCARLETT, WHITE, marked, part, play, started

KIT = """
[dice.omen]
faces = ["raven"]
[counters.luck]
start = 5
[counters.clock]
start = 15
shared = true
[decks.kit]
deal = 1
cards.Lamp = { keep = true, count = 3, do = [{ steps = 3 }] }
[decks.fate.cards.Gust]
do = [{ shut = "Hall" }]
[powers.Pray]
cost = { luck = 5 }
do = [{ draw = "fate" }, { choose = { Rest = ["miss-turn"], Run = ["reroll"] } }]
"""


def test_a_suggestion_as_each_seat_saw_it():
    env = started("cards-only")
    cards = env.encoding.cards
    play(env, "suggest", ("name", "Wrench"), ("name", "Hall"), ("name", "Mrs. Peacock"))
    named = {"Mrs. Peacock": 1, "Wrench": 1, "Hall": 1}

    assert part(env, "passed")[0].tolist() == [0, 1, 0]
    assert part(env, "disproved")[0].tolist() == [0, 0, 1]
    assert marked(part(env, "suggested")[0], cards) == named
    assert marked(part(env, "shown")[0], cards) == {"Wrench": 1}
    assert marked(part(env, "holds")[2], cards) == {"Wrench": 1}
    assert part(env, "may_hold")[:, cards["Hall"]].tolist() == [0, 0, 1, 0, 1]

    mustard = "player_1"
    characters = [marked(row, env.encoding.characters) for row in part(env, "characters", mustard)]
    assert characters == [{MUSTARD: 1}, {WHITE: 1}, {SCARLETT: 1}]
    for name in ("first", "current"):
        assert part(env, name, mustard).tolist() == [0, 0, 1]
    assert part(env, "suggester", mustard)[0].tolist() == [0, 0, 1]
    assert not part(env, "shown", mustard).any()
    assert marked(part(env, "holds_one_of", mustard)[1], cards) == dict.fromkeys(named, 0.333)
    assert marked(part(env, "times_suggested", mustard)[2], cards) == dict.fromkeys(named, 0.167)

    assert marked(part(env, "shown_to", "player_2")[1], cards) == {"Wrench": 1}


def test_a_wrong_accusation():
    env = started("cards-only")
    play(env, "accuse", ("name", "Rope"), ("name", "Hall"), ("name", WHITE))
    assert part(env, "out").tolist() == [0, 0, 1]
    assert marked(part(env, "accused")[2], env.encoding.cards) == {WHITE: 1, "Rope": 1, "Hall": 1}


def test_the_board():
    env = started(settings=["movement.dice=15"])
    encoding = env.encoding
    assert marked(part(env, "place"), encoding.places) == {(0, 16): 1}
    assert np.allclose(part(env, "token_cells")[0], [1 / 25, 17 / 24])
    play(env, "roll", ("move", "Lounge"), "suggest")
    play(env, ("name", "Lounge"), ("name", "Rope"), ("name", MUSTARD))
    assert np.allclose(part(env, "this_turn"), [15 / 20, 1 / 6, 1 / 6])
    rooms = [marked(row, encoding.rooms) for row in part(env, "token_rooms", "player_1")]
    assert rooms == [{"Lounge": 1}, {}, {"Lounge": 1}, {}, {}, {}]
    assert marked(part(env, "weapon_rooms")[encoding.weapons["Rope"]], encoding.rooms) == {
        "Lounge": 1
    }


def test_dice_counters_decks_powers_and_doors(write):
    env = started("classic", write("kit.toml", KIT), settings=["movement.dice=2"])
    encoding = env.encoding
    assert marked(part(env, "kept"), encoding.usable) == {"Lamp": 0.167}
    play(env, "roll", ("use", "Lamp"), ("use", "Pray"))
    assert marked(part(env, "verbs"), encoding.verbs) == {"miss-turn": 1, "reroll": 1}
    assert part(env, "this_turn")[0] == 0.5
    play(env, ("choose", "Run"))
    assert marked(part(env, "faces"), encoding.faces) == {"raven": 1}
    assert part(env, "counters").tolist() == [[0, 0], [0.5, 0], [0.5, 0], [0, 0.75]]
    assert np.allclose(part(env, "holding"), [0, 1 / 6, 1 / 6])
    assert marked(part(env, "used")[0], encoding.usable) == {"Pray": 0.167, "Lamp": 0.167}
    assert marked(part(env, "drawn"), encoding.drawn) == {"Gust": 0.167}
    assert [room for _, room in marked(part(env, "shut"), encoding.doors)] == ["Hall"] * 3


def test_a_batch_has_parts_too():
    encoding = started().encoding
    assert encoding.part(np.zeros((7, encoding.size)), "holds").shape == (7, 5, 21)


def test_every_part_and_kind_of_action_is_explained():
    page = (Path(__file__).parents[2] / "docs" / "gym.md").read_text(encoding="utf-8")
    encoding = started("carnival").encoding
    parts = " ".join(re.findall(r"^ *- (`.*?) \(", type(encoding).__doc__, re.M))
    assert re.findall(r"`(\w+)`", parts) == list(encoding.shapes)
    kinds = " ".join(re.findall(r"^\| (`.*?) \|", page.split("## Actions")[1], re.M))
    assert set(re.findall(r"`(\w+)`", kinds)) == {kind for kind, _ in encoding.actions}
