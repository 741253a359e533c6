"""Whole games by `decide`: every answer is legal, and every ground is true of it."""

from collections import Counter
from random import Random

import pytest

import clue_strategy as strategy
from clue_core import (
    ENVELOPE,
    Accuse,
    Choose,
    End,
    Lineup,
    Move,
    Notebook,
    Passage,
    Plugins,
    Roll,
    Show,
    Suggest,
    Use,
    load_ruleset,
)
from clue_core.testing import Scene
from clue_odds import Odds
from tests.mechanics.random_rules import random_rules

PLUGINS = Plugins()


def assert_true(decision, notebook, question):
    action, ground, odds = decision.action, decision.ground, Odds(notebook.knowledge)
    rivals = [player for player in notebook.players if player != notebook.you]

    def are_in_doubt(tested):
        return all(0 < share == odds.of(card, ENVELOPE) < 1 for card, share in tested.items())

    match ground:
        case strategy.Proved(cards):
            assert (action, odds.solution) == (Accuse(cards), cards)
        case strategy.Gamble(cards, share, chance, why, rival):
            assert (action, share) == (Accuse(cards), odds.of_solution(cards))
            assert chance < 1 and (rival in rivals) == (why == "rival-close")
        case strategy.Waiting(why, cards, share):
            assert (action, share) == (End(), odds.of_solution(cards))
            may_accuse = cards[2] in question.actions.get("accuse", ())
            is_so = {"not-here": not may_accuse, "unsure": share < 1, "points": share == 1}
            assert is_so[why]
        case strategy.Inquiry(cards, _, tested, traced, silent, own):
            assert action == Suggest(cards) and are_in_doubt(tested) and (tested or traced)
            assert set(tested) == {card for card in cards if 0 < odds.of(card, ENVELOPE) < 1}
            assert all(odds.of(card, ENVELOPE) == 0 for card in traced)
            assert not any(odds.of(card, rival) for card in silent for rival in rivals)
            assert set(own) == set(cards) & set(notebook.hand)
        case strategy.Heading(place, room, turns, aim, tested, count):
            assert action in (
                [Roll()] if place is None else [Move(place), Passage(place), Choose(place)]
            )
            assert are_in_doubt(tested) and (place is None or (turns == 0) == (place == room))
            assert count == (notebook.unvisited[room] if aim == "hidden-cards" else 0)
            assert aim != "suggest" or room in notebook.ruleset.cards.rooms
            assert aim != "reward" or "rules" in notebook.ruleset.tables
        case strategy.Detour(place, turns, rules):
            assert action == Move(place) and turns > 0 and rules
        case strategy.Escaping(_, place, stays):
            assert action.kind in (["end"] if stays else ["roll", "move", "passage"])
            assert not stays or notebook.tokens[notebook.you] == place
        case strategy.Giving(card, _, seen_by):
            assert action in (Show(card), Choose(card))
            assert all(card in notebook.shown_to[rival] for rival in seen_by)
        case strategy.Looking(option) | strategy.Naming(option):
            assert action == Choose(option)
        case strategy.Merit(name, turns):
            assert action == Choose(name) or (action == Use(name) and turns > 0)
        case strategy.Forced():
            assert [*map(len, question.actions.values())] == [1]
        case _:
            assert ground == strategy.Aimless()


def follow(ruleset, seed, rivals="logic,novice"):
    """Plays a game by `decide`, and counts the kinds of ground."""
    table, grounds = Lineup(ruleset, f"human,{rivals}", PLUGINS).table(seed), Counter()
    table.play_bots()
    while question := table.question:
        notebook = Notebook(question.player, table.seen_by(question.player))
        decision = strategy.decide(notebook, question)
        assert_true(decision, notebook, question)
        grounds[type(decision.ground).__name__] += 1
        table.act(decision.action)
        table.play_bots()
    return grounds


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("classic", "Heading Inquiry Waiting"),
        ("holder-chooses second-chance", "Giving"),
        ("cards-only", "Inquiry"),
        ("lighthouse", "Heading"),
        ("carnival", "Merit"),
        ("frostbound", "Merit"),
        ("snooping naming-cards through-rooms", "Looking"),
        ("two-cards teams", "Naming"),
        ("pass-a-card cards-only", "Giving"),
    ],
)
def test_every_ground_is_true(rules, expected):
    assert set(expected.split()) <= set(follow(load_ruleset(*rules.split()), 1))


def test_the_grounds_of_an_escape_are_true():
    open_to_all = ["powers.Escape.if.guilty=false", "powers.Escape.if.at_least.round=2"]
    assert follow(load_ruleset("culprit", settings=open_to_all), 1, "random,random")["Escaping"]


@pytest.mark.parametrize("seed", range(8))
def test_it_plays_any_rules_of_the_vocabulary(seed, write):
    path = write("random.toml", random_rules(Random(seed), seed % 4 > 0))
    follow(load_ruleset(path, settings=["timer.rounds=5"], plugins=PLUGINS), seed, "logic,random")


def test_the_same_notebook_gets_the_same_decision():
    scene = Scene("cards-only")
    first, second = (strategy.decide(scene.notebook("scarlett"), scene.question) for _ in "12")
    assert first == second


def test_a_suggestion_of_known_cards_teaches_nothing_and_one_open_card_teaches_some():
    hand = ["scarlett", "mustard", "candlestick", "knife", "kitchen", "ballroom"]
    scene = Scene(hands={"scarlett": hand})
    inquirer = strategy.Inquirer(
        scene.ruleset, scene.notebook("scarlett").knowledge, "Miss Scarlett"
    )
    own = ("Miss Scarlett", "Knife", "Kitchen")
    assert inquirer.judge(own) == strategy.Inquiry(own, 0, {}, (), own, own, None)
    # One weapon of four is shown, or else is the answer: 0.81 bits.
    assert inquirer.judge(["Miss Scarlett", "Rope", "Kitchen"]).bits == pytest.approx(
        0.81, abs=0.04
    )
    best = inquirer.best(["Hall"], barred=["Rope"])
    assert best.bits > 0.7 and "Hall" in best.cards and "Rope" not in best.cards


def test_the_work_of_a_search_does_not_grow_with_the_categories(monkeypatch):
    extra = ", ".join(f'c{n} = ["a{n}", "b{n}", "c{n}x"]' for n in range(90))
    scene = Scene("cards-only", settings=[f"cards.extra={{{extra}}}"])
    search, tried = strategy.Strategist(scene.notebook("scarlett")).assess().search, []
    monkeypatch.setattr(search, "gain", lambda ranking: tried.append(ranking) or 0)
    assert len(search.best(["Hall"])) == 93
    assert len(tried) < 30
