"""Scenes with a way out, a clock, points, or no hands. Each bot and the hints play them to win."""

import pytest

from clue_core import Accuse, End, Move, Passage, Roll, Suggest, Use, load_ruleset
from clue_core.testing import Scene
from clue_strategy import Escaping
from clue_strategy.clock import chance_of_lasting
from tests.strategy.scenes import MUSTARD, SCARLETT, ground, hint, scene_under

ESCAPE = 'powers.Escape = { if = { guilty = true, in = "Study" }, do = ["win"] }'
ROLE = "decks.roles = { deal = 1, cards.Murderer = { keep = true, count = 1 } }\n"
TOLD = """
    [rules.Told]
    on = "setup"
    do = [{ name = "Professor Plum" }, { name = "Wrench" }, { name = "Study" }]
"""


def played_out(scene, choose, most=400):
    """The last event of a game in which everyone chooses alike."""
    for _ in range(most):
        if scene.events[-1].kind == "ended":
            break
        scene.play(choose(scene))
    return scene.events[-1]


def test_the_culprit_takes_the_passage_to_the_way_out(anyones_choice):
    hands = {"scarlett": ["study"]}  # So it has no other reason to go there.
    scene = scene_under(ESCAPE, envelope=["scarlett"], hands=hands, places={"scarlett": "Kitchen"})
    assert anyones_choice(scene) == Passage("Study")
    assert hint(scene) == "Make your way to the Study, where you can win with “Escape”."
    scene.play(Passage("Study"))
    assert anyones_choice(scene) == Use("Escape")


def test_an_innocent_player_does_not():
    hands = {"scarlett": ["study"], "mustard": ["scarlett"]}
    scene = scene_under(ESCAPE, hands=hands, places={"scarlett": "Kitchen"})
    assert not isinstance(ground(scene), Escaping)


@pytest.mark.parametrize(
    "rules",
    [
        'rules.Away = { on = { enter = "Conservatory" }, if = { holds = "Murderer" }, do = ["win"] }',
        'board.marks.gate = [[18, 7]]\nrules.Away = { on = { pass = "gate" }, if = { holds = "Murderer" }, do = ["win"] }',
        'rules.Away = { on = "turn", if = { holds = "Murderer", in = "Ballroom" }, do = ["win"] }',
    ],
)
def test_whoever_holds_the_role_card_crosses_the_board_to_win(choice, rules):
    scene = scene_under(
        ROLE + rules, settings=["suggestion.allowed=false"], players=2, dice=[4] * 40
    )
    ended = played_out(scene, choice, most=20)
    assert (ended.kind, ended.winner) == ("ended", SCARLETT)


@pytest.mark.parametrize(("opens", "waits"), [(2, True), (9, False)])
def test_it_waits_at_the_way_out_only_if_that_opens_soon(anyones_choice, opens, waits):
    settings = [f"powers.Escape.if.at_least.round={opens}"]
    places = {"scarlett": load_ruleset().cards.rooms[-1]}
    scene = Scene("culprit", settings=settings, envelope=["scarlett"], places=places)
    assert (anyones_choice(scene) == End()) == waits


def test_the_culprit_will_not_be_fetched_from_the_way_out(anyones_choice):
    rules = ESCAPE + '\npowers.Dig = { when = "summoned", uses = 1, do = ["stay"] }'
    places = {"scarlett": "Hall", "mustard": "Study"}
    scene = scene_under(
        rules, settings=["suggestion.again=always"], envelope=["mustard"], places=places
    )
    scene.play(Suggest(["mustard", "rope", "hall"]))
    assert anyones_choice(scene).option == "Dig"


@pytest.mark.parametrize(("rounds", "guesses"), [(1, True), (2, False)])
def test_alone_it_guesses_at_the_end_of_its_last_turn(anyones_choice, rounds, guesses):
    scene = Scene("solo", "cards-only", settings=[f"timer.rounds={rounds}"], players=1)
    action = anyones_choice(scene)
    assert isinstance(action, Suggest)
    scene.play(action)
    action = anyones_choice(scene)
    assert isinstance(action, Accuse) == guesses
    if guesses:
        assert scene.notebook(SCARLETT).seen.keys().isdisjoint(action.cards)
        assert hint(scene).endswith("Time may run out before you can try again, so risk it.")


@pytest.mark.parametrize(("wrong", "guessers"), [("game-over", [2]), ("eliminated", [0, 1, 2])])
def test_a_team_leaves_its_one_guess_to_whoever_has_the_last_hour(anyones_choice, wrong, guessers):
    settings = ["counters.hours.start=0", f"accusation.wrong={wrong}"]  # And one for each player.
    scene = Scene("together", "cards-only", settings=settings)
    for seat in range(3):
        scene.play(Suggest(["plum", "rope", "hall"]))
        assert isinstance(anyones_choice(scene), Accuse) == (seat in guessers)
        scene.play(End())


def test_it_sets_out_in_time_where_accusing_takes_a_walk(anyones_choice):
    settings = ["timer.rounds=2", 'accusation.where=["Study"]']
    more = {"hands": {"scarlett": ["study"]}, "places": {"scarlett": "Kitchen"}}
    scene = Scene("solo", settings=settings, players=1, **more)
    assert anyones_choice(scene) == Passage("Study")
    scene.play(Passage("Study"))
    scene.play(Suggest(anyones_choice(scene).cards))
    assert isinstance(anyones_choice(scene), Accuse)


@pytest.mark.parametrize(("hours", "guesses"), [(1, True), (2, False)])
def test_of_a_team_only_the_last_to_play_makes_the_walk(anyones_choice, hours, guesses):
    settings = [f"counters.hours.start={hours}", 'accusation.where=["Study"]']
    scene = Scene("together", settings=settings, places={"scarlett": "Study"})
    assert isinstance(anyones_choice(scene), Accuse) == guesses


@pytest.mark.parametrize(
    ("rules", "chance"),
    [
        ("timer.rounds = 1", 0),
        ("timer.rounds = 2", 1),
        (
            """
            counters.oil = { shared = true, start = 3 }
            rules.Burn = { on = "turn", do = [{ add = { oil = -1 } }] }
            rules.Dark = { on = { zero = "oil" }, do = ["end"] }
            """,
            0,
        ),
        (
            """
            dice.fate.faces = ["doom", "", "", ""]
            rules.Doom = { on = { face = "doom" }, do = ["all-lose"] }
            """,
            9 / 16,
        ),
        (
            """
            rules.Tick = { on = "turn", if = { at_least = { round = 2 } }, do = [{ draw = "hours" }] }
            decks.hours.cards.Silence.count = 3
            decks.hours.cards.Clock.do = [{ do = ["all-lose"], if = { last = true } }]
            """,
            3 / 4,
        ),
    ],
)
def test_the_chance_that_the_game_lasts_through_a_rivals_turn_and_ones_own(rules, chance):
    notebook = scene_under(rules, players=2).notebook(SCARLETT)
    assert chance_of_lasting(notebook, [SCARLETT]) == chance


def points(rival_has, more=""):
    return f"""
        ending.most = "fame"
        counters.fame = {{}}
        rules.Famous = {{ on = "start", if = {{ player = "{MUSTARD}" }}, do = [{{ add = {{ fame = {rival_has} }} }}] }}
        rules.Solved = {{ on = "right-accusation", do = [{{ add = {{ fame = 3 }} }}] }}
        {more}
    """


@pytest.mark.parametrize(("rival_has", "accuses"), [(3, True), (4, False)])
def test_it_accuses_only_if_that_leaves_it_the_most_points(choice, rival_has, accuses):
    more = 'rules.Bow = { on = "doubles", do = [{ add = { fame = 1 } }] }' + TOLD
    scene = scene_under(points(rival_has, more), "cards-only", envelope=["plum", "wrench", "study"])
    assert isinstance(choice(scene), Accuse) == accuses
    if not accuses:
        assert hint(scene).startswith("Do not accuse yet: the game would end with a rival ahead")


def test_it_fetches_the_point_that_it_lacks_and_then_accuses(choice):
    more = 'rules.Bow = { on = { enter = "Study" }, do = [{ add = { fame = 1 } }] }' + TOLD
    envelope, places = ["plum", "wrench", "study"], {"scarlett": "Kitchen"}
    scene = scene_under(points(4, more), envelope=envelope, places=places)
    assert played_out(scene, choice, most=2).winner == SCARLETT


@pytest.mark.parametrize(("rival_has", "ends"), [(0, True), (1, False)])
def test_it_ends_the_game_only_while_nobody_has_more(anyones_choice, rival_has, ends):
    scene = scene_under(points(rival_has, 'powers.Curtain.do = ["end"]'))
    assert (anyones_choice(scene) == Use("Curtain")) == ends


def test_it_gives_a_card_away_for_a_point(anyones_choice):
    scene = scene_under(points(0, 'powers.Boast.do = [{ add = { fame = 1 } }, "show-card"]'))
    assert anyones_choice(scene) == Use("Boast")


@pytest.mark.parametrize(
    "rules",
    [
        'rules.Look = { on = { enter = "Study" }, do = [{ see = "aside" }] }',
        'powers.Look = { if = { in = "Study" }, do = [{ see = "aside" }] }',
    ],
)
def test_with_no_hands_it_goes_where_cards_can_be_seen(anyones_choice, rules):
    scene = scene_under("setup.set_aside = 18\n" + rules, places={"scarlett": "Kitchen"})
    assert anyones_choice(scene) == Passage("Study")


def test_with_no_suggestions_it_goes_where_it_may_ask(anyones_choice):
    rules = 'suggestion.allowed = false\nrules.Ask = { on = { enter = "Hall" }, do = [{ ask = "rivals" }] }'
    scene = scene_under(rules, places={"scarlett": (7, 17)}, dice=[4, 5])
    scene.play(Roll())
    assert len(scene.question.destinations.rooms) > 1
    assert anyones_choice(scene) == Move("Hall")
