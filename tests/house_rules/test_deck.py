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
    Triggered,
    Turn,
    load_ruleset,
)
from clue_core.testing import Scene
from clue_house_rules.options import USUAL_DECK

SCARLETT, MUSTARD, WHITE = "Miss Scarlett", "Colonel Mustard", "Mrs. White"
HANDS = {"scarlett": ["Knife", "Study"], "mustard": ["Rope"], "white": ["Hall", "Lounge"]}
DRAWN = Announced("Miss Scarlett rolled a 1, and draws an event card: Boo.")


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
    assert scene.play(Roll()).count(Announced(DRAWN.text.replace("1", str(face)))) == draws


@pytest.mark.parametrize(
    ("marks", "to", "draws"), [("true", (6, 6), 1), ("true", (6, 8), 0), ("false", (6, 6), 0)]
)
def test_a_card_is_drawn_by_stopping_on_a_mark_and_not_by_crossing_it(marks, to, draws):
    settings = [deck_of("nothing"), f"plugins.deck.marks={marks}"]
    scene = Scene("opera", settings=settings, places={"carmine": (6, 4)}, dice=[1, to[1] - 5])
    assert (
        scene.play(Roll(), Move(to)).count(
            Announced("Madame Carmine stopped on a question mark, and draws an event card: Boo.")
        )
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
    assert scene.play(Roll())[-1] == Announced("One more of these cards is still to come.")
    walk(scene)
    assert scene.play(Roll())[-3:] == [
        Announced("That was the last of them."),
        Eliminated(MUSTARD),
        Turn(WHITE),
    ]
    assert scene.play(Roll())[-1] == Announced("One more of these cards is still to come.")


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
    assert events[1] == Announced("Miss Scarlett rolled a 1, and draws an event card: <b>&[red]{0}")


def test_a_card_is_counted_by_its_heading():
    assert drawn("extra-turn").events[-2] == Triggered(SCARLETT, "Another turn")


@pytest.mark.parametrize(
    ("effect", "option", "step"),
    [
        ("see-card", WHITE, "see"),
        ("everyone-shows", "Knife", "show"),
        ("move-anywhere", "Hall", "go"),
    ],
)
def test_each_option_says_what_it_does(effect, option, step):
    assert list(drawn(effect).question.does[option]) == [{step: option}]


def test_a_fixed_roll_throws_no_die_and_a_named_mark_is_not_the_decks():
    settings = [deck_of("nothing"), "movement.dice=1", "board.marks.star=[[1, 16]]"]
    assert [event.kind for event in Scene(settings=settings).play(Roll(), Move((1, 16)))] == [
        "rolled",
        "moved",
    ]


def test_further_dice_in_a_game_of_cards_alone_draw_no_second_card():
    settings = [deck_of("nothing"), "movement.dice=1d1", "dice.omen.faces='raven'"]
    assert Scene("cards-only", settings=settings).events.count(DRAWN) == 1


def test_detectives_draw_and_answer():
    scene = Scene(
        "frostbound",
        settings=[deck_of("see-card"), "setup.first=in-order"],
        dice=[1, 2],
        faces=[{"sky": ""}],
    )
    scene.play(Roll())
    assert scene.actions == {"choose": ["Sergeant Amberly", "Surveyor Moss"]}


def test_the_usual_deck_speaks_the_games_language():
    events = Scene(settings=["plugins.deck={}", "language=de"], dice=[1, 2]).play(Roll())
    assert events[1].text.startswith(
        "Miss Scarlett hat eine 1 gewürfelt und zieht eine Ereigniskarte: "
    )
    assert not any(card.text in events[1].text for card in USUAL_DECK)


def test_an_editions_own_sentence_is_cut_to_what_the_engine_takes():
    long = f'sentences."house_rules.deck.drawn.face"="{"x" * 975}{{player}}{{text}}{{player}}"'
    scene = Scene(settings=[deck_of("nothing"), long], dice=[1, 2])
    assert scene.play(Roll())[1] == Announced("x" * 975 + "Miss ScarlettBoo.Miss Sca")
