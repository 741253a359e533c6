"""Rules 21 to 25."""

import pytest

from clue_core import (
    Accuse,
    Accused,
    Eliminated,
    End,
    Ended,
    IllegalAction,
    Lineup,
    Move,
    Passage,
    Peeked,
    Revealed,
    Roll,
    Shown,
    Suggest,
    TimedOut,
    Turn,
    load_ruleset,
    resume,
)
from clue_core.testing import Scene
from tests.core.engine.refusing import refused

SCARLETT, MUSTARD, WHITE = "Miss Scarlett", "Colonel Mustard", "Mrs. White"
ANSWER = ("Professor Plum", "Rope", "Kitchen")
RIGHT, WRONG = Accuse(["rope", "plum", "kitchen"]), Accuse(["plum", "rope", "hall"])


def scene_with(*settings, **more):
    return Scene(envelope=ANSWER, hands={"scarlett": ["knife", "hall"]}, settings=settings, **more)


@pytest.mark.parametrize(
    "before", [[], [Roll()], [Passage("Kitchen")], [Passage("Kitchen"), Suggest(ANSWER)]]
)
def test_rule_21_a_right_accusation_wins_at_any_point(before):
    scene = scene_with(places={"scarlett": "Study"})
    scene.play(*before)
    assert scene.play(RIGHT) == [Accused(SCARLETT, ANSWER, True), Ended(SCARLETT, ANSWER, "solved")]
    with pytest.raises(IllegalAction, match="The game is over"):
        scene.play(End())


def test_rule_21_from_the_room_accused():
    assert "accuse" not in scene_with("accusation.where=named-room").actions
    scene = scene_with("accusation.where=named-room", places={"scarlett": "Study"})
    assert scene.actions["accuse"] == ["Study"]
    assert refused(scene, RIGHT) == "Rule 21: You must stand in the room that you accuse."


def test_rule_21_from_listed_rooms():
    scene = scene_with('accusation.where=["Kitchen", "Hall"]', places={"scarlett": "Study"})
    assert refused(scene, RIGHT) == "Rule 21: Accusations are made in the Kitchen or in the Hall."
    scene.play(Passage("Kitchen"))
    assert len(scene.actions["accuse"]) == 9


def test_rule_22_a_wrong_accuser_alone_sees_the_envelope_and_takes_no_more_turns():
    scene = scene_with(places={"mustard": "Hall", "white": "Hall"})
    events = scene.play(WRONG)
    assert events[1:] == [Peeked(SCARLETT, ANSWER), Eliminated(SCARLETT), Turn(MUSTARD)]
    assert events[1].seen_by == (SCARLETT,)
    assert scene.play(End(), End()) == [Turn(WHITE), Turn(MUSTARD)]


def test_rule_22_hand_shown():
    assert Revealed(SCARLETT, ("Knife", "Hall"), None) in scene_with(
        "accusation.wrong=hand-shown"
    ).play(WRONG)


def test_rule_22_game_over():
    assert scene_with("accusation.wrong=game-over").play(WRONG)[-1] == Ended(
        None, ANSWER, "wrong-accusation"
    )


def test_rule_23_the_last_player_wins():
    assert scene_with().play(WRONG, WRONG)[-1] == Ended(WHITE, ANSWER, "last-player")


def test_rule_23_or_must_still_accuse_rightly():
    scene = scene_with("accusation.last_player_wins=false", places={"white": "Hall"})
    assert scene.play(WRONG, WRONG, End())[-2:] == [Turn(WHITE), Turn(WHITE)]
    assert scene.play(WRONG)[-1] == Ended(None, ANSWER, "all-eliminated")


def test_rule_25_after_the_last_round_nobody_wins():
    scene = scene_with("timer.rounds=2", "board=false")
    assert scene.play(*[End()] * 5)[-1] == Turn(WHITE)
    assert scene.play(End()) == [Ended(None, ANSWER, "rounds")]


@pytest.mark.parametrize(("players", "ends"), [("logic,logic", True), ("human,logic", False)])
def test_a_game_between_bots_alone_ends_after_1000_rounds(players, ends):
    table = Lineup(load_ruleset(settings=["board=false", "setup.set_aside=9"]), players).table(1)
    while table.question and table.rounds <= 1000:
        table.step() or table.act(End())
    assert (table.ended and (table.ended.reason, table.rounds)) == (
        ("rounds", 1000) if ends else None
    )


class Watch:
    """A clock that the test winds on."""

    time = 0.0

    def __call__(self):
        return self.time


def timed(*settings, players="human,human", **more):
    watch = Watch()
    table = Lineup(load_ruleset(settings=settings), players).table(1, now=watch, **more)
    table.start_clock()
    return table, watch


def test_rule_24_there_is_no_clock():
    table, watch = timed()
    watch.time = 1e6
    assert (table.countdown(), table.expire()) == (None, False)


def test_rule_24_the_turn_ends_where_the_token_stands(tmp_path):
    table, watch = timed("timer.turn=30", record=tmp_path / "game.jsonl")
    watch.time = 20
    table.act(Roll())
    table.start_clock()
    assert (table.countdown(), table.expire()) == (("turn", 10), False)
    watch.time = 30
    assert table.expire()
    assert table.events[-2:] == [TimedOut(SCARLETT, "turn"), Turn(MUSTARD)]
    table.start_clock()
    assert table.countdown() == ("turn", 30)
    table.close()
    with resume(table.record) as again:
        assert again.events == table.events


def test_rule_24_the_suggestion_clock_starts_when_that_is_the_next_thing_to_do():
    table, _ = timed("timer.suggestion=5", "timer.turn=30", "movement.dice=8d1")
    assert table.countdown() == ("turn", 30)
    table.act(Roll())
    table.act(Move("Lounge"))
    table.start_clock()
    assert table.countdown() == ("suggestion", 5)


def test_rule_24_a_card_is_picked_for_a_slow_holder_while_the_turn_clock_stops():
    table, watch = timed("timer.turn=30", "board=false", "disproval.chooser=holder")
    hand = table.seen_by(MUSTARD)[1].cards
    watch.time = 12
    table.act(Suggest([hand[0], "Rope", "Hall"]))
    table.start_clock()
    assert (table.question.player, table.countdown()) == (MUSTARD, ("turn", 30))
    watch.time += 30
    assert table.expire()
    timeout, shown = table.events[-2:]
    assert timeout == TimedOut(MUSTARD, "turn")
    assert isinstance(shown, Shown) and shown.cards[0] in hand
    table.start_clock()
    assert table.countdown() == ("turn", 18)


def test_rule_24_binds_people_only():
    table, watch = timed("timer.turn=1", players="logic,human")
    watch.time = 99
    assert (table.countdown(), table.expire()) == (None, False)
