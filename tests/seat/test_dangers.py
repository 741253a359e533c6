"""What would put a player out, or lose them the game, is said before they do it."""

import pytest

from clue_core import Choose, End, Move, Roll, Suggest, Use
from tests.seat.seated import scene, seat_in

COLD = """
counters.warmth.start = 4
rules.Frozen = { on = { zero = "warmth" }, do = "out" }
decks.kit.cards = { Crevasse.do = [{ add = { warmth = -5 } }], Calm.text = "Nothing stirs." }
"""
OUT = "This puts you out of the game, by “%s”."
LOST = "This ends the game, by “%s”, and you do not win."


@pytest.mark.parametrize(
    ("power", "danger"),
    [
        ('cost.warmth = 4\ndo = "suggest"', OUT % "Frozen"),
        ('cost.warmth = 3\ndo = "suggest"', ""),
        ("cost.warmth = 3\ndo = [{ add = { warmth = -1 }, who = 'everyone' }]", OUT % "Frozen"),
        ("do = [{ add = { warmth = -9 }, who = 'rivals' }]", ""),
        ("do = [{ do = 'out', if = { at_most = { warmth = 3 } } }]", ""),
        ("do = [{ draw = 'kit' }]", "This may put you out of the game, by “Crevasse”."),
        ("do = 'all-lose'", LOST % "P"),
        ("do = [{ do = 'win', who = 'next' }]", LOST % "P"),
        ("do = [{ do = 'win', who = 'everyone' }]", ""),
        ("cost.warmth = 4\ndo = 'win'", ""),
        ("do = [{ choose = { Jump = 'out', Wait = [] } }]", ""),
        ("do = [{ choose = { Jump = 'out', Fall = 'out' } }]", OUT % "P"),
    ],
)
def test_a_power(write, power, danger):
    game = scene("cards-only", write("own.toml", f"{COLD}[powers.P]\n{power}"))
    assert seat_in(game).menu.danger_of(Use("P")) == danger


def test_an_option_of_a_question(write):
    power = "powers.P.do = [{ choose = { Jump = 'out', Wait = [] } }]"
    game = scene("cards-only", write("own.toml", power))
    game.play(Use("P"))
    assert [bool(choice.danger) for choice in seat_in(game).menu.choices] == [True, False]


FAINT = "{ do = 'out', if = { at_most = { warmth = 3 } } }"
SWIM = "{ choose = { Swim = [{ add = { warmth = -1 } }], Wait = [] } }"


@pytest.mark.parametrize(
    ("toml", "dangers"),
    [
        (f"powers.P.do = [{SWIM}, {FAINT}]", [OUT % "P", ""]),
        (f"powers.P.do = [{FAINT}, {SWIM}]", ["", ""]),
        (f"powers.P.do = [{{ do = [{SWIM}] }}, {FAINT}]", [OUT % "P", ""]),
        (f"powers.P.do = [{SWIM}, 'all-lose']", [LOST % "P"] * 2),
        (f"powers.P = {{ cost.warmth = 4, do = [{SWIM}] }}", [OUT % "Frozen"] * 2),
        (
            f"decks.sea.cards.Ice.do = [{SWIM}]\npowers.P.do = [{{ draw = 'sea' }}, {FAINT}]",
            [OUT % "P", ""],
        ),
        (
            f"decks.sea.cards.Ice.do = [{FAINT}]\npowers.P.do = [{SWIM}, {{ draw = 'sea' }}]",
            [OUT % "Ice", ""],
        ),
        (
            "counters.fuel.start = 1\npowers.P = { cost.fuel = 1, do = 'suggest' }\n"
            f"rules.Stalled = {{ on.zero = 'fuel', do = [{SWIM}] }}\n"
            f"rules.Chill = {{ on.zero = 'fuel', do = [{FAINT}] }}",
            [OUT % "Chill", ""],
        ),
    ],
    ids=range(8),
)
def test_an_option_is_judged_with_all_that_follows_it(write, toml, dangers):
    for option, danger in zip(("Swim", "Wait"), dangers, strict=True):
        game = scene("cards-only", write("own.toml", COLD + toml))
        game.play(Use("P"))
        assert seat_in(game).menu.danger_of(Choose(option)) == danger
        kinds = {event.kind for event in game.play(Choose(option))}
        assert bool(kinds & {"eliminated", "ended"}) == bool(danger)


def test_a_room_of_my_choice_is_judged_with_what_follows(write):
    power = "powers.P.do = [{ go = 'any-room' }, { do = 'out', if = { in = 'Hall' } }]"
    game = scene("classic", write("own.toml", power))
    game.play(Use("P"))
    assert [it.option for it in seat_in(game).menu.choices if it.danger] == ["Hall"]


def test_going_along_when_i_could_refuse_to_be_fetched(write):
    toml = """
    rules.Trap = { on = "summoned", do = "out" }
    powers.Hide = { when = "summoned", do = "stay" }
    """
    game = scene("classic", write("own.toml", toml), places={"scarlett": (6, 17)}, dice=[1, 2])
    game.play(Roll(), Move("Lounge"), Suggest(["mustard", "rope", "lounge"]))
    dangers = {it.option: it.danger for it in seat_in(game, "mustard").menu.choices}
    assert dangers == {"Hide": "", "Go along": OUT % "Trap"}


def test_an_option_is_judged_with_what_follows_an_offer_that_broke_in(write):
    steps = f"{{ go = 'Hall', who = 'next' }}, {SWIM}, {FAINT}"
    toml = f'{COLD}powers.P.do = [{steps}]\npowers.Hide = {{ when = "summoned", do = "stay" }}'
    game = scene("classic", write("own.toml", toml))
    game.play(Use("P"), Choose("Hide"))
    assert [it.danger for it in seat_in(game).menu.choices] == [OUT % "P", ""]


def test_a_plugins_option_may_name_a_deck_and_a_counter_of_its_own(write):
    source = """
from clue_core import Ask, Turn, hookimpl

@hookimpl
def clue_react(event):
    if isinstance(event, Turn):
        does = {"Dig": [{"draw": "mine"}, {"add": {"gold": -1}, "who": "everyone"}], "Jump": ["out"]}
        yield Ask(event.player, "Well?", list(does), does=does)
"""
    choices = seat_in(scene(plugins=[write("miner.py", source)])).menu.choices
    assert [it.danger for it in choices] == ["", OUT % "Jump"]


@pytest.mark.parametrize("who", ["me", "rivals"])
def test_the_tables_counter_runs_out_for_the_player_on_turn(write, who):
    toml = f"""
    counters.hours = {{ shared = true, start = 1 }}
    rules.Late = {{ on.zero = "hours", do = "out" }}
    powers.P.do = {{ add.hours = -1, who = "{who}" }}
    """
    game = scene("cards-only", write("own.toml", toml))
    assert seat_in(game).menu.danger_of(Use("P")) == OUT % "Late"
    game.play(Use("P"))
    assert game.game.eliminated == ("Miss Scarlett",)


@pytest.mark.parametrize(("room", "danger"), [("Hall", OUT % "Pit"), ("Lounge", "")])
def test_nobody_enters_the_room_that_they_are_in(write, room, danger):
    toml = 'rules.Pit = { on.enter = "Lounge", do = "out" }\npowers.P.do = { go = "Lounge" }'
    game = scene("classic", write("own.toml", toml), places={"scarlett": room})
    assert seat_in(game).menu.danger_of(Use("P")) == danger


def test_a_move(write):
    rule = 'rules.Pit = { on = { enter = "Lounge" }, do = "out" }'
    game = scene("classic", write("own.toml", rule), places={"scarlett": (6, 17)}, dice=[1, 2])
    game.play(Roll())
    menu = seat_in(game).menu
    assert [place for place, landing in menu.moves.items() if landing.danger] == ["Lounge"]
    assert menu.danger_of(Move("Lounge")) == OUT % "Pit"


def test_a_suggestion(write):
    game = scene("cards-only", write("own.toml", 'rules.Shame = { on = "disproved", do = "out" }'))
    danger = seat_in(game).menu.danger_of(Suggest(["plum", "rope", "hall"]))
    assert danger == "This may put you out of the game, by “Shame”."


def test_the_last_turn():
    game, dangers = scene("cards-only", settings=["timer.rounds=2"]), []
    for _ in range(6):
        seat = seat_in(game, game.question.player)
        dangers.append((seat.rounds.label, bool(seat.menu.danger_of(End()))))
        game.play(End())
    assert dangers[2:] == [("Round 1 of 2", False), *[("Round 2 of 2", it) for it in (0, 0, 1)]]


def test_a_clock_that_the_next_turn_runs_out(write):
    clock = """
    counters.hours = { shared = true, start = 3 }
    rules.Tick = { on = "turn", do = [{ add = { hours = -1 } }] }
    rules.Midnight = { on = { zero = "hours" }, do = "all-lose" }
    """
    game = scene("cards-only", write("own.toml", clock))
    assert seat_in(game).menu.danger_of(End()) == ""
    game.play(End())
    assert seat_in(game, "mustard").menu.danger_of(End()) == LOST % "Midnight"


def test_rules_that_set_each_other_off_for_ever_are_followed_only_so_far(write):
    steps = "[{ choose = { Go = [{ add = { fuel = 1 } }, { add = { fuel = -1 } }] } }]"
    toml = f"""
    counters.fuel.start = 1
    powers.P = {{ cost.fuel = 1, do = "suggest" }}
    rules.Again = {{ on = {{ zero = "fuel" }}, if.at_most.round = 1, do = {steps} }}
    """
    assert seat_in(scene("cards-only", write("own.toml", toml))).menu.danger_of(Use("P")) == ""
