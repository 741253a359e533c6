"""Each effect of `clue_react`: its event, its audience, and what it does to the turn."""

import pytest

from clue_core import (
    Announced,
    Asked,
    Choose,
    Chose,
    Eliminated,
    End,
    Ended,
    IllegalAction,
    Lineup,
    Moved,
    Placed,
    Plugins,
    Revealed,
    Roll,
    Suggest,
    Summoned,
    TimedOut,
    Turn,
    TurnGained,
    TurnLost,
    load_ruleset,
)
from clue_core.testing import Scene

SCARLETT, MUSTARD, WHITE = "Miss Scarlett", "Colonel Mustard", "Mrs. White"
ANSWER = ("Professor Plum", "Wrench", "Dining Room")
ONCE = """
    SCARLETT, MUSTARD, WHITE = "Miss Scarlett", "Colonel Mustard", "Mrs. White"

    def clue_react(game, event):
        if isinstance(event, {event}) and not game.state:
            game.state["done"] = True
            return [{effects}]
"""


@pytest.fixture
def after(plugin):
    """A scene in which the first event of some kind is answered with some effects."""

    def scene(event, effects, **more):
        return Scene(
            plugins=[plugin(ONCE.format(event=event, effects=effects))],
            hands={"scarlett": ["Knife"], "mustard": ["Rope", "Hall"]},
            envelope=ANSWER,
            set_aside=["Lounge", "Revolver"],
            places={"scarlett": "Study", "mustard": "Library", "white": "Library"},
            **more,
        )

    return scene


def turns(scene):
    return [event.player for event in scene.events if isinstance(event, Turn)]


@pytest.mark.parametrize(
    ("effect", "event"),
    [
        ("Reveal(MUSTARD, ['Hall', 'Rope'])", Revealed(MUSTARD, ("Rope", "Hall"), None)),
        ("Reveal(MUSTARD, ['Rope'], [WHITE])", Revealed(MUSTARD, ("Rope",), (MUSTARD, WHITE))),
        ("Reveal(None, ['Lounge'], [WHITE])", Revealed(None, ("Lounge",), (WHITE,))),
        ("MovePiece(SCARLETT, (4, 1))", Moved(SCARLETT, (4, 1), "plugin")),
        ("MovePiece(MUSTARD, 'Hall')", Summoned(MUSTARD, "Hall")),
        ("MovePiece('Mrs. Peacock', [4, 1])", Summoned("Mrs. Peacock", (4, 1))),
        ("ExtraTurn(WHITE)", TurnGained(WHITE)),
        ("SkipTurn(WHITE)", TurnLost(WHITE)),
        ("Eliminate(WHITE)", Eliminated(WHITE)),
        ("EndGame(WHITE)", Ended(WHITE, ANSWER, "plugin")),
        ("EndGame(), Announce('Too late.')", Ended(None, ANSWER, "plugin")),
        ("Announce('Boo!')", Announced("Boo!", None)),
        ("Announce('a\\n b\\x1b[2J', [WHITE])", Announced("a b\\x1b[2J", (WHITE,))),
        ("LayCards('Hall', game.set_aside)", Placed("Hall", 2)),
        ("Ask(WHITE, 'Tea?', ['Yes', 'No'])", Asked(WHITE, "Tea?", ("Yes", "No"))),
    ],
)
def test_an_effect_is_told_as_one_event(after, effect, event):
    assert after("Rolled", effect).play(Roll())[1:] == [event]


def test_a_weapon_moves(after):
    scene = after("Rolled", "MovePiece('Rope', 'Hall'), MovePiece('Rope', 'Study')")
    assert scene.play(Roll())[-1] == Summoned("Rope", "Study")
    assert scene.notebook(None).weapons["Rope"] == "Study"


def test_a_revealed_card_goes_into_the_notebooks_of_its_audience_alone(after):
    scene = after("Began", "Reveal(MUSTARD, ['Rope'], to=[SCARLETT])")
    assert scene.notebook("scarlett").seen["Rope"] == MUSTARD
    assert scene.notebook("mustard").shown_to[SCARLETT] == {"Rope"}
    assert "Rope" not in scene.notebook("white").seen


def test_moving_the_current_player_replaces_the_move_and_allows_a_suggestion(after):
    before_the_roll = after("Turn", "MovePiece(SCARLETT, 'Hall')")
    after_the_roll = after("Rolled", "MovePiece(SCARLETT, 'Hall')")
    after_the_roll.play(Roll())
    for scene in (before_the_roll, after_the_roll):
        assert list(scene.actions) == ["suggest", "accuse", "end"]
        assert scene.actions["suggest"] == ["Hall"]


def test_being_moved_earns_no_second_suggestion(after):
    scene = after("Suggested", "MovePiece(SCARLETT, 'Hall')", settings=["suggestion.again=always"])
    scene.play(Suggest(["plum", "Rope", "Study"]))
    assert list(scene.actions) == ["accuse", "end"]


def test_another_token_moved_into_a_room_counts_as_summoned(after):
    scene = after("Turn", "MovePiece(MUSTARD, 'Hall')")
    scene.play(End())
    assert scene.actions["suggest"] == ["Hall"]
    assert "roll" in scene.actions


@pytest.mark.parametrize(
    ("effects", "order"),
    [
        ("ExtraTurn(SCARLETT)", [SCARLETT, SCARLETT, MUSTARD, WHITE, SCARLETT]),
        ("ExtraTurn(WHITE)", [SCARLETT, WHITE, MUSTARD, WHITE, SCARLETT]),
        ("SkipTurn(MUSTARD)", [SCARLETT, WHITE, SCARLETT, MUSTARD, WHITE]),
        ("SkipTurn(MUSTARD), SkipTurn(MUSTARD)", [SCARLETT, WHITE, SCARLETT, WHITE, SCARLETT]),
        ("ExtraTurn(WHITE), Eliminate(WHITE)", [SCARLETT, MUSTARD, SCARLETT, MUSTARD, SCARLETT]),
        ("Eliminate(SCARLETT)", [SCARLETT, MUSTARD, WHITE, MUSTARD, WHITE, MUSTARD]),
    ],
)
def test_the_order_of_turns(after, effects, order):
    scene = after("Turn", effects)
    scene.play(*[End()] * 4)
    assert turns(scene) == order


def test_an_eliminated_player_has_not_seen_the_envelope_and_still_disproves(after):
    scene = after(
        "Turn", "Eliminate(MUSTARD), Eliminate(MUSTARD)", settings=["suggestion.again=always"]
    )
    assert scene.events.count(Eliminated(MUSTARD)) == 1
    assert scene.notebook("mustard").knowledge.solution is None
    assert scene.play(Suggest(["plum", "Rope", "Study"]))[-1].player == MUSTARD


def test_eliminating_all_but_one_ends_the_game_by_rule_23(after):
    scene = after("Began", "Eliminate(SCARLETT), Eliminate(WHITE)")
    assert scene.events[-1] == Ended(MUSTARD, ANSWER, "last-player")


def test_a_question_interrupts_the_turn_in_private(after):
    scene = after("Rolled", "Ask(WHITE, 'Tea?', ['Yes', 'No'], 'tea'), Announce('Thanks.')")
    scene.play(Roll())
    assert (scene.question.player, scene.question.text) == (WHITE, "Tea?")
    with pytest.raises(IllegalAction, match="choose first"):
        scene.play(Choose("Coffee"))
    assert scene.play(Choose("No")) == [Chose(WHITE, "No", "tea"), Announced("Thanks.")]
    assert (scene.question.player, list(scene.actions)) == (SCARLETT, ["move", "accuse"])
    assert not any(isinstance(event, Asked | Chose) for event in scene.seen_by("scarlett"))


def test_a_person_who_lets_the_clock_run_out_has_an_option_picked(plugin):
    plugins = Plugins([plugin(ONCE.format(event="Turn", effects="Ask(WHITE, 'Tea?', ['Yes'])"))])
    clock = [0]
    lineup = Lineup(load_ruleset("turn-timer", plugins=plugins), "human,human,human", plugins)
    table = lineup.table(1, now=lambda: clock[0])
    table.start_clock()
    clock[0] = 31
    assert table.expire()
    assert table.events[-2:] == [TimedOut(WHITE, "suggestion"), Chose(WHITE, "Yes", "")]
    assert table.question.player == SCARLETT
