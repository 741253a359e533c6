"""Scenes under rules of the vocabulary. `logic`, `expert` and the hints each play them well."""

from typing import get_args

import pytest

from clue_core import Choose, End, Lineup, Move, Roll, Suggest, Use, load_ruleset
from clue_core.testing import Scene
from clue_mechanics import STEPS
from clue_strategy import Detour, Looking, Merit, Naming
from clue_strategy.grounds import Gain
from clue_strategy.worth.step_worths import WORTH
from tests.strategy.scenes import HANDS, ground, scene_of, worth


def test_every_step_has_a_worth_and_a_sort_of_gain():
    assert set(WORTH) == set(STEPS)
    assert {entry.gain for entry in WORTH.values()} <= set(get_args(Gain))


@pytest.mark.parametrize(
    ("does", "turns"),
    [
        (["extra-turn"], 1),
        (["miss-turn"], -1),
        ([{"do": ["miss-turn"], "who": "next"}], 0.5),
        ([{"do": ["miss-turn"], "who": "rivals"}], 1),
        ([{"do": ["miss-turn"], "who": "everyone"}], 0),
        (["out"], -6),
        (["win"], 12),
        ([{"do": ["win"], "who": "next"}], -6),
        (["all-lose"], -6),
        ([{"do": ["all-lose"], "who": "next"}], -6),
        (["show-card"], -0.35),
        (["show-hand"], -2.1),
        ([{"show": "Knife", "to": "Mrs. White"}], -0.175),
        ([{"see": "next"}], 0.64),  # Eight of the 15 cards in doubt are worth 0.5, and seven 0.8.
        ([{"see": "rivals"}], 1.28),
        ([{"see": "aside"}], 0),
        ([{"see": "last-shown"}], 0),
        ([{"name": "Knife"}], -0.35),
        (["reroll"], 0),
        ([{"choose": {"a": ["miss-turn"], "b": ["extra-turn"]}}], 1),
        ([{"do": ["extra-turn"], "if": {"in": "Hall"}}], 0),
        (["all-lose", "win"], -6),
        ([{"do": ["win"], "who": "rivals"}, "win"], -6),
        ([{"say": "Boo."}], 0),
    ],
)
def test_a_worth_in_turns(does, turns):
    assert worth(Scene(hands=HANDS), does) == pytest.approx(turns, abs=0.005)


@pytest.mark.parametrize("labels", [("Rest", "Go on"), ("Go on", "Rest")])
def test_it_never_takes_a_plain_loss(choice, labels):
    steps = {"Rest": '["miss-turn"]', "Go on": '[{ say = "On." }]'}
    options = ", ".join(f'"{label}" = {steps[label]}' for label in labels)
    scene = scene_of(f'[rules.Rest]\non = "turn"\ndo = [{{ choose = {{ {options} }} }}]')
    assert choice(scene) == Choose("Go on")
    assert ground(scene) == Merit("Go on", 0, "least-harm")


def test_it_uses_a_power_that_helps_and_not_one_that_hurts(choice):
    hurts = '[powers.Nap]\ndo = ["miss-turn"]\n'
    assert choice(scene_of(hurts)) == Roll()
    scene = scene_of(hurts + '[powers.Dash]\nuses = 1\ndo = ["extra-turn"]')
    assert choice(scene) == Use("Dash")
    assert ground(scene) == Merit("Dash", 1, "turn")


@pytest.mark.parametrize(("dice", "used"), [([6, 6], False), ([1, 1], True)])
def test_it_keeps_more_steps_for_a_roll_that_falls_short(choice, dice, used):
    scene = scene_of("[powers.Run]\nuses = 1\ndo = [{ steps = 6 }]", dice=dice)
    assert choice(scene) == Roll()
    scene.play(Roll())
    assert (choice(scene) == Use("Run")) == used


@pytest.mark.parametrize(("nerve", "used"), [(30, True), (5, False)])
def test_it_does_not_pay_its_last_points(choice, nerve, used):
    scene = scene_of(f"""
        counters.nerve.start = {nerve}
        rules.Faint = {{ on = {{ zero = "nerve" }}, do = ["out"] }}
        powers.Pry = {{ cost = {{ nerve = 5 }}, do = [{{ see = "rivals" }}] }}
    """)
    assert (choice(scene) == Use("Pry")) == used


@pytest.mark.parametrize(("nerve", "option"), [(40, "Push on"), (4, "Dig in")])
def test_it_gives_a_turn_for_points_only_when_they_run_low(choice, nerve, option):
    scene = scene_of(f"""
        counters.nerve.start = {nerve}
        rules.Faint = {{ on = {{ zero = "nerve" }}, do = ["out"] }}
        rules.Storm.on = "turn"
        rules.Storm.do = [{{ choose = {{ "Push on" = [{{ add = {{ nerve = -4 }} }}], "Dig in" = ["miss-turn"] }} }}]
    """)
    assert choice(scene) == Choose(option)


@pytest.mark.parametrize(("room", "used"), [("Hall", False), ("Study", True)])
def test_a_condition_is_read_where_an_earlier_step_has_led(choice, room, used):
    steps = f'[{{ go = "Hall" }}, "extra-turn", {{ do = ["out"], if = {{ in = "{room}" }} }}]'
    assert (choice(scene_of(f"powers.Leap.do = {steps}")) == Use("Leap")) == used


@pytest.mark.parametrize(("nerve", "asks"), [(2, True), (1, False)])
def test_it_makes_no_suggestion_whose_answer_would_put_it_out(choice, nerve, asks):
    rules = f"""
        counters.nerve.start = {nerve}
        rules.Snub = {{ on = "disproved", do = [{{ add = {{ nerve = -1 }} }}] }}
        rules.Faint = {{ on = {{ zero = "nerve" }}, do = ["out"] }}
    """
    assert isinstance(choice(scene_of(rules, "cards-only")), Suggest) == asks


def test_it_collects_points_that_win(choice):
    scene = scene_of("""
        counters.fame.start = 2
        rules.Fame = { on = "turn", if = { at_least = { fame = 3 } }, do = ["win"] }
        powers.Boast = { do = [{ add = { fame = 1 } }, "show-card"] }
    """)
    assert choice(scene) == Use("Boast")


@pytest.mark.parametrize(("danger", "used"), [('"out"', False), ('{ say = "Boo." }', True)])
def test_it_keeps_a_card_that_wards_off_harm(choice, danger, used):
    scene = scene_of(f"""
        decks.kit = {{ deal = 1, cards.Lamp = {{ count = 6, keep = true, do = [{{ see = "next" }}] }} }}
        rules.Dark = {{ on = "doubles", unless = {{ holds = "Lamp" }}, do = [{danger}] }}
    """)
    assert (choice(scene) == Use("Lamp")) == used


@pytest.mark.parametrize(("clocks", "drawn"), [(0, True), (7, False)])
def test_it_stops_drawing_when_the_next_clock_is_the_last(choice, clocks, drawn):
    scene = scene_of(f"""
        counters.clocks = {{ shared = true, start = {clocks} }}
        decks.luck.cards.Spy = {{ count = 3, do = [{{ see = "next" }}] }}
        decks.luck.cards.Clock.do = [{{ add = {{ clocks = 1 }} }}, {{ do = ["out"], if = {{ at_least = {{ clocks = 8 }} }} }}]
        powers.Draw.do = [{{ draw = "luck" }}]
    """)
    assert (choice(scene) == Use("Draw")) == drawn


@pytest.mark.parametrize("on", ["land", "pass"])
def test_it_goes_out_of_its_way_for_a_mark(choice, on):
    rules = f'board.marks.star = [[7, 14]]\nrules.Star = {{ on = {{ {on} = "star" }}, do = ["extra-turn", {{ see = "next" }}] }}'
    scene = scene_of(rules, places={"scarlett": (7, 17)}, dice=[1, 2])
    scene.play(Roll())
    assert choice(scene) == Move((7, 14))
    assert ground(scene) == Detour((7, 14), 1.583, ("Star",))


def test_it_keeps_out_of_a_room_that_hurts(choice):
    more = {"places": {"scarlett": (7, 17)}, "dice": [1, 2]}
    plain = scene_of("", **more)
    trap = scene_of(
        'rules.Trap = { on = { enter = ["Lounge", "Dining Room"] }, do = ["out"] }', **more
    )
    plain.play(Roll())
    trap.play(Roll())
    assert choice(plain) in (Move("Lounge"), Move("Dining Room"))
    assert not isinstance(choice(trap).to, str)


def test_it_opens_the_door_that_shuts_it_in(choice):
    rules = 'rules.Lock = { on = "setup", do = [{ shut = "Hall" }] }\npowers.Key.do = [{ switch = "Hall" }]'
    assert choice(scene_of(rules, places={"scarlett": "Hall"})) == Use("Key")


def test_it_looks_at_the_hand_that_it_knows_least(choice):
    scene = scene_of(
        'rules.Pry = { on = "disproved", do = [{ see = "chosen-rival" }] }',
        "cards-only",
        "show-all",
    )
    scene.play(Suggest(["white", "pipe", "library"]))
    assert choice(scene) == Choose("Mrs. White")
    assert ground(scene) == Looking("Mrs. White", 6, 6)


def test_it_names_a_card_that_is_in_doubt(choice):
    scene = scene_of('rules.Call = { on = "turn", do = [{ name = "weapons" }] }')
    assert choice(scene).option not in ("Candlestick", "Knife")
    assert ground(scene) == Naming("Lead Pipe", 0.25)


def test_a_suggestion_that_costs_no_move_is_made_before_moving(choice):
    scene = scene_of(
        'rules.Ask = { on = "turn", do = ["suggest"] }', places={"scarlett": "Kitchen"}
    )
    assert isinstance(choice(scene), Suggest)


def test_a_move_after_the_suggestion_stops_short_of_a_room(choice):
    rules = 'rules.On = { on = "disproved", do = ["move-again"] }'
    scene = scene_of(rules, places={"scarlett": (7, 17)}, dice=[1, 2, 6, 6])
    scene.play(Roll(), Move("Lounge"), Suggest(["white", "pipe", "lounge"]))
    assert choice(scene) in (Roll(), End())
    scene.play(Roll())
    assert scene.question.destinations.rooms
    assert not isinstance(choice(scene).to, str)


@pytest.mark.parametrize("bot", ["logic", "expert"])
@pytest.mark.parametrize(
    "rules",
    [
        'accusation.where = ["Hall"]\nrules.Toll = { on = { enter = "Hall" }, do = ["miss-turn", "miss-turn"] }',
        'rules.Toll = { on = { enter = "any" }, do = ["miss-turn", "miss-turn"] }',
        'board.marks.star = [[7, 14]]\nrules.Star = { on = { pass = "star" }, do = ["extra-turn", "extra-turn"] }',
    ],
)
def test_no_toll_or_reward_keeps_it_from_ending_the_game(write, bot, rules):
    ruleset = load_ruleset(write("rules.toml", rules), settings=["timer.rounds=150"])
    table = Lineup(ruleset, f"{bot},{bot}").table(0)
    table.play_bots()
    assert table.ended.reason != "rounds"
