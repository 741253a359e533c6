"""Scenes with partners, gifts, questions and refusals. Each bot and the hints play them well."""

import pytest

from clue_core import Choose, End, Move, Roll, Show, Suggest, Use
from clue_core.testing import Scene
from clue_strategy import Giving, Merit
from clue_strategy.rivals.history import Answered, Denied, Glimpsed, History, Mentioned
from tests.strategy.scenes import HANDS, MUSTARD, SCARLETT, WHITE, ground, hint, scene_of, worth

ALIBI = 'powers.Alibi = { when = "asked", uses = 1, do = ["decline"] }'


@pytest.mark.parametrize(
    ("does", "turns"),
    [
        ([{"do": ["miss-turn"], "who": "next"}], 1),
        ([{"do": ["miss-turn"], "who": "previous"}], -1),
        ([{"do": ["miss-turn"], "who": WHITE}], -1),
        ([{"do": ["miss-turn"], "who": "rivals"}], 1),
        ([{"do": ["miss-turn"], "who": "everyone"}], -1),
        ([{"do": ["extra-turn"], "who": "partners"}], 1),
        ([{"do": ["win"], "who": "partners"}], 6),
        ([{"do": ["win"], "who": "next"}], -6),
        (["end"], -6),
        ([{"see": "rivals"}], 0.64),
        ([{"take": "next"}], 0.64),
        ([{"give": "next"}], -0.35),
        ([{"give": "previous"}], 0.35),
        ([{"swap": "next"}], 0.29),
        ([{"show": "Knife", "to": WHITE}], 0.35),
    ],
)
def test_a_worth_in_turns_to_a_player_with_a_partner(does, turns):
    assert worth(Scene("teams", hands=HANDS), does) == pytest.approx(turns, abs=0.005)


@pytest.mark.parametrize(("layers", "used"), [((), True), (("teams",), False)])
def test_it_never_hinders_a_partner(anyones_choice, layers, used):
    scene = scene_of('powers.Trip.do = [{ do = ["miss-turn"], who = "previous" }]', *layers)
    assert (anyones_choice(scene) == Use("Trip")) == used


@pytest.mark.parametrize(("layers", "option"), [((), "Bless"), (("teams",), "Curse")])
def test_it_knows_whom_a_rule_will_strike_later(choice, layers, option):
    rules = """
        decks.boons.cards.Boon.do = [{ do = ["miss-turn"], who = "previous" }]
        decks.banes.cards.Bane.do = [{ do = ["extra-turn"], who = "previous" }]
        rules.Pick.on = "turn"
        rules.Pick.do = [{ choose = { Bless = [{ draw = "boons" }], Curse = [{ draw = "banes" }] } }]
    """
    assert choice(scene_of(rules, *layers)) == Choose(option)


@pytest.mark.parametrize(("layers", "used"), [((), False), (("teams",), True)])
def test_a_partners_win_is_its_own(anyones_choice, layers, used):
    scene = scene_of('powers.Crown.do = [{ do = ["win"], who = "previous" }]', *layers)
    assert (anyones_choice(scene) == Use("Crown")) == used


@pytest.mark.parametrize(("layers", "card"), [((), "Rope"), (("teams",), "Hall")])
def test_it_shows_a_rival_old_news_and_a_partner_something_new(anyones_choice, layers, card):
    scene = scene_of("", "cards-only", "holder-chooses", *layers)
    scene.play(Suggest(["plum", "rope", "dining"]), Show("rope"), End(), End(), End())
    scene.play(Suggest(["green", "rope", "hall"]))
    assert anyones_choice(scene) == Show(card)


@pytest.mark.parametrize(
    ("layers", "card", "words"),
    [
        ((), "Rope", "Miss Scarlett has seen the Rope before, so it gives nothing away."),
        (("teams",), "Study", "Your partner has not seen the Study in your hand."),
    ],
)
def test_it_gives_the_card_that_tells_a_rival_least_and_a_partner_most(
    anyones_choice, layers, card, words
):
    rules = 'rules.Pass = { on = "disproved", do = [{ give = "next", who = "previous" }] }'
    scene = scene_of(rules, "cards-only", *layers)
    scene.play(Suggest(["plum", "rope", "dining"]))
    assert anyones_choice(scene) == Choose(card)
    assert hint(scene).startswith(words)


def test_of_cards_that_are_all_news_it_keeps_the_rooms(anyones_choice):
    scene = scene_of('rules.Pass = { on = "turn", do = [{ give = "next" }] }')
    assert anyones_choice(scene) == Choose(SCARLETT)
    assert ground(scene) == Giving(SCARLETT, "gift")


@pytest.mark.parametrize(
    ("layers", "named", "refuses"),
    [
        ((), ["plum", "wrench", "library"], True),
        ((), ["scarlett", "knife", "kitchen"], False),
        (("together",), ["plum", "wrench", "library"], False),
    ],
)
def test_it_refuses_a_rival_who_is_near_the_answer(choice, layers, named, refuses):
    rules = f"""
        {ALIBI}
        rules.Tell = {{ on = "setup", do = [{{ name = "Professor Plum" }}, {{ name = "Wrench" }}] }}
    """
    scene = scene_of(rules, "cards-only", *layers)
    scene.play(Suggest(named))
    assert scene.question.player == MUSTARD
    assert (choice(scene) == Choose("Alibi")) == refuses


def test_it_keeps_its_one_refusal_early_on(anyones_choice):
    scene = scene_of(ALIBI, "cards-only")
    scene.play(Suggest(["white", "knife", "library"]))
    answer = scene.actions["choose"][-1]
    assert anyones_choice(scene) == Choose(answer)
    assert ground(scene) == Merit(answer, 0, "keep")


@pytest.mark.parametrize(("room", "stays"), [("Billiard Room", True), ("Lounge", False)])
def test_it_stays_only_if_it_has_no_use_for_the_room(choice, room, stays):
    # Mustard stands at the Hall's door. He holds the Billiard Room's card, and not the Lounge's.
    rules = 'suggestion.again = "always"\npowers.Dig = { when = "summoned", do = ["stay"] }'
    scene = scene_of(rules, places={"scarlett": room, "mustard": (7, 11)})
    scene.play(Suggest(["mustard", "knife", room]))
    assert (choice(scene) == Choose("Dig")) == stays


def test_it_asks_for_cards_that_may_be_the_answer(anyones_choice):
    scene = Scene("two-cards", hands=HANDS)
    first = anyones_choice(scene)
    assert first.option not in scene.game.hands[SCARLETT]
    assert hint(scene).startswith("Finding ")


def test_it_names_no_card_that_it_has_been_shown(anyones_choice):
    scene = Scene("two-cards", hands=HANDS)
    scene.play(Choose("white"), Choose("plum"), End())
    scene.play(Choose("rope"), Choose("hall"), End(), Choose("knife"), Choose("plum"), End())
    for _ in range(2):
        action = anyones_choice(scene)
        assert action != Choose(WHITE)
        scene.play(action)


def test_it_uses_a_power_that_asks(anyones_choice):
    scene = scene_of('powers.Pry.do = [{ ask = "next" }]')
    assert anyones_choice(scene) == Use("Pry")
    scene.play(Use("Pry"), Choose("white"), Choose("plum"))
    assert anyones_choice(scene) == Roll()


def test_what_a_gift_makes_untrue_leaves_the_history():
    rules = 'powers.Pass.do = [{ give = "previous", card = "Rope" }]'
    scene = scene_of(rules, "cards-only")
    history = History(SCARLETT)
    scene.play(Suggest(["plum", "rope", "dining"]), End(), Suggest(["green", "rope", "hall"]))
    history.read(scene.seen_by(SCARLETT))
    answer = Answered(WHITE, ("Reverend Green", "Rope", "Hall"), (MUSTARD,))
    assert Denied(MUSTARD, ("Professor Plum", "Rope", "Dining Room")) in history.lines
    assert answer in history.lines
    assert Mentioned(MUSTARD, "Rope") in history.lines

    history.read(event for event in scene.play(End(), Use("Pass")) if event.visible_to(SCARLETT))
    kinds = {type(line) for line in history.lines}
    assert not kinds & {Denied, Answered, Mentioned}
    assert Glimpsed((MUSTARD,), answer.cards) in history.lines


def test_it_fetches_no_partner_whom_it_has_nothing_to_ask_about(write, choice):
    told = write("told.toml", 'rules.Told = { on = "setup", do = [{ name = "Mrs. White" }] }')
    more = {"envelope": ["white"], "hands": {"scarlett": ["plum"]}, "places": {"scarlett": (7, 17)}}
    scene = Scene("teams", told, dice=[1, 2], **more)
    scene.play(Roll(), Move("Lounge"))
    assert "Professor Plum" in choice(scene).cards
