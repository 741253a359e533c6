"""Rules 6 to 12."""

import pytest

from clue_core import (
    Accuse,
    End,
    Move,
    Moved,
    Passage,
    Roll,
    Rolled,
    Suggest,
    destinations,
    load_ruleset,
)
from clue_core.testing import Scene
from tests.core.engine.refusing import refused

CLASSIC = load_ruleset()


def after_roll(dice, settings=(), **places):
    scene = Scene(places=places, dice=dice, settings=settings)
    scene.play(Roll())
    return scene


def reach(dice, settings=(), **places):
    return after_roll(dice, settings, **places).actions.get("move", [])


def test_the_classic_board():
    layout = CLASSIC.layout
    assert (layout.height, layout.width, len(layout.corridor), len(layout.doors)) == (
        25,
        24,
        188,
        17,
    )
    steps = layout.steps_from(layout.rooms)
    assert [steps[start] for start in layout.starts.values()] == [8, 8, 8, 8, 7, 8]
    assert layout.steps_from(["Study"])["Hall"] == 4
    assert "Kitchen" not in destinations(CLASSIC, "Study", 24)


def test_rule_6_a_player_in_a_corridor_must_roll():
    scene = Scene()
    assert list(scene.actions) == ["roll", "accuse"]
    assert refused(scene, End()) == "Rule 6: A player in a corridor must roll."


def test_rule_6_a_player_in_a_room_may_stay():
    assert list(Scene(places={"scarlett": "Hall"}).actions) == ["roll", "accuse", "end"]


def test_rule_6_without_stay_they_must_leave_or_suggest():
    settings = ["movement.stay=false", "suggestion.again=always"]
    scene = Scene(places={"scarlett": "Study"}, settings=settings)
    assert list(scene.actions) == ["roll", "passage", "suggest", "accuse"]
    assert refused(scene, End()) == "Rule 6: You may not stay in a room: roll, or take a passage."
    scene.play(Suggest(["plum", "rope", "study"]))
    assert list(scene.actions) == ["accuse", "end"]


def test_rule_6_a_turn_has_one_move():
    scene = after_roll([1, 1])
    scene.play(Move((2, 16)))
    assert refused(scene, Roll()).startswith("Rule 6: A turn has one move")


@pytest.mark.parametrize(
    ("dice", "count", "faces"), [("2d6", 2, range(1, 7)), ("9d1", 9, [1]), ("D4", 1, range(1, 5))]
)
def test_rule_7_the_dice(dice, count, faces):
    scene = Scene(settings=[f"movement.dice={dice}"])
    for _ in range(40):
        scene.play(Roll())
        scene.play(*[Move(place) for place in scene.actions.get("move", [])[-1:]], End())
    throws = [event.dice for event in scene.events if isinstance(event, Rolled)]
    assert {len(throw) for throw in throws} == {count}
    assert {die for throw in throws for die in throw} == set(faces)


def test_rule_7_comes_before_the_move():
    assert refused(Scene(), Move((1, 16))) == "Rule 7: Roll the dice before you move."


def test_rule_8_walk_exactly_the_roll():
    assert reach([1, 2]) == [(2, 15), (3, 16)]
    assert reach([2, 2]) == [(1, 15), (2, 16), (3, 15), (4, 16)]


def test_rule_8_or_any_part_of_it():
    assert reach([1, 1], ["movement.exact=false"]) == [(1, 15), (1, 16), (2, 16)]


def test_rule_8_who_has_rolled_must_move():
    scene = after_roll([1, 2])
    assert list(scene.actions) == ["move", "accuse"]
    assert refused(scene, End()) == "Rule 8: You have rolled, so you must move."
    assert (
        refused(scene, Move((1, 16))) == "Rule 8: No walk of exactly this roll ends on that square."
    )


def test_rule_8_who_cannot_move_stays():
    scene = after_roll([3, 4], mustard=(1, 16))
    assert list(scene.actions) == ["accuse", "end"]
    assert scene.events[-1] == Rolled("Miss Scarlett", (3, 4))


def test_rule_9_a_door_is_one_step_and_ends_the_move():
    assert "Lounge" not in reach([3, 4])
    assert "Lounge" in reach([4, 4])
    assert "Lounge" in reach([6, 5])
    assert reach([1, 1], scarlett="Lounge") == [(6, 16), (6, 18), (7, 17)]


def test_rule_9_nobody_walks_through_a_room():
    assert (19, 16) not in reach([2, 1], scarlett=(19, 7))


def test_rule_9_rooms_hold_any_number_of_tokens():
    assert "Lounge" in reach([4, 4], mustard="Lounge", white="Lounge")


def test_rule_9_rooms_may_open_into_each_other():
    settings = ['board.doors=[["Hall", "Kitchen"]]', "movement.dice=1d1"]
    assert reach([], settings, scarlett="Kitchen") == ["Hall", (17, 19)]


def test_rule_10_a_token_in_the_doorway_closes_the_room():
    scene = after_roll([1, 2], scarlett=(5, 16), mustard=(6, 17))
    assert "Lounge" not in scene.actions["move"]
    assert refused(scene, Move("Lounge")).startswith("Rule 9")
    assert refused(scene, Move((6, 17))).startswith("Rule 10: Colonel Mustard stands there")


def test_rule_10_tokens_that_nobody_plays_block_too():
    assert reach([1, 2], scarlett="Lounge", plum=(6, 17)) == []


def test_rule_10_eliminated_tokens_do_not_block():
    scene = Scene(places={"scarlett": (6, 17), "mustard": "Lounge"}, envelope=["plum"], dice=[1, 1])
    scene.play(Accuse(["green", "rope", "hall"]), Roll())
    assert scene.actions["move"] == [(6, 16), (6, 18), (7, 17)]


def test_rule_10_without_blocking_tokens_pass_and_share():
    assert reach([1, 1], ["movement.blocking=false"], mustard=(1, 16), white=(2, 16)) == [
        (1, 15),
        (2, 16),
    ]


def test_rule_11_a_move_cannot_end_in_the_room_where_it_began():
    scene = after_roll([6, 6], scarlett="Hall")
    assert refused(scene, Move("Hall")) == "Rule 11: A move cannot end where it began."


def test_rule_11_reentering_takes_another_door():
    again = ["movement.reenter=true"]
    assert "Hall" not in reach([1, 1], again, scarlett="Hall")
    assert "Hall" in reach([1, 2], again, scarlett="Hall")
    assert "Lounge" not in reach([6, 6], again, scarlett="Lounge")


def test_rule_12_a_passage_is_the_whole_move_and_enters_the_room():
    scene = Scene(places={"scarlett": "Study"})
    assert refused(scene, Passage("Lounge")).startswith("Rule 12")
    assert scene.play(Passage("Kitchen")) == [Moved("Miss Scarlett", "Kitchen", "passage")]
    assert list(scene.actions) == ["suggest", "accuse", "end"]


def test_rule_12_passages_can_be_closed():
    scene = Scene(places={"scarlett": "Study"}, settings=["movement.passages=false"])
    assert (
        refused(scene, Passage("Kitchen"))
        == "Rule 12: The secret passages are closed in this game."
    )


def test_the_nearest_destination_to_a_far_room():
    assert destinations(CLASSIC, (0, 16), 7).nearest(["Lounge"]) == [(6, 17)]
    assert destinations(CLASSIC, (0, 16), 9).nearest(["Kitchen", "Lounge"]) == ["Lounge"]
