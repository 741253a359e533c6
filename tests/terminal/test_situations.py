"""What a person is told when something has happened to them, or an edition has more rules."""

import pytest

from clue_core import HUMAN
from tests.terminal.scripted import Game

SIZES = [(80, 24), (80, 40), (130, 32)]
RULES = """
extends = "classic"
board.marks = { star = [[7, 16]] }
counters = { nerve = { start = 30 }, clock = { start = 8, shared = true } }
decks.kit = { deal = 1, cards.Lantern = { count = 9, keep = true } }
powers."Second Wind" = { uses = 2, cost = { nerve = 5 }, do = [{ shut = "Lounge" }] }
rules.Star = { on = { land = "star" }, do = [{ draw = "kit" }] }
"""
OWN_RULE = '''
"""Tea is served."""
from clue_core import RuleText, hookimpl

@hookimpl
def clue_describe(ruleset, options, words):
    return [RuleText("Everyone stops for tea at four.", "Tea time")]
'''


@pytest.mark.parametrize("size", SIZES)
def test_being_blocked_in_is_said(size):
    starts = ['board.starts."Miss Scarlett"="Lounge"', 'board.starts."Professor Plum"=[6,17]']
    game = Game(settings=starts, size=size).play(["roll"])
    assert "You are blocked in" in game.in_sight


@pytest.mark.parametrize("size", SIZES)
def test_a_summons_is_said_and_staying_asks_first(size):
    game = Game(players="human,human", size=size)
    game.play(["", "roll", "lounge", "suggest mustard rope", "end", "", game.look("stay"), "no"])
    assert "You were called to the Lounge, so" in game.seen[0]
    assert "gives up the suggestion" in "".join(game.file.getvalue())
    assert game.table.question.player == "Colonel Mustard"


def test_a_missing_accusation_is_explained():
    game = Game(settings=['accusation.where=["Hall"]']).play([])
    assert "Accusations are made in the Hall." in game.in_sight


def test_a_time_out_is_still_in_sight_at_the_next_turn():
    game = Game(settings=["timer.turn=30"], size=(80, 36))

    def too_late(_):
        game.time += 31
        return "roll"

    assert "! You ran out of time." in game.play([too_late]).in_sight


def test_out_stays_on_the_screen():
    game = Game("holder-chooses", size=(130, 32))
    game.play(["accuse plum rope hall", "yes", "watch"])
    assert "show" in game.table.question.actions
    assert "! You are out." in game.in_sight
    assert "· skip" in game.in_sight


@pytest.mark.parametrize("typed", ["", "accuse"])
def test_when_the_notes_prove_it_accuse_needs_no_cards(typed):
    game = Game("cards-only", live=False)
    answer = game.events("sealed")[0].cards
    game.play([f"suggest {', '.join(answer)}", typed, "yes"])
    assert "★ Your notes prove it" in game.text
    assert game.table.ended.winner == "Miss Scarlett"


def test_a_proved_card_is_the_default_when_it_is_asked_for():
    game = Game("cards-only", live=False)
    suspect, weapon, room = game.events("sealed")[0].cards
    game.play([f"suggest {suspect}, {weapon}, {room}", f"accuse {room}", "", "", "yes"])
    assert [prompt.default for prompt in game.keyboard.prompts[2:4]] == [suspect, weapon]
    assert game.table.ended.winner == "Miss Scarlett"


@pytest.mark.parametrize("size", SIZES)
def test_counters_kept_cards_and_powers_are_in_sight(write, size):
    game = Game(write("rules.toml", RULES), size=size).play([])
    for fact in ("Your kept cards: Lantern", "Second Wind (2 uses) for 5 nerve", "8 clock"):
        assert fact in game.in_sight
    assert "Mu 30 nerve, 1 kept" in game.in_sight
    assert "use Second Wind (−5 nerve)" in game.in_sight


@pytest.mark.parametrize("typed", ["use", "use second", "second wind", "u wind"])
def test_a_power_is_one_command(write, typed):
    game = Game(write("rules.toml", RULES), size=(130, 32)).play([typed])
    assert [event.name for event in game.events("used")] == ["Second Wind"]
    assert "Sc 25 nerve" in game.in_sight and "(1 use)" in game.in_sight
    assert "╳" in game.in_sight


def test_a_lit_mark_says_what_it_does(write):
    game = Game(write("rules.toml", RULES), live=False).play(["roll", "star dining"])
    assert "★ Draw a card from the kit deck. Towards Lounge, Dining Room or Hall: type" in game.text
    assert game.events("moved")[0].to == (7, 16)


def test_the_rules_include_those_of_a_plugin_file(write):
    game = Game(plugins=[write("tea.py", OWN_RULE)], live=False).play(["rules"])
    assert "Everyone stops for tea at four." in game.text


def test_a_seat_goes_to_a_bot_and_comes_back():
    game = Game(players="human,human,logic", names=["Ann", "Bo"], size=(130, 32))
    game.play(["", "bot", "yes", "", game.look("return ann"), game.look(None)])
    assert "Sc Ann, played by a bot (logic)" in game.seen[0]
    assert "played by a bot" not in game.seen[1]
    assert [event.bot for event in game.events("handed_over")] == ["logic", None]
    assert [prompt.label for prompt in game.keyboard.prompts[-2:]] == ["Bo", "Bo"]


def test_a_resumed_game_offers_a_seat_back():
    game = Game()
    game.table.hand_over("Miss Scarlett", "logic")
    game.play(["yes"])
    assert game.table.seats["Miss Scarlett"] == HUMAN


def test_a_story_waits_to_be_read():
    game = Game(settings=['theme.story="It was a dark night."'])
    game.play([game.look("")], pace=1, cover=True)
    assert "It was a dark night." in game.seen[0]
