"""What a plugin needs for a printed edition: offers, steps in order, rolls, doors and kept cards."""

import pytest

from clue_core import (
    Choose,
    End,
    IllegalAction,
    Move,
    PluginError,
    Roll,
    Suggest,
    Use,
    to_json,
)
from clue_core.testing import Scene


@pytest.fixture
def power(plugin):
    """A scene in which "Go" is always on offer, and yields these effects."""

    def scene_with(*effects, **scene):
        source = f"""
            def clue_offers():
                return [Offer("Go", does=["reroll"])]
            def clue_react(game, event):
                if isinstance(event, Used):
                    return [{", ".join(effects)}]
        """
        return Scene(plugins=[plugin(source)], **scene)

    return scene_with


def test_an_offer_is_an_action_with_what_it_does(power):
    scene = power()
    asked = to_json(scene.question)
    assert (asked["ask"]["use"], asked["does"]) == (["Go"], {"Go": ["reroll"]})
    assert to_json(scene.play(Use("Go"))[0]) == {
        "event": "used",
        "player": "Miss Scarlett",
        "name": "Go",
    }
    with pytest.raises(IllegalAction, match="no such power"):
        scene.play(Use("Fly"))


def test_a_roll_is_changed_before_or_after_it_is_made_within_1_to_24(power):
    scene = power("ChangeRoll(10)", dice=[1, 2])
    changed, rolled = scene.play(Use("Go"), Roll())[1:]
    assert (changed.total, rolled.total, scene.question.destinations.walk.steps) == (None, 13, 13)
    assert [scene.play(Use("Go"))[1].total for _ in range(2)] == [23, 24]
    scene = power("ChangeRoll(-10)", dice=[1, 2])
    scene.play(Roll(), Use("Go"))
    assert scene.actions["move"] == [(1, 16)]
    assert [event.kind for event in scene.play(Move((1, 16)), Use("Go"))] == ["moved", "used"]


def test_the_dice_are_thrown_again_only_between_roll_and_move(power):
    scene = power("Reroll()", dice=[1, 1, 6, 6])
    assert [event.kind for event in scene.play(Use("Go"))] == ["used"]
    assert scene.play(Roll(), Use("Go"))[-1].dice == (6, 6)
    assert "Lounge" in scene.actions["move"]


def test_an_extra_move_may_be_left_and_earns_no_second_suggestion(power):
    scene = power("ExtraMove()", places={"scarlett": (4, 6)}, dice=[1, 1, 3, 3])
    scene.play(Use("Go"), Roll(), Move("study"), Suggest(["plum", "rope", "study"]))
    assert list(scene.actions) == ["roll", "passage", "accuse", "end", "use"]
    scene.play(Roll(), Move("hall"))
    assert list(scene.actions) == ["accuse", "end", "use"]


def test_an_extra_suggestion_costs_no_move_and_waits_for_one_that_is_rolled(power):
    scene = power("ExtraSuggestion()", places={"scarlett": "Study"}, dice=[3, 3])
    scene.play(Use("Go"), Suggest(["plum", "rope", "study"]))
    assert "suggest" not in scene.actions
    scene.play(Roll(), Use("Go"))
    assert "suggest" not in scene.actions
    scene.play(Move("hall"), *[Suggest(["plum", "rope", "hall"])] * 2)
    assert "suggest" not in scene.actions


def test_shutting_a_door_changes_where_the_roll_reaches(power):
    scene = power('ShutDoors([("Study", (4, 6))])', places={"scarlett": (4, 7)}, dice=[2, 2])
    scene.play(Roll())
    assert scene.question.destinations.rooms == ["Study", "Hall"]
    assert to_json(scene.play(Use("Go"))[1]) == {"event": "shut", "doors": [[[4, 6], "Study"]]}
    assert scene.question.destinations.rooms == ["Hall"]
    assert scene.notebook(None).shut == (((4, 6), "Study"),)


def test_a_kept_card_is_secret_and_its_number_is_not(power):
    scene = power('Draw(game.current, "kit", "Lamp", keep=True)', 'Count(None, "clock", 3)')
    scene.play(Use("Go"))
    assert "Lamp" not in str([to_json(event) for event in scene.seen_by("mustard")])
    mine, theirs = scene.notebook("scarlett"), scene.notebook("mustard")
    assert (mine.kept, theirs.kept) == ([("kit", "Lamp")], [])
    assert (theirs.holding, theirs.counters) == ({"Miss Scarlett": 1}, {(None, "clock"): 3})


def test_the_notebook_counts_the_cards_that_were_read_out(power):
    read_out = 'Draw(game.current, "night", "Owl")'
    scene = power(read_out, read_out, 'Draw(game.current, "kit", "Lamp", keep=True)')
    scene.play(Use("Go"))
    assert scene.notebook("scarlett").drawn == {"Owl": 2}


def test_a_spent_card_leaves_the_notebook(power):
    scene = power('Draw(game.current, "kit", "Lamp", True)', 'ShowKept(game.current, "Lamp", True)')
    scene.play(Use("Go"))
    assert (scene.notebook("scarlett").kept, scene.notebook(None).holding) == (
        [],
        {"Miss Scarlett": 0},
    )


def test_a_lack_reaches_the_notebook_and_must_be_true(power):
    hands = {"mustard": ["hall", "rope"]}
    scene = power('Lack("Colonel Mustard", ["Knife"])', hands=hands)
    scene.play(Use("Go"))
    assert "Colonel Mustard" not in scene.notebook(None).knowledge.possible_owners("Knife")
    with pytest.raises(PluginError, match="illegal Lack: expected a list of cards that they lack"):
        power('Lack("Colonel Mustard", ["Rope"])', hands=hands).play(Use("Go"))


@pytest.mark.parametrize(
    "effect",
    [
        "ShutDoors([((0, 0), 'Hall')])",
        "ShutDoors(None)",
        "Count('Nobody', 'x', 1)",
        "Count(None, 'x', '1')",
        "ChangeRoll(1.5)",
        "Draw(game.current, '', 'x')",
        "OneByOne(3)",
        "OneByOne(iter([3]))",
        "Ask(game.current, 'Well?', ['a'], does={'b': []})",
        "Ask(game.current, 'Well?', ['a'], does={'a': [object()]})",
    ],
)
def test_an_illegal_effect_stops_the_game_with_a_message(power, effect):
    with pytest.raises(PluginError, match='plugin "mine": clue_react returned an illegal'):
        power(effect).play(Use("Go"))


def test_one_by_one_each_effect_sees_the_last_and_an_ask_gives_its_answer(plugin):
    source = """
        def steps(game):
            room = yield Ask(game.current, "Where?", ["Hall", "Study"])
            yield MovePiece(game.current, room)
            yield Announce(f"Now in {game.tokens[game.current]}")
        def clue_react(game, event):
            if isinstance(event, Rolled):
                yield OneByOne(steps(game))
    """
    assert Scene(plugins=[plugin(source)]).play(Roll(), Choose("Study"))[-1].text == "Now in Study"


def test_steps_that_never_end_are_stopped(plugin):
    source = """
        def steps():
            while True:
                yield Announce("Again")
        def clue_react(event):
            return [OneByOne(steps())] if isinstance(event, Rolled) else None
    """
    with pytest.raises(PluginError, match="1,000 effects for one action"):
        Scene(plugins=[plugin(source)]).play(Roll())


def test_further_dice_come_with_a_roll_or_with_no_board_as_the_turn_begins(plugin):
    omen = plugin('def clue_faces():\n    return {"omen": "raven"}')
    assert to_json(Scene(plugins=[omen]).play(Roll())[0])["faces"] == {"omen": "raven"}
    rolled = Scene("cards-only", plugins=[omen]).play(End())[-1]
    assert (rolled.player, rolled.dice, dict(rolled.faces)) == (
        "Colonel Mustard",
        (),
        {"omen": "raven"},
    )


def test_a_plugin_bars_cards_from_a_suggestion(plugin):
    bar = plugin('def clue_barred_cards():\n    return ["Rope", "Hall"]')
    scene = Scene("cards-only", plugins=[bar])
    assert scene.question.barred == ("Rope", "Hall")
    assert "Hall" not in scene.actions["suggest"]
    with pytest.raises(IllegalAction, match="forbids naming Rope now"):
        scene.play(Suggest(["plum", "rope", "study"]))
    every = plugin("def clue_barred_cards(game):\n    return game.ruleset.cards.weapons", "every")
    assert list(Scene("cards-only", plugins=[every]).actions) == ["accuse", "end"]


def test_the_notebook_knows_the_round_through_gained_and_lost_turns(plugin):
    source = """
        def clue_react(game, event):
            if isinstance(event, Turn) and game.random.random() < 0.6:
                yield game.random.choice([ExtraTurn, SkipTurn, SkipTurn])(game.random.choice(game.players))
    """
    scene = Scene("cards-only", plugins=[plugin(source)])
    for _ in range(80):
        scene.play(End())
        notebook = scene.notebook(None)
        assert (notebook.round, notebook.skips) == (scene.game.round, scene.game.skips)
    assert scene.game.round > 20


def test_a_room_that_shows_one_card_of_three_is_still_unvisited(plugin):
    source = """
        def clue_react(game, event):
            if isinstance(event, Began):
                yield LayCards("Study", game.set_aside)
            if isinstance(event, Moved):
                yield Reveal(None, game.set_aside[:1], [event.player])
    """
    scene = Scene(
        plugins=[plugin(source)], settings=["setup.set_aside=3"], places={"scarlett": (4, 6)}
    )
    scene.play(Roll(), Move("study"))
    assert scene.notebook("scarlett").unvisited == {"Study": 2}
