from collections import Counter

import pytest

from clue_core import (
    Announced,
    Choose,
    Eliminated,
    End,
    Move,
    Moved,
    Revealed,
    Roll,
    Rolled,
    Turn,
    load_ruleset,
)
from clue_core.testing import Scene

SCARLETT, MUSTARD, WHITE = "Miss Scarlett", "Colonel Mustard", "Mrs. White"
HANDS = {"scarlett": ["Knife", "Study"], "mustard": ["Rope"], "white": ["Hall", "Lounge"]}
DRAWN = Announced("Event card for Miss Scarlett: Boo.")


def deck_of(effect, count=1):
    return f"plugins.deck.cards=[{{text = 'Boo.', effect = '{effect}', count = {count}}}]"


def drawn(effect):
    scene = Scene(settings=[deck_of(effect)], hands=HANDS, dice=[1, 2])
    assert scene.play(Roll())[:2] == [Rolled(SCARLETT, (1, 2)), DRAWN]
    return scene


def walk(scene):
    """Finish a turn whose dice have been thrown."""
    return scene.play(Move(scene.question.destinations.cells[-1]), End())


def turns(scene):
    return [event.player for event in scene.events if isinstance(event, Turn)]


@pytest.mark.parametrize(
    ("face", "dice", "draws"),
    [(1, [1, 1], 1), (1, [2, 1], 0), (6, [6, 2], 1), (6, [1, 6], 0), (0, [1, 1], 0)],
)
def test_a_card_is_drawn_on_one_face_of_the_first_die(face, dice, draws):
    scene = Scene(settings=[deck_of("nothing"), f"plugins.deck.face={face}"], dice=dice)
    assert scene.play(Roll()).count(DRAWN) == draws


@pytest.mark.parametrize(
    ("marks", "to", "draws"), [("true", (6, 6), 1), ("true", (6, 8), 0), ("false", (6, 6), 0)]
)
def test_a_card_is_drawn_by_stopping_on_a_mark_and_not_by_crossing_it(marks, to, draws):
    settings = [deck_of("nothing"), f"plugins.deck.marks={marks}"]
    scene = Scene("opera", settings=settings, places={"carmine": (6, 4)}, dice=[1, to[1] - 5])
    assert (
        scene.play(Roll(), Move(to)).count(Announced("Event card for Madame Carmine: Boo."))
        == draws
    )


def test_see_card_shows_one_card_of_a_chosen_rival_to_the_drawer_alone():
    scene = drawn("see-card")
    assert scene.question.text == "Whose card do you look at?"
    assert scene.actions == {"choose": [MUSTARD, WHITE]}
    assert scene.play(Choose(MUSTARD))[1:] == [
        Announced("Miss Scarlett looks at one of Colonel Mustard's cards."),
        Revealed(MUSTARD, ("Rope",), (SCARLETT, MUSTARD)),
    ]
    assert "Rope" not in scene.notebook("white").seen
    assert "move" in scene.actions


def test_see_card_asks_nothing_when_there_is_one_rival():
    scene = Scene(
        settings=[deck_of("see-card")], players=2, hands={"mustard": ["Rope"]}, dice=[1, 2]
    )
    assert scene.play(Roll())[-1] == Revealed(MUSTARD, ("Rope",), (SCARLETT, MUSTARD))


def test_everyone_chooses_before_any_card_is_turned_over():
    scene = drawn("everyone-shows")
    scene.play(Choose("Study"), Choose("Rope"))
    assert (scene.question.player, scene.actions) == (WHITE, {"choose": ["Hall", "Lounge"]})
    assert scene.notebook(None).seen == {}
    scene.play(Choose("Lounge"))
    assert scene.notebook(None).seen == {"Study": SCARLETT, "Rope": MUSTARD, "Lounge": WHITE}


def test_move_anywhere_replaces_the_walk_and_allows_a_suggestion():
    scene = drawn("move-anywhere")
    assert len(scene.actions["choose"]) == 9
    assert scene.play(Choose("Kitchen"))[-1] == Moved(SCARLETT, "Kitchen", "plugin")
    assert list(scene.actions) == ["suggest", "accuse", "end"]


def test_extra_turn():
    scene = drawn("extra-turn")
    walk(scene)
    assert turns(scene) == [SCARLETT, SCARLETT]


def test_miss_turn_finishes_this_one_and_skips_the_next():
    places = {"mustard": "Hall", "white": "Hall"}
    scene = Scene(settings=[deck_of("miss-turn")], places=places, dice=[1, 2])
    scene.play(Roll())
    walk(scene)
    scene.play(*[End()] * 4)
    assert turns(scene) == [SCARLETT, MUSTARD, WHITE, MUSTARD, WHITE, SCARLETT]


def test_whoever_draws_the_last_clock_is_out_and_the_count_starts_again():
    scene = Scene(settings=[deck_of("clock", count=2)], dice=[1, 2] * 3)
    assert scene.play(Roll())[-1] == Announced("1 more to come.")
    walk(scene)
    assert scene.play(Roll())[-3:] == [
        Announced("That was the last of them."),
        Eliminated(MUSTARD),
        Turn(WHITE),
    ]
    assert scene.play(Roll())[-1] == Announced("1 more to come.")


def test_with_no_board_the_deck_throws_the_die_and_goes_through_every_card():
    cards = "[{text = 'A', effect = 'nothing', count = 3}, {text = 'B', effect = 'move-anywhere'}]"
    scene = Scene("cards-only", settings=[f"plugins.deck.cards={cards}", "movement.dice=1d1"])
    scene.play(*[End()] * 7)
    texts = [event.text[-1] for event in scene.events if isinstance(event, Announced)]
    assert Counter(texts[:4]) == Counter(texts[4:]) == {"A": 3, "B": 1}


def test_the_usual_deck_is_written_into_the_ruleset():
    cards = load_ruleset(settings=["plugins.deck={}"]).plugins["deck"]["cards"]
    assert {card["effect"]: card["count"] for card in cards} == {
        "see-card": 4,
        "everyone-shows": 1,
        "move-anywhere": 3,
        "extra-turn": 2,
        "miss-turn": 2,
        "clock": 4,
    }


def test_a_cards_text_stays_text():
    card = "plugins.deck.cards=[{text = '<b>&[red]{0}', effect = 'nothing'}]"
    events = Scene(settings=[card], dice=[1, 2]).play(Roll())
    assert events[1] == Announced("Event card for Miss Scarlett: <b>&[red]{0}")
