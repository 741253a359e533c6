"""What each step does."""

import pytest

import clue_core as clue
from clue_core import (
    Choose,
    Counted,
    Drew,
    End,
    Lacked,
    Move,
    Revealed,
    Roll,
    Suggest,
    Turn,
    Use,
)
from tests.mechanics.scenes import (
    MUSTARD,
    SCARLETT,
    WHITE,
    after_using,
    counts,
    facts,
    said,
    with_power,
)

NERVE = "[counters.nerve]\nstart = 5\n"
MUSTARDS_ROPE = Revealed(MUSTARD, ("Rope",), (SCARLETT, MUSTARD))


def holders(events):
    return [event.player for event in events if isinstance(event, Revealed)]


@pytest.mark.parametrize(
    ("whose", "seen"),
    [
        ("next", [MUSTARD]),
        ("previous", [WHITE]),
        ("rivals", [MUSTARD, WHITE]),
        ("everyone", [MUSTARD, WHITE]),
        ("here", [MUSTARD]),
        (WHITE, [WHITE]),
    ],
)
def test_see_shows_me_alone_one_card_of_each_rival_named(whose, seen):
    _, events = after_using(f'{{ see = "{whose}" }}')
    assert holders(events) == seen
    assert all(len(e.cards) == 1 and e.seen_by == (SCARLETT, e.player) for e in facts(events))


def test_see_a_chosen_rival_says_what_each_option_does():
    scene, _ = after_using('{ see = "chosen-rival" }')
    assert scene.question.text == "Trick: whose card do you look at?"
    assert scene.actions == {"choose": [MUSTARD, WHITE]}
    assert scene.question.does[WHITE][0]["see"] == WHITE
    events = scene.play(Choose(MUSTARD))
    assert said(events) == ["Miss Scarlett looks at one of Colonel Mustard's cards."]
    assert facts(events) == [MUSTARDS_ROPE]


def test_with_pick_the_holder_chooses():
    scene, _ = after_using('{ see = "previous", pick = "holder" }')
    assert (scene.question.player, scene.actions) == (WHITE, {"choose": ["Hall", "Lounge"]})
    assert facts(scene.play(Choose("Lounge"))) == [Revealed(WHITE, ("Lounge",), (SCARLETT, WHITE))]


def test_see_aside_shows_a_new_card_until_there_is_none():
    hands = {"scarlett": ["Knife"]}
    steps = ", ".join(['{ see = "aside" }'] * 3)
    _, events = after_using(steps, "setup.set_aside = 2", hands=hands, set_aside=["Rope", "Hall"])
    assert {(e.player, e.cards, e.seen_by) for e in facts(events)} == {
        (None, ("Rope",), (SCARLETT,)),
        (None, ("Hall",), (SCARLETT,)),
    }
    assert said(events)[-1] == "There is no card for Miss Scarlett to look at."


def test_see_last_shown_is_the_very_last_card_shown_to_anyone():
    scene = with_power('{ see = "last-shown" }', "", "everyone-answers", "cards-only")
    assert facts(scene.play(Use("Trick"))[1:]) == []
    scene.play(Suggest(["plum", "rope", "hall"]), End())
    assert facts(scene.play(Use("Trick"))[1:]) == [Revealed(WHITE, ("Hall",), (MUSTARD, WHITE))]


def test_see_and_name_include_a_player_who_is_out_and_who_passes_over_them():
    steps = '{ do = "out", who = "next" }, { see = "next" }, { name = "Rope" }, { do = "miss-turn", who = "next" }'
    assert facts(after_using(steps)[1]) == [
        clue.Eliminated(MUSTARD),
        MUSTARDS_ROPE,
        Revealed(MUSTARD, ("Rope",)),
        clue.TurnLost(WHITE),
    ]


def test_show_card_and_show_hand():
    scene, _ = after_using('"show-card", "show-hand"')
    assert facts(scene.play(Choose("Study"))) == [
        Revealed(SCARLETT, ("Study",)),
        Revealed(SCARLETT, ("Knife", "Study")),
    ]


def test_show_gives_a_certain_card_or_the_lack_of_it():
    _, events = after_using('{ show = "Knife" }, { show = "Rope", to = "Mrs. White" }')
    assert events == [
        Revealed(SCARLETT, ("Knife",)),
        Lacked(SCARLETT, ("Rope",), (SCARLETT, WHITE)),
    ]


def test_a_named_card_is_shown_to_all_or_everyone_is_known_to_lack_it():
    scene, _ = after_using('{ name = "weapons" }, { name = "any" }')
    assert scene.actions == {"choose": list(scene.ruleset.cards.weapons)}
    assert facts(scene.play(Choose("Knife"))) == [Revealed(SCARLETT, ("Knife",))]
    assert len(scene.actions["choose"]) == 21
    assert facts(scene.play(Choose("Wrench"))) == [
        Lacked(player, ("Wrench",)) for player in (SCARLETT, MUSTARD, WHITE)
    ]


@pytest.mark.parametrize(
    ("where", "events"),
    [
        ("Study", [clue.Moved(SCARLETT, "Study", "plugin")]),
        ("start", [clue.Moved(SCARLETT, (0, 16), "plugin")]),
        ("Hall", []),
    ],
)
def test_go(where, events):
    assert facts(after_using(f'{{ go = "{where}" }}')[1]) == events


def test_go_to_any_room_passes_shut_doors_replaces_the_move_and_allows_a_suggestion():
    scene, _ = after_using('{ shut = "Library" }, { go = "any-room" }')
    assert len(scene.actions["choose"]) == 9
    scene.play(Choose("Library"))
    assert list(scene.actions) == ["suggest", "accuse", "end"]


def test_go_off_my_turn_is_a_summons():
    assert after_using('{ go = "Study", who = "next" }')[1] == [clue.Summoned(MUSTARD, "Study")]


@pytest.mark.parametrize(("by", "steps"), [(6, 9), (-1, 2), (-9, 1), (40, 24)])
@pytest.mark.parametrize("actions", [(Use("Trick"), Roll()), (Roll(), Use("Trick"))])
def test_steps_change_the_roll_before_or_after_it(by, steps, actions):
    scene = with_power(f"{{ steps = {by} }}", dice=[1, 2])
    scene.play(*actions)
    assert scene.question.destinations.walk.steps == steps


def test_reroll_throws_the_moving_dice_alone():
    scene = with_power('"reroll"', '[dice.omen]\nfaces = ["raven"]', dice=[1, 2, 6, 5])
    assert scene.play(Roll())[0].faces == {"omen": "raven"}
    assert scene.play(Use("Trick"))[1:] == [clue.Rolled(SCARLETT, (6, 5))]


def test_move_again_earns_no_second_suggestion():
    scene = with_power('"move-again"', places={"scarlett": "Study"}, dice=[6, 6])
    scene.play(Use("Trick"), clue.Passage("Kitchen"), Suggest(["plum", "rope", "kitchen"]))
    scene.play(Roll(), Move("Ballroom"))
    assert list(scene.actions) == ["accuse", "end"]


def test_suggest_costs_no_move_and_waits_for_one_that_is_rolled():
    scene = with_power('"suggest"', dice=[2, 2])
    scene.play(Use("Trick"), Suggest(["plum", "rope", "hall"]))
    assert "roll" in scene.actions and "suggest" not in scene.actions
    scene = with_power('"suggest"', dice=[2, 2])
    scene.play(Roll(), Use("Trick"))
    assert "suggest" not in scene.actions
    scene.play(Move("Study"), *[Suggest(["plum", "rope", "study"])] * 2)
    assert "suggest" not in scene.actions


@pytest.mark.parametrize(
    ("step", "told"),
    [
        ("{ steps = 2 }", "Colonel Mustard has no roll to change."),
        ('"reroll"', "Colonel Mustard has no roll to throw again."),
        ('"move-again"', "Colonel Mustard cannot move again now."),
        ('"suggest"', "Colonel Mustard cannot make a further suggestion now."),
        ('{ draw = "empty" }', "The empty deck has no card left to draw."),
        ('{ go = "Hall" }', "Colonel Mustard does not move."),
        ('{ open = "Hall" }', "The doors stay as they are."),
        ("{ add = { debt = -1 } }", "Colonel Mustard has no debt left to lose."),
        ('{ say = "Boo.", who = "Professor Plum" }', "Trick finds nobody to act on."),
    ],
)
def test_a_step_that_cannot_be_done_does_nothing_and_says_so(step, told):
    scene = with_power(f'{{ do = [{step}], who = "next" }}', "[decks.empty]\n[counters.debt]")
    scene.play(Roll())
    assert scene.play(Use("Trick"))[1:] == [clue.Announced(told)]


def test_turns_are_gained_and_lost():
    scene, _ = after_using('"extra-turn", { do = "miss-turn", who = "next" }')
    assert scene.play(End(), End()) == [Turn(SCARLETT), Turn(WHITE)]


@pytest.mark.parametrize(
    ("step", "winner"),
    [('"win"', SCARLETT), ('"all-lose"', None), ('{ do = "out", who = "rivals" }', SCARLETT)],
)
def test_the_game_ends(step, winner):
    *_, last = after_using(f'{step}, {{ say = "Too late." }}')[1]
    assert (last.kind, last.winner) == ("ended", winner)


def test_counters_stop_at_nothing_and_a_shared_one_has_no_player():
    toml = NERVE + "[counters.hours]\nshared = true"
    scene, events = after_using("{ add = { nerve = -9, hours = 2 } }", toml)
    assert events == [Counted(SCARLETT, "nerve", 0), Counted(None, "hours", 2)]
    assert counts(scene.events)[:4] == [(SCARLETT, 5), (MUSTARD, 5), (WHITE, 5), (None, 0)]


@pytest.mark.parametrize(
    ("who", "players"),
    [
        ("me", [MUSTARD]),
        ("next", [WHITE]),
        ("previous", [SCARLETT]),
        ("rivals", [SCARLETT, WHITE]),
        ("everyone", [SCARLETT, MUSTARD, WHITE]),
        ("here", [SCARLETT]),
    ],
)
def test_who(who, players):
    scene = with_power(f'{{ add = {{ nerve = 1 }}, who = "{who}" }}', NERVE)
    assert counts(scene.play(End(), Use("Trick"))) == [(player, 6) for player in players]


def test_a_chosen_rival_is_me_for_the_condition_too():
    scene, _ = after_using('{ do = "miss-turn", who = "chosen-rival", if = { in = "Kitchen" } }')
    assert scene.question.does[WHITE][0]["who"] == WHITE
    assert facts(scene.play(Choose(WHITE))) == [clue.TurnLost(WHITE)]


@pytest.mark.parametrize(
    ("fate", "cards"),
    [('{ say = "Boo." }', ["Ghost"] * 3), ('"put-back"', ["Ghost"] * 3), ('"remove"', ["Ghost"])],
)
def test_a_used_card_comes_round_again_unless_it_is_removed(fate, cards):
    _, events = after_using('{ draw = "night" }, ' * 3, f"[decks.night.cards.Ghost]\ndo = [{fate}]")
    assert [event.card for event in events if isinstance(event, Drew)] == cards


def test_discards_wait_for_an_empty_pile_and_a_card_put_back_does_not():
    deck = "[decks.night.cards]\nOwl = { count = 2 }\nBat = { do = %s }"
    for seed in range(5):
        _, events = after_using('{ draw = "night" }, ' * 6, deck % "[]", seed=seed)
        cards = [event.card for event in facts(events)]
        assert sorted(cards[:3]) == sorted(cards[3:]) == ["Bat", "Owl", "Owl"]
    _, events = after_using('{ draw = "night" }, ' * 30, deck % '"put-back"')
    assert [event.card for event in facts(events)].count("Owl") == 2


def test_doors_are_shut_by_room_or_by_cell_and_each_is_switched_by_itself():
    _scene, events = after_using(
        '{ shut = [4, 8] }, { switch = ["Hall", [4, 6]] }, { open = "Study" }'
    )
    assert [set(event.doors) for event in events] == [
        {((4, 8), "Hall")},
        {((7, 11), "Hall"), ((7, 12), "Hall"), ((4, 6), "Study")},
        {((7, 11), "Hall"), ((7, 12), "Hall")},
    ]


def test_a_shut_room_is_out_of_reach_and_its_passage_is_not():
    scene = with_power(
        '{ shut = "Study" }', places={"scarlett": "Hall", "mustard": "Kitchen"}, dice=[2, 2]
    )
    scene.play(Roll())
    assert scene.question.destinations.rooms == ["Study"]
    scene.play(Use("Trick"))
    assert scene.question.destinations.rooms == []
    scene.play(Move(scene.question.destinations[0]), End())
    assert scene.actions["passage"] == ["Study"]


def test_choose_runs_the_steps_of_the_label_that_i_pick():
    scene, _ = after_using('{ choose = { Rest = "miss-turn", Run = ["extra-turn"] } }')
    assert {label: list(does) for label, does in scene.question.does.items()} == {
        "Rest": ["miss-turn"],
        "Run": ["extra-turn"],
    }
    events = scene.play(Choose("Run"))
    assert (said(events), facts(events)) == (
        ["Miss Scarlett chooses “Run”."],
        [clue.TurnGained(SCARLETT)],
    )


def test_a_line_stays_text():
    assert said(after_using('{ say = "<b>{player}[red]" }')[1]) == ["<b>{player}[red]"]
