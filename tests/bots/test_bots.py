import hashlib
from collections import Counter

import pytest

from clue_bots.casual import Casual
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


def test_casual_circles_what_nobody_could_show_it():
    scene = Scene(envelope=["plum", "rope", "hall"], settings=["board=false"])
    scene.play(Suggest(["plum", "rope", "hall"]))
    assert choice("casual", scene) == Accuse(["Professor Plum", "Rope", "Hall"])


def test_casual_learns_nothing_from_the_passes_on_another_turn():
    answer = ["Professor Plum", "Rope", "Hall"]
    scene = Scene(envelope=answer, settings=["board=false"])
    scene.play(Suggest(answer), End(), Suggest(answer), End())  # Now all three have passed.
    assert choice("logic", scene) == Accuse(answer)
    assert isinstance(choice("casual", scene), Suggest)


@pytest.mark.parametrize("one_by_one", [False, True])
def test_casual_circles_a_card_that_a_rule_names_and_nobody_shows(write, one_by_one):
    told = write("told.toml", 'rules.Told = { on = "setup", do = [{ name = "Rope" }] }')
    scene = Scene(told, envelope=["rope"])
    bot, events = Casual("Miss Scarlett", 0), scene.seen_by("Miss Scarlett")
    for batch in [[event] for event in events] if one_by_one else [events]:
        bot.see(batch)
    assert bot.candidates(scene.ruleset.cards.weapons) == ["Rope"]


def test_casual_does_not_circle_a_card_that_may_be_set_aside():
    scene = Scene(envelope=["plum", "rope", "hall"], settings=["board=false", "setup.set_aside=2"])
    scene.play(Suggest(["plum", "rope", "hall"]))
    assert choice("casual", scene) == End()


def test_four_casual_bots_take_30_to_45_turns_of_classic():
    lineup, turns = Lineup(load_ruleset(), "casual,casual,casual,casual"), 0
    for seed in range(60):
        table = lineup.table(seed)
        table.play_bots()
        turns += sum(event.kind == "turn" for event in table.events)
    assert 30 < turns / 60 < 45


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
@pytest.mark.parametrize("bot", ["logic", "casual", "novice"])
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


@pytest.mark.parametrize(
    ("seats", "digest"),
    [
        ("logic,logic", "cb0957200619"),
        ("logic,logic,logic,logic", "e13c206c9ccb"),
        ("logic,logic,logic,logic,logic,logic", "2a53906d2728"),
        ("novice,random,logic", "286b1551ef55"),
    ],
)
def test_the_classic_games_of_the_yardstick_are_those_of_the_first_release(seats, digest):
    lineup, story = Lineup(load_ruleset(), seats), hashlib.sha256()
    for seed in range(40):
        table = lineup.table(seed)
        table.play_bots()
        facts = [[getattr(e, key, 0) for key in ("kind", "to", "cards")] for e in table.events]
        story.update(repr(facts).encode())
    assert story.hexdigest()[:12] == digest


@pytest.mark.parametrize(
    "rules",
    [
        "carnival",
        "frostbound",
        "snooping powers through-rooms",
        "teams pass-a-card culprit",
        "together two-cards",
    ],
)
@pytest.mark.parametrize("bot", ["random", "novice", "casual", "logic", "expert"])
def test_each_plays_the_new_rules_and_the_same_when_told_the_story_anew(bot, rules):
    ruleset = load_ruleset(*rules.split(), settings=["timer.rounds=12"])
    table = Lineup(ruleset, "human,logic,logic").table(2)
    you, told = table.people[0], 0
    unbroken = BOTS[bot](you, 7)
    table.play_bots()
    while question := table.question:
        unbroken.see(table.seen_by(you, told))
        told, resumed = len(table.events), BOTS[bot](you, 7)
        resumed.see(table.seen_by(you))
        action = unbroken.act(question)
        assert resumed.act(question) == action
        table.act(action)
        table.play_bots()
    assert unbroken.held_back == 0
    assert bot == "random" or unbroken.blind_choices == 0


def test_logic_gives_up_a_room_that_is_shut_for_one_that_is_open(write):
    rules = write("lock.toml", 'rules.Lock = { on = "setup", do = [{ shut = "Dining Room" }] }')
    hand = ["kitchen", "ballroom", "conservatory", "billiard", "library", "study", "lounge"]
    scene = Scene(rules, hands={"scarlett": hand}, places={"scarlett": (8, 16)}, dice=[3, 4])
    scene.play(Roll())
    assert choice("logic", scene) == Move("Hall")


def test_casual_games_of_two_cards_differ_in_length_and_in_winner():
    lineup = Lineup(load_ruleset("two-cards"), "casual,casual,casual")
    tables = [lineup.table(seed) for seed in range(6)]
    for table in tables:
        table.play_bots()
    assert len({sum(event.kind == "turn" for event in table.events) for table in tables}) > 2
    assert len({table.ended.winner for table in tables}) > 1
