"""When rules fire, in what order, and what stops them."""

import pytest

import clue_core as clue
from clue_core import Accuse, End, Move, Passage, Roll, Suggest, Use
from tests.mechanics.scenes import (
    MUSTARD,
    SCARLETT,
    WHITE,
    after_using,
    facts,
    fired,
    said,
    scene_of,
    with_power,
)

STAR = "board.marks = { star = [4, 7] }\n"
NERVE = "[counters.nerve]\nstart = 2\n"
LIMIT = "The rules have set off more than the limit allows at once, so the rest is dropped."
WRONG = Accuse(["green", "rope", "hall"])


def rule(name, on, do='{ say = "Boo." }', more=""):
    return f"[rules.{name}]\non = {on}\ndo = [{do}]\n{more}\n"


def test_counters_are_set_and_cards_dealt_then_setup_fires_then_start_and_then_turn():
    toml = rule("C", '"turn"') + rule("B", '"start"') + rule("A", '"setup"') + NERVE
    scene = scene_of(toml + "[decks.kit]\ndeal = 1\ncards.Lamp = { count = 3, keep = true }")
    assert fired(scene.events) == [
        ("A", SCARLETT),
        ("B", SCARLETT),
        ("B", MUSTARD),
        ("B", WHITE),
        ("C", SCARLETT),
    ]
    kinds = [event.kind for event in scene.events]
    assert (
        kinds[kinds.index("began") + 1 : kinds.index("triggered")]
        == ["counted"] * 3 + ["drew", "kept"] * 3
    )


@pytest.mark.parametrize(
    ("on", "dice", "times"),
    [
        ('"doubles"', [3, 3], 1),
        ('"doubles"', [3, 4], 0),
        ("{ die = 1 }", [1, 1], 1),
        ("{ die = 1 }", [4, 1], 1),
        ("{ die = 1 }", [4, 2], 0),
        ("{ die = [1, 2] }", [1, 2], 1),
        ('{ face = "raven" }', [1, 2], 1),
    ],
)
def test_a_rule_on_a_roll_fires_once_for_it(on, dice, times):
    ravens = 'dice = { one.faces = ["raven"], two.faces = ["raven"] }\n'
    assert (
        fired(scene_of(ravens + rule("A", on), dice=dice).play(Roll())) == [("A", SCARLETT)] * times
    )


@pytest.mark.parametrize(
    ("dice", "thrown", "times"),
    [("3d4", [2, 2, 2], 1), ("3d4", [2, 2, 1], 0), ("1d6", [2], 0), ("9", [], 0)],
)
def test_doubles_need_two_or_more_dice_all_alike(dice, thrown, times):
    scene = scene_of(f'movement.dice = "{dice}"\n' + rule("A", '"doubles"'), dice=thrown)
    assert len(fired(scene.play(Roll()))) == times


def test_a_rule_on_a_roll_fires_before_the_move_and_the_destinations_follow():
    scene = scene_of(rule("A", "{ die = 1 }", "{ steps = 2 }"), dice=[1, 1])
    scene.play(Roll())
    assert scene.question.destinations.rooms == ["Study"]


def test_with_no_board_further_dice_are_thrown_as_the_turn_begins():
    scene = scene_of(
        'dice.omen.faces = ["raven"]\n' + rule("A", '{ face = "raven" }'), "cards-only"
    )
    assert scene.play(End())[:3] == [
        clue.Turn(MUSTARD),
        clue.Rolled(MUSTARD, (), {"omen": "raven"}),
        clue.Triggered(MUSTARD, "A"),
    ]


@pytest.mark.parametrize(
    ("to", "rules"), [((4, 7), ["Land", "Pass"]), ((5, 7), ["Pass"]), ((8, 14), [])]
)
def test_landing_and_passing(to, rules):
    toml = (
        STAR
        + "movement.exact = false\n"
        + rule("Land", '{ land = "star" }')
        + rule("Pass", '{ pass = "star" }')
    )
    scene = scene_of(toml, dice=[2, 2])
    assert [name for name, _ in fired(scene.play(Roll(), Move(to)))] == rules


def test_passing_two_marks_fires_once():
    toml = "board.marks = { star = [[4, 7], [4, 8]], moon = [[4, 6]] }\n" + rule(
        "A", '{ pass = ["star", "moon"] }'
    )
    assert fired(scene_of(toml, dice=[2, 2]).play(Roll(), Move("Study"))) == [("A", SCARLETT)]


@pytest.mark.parametrize(
    "actions", [(Roll(), Move("Study")), (Use("Trick"),), (End(), End(), Passage("Study"))]
)
def test_a_room_is_entered_by_any_means_on_my_turn(actions):
    toml = (
        rule("Study", '{ enter = "Study" }')
        + rule("Lounge", '{ enter = ["Lounge"] }')
        + rule("Any", '{ enter = "any" }')
    )
    scene = with_power('{ go = "Study" }', toml, dice=[2, 2])
    assert [name for name, _ in fired(scene.play(*actions))] == ["Study", "Any"]


def test_a_token_fetched_by_another_is_summoned_and_enters_nothing():
    toml = rule("Enter", '{ enter = "any" }') + rule("Fetched", '"summoned"', '{ go = "start" }')
    scene = with_power('{ go = "Lounge", who = "next" }, "suggest"', toml)
    assert fired(scene.play(Use("Trick"))) == [("Fetched", MUSTARD)]
    assert fired(scene.play(Suggest(["white", "rope", "hall"]))) == [("Fetched", WHITE)]


def test_rules_fire_in_the_order_written_once_the_whole_action_is_complete(write):
    lower = write("lower.toml", rule("Z", '"disproved"'))
    toml = rule("Y", '"summoned"') + rule("X", '"disproved"') + rule("Never", '"undisproved"')
    scene = scene_of(toml, "everyone-answers", lower, places={"scarlett": "Kitchen"})
    scene.play(Passage("Study"))
    events = scene.play(Suggest(["white", "rope", "study"]))
    assert fired(events) == [("Z", SCARLETT), ("Y", WHITE), ("X", SCARLETT)]
    assert events[-7].kind == "passed"


def test_everyone_answering_is_one_disproval():
    scene = scene_of(
        rule("A", '"disproved"') + rule("B", '"undisproved"'), "everyone-answers", "cards-only"
    )
    assert fired(scene.play(Suggest(["plum", "rope", "hall"]), End())) == [("A", SCARLETT)]
    assert fired(scene.play(Suggest(["plum", "rope", "library"]))) == [("B", MUSTARD)]


def test_a_passage_fires_its_rule():
    assert fired(scene_of(rule("A", '"passage"')).play(End(), End(), Passage("Study"))) == [
        ("A", WHITE)
    ]


def test_a_rule_on_a_wrong_accusation_runs_for_the_accuser_who_is_out():
    events = scene_of(rule("A", '"wrong-accusation"', '"show-hand"')).play(WRONG)
    assert events[-3:-1] == [
        clue.Triggered(SCARLETT, "A"),
        clue.Revealed(SCARLETT, ("Knife", "Study")),
    ]


def test_i_finish_a_list_even_if_out():
    assert facts(after_using('"out", "show-hand"')[1])[:2] == [
        clue.Eliminated(SCARLETT),
        clue.Revealed(SCARLETT, ("Knife", "Study")),
    ]


def test_a_condition_is_read_when_its_step_is_reached():
    steps = '{ say = "Early.", if = { at_least = { nerve = 3 } } }, { add = { nerve = 1 } }, { say = "Late.", if = { at_least = { nerve = 3 } } }'
    assert said(after_using(steps, NERVE)[1]) == ["Late."]


def test_a_drawn_card_runs_inside_the_draw_and_rules_wait_for_the_end_of_the_list():
    toml = NERVE + rule("Faint", '{ zero = "nerve" }', '{ say = "4" }')
    toml += '[decks.night.cards.Ghost]\ntext = "1"\ndo = [{ add = { nerve = -2 } }, { say = "2" }]'
    assert said(after_using('{ draw = "night" }, { say = "3" }', toml)[1]) == ["1", "2", "3", "4"]


def test_zero_fires_on_the_fall_and_not_for_lying_there():
    scene, events = after_using(
        '{ add = { nerve = -2 }, who = "rivals" }', NERVE + rule("A", '{ zero = "nerve" }')
    )
    assert fired(events) == [("A", MUSTARD), ("A", WHITE)]
    assert fired(scene.play(End(), Use("Trick"))) == [("A", SCARLETT)]


def test_the_tables_zero_is_about_the_player_whose_turn_it_is():
    toml = NERVE + "shared = true\n" + rule("A", '{ zero = "nerve" }')
    assert fired(after_using('{ add = { nerve = -2 }, who = "next" }', toml)[1]) == [
        ("A", SCARLETT)
    ]


@pytest.mark.parametrize(
    ("condition", "players"),
    [
        ('if = { in = "Hall" }', [SCARLETT, MUSTARD] * 2),
        ('if = { in = ["Hall", "Kitchen"], player = "Mrs. White" }', [WHITE] * 2),
        ('unless = { in = "Hall", player = "Miss Scarlett" }', [MUSTARD, WHITE] * 2),
        ("if = { at_least = { round = 2 } }", [SCARLETT, MUSTARD, WHITE]),
        ('if = { at_most = { round = 1, nerve = 2 } }\nunless = { in = "Hall" }', [WHITE]),
    ],
)
def test_all_of_a_condition_must_hold(condition, players):
    scene = scene_of(NERVE + rule("A", '"turn"', more=condition))
    scene.play(*[End()] * 5)
    assert [player for _, player in fired(scene.events)] == players


@pytest.mark.parametrize(
    "toml",
    [
        NERVE
        + rule("A", '{ zero = "nerve" }', "{ add = { nerve = 1 } }, { add = { nerve = -1 } }")
        + rule("Go", '"doubles"', "{ add = { nerve = -2 } }"),
        rule("A", '{ enter = "any" }', '{ go = "Study" }, { go = "Lounge" }')
        + rule("Go", '"doubles"', '{ go = "Study" }'),
        rule("A", "{ die = [1, 2, 3, 4, 5, 6] }", '"reroll", "reroll"'),
        '[decks.d.cards.A]\ndo = ["put-back", { draw = "d" }]\n'
        + rule("Go", '"doubles"', '{ draw = "d" }'),
        '[decks.d.cards.A]\ncount = 7\ndo = [{ draw = "d", who = "everyone" }]\n'
        + rule("Go", '"doubles"', '{ draw = "d" }'),
    ],
)
def test_past_a_limit_the_rest_is_dropped_and_play_goes_on(toml):
    scene = scene_of(toml, dice=[1, 1])
    events = scene.play(Roll())
    assert said(events).count(LIMIT) == 1 and events[-1].text == LIMIT
    assert scene.question.player == SCARLETT


def test_extra_turns_have_a_limit_for_each_round():
    scene = scene_of(rule("A", '"turn"', '"extra-turn"', 'if = { player = "Miss Scarlett" }'))
    scene.play(*[End()] * 100)
    assert (said(scene.events), scene.play(End())) == ([LIMIT], [clue.Turn(MUSTARD)])


def test_further_suggestions_have_a_limit_for_each_turn():
    scene = scene_of(rule("A", '"disproved"', '"suggest"'), "cards-only")
    scene.play(*[Suggest(["plum", "rope", "hall"])] * 21)
    assert "suggest" not in scene.actions


def test_a_rule_and_a_python_plugin_that_answer_each_other_stop_too(write):
    echo = write(
        "echo.py",
        "import clue_core as clue\n@clue.hookimpl\ndef clue_react(event):\n"
        "    if event == clue.Moved('Miss Scarlett', 'Lounge', 'plugin'):\n"
        "        yield clue.MovePiece('Miss Scarlett', 'Study')\n",
    )
    _, events = after_using(
        '{ go = "Study" }', rule("A", '{ enter = "Study" }', '{ go = "Lounge" }'), plugins=[echo]
    )
    assert said(events) == [LIMIT]


def test_a_counter_stops_at_a_million():
    scene = scene_of("[counters.gold]\n" + rule("A", '"turn"', "{ add = { gold = 10000 } }, " * 60))
    scene.play(End(), End(), End())
    assert (scene.notebook(None).counters[SCARLETT, "gold"], said(scene.events)) == (
        1_000_000,
        [LIMIT],
    )
