from collections import Counter

import pytest

from clue_core import (
    Accuse,
    Accused,
    End,
    Lineup,
    Move,
    Notebook,
    Passage,
    Plugins,
    Roll,
    Show,
    Suggest,
    load_ruleset,
)
from clue_core.testing import Scene

BOTS = Plugins().bots()


def choice(name, scene, seed=0):
    bot = BOTS[name](scene.question.player, seed)
    bot.see(scene.seen_by(scene.question.player))
    return bot.act(scene.question)


def test_random_picks_evenly_and_does_not_guess():
    scene = Scene(places={"scarlett": "Study"})
    kinds = Counter(choice("random", scene, seed).kind for seed in range(600))
    assert kinds.keys() == {"roll", "passage", "end"}
    assert all(160 < count < 240 for count in kinds.values())


@pytest.mark.parametrize(
    ("hand", "action"), [(["rope"], Passage("Kitchen")), (["kitchen"], Roll())]
)
def test_logic_takes_a_passage_only_to_a_room_that_it_wants(hand, action):
    assert choice("logic", Scene(hands={"scarlett": hand}, places={"scarlett": "Study"})) == action


def test_logic_passes_a_room_that_it_holds_for_one_that_it_wants():
    scene = Scene(hands={"scarlett": ["lounge", "dining"]}, dice=[6, 6])
    scene.play(Roll())
    assert choice("logic", scene) == Move("Hall")


def test_logic_names_open_cards_and_ranks_its_own_room_last():
    hand = ["study", "plum", "green", "white", "peacock", "rope", "knife", "pipe", "wrench"]
    scene = Scene(hands={"scarlett": hand}, places={"scarlett": "Kitchen"})
    scene.play(Passage("Study"))
    suspect, weapon, room = choice("logic", scene).cards
    assert suspect in ("Miss Scarlett", "Colonel Mustard")
    assert (weapon in ("Candlestick", "Revolver"), room) == (True, "Study")


def test_logic_shows_a_card_that_the_suggester_has_seen():
    scene = Scene(
        players=2,
        hands={"mustard": ["plum", "rope"]},
        settings=["board=false", "disproval.chooser=holder"],
    )
    ask = Suggest(["plum", "rope", "hall"])
    scene.play(ask, Show("rope"), End(), End(), ask)
    assert {choice("logic", scene, seed) for seed in range(9)} == {Show("Rope")}


def test_an_undisproved_suggestion_is_proof_to_logic_and_nothing_to_novice():
    scene = Scene(envelope=["plum", "rope", "hall"], settings=["board=false"])
    scene.play(Suggest(["plum", "rope", "hall"]))
    assert (
        choice("logic", scene)
        == choice("random", scene)
        == Accuse(["Professor Plum", "Rope", "Hall"])
    )
    assert choice("novice", scene) == End()


ISLANDS = [
    'cards={suspects=["Ann", "Bob"], rooms=["A", "B", "C"]}',
    'board={grid="A<12>X\\n\\nY<.>B\\n#v\\n#C", rooms={A="A", B="B", C="C", X="X", Y="Y"}, passages=[["X", "Y"]]}',
]


@pytest.mark.parametrize(
    "settings",
    [
        [],
        ["suggestion.again=always", "disproval.chooser=holder"],
        ["suggestion.again=after-another-room", "movement.stay=false", "movement.dice=9d1"],
        ["accusation.where=named-room", "suggestion.summon=false"],
        ['accusation.where=["Hall"]', "movement.passages=false"],
        ["board=false", "disproval.chooser=holder"],
        ISLANDS,
    ],
)
@pytest.mark.parametrize("bot", ["logic", "novice"])
def test_they_solve_the_case_and_are_never_wrong(bot, settings):
    lineup = Lineup(load_ruleset(settings=settings), f"{bot},{bot}")
    for seed in range(8):
        table = lineup.table(seed)
        table.play_bots()
        assert [event.correct for event in table.events if isinstance(event, Accused)] == [True]


def test_logic_accuses_as_soon_as_it_is_sure():
    table = Lineup(load_ruleset(), "logic,logic,logic").table(5)
    while question := table.question:
        sure = Notebook(question.player, table.seen_by(question.player)).knowledge.solution
        table.step()
        assert bool(sure) == bool(table.ended)
