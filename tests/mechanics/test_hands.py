"""Cards that change hands."""

import pytest

from clue_core import Choose, End, Gave, Lacked, Received, Suggest, Use, to_json
from tests.mechanics.scenes import MUSTARD, SCARLETT, WHITE, after_using, facts, said, with_power

SUGGEST_ANYWHERE = 'suggestion.again = "always"'


def hands(scene):
    return [list(hand) for hand in scene.game.hands.values()]


def test_i_give_a_card_of_my_choice_and_only_we_two_see_which():
    scene, _ = after_using('{ give = "next" }')
    assert scene.actions == {"choose": ["Knife", "Study"]}
    assert [to_json(event) for event in facts(scene.play(Choose("Study")))] == [
        {"event": "gave", "player": SCARLETT, "to": MUSTARD, "count": 1},
        {
            "event": "received",
            "player": MUSTARD,
            "giver": SCARLETT,
            "cards": ["Study"],
            "seen_by": [SCARLETT, MUSTARD],
        },
    ]
    assert hands(scene) == [["Knife"], ["Rope", "Study"], ["Hall", "Lounge"]]
    assert scene.notebook("mustard").hand == ("Rope", "Study")
    assert scene.notebook("scarlett").seen["Study"] == MUSTARD
    assert "Study" not in scene.notebook("white").seen


def test_the_new_holder_answers_for_it():
    scene, _ = after_using('{ give = "previous", card = "Knife" }', SUGGEST_ANYWHERE)
    shown = scene.play(End(), Suggest(["knife", "plum", "hall"]))[-1]
    assert (shown.player, shown.cards) == (WHITE, ("Knife",))


def test_a_certain_card_that_i_lack_is_known_to_be_lacking():
    assert facts(after_using('{ give = "next", card = "Rope" }')[1]) == [
        Lacked(SCARLETT, ("Rope",))
    ]


def test_a_certain_card_that_i_give_is_known_to_be_in_no_envelope():
    scene, _ = after_using('{ give = "next", card = "Knife" }')
    assert scene.notebook("white").knowledge.possible_owners("Knife") == [SCARLETT, MUSTARD]


def test_a_card_picked_at_random_is_any_of_mine():
    games = [after_using('{ give = "Mrs. White", pick = "random" }', seed=n)[1] for n in range(8)]
    assert {events[-1].cards for events in games} == {("Knife",), ("Study",)}


def test_all_choose_before_any_card_moves():
    scene, _ = after_using('{ give = "next", who = "everyone" }')
    assert facts(scene.play(Choose("Knife"))) == []
    assert (scene.question.player, scene.actions) == (WHITE, {"choose": ["Hall", "Lounge"]})
    scene.play(Choose("Hall"))
    assert hands(scene) == [["Study", "Hall"], ["Knife"], ["Rope", "Lounge"]]


def test_a_card_goes_past_a_player_who_is_out():
    _, events = after_using('{ do = "out", who = "next" }, { give = "next", card = "Knife" }')
    assert events[-2] == Gave(SCARLETT, WHITE, 1)


def test_i_take_a_card_and_may_leave_a_hand_empty():
    scene, events = after_using('{ take = "next" }, { take = "next" }')
    assert events[:2] == [
        Gave(MUSTARD, SCARLETT, 1),
        Received(SCARLETT, MUSTARD, ("Rope",), (SCARLETT, MUSTARD)),
    ]
    assert said(events) == ["There is no card for Miss Scarlett to take."]
    assert scene.notebook(None).knowledge.may_hold(MUSTARD) == []


def test_i_take_a_card_that_was_set_aside():
    scene, (gave, received) = after_using('{ take = "aside" }')
    assert to_json(gave) == {"event": "gave", "player": None, "to": SCARLETT, "count": 1}
    assert (received.giver, received.seen_by) == (None, (SCARLETT,))
    assert received.cards[0] in scene.game.hands[SCARLETT]
    assert received.cards[0] not in scene.game.set_aside


def test_neither_of_two_who_swap_can_give_back_the_others_card():
    scene, _ = after_using('{ swap = "chosen-rival" }')
    scene.play(Choose("white"), Choose("Knife"))
    assert (scene.question.player, scene.actions) == (WHITE, {"choose": ["Hall", "Lounge"]})
    scene.play(Choose("Lounge"))
    assert hands(scene) == [["Study", "Lounge"], ["Rope"], ["Knife", "Hall"]]


@pytest.mark.parametrize(
    ("steps", "sizes"), [("", [0, 3, 3]), ('{ do = "out", who = "next" },', [0, 1, 5])]
)
def test_my_hand_is_dealt_from_my_left_to_those_still_in(steps, sizes):
    three = {
        "scarlett": ["Knife", "Study", "Kitchen"],
        "mustard": ["Rope"],
        "white": ["Hall", "Lounge"],
    }
    scene, _ = after_using(f'{steps} "deal-out"', hands=three)
    assert [len(hand) for hand in hands(scene)] == sizes


def test_hands_that_are_dealt_out_together_move_only_once():
    hands_of_two = {
        "scarlett": ["Knife", "Study"],
        "mustard": ["Rope", "Kitchen"],
        "white": ["Hall", "Lounge"],
    }
    scene, events = after_using('{ do = "deal-out", who = "everyone" }', hands=hands_of_two)
    assert [event.count for event in events if isinstance(event, Gave)] == [1] * 6
    assert [len(hand) for hand in hands(scene)] == [2, 2, 2]


def test_the_last_card_shown_is_forgotten_once_its_holder_parts_with_any():
    """Otherwise the table would learn which card went."""
    scene = with_power(
        '{ give = "previous", card = "Lounge", who = "Mrs. White" }, { see = "last-shown" }',
        SUGGEST_ANYWHERE,
    )
    scene.play(Suggest(["plum", "wrench", "hall"]))
    assert said(scene.play(Use("Trick"))) == ["There is no card for Miss Scarlett to look at."]


def test_a_card_seen_in_a_hand_that_has_since_changed_is_no_longer_placed():
    scene = with_power(
        '{ give = "previous", pick = "random", who = "Mrs. White" }', SUGGEST_ANYWHERE
    )
    scene.play(Suggest(["plum", "wrench", "hall"]), Use("Trick"))
    notebook = scene.notebook("scarlett")
    assert ("Hall" in notebook.seen, notebook.strayed) == (False, {"Hall"})
    assert notebook.knowledge.possible_owners("Hall") == [MUSTARD, WHITE]
