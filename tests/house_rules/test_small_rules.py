"""second-chance, doubles, patience, reroll and show-seen."""

import pytest

from clue_core import (
    Accuse,
    Accused,
    Choose,
    Eliminated,
    End,
    Ended,
    Forgiven,
    IllegalAction,
    Move,
    Peeked,
    Roll,
    Rolled,
    Show,
    Shown,
    Suggest,
    Turn,
)
from clue_core.testing import Scene

SCARLETT, MUSTARD, WHITE = "Miss Scarlett", "Colonel Mustard", "Mrs. White"
ANSWER = ("Professor Plum", "Wrench", "Dining Room")
WRONG = ("Professor Plum", "Rope", "Hall")


def test_two_lives_forgive_the_first_wrong_accusation_of_each_player():
    scene = Scene("second-chance", "cards-only", envelope=ANSWER)
    assert scene.play(Accuse(WRONG)) == [
        Accused(SCARLETT, WRONG, False),
        Forgiven(SCARLETT),
        Turn(MUSTARD),
    ]
    assert Forgiven(MUSTARD) in scene.play(Accuse(WRONG), End())
    assert scene.play(Accuse(WRONG))[1:3] == [Peeked(SCARLETT, ANSWER), Eliminated(SCARLETT)]


@pytest.mark.parametrize(("lives", "forgiven"), [(1, 0), (2, 1), (4, 3)])
def test_the_last_life_has_the_penalty_of_the_ruleset(lives, forgiven):
    settings = [f"plugins.second-chance.lives={lives}", "accusation.wrong=game-over"]
    scene = Scene("cards-only", settings=settings, envelope=ANSWER, players=2)
    for _ in range(forgiven):
        scene.play(Accuse(WRONG), End())
    assert scene.play(Accuse(WRONG))[-1] == Ended(None, ANSWER, "wrong-accusation")


def rooms_after(dice, *settings, start="Study"):
    scene = Scene(settings=["plugins.doubles={}", *settings], places={"scarlett": start}, dice=dice)
    scene.play(Roll())
    return scene.question.destinations.rooms


def test_a_double_reaches_every_other_room():
    assert len(rooms_after([1, 1])) == 8
    assert "Study" not in rooms_after([1, 1])
    assert rooms_after([1, 2]) == []


def test_a_double_may_still_be_walked():
    scene = Scene(settings=["plugins.doubles={}"], dice=[1, 1])
    scene.play(Roll())
    assert scene.question.destinations.cells == [(1, 15), (2, 16)]
    scene.play(Move("Kitchen"))
    assert scene.actions["suggest"] == ["Kitchen"]


def test_only_the_named_doubles_count():
    assert rooms_after([2, 2], "plugins.doubles.faces=[1, 6]") == ["Hall"]
    assert len(rooms_after([6, 6], "plugins.doubles.faces=[1, 6]")) == 8


def test_one_die_is_no_double():
    assert rooms_after([2], "movement.dice=1d6") == []


def test_a_double_does_not_lead_into_a_room_with_no_way_out(write):
    board = "[board]\ngrid = '''\nH<12>S\nVVVVVV'''\nrooms = {H = 'Hall', S = 'Study', V = 'Vault'}"
    cards = "[cards]\nsuspects = ['A', 'B']\nweapons = ['C', 'D']\nrooms = ['Hall', 'Study']\n"
    scene = Scene(write("vault.toml", f"{cards}{board}\n[plugins.doubles]"), players=2, dice=[1, 1])
    scene.play(Roll())
    assert scene.question.destinations.rooms == ["Hall", "Study"]


def test_patience_opens_accusations_in_its_round():
    scene = Scene("cards-only", settings=["plugins.patience.round=3"], players=2, envelope=ANSWER)
    for _ in range(4):
        with pytest.raises(IllegalAction, match='"patience" forbids that now'):
            scene.play(Accuse(ANSWER))
        scene.play(End())
    assert scene.play(Accuse(ANSWER))[-1] == Ended(SCARLETT, ANSWER, "solved")


def throws(*settings):
    return [
        event.dice
        for seed in range(12)
        for event in Scene(settings=settings, seed=seed).play(Roll())
        if isinstance(event, Rolled)
    ]


def test_reroll_leaves_only_the_higher_throws():
    assert set(throws("plugins.reroll.below=11")) == {(5, 6), (6, 5), (6, 6)}


def test_reroll_asks_no_more_than_the_dice_can_give():
    assert set(throws("plugins.reroll.below=24", "movement.dice=1d4")) == {(4,)}


def seen_the_rope(*settings):
    """Mustard holds the Rope and the Hall, and has shown Scarlett the Rope. It is his turn."""
    hands = {"mustard": ["Rope", "Hall"], "white": ["Study"]}
    scene = Scene("cards-only", settings=["plugins.show-seen={}", *settings], hands=hands)
    scene.play(Suggest(["plum", "Rope", "Kitchen"]))
    if "show" in scene.actions:
        scene.play(Show("Rope"))
    scene.play(End())
    return scene


def shown(events):
    return [(event.cards, event.lacks) for event in events if isinstance(event, Shown)]


def test_a_seen_card_is_shown_again_whatever_the_ranking():
    events = seen_the_rope().play(End(), End(), Suggest(["Hall", "plum", "Rope"]))
    assert shown(events) == [(("Rope",), ())]


def test_another_suggester_gets_the_usual_rule():
    events = seen_the_rope().play(End(), Suggest(["plum", "Hall", "Rope"]))
    assert shown(events) == [(("Hall",), ("Professor Plum",))]


def test_a_card_shown_to_everyone_counts_for_everyone():
    scene = seen_the_rope("disproval.seen_by=everyone")
    assert shown(scene.play(End(), Suggest(["plum", "Hall", "Rope"]))) == [(("Rope",), ())]


def test_a_holder_who_chooses_is_still_asked_but_only_about_seen_cards():
    scene = seen_the_rope("disproval.chooser=holder")
    scene.play(End(), End(), Suggest(["Hall", "plum", "Rope"]))
    assert (scene.question.player, scene.actions) == (MUSTARD, {"show": ["Rope"]})


def test_show_all_still_shows_all():
    events = seen_the_rope("disproval.show=all").play(End(), End(), Suggest(WRONG))
    assert shown(events) == [(("Rope", "Hall"), ("Professor Plum",))]


@pytest.mark.parametrize(("revealed", "card"), [("true", "Rope"), ("false", "Hall")])
def test_a_card_seen_through_the_deck_counts_unless_switched_off(revealed, card):
    scene = Scene(
        settings=[
            f"plugins.show-seen.revealed={revealed}",
            "plugins.deck.cards=[{text = 'All show.', effect = 'everyone-shows'}]",
        ],
        hands={"scarlett": ["Knife"], "mustard": ["Rope", "Hall"], "white": ["Study"]},
        places={"scarlett": (4, 8)},
        dice=[1, 2],
    )
    scene.play(Roll(), Choose("Knife"), Choose("Rope"), Choose("Study"), Move("Hall"))
    assert shown(scene.play(Suggest(["Hall", "Rope", "plum"]))) == [((card,), ())]


@pytest.mark.parametrize(("revealed", "card"), [("true", "Rope"), ("false", "Hall")])
def test_a_card_that_the_suggester_gave_away_has_been_seen(revealed, card):
    settings = [
        f"plugins.show-seen.revealed={revealed}",
        "rules.Gift={on = 'setup', do = {give = 'next'}}",
    ]
    scene = Scene(
        "cards-only", settings=settings, hands={"scarlett": ["Rope"], "mustard": ["Hall"]}
    )
    assert shown(scene.play(Suggest(["Hall", "Rope", "plum"]))) == [((card,), ())]
