"""Rules 13 to 20."""

import pytest

from clue_core import (
    Accuse,
    Disproved,
    End,
    Move,
    Passage,
    Passed,
    Ranked,
    Roll,
    Show,
    Shown,
    Suggest,
    Suggested,
    Summoned,
    Undisproved,
)
from clue_core.testing import Scene
from tests.core.engine.refusing import refused

SCARLETT, MUSTARD, WHITE, GREEN = "Miss Scarlett", "Colonel Mustard", "Mrs. White", "Reverend Green"
PLUM = "Professor Plum"


def scene_with(*settings, **more):
    """Everyone stands in a room. White holds Plum and the Rope, and Green the Kitchen."""
    return Scene(
        players=4,
        hands={"mustard": ["knife"], "white": ["plum", "rope"], "green": ["kitchen"]},
        envelope=["peacock", "wrench", "library"],
        places={"scarlett": "Study", "mustard": "Hall", "white": "Lounge", "green": "Ballroom"},
        settings=['setup.weapons={rope="hall", wrench="kitchen", knife="study"}', *settings],
        **more,
    )


def in_the_kitchen(*settings, **more):
    scene = scene_with(*settings, **more)
    scene.play(Passage("Kitchen"))
    return scene


def answers(events):
    return [
        event for event in events if isinstance(event, Passed | Disproved | Shown | Undisproved)
    ]


def test_a_suggestion_from_start_to_end():
    assert in_the_kitchen().play(Suggest(["kitchen", "rope", "plum"])) == [
        Suggested(SCARLETT, (PLUM, "Rope", "Kitchen")),
        Ranked(SCARLETT, ("Kitchen", "Rope", PLUM)),
        Summoned(PLUM, "Kitchen"),
        Summoned("Rope", "Kitchen"),
        Passed(MUSTARD),
        Disproved(WHITE),
        Shown(WHITE, ("Rope",), ("Kitchen",), (SCARLETT, WHITE)),
    ]


def test_rule_13_one_suggestion_of_this_room():
    scene = in_the_kitchen()
    assert refused(scene, Suggest(["plum", "rope", "hall"])) == (
        "Rule 13: A suggestion names the room that you are in, the Kitchen."
    )
    assert refused(scene, Suggest(["plum", "green", "kitchen"])) == (
        "Rule 13: Name one card of each kind: suspect, weapon and room."
    )
    scene.play(Suggest(["scarlett", "candlestick", "kitchen"]))
    assert (
        refused(scene, Suggest(["plum", "rope", "kitchen"]))
        == "Rule 13: A turn has one suggestion."
    )


def test_rule_13_not_in_a_corridor():
    assert (
        refused(Scene(), Suggest(["plum", "rope", "hall"]))
        == "Rule 13: Suggestions are made in a room."
    )


def test_rule_13_a_right_suggestion_does_not_win():
    scene = Scene(envelope=["plum", "rope", "kitchen"], places={"scarlett": "Study"})
    events = scene.play(Passage("Kitchen"), Suggest(["plum", "rope", "kitchen"]))
    assert answers(events) == [Passed(MUSTARD), Passed(WHITE), Undisproved(SCARLETT)]
    assert list(scene.actions) == ["accuse", "end"]


def test_rule_13_a_start_in_a_room_gives_a_suggestion_on_the_first_turn():
    scene = Scene(players=2, settings=['board.starts={scarlett="hall", mustard="study"}'])
    assert scene.actions["suggest"] == ["Hall"]
    scene.play(End(), End())
    assert "suggest" not in scene.actions


def test_a_room_with_no_card_takes_no_suggestion():
    scene = Scene(settings=['cards.rooms=["Study", "Hall"]'], places={"scarlett": "Study"})
    scene.play(Passage("Kitchen"))
    assert refused(scene, Suggest(["plum", "rope", "hall"])) == (
        "Rule 13: There is no card for the Kitchen, so nothing is suggested there."
    )


def test_rule_14_the_pieces_come_and_stay():
    scene = in_the_kitchen()
    events = scene.play(Suggest(["green", "wrench", "kitchen"]), End())
    assert [event for event in events if isinstance(event, Summoned)] == [
        Summoned(GREEN, "Kitchen")
    ]
    assert scene.game.tokens[GREEN] == "Kitchen"


def test_rule_14_or_nothing_moves():
    scene = in_the_kitchen("suggestion.summon=false")
    scene.play(Suggest(["green", "rope", "kitchen"]))
    assert (scene.game.tokens[GREEN], scene.game.weapons["Rope"]) == ("Ballroom", "Hall")


def next_round(*settings, **more):
    scene = in_the_kitchen(*settings, **more)
    scene.play(Suggest(["plum", "rope", "kitchen"]), End(), End(), End(), End())
    return scene


def test_rule_15_staying_earns_no_suggestion():
    assert refused(next_round(), Suggest(["plum", "rope", "kitchen"])).startswith(
        "Rule 15: Staying"
    )


def test_rule_15_always():
    assert next_round("suggestion.again=always").actions["suggest"] == ["Kitchen"]


@pytest.mark.parametrize(("again", "may"), [("after-leaving", True), ("after-another-room", False)])
def test_rule_15_leaving_and_coming_back(again, may):
    scene = next_round(f"suggestion.again={again}")
    scene.play(Passage("Study"), End(), End(), End(), End(), Passage("Kitchen"))
    assert ("suggest" in scene.actions) is may


def test_rule_15_after_another_room_yields_to_rule_16():
    scene = next_round("suggestion.again=after-another-room", dice=[1, 1])
    scene.play(Passage("Study"), Suggest(["mustard", "rope", "study"]), End())
    scene.play(Passage("Kitchen"), Suggest(["scarlett", "rope", "kitchen"]), End(), End(), End())
    assert scene.actions["suggest"] == ["Kitchen"]


def mustard_is_summoned(*settings, **more):
    scene = in_the_kitchen(*settings, **more)
    scene.play(Suggest(["mustard", "rope", "kitchen"]), End())
    return scene


def test_rule_16_a_summoned_player_may_suggest_instead_of_moving():
    scene = mustard_is_summoned()
    assert list(scene.actions) == ["roll", "passage", "suggest", "accuse", "end"]
    scene.play(Suggest(["plum", "rope", "kitchen"]))
    assert list(scene.actions) == ["accuse", "end"]


def test_rule_16_once_they_roll_the_chance_is_gone():
    scene = Scene(places={"scarlett": "Study", "plum": (17, 19)})
    scene.play(Passage("Kitchen"), Suggest(["mustard", "rope", "kitchen"]), End(), Roll())
    assert list(scene.actions) == ["accuse", "end"]


def test_rule_16_being_named_in_the_room_does_not_count():
    scene = Scene(places={"scarlett": "Study", "mustard": "Kitchen"})
    scene.play(Passage("Kitchen"), Suggest(["mustard", "rope", "kitchen"]), End())
    assert "suggest" not in scene.actions


def test_rule_16_can_be_off():
    assert "suggest" not in mustard_is_summoned("suggestion.when_summoned=false").actions


def ask(*settings, cards=("plum", "rope", "kitchen"), **more):
    return answers(in_the_kitchen(*settings, **more).play(Suggest(cards)))


def test_rule_17_to_the_right():
    assert ask("disproval.direction=right") == [
        Disproved(GREEN),
        Shown(GREEN, ("Kitchen",), (PLUM, "Rope"), (SCARLETT, GREEN)),
    ]


def test_rule_17_everyone_answers():
    told = [(event.kind, event.player) for event in ask("disproval.responders=everyone")]
    assert told == [
        ("passed", MUSTARD),
        ("disproved", WHITE),
        ("shown", WHITE),
        ("disproved", GREEN),
        ("shown", GREEN),
    ]


def test_rule_17_eliminated_players_still_answer():
    scene = scene_with(dice=[2, 2])
    scene.play(Accuse(["plum", "rope", "hall"]), Roll(), Move("Study"))
    assert answers(scene.play(Suggest(["peacock", "wrench", "study"])))[2] == Disproved(SCARLETT)


def test_rule_18_every_matching_card():
    assert ask("disproval.show=all", "disproval.chooser=holder") == [
        Passed(MUSTARD),
        Disproved(WHITE),
        Shown(WHITE, (PLUM, "Rope"), ("Kitchen",), (SCARLETT, WHITE)),
    ]


def test_rule_19_the_suggester_sees_the_highest_ranked():
    assert ask()[-1] == Shown(WHITE, (PLUM,), (), (SCARLETT, WHITE))
    assert ask(cards=["rope", "plum", "kitchen"])[-1].cards == ("Rope",)


def test_rule_19_the_holder_chooses():
    scene = in_the_kitchen("disproval.chooser=holder")
    assert "ranked" not in [
        event.kind for event in scene.play(Suggest(["kitchen", "plum", "rope"]))
    ]
    assert (scene.question.player, scene.actions) == (WHITE, {"show": [PLUM, "Rope"]})
    assert (
        refused(scene, Show("kitchen"))
        == "Rule 17: You must show one of the suggested cards that you hold."
    )
    assert scene.play(Show("rope")) == [Shown(WHITE, ("Rope",), (), (SCARLETT, WHITE))]
    assert scene.question.player == SCARLETT


def test_rule_19_a_holder_is_asked_even_with_one_match():
    scene = in_the_kitchen("disproval.chooser=holder")
    scene.play(Suggest(["plum", "knife", "kitchen"]))
    assert scene.actions == {"show": ["Knife"]}


def test_rule_19_chance_chooses():
    shown = {ask("disproval.chooser=random", seed=seed)[-1] for seed in range(8)}
    assert {(event.cards, event.lacks) for event in shown} == {((PLUM,), ()), (("Rope",), ())}


def test_rule_20_the_table_sees_only_who_answered():
    scene = in_the_kitchen()
    scene.play(Suggest(["plum", "rope", "kitchen"]))
    assert answers(scene.seen_by("green")) == [Passed(MUSTARD), Disproved(WHITE)]
    assert "ranked" not in [event.kind for event in scene.seen_by("white")]


def test_rule_20_or_everyone_sees_the_card():
    assert ask("disproval.seen_by=everyone")[-1] == Shown(WHITE, (PLUM,), (), None)


def test_without_a_board_any_room_may_be_suggested():
    scene = Scene(
        players=2,
        settings=[
            "board=false",
            "suggestion.again=after-another-room",
            "accusation.where=named-room",
        ],
    )
    rooms = list(scene.ruleset.cards.rooms)
    assert scene.actions == {"suggest": rooms, "accuse": rooms, "end": []}
    assert "summoned" not in [
        event.kind for event in scene.play(Suggest(["plum", "rope", "kitchen"]))
    ]
    scene.play(End(), End())
    assert scene.actions["suggest"] == rooms[1:]


def test_extra_categories_come_last_by_name():
    extra = 'cards.extra={times=["Dawn", "Dusk"], motives=["Greed", "Envy"]}'
    scene = Scene(settings=["board=false", extra])
    assert refused(scene, Suggest(["plum", "rope", "hall"])).startswith(
        "Rule 13: Name one card of each kind: suspect, weapon, room, motive and time."
    )
    suggested = scene.play(Suggest(["dusk", "hall", "envy", "rope", "plum"]))[0]
    assert suggested.cards == (PLUM, "Rope", "Hall", "Envy", "Dusk")
    assert len(scene.game.envelope) == 5
