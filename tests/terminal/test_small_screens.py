"""Where the story scrolls, what a person needs must be in sight when they are asked."""

from textwrap import dedent

import pytest

from tests.terminal.scripted import Game


def in_sight(game):
    """The rows above the last prompt."""
    return [row.plain for row in game.shown.split()][1 - game.screen.console.height :]


def said(game):
    return " ".join(" ".join(in_sight(game)).replace("▎", "").split())


@pytest.mark.parametrize("layer", ["classic", "lighthouse", "opera"])
def test_the_top_of_the_first_board_is_in_sight(layer):
    assert "0 2 4 6 8 10" in said(Game(layer).play([]))


def test_a_board_that_is_cut_says_so():
    assert "For the rest, type board." in said(Game().play(["roll"]))
    assert "For the rest" not in said(Game(size=(100, 30)).play(["roll"]))


def test_the_board_comes_before_the_first_turns_of_others_and_does_not_hide_them():
    game = Game(players="human:plum,expert,expert,logic").play([])
    assert game.text.index("» Kitchen") < game.text.index("Miss Scarlett rolled")
    assert "Mrs. White disproved it." in said(game)


def test_the_next_person_can_read_what_they_missed():
    game, seen = Game(players="human,human,logic,logic"), []
    game.play(
        ["", "roll", "lounge", "suggest plum rope", "end", "", lambda _: seen.append(said(game))]
    )
    assert game.keyboard.prompts[-1].label == "Colonel Mustard"
    assert "Miss Scarlett suggested Professor Plum with the Rope in the Lounge." in seen[0]


def test_a_tall_notebook_does_not_hide_the_card_that_was_shown():
    game = Game(size=(60, 24)).play(["roll", "lounge", "suggest plum rope"])
    assert "Mrs. White showed you the card Professor Plum." in said(game)


def test_the_board_does_not_hide_what_a_roll_brought(write):
    plugin = """
        from clue_core import Announce, Rolled, hookimpl

        @hookimpl
        def clue_react(game, event):
            if isinstance(event, Rolled):
                return [Announce("The lights go out.")]
    """
    game = Game(plugins=[write("dark.py", dedent(plugin))]).play(["roll"])
    assert "The lights go out." in said(game) and "A roll of 9 reaches" in said(game)


def test_your_own_token_is_drawn_in_a_crowd():
    starts = [f'board.starts."{who}"="Conservatory"' for who in Game().table.ruleset.cards.suspects]
    game = Game(players="human:plum,logic", settings=starts, size=(80, 30))
    board = game.play([]).text.split("Your hand")[0]
    assert "Pl Sc" in board
