"""Where the story scrolls, what a person needs must be in sight when they are asked."""

from textwrap import dedent

import pytest

from clue_seat import SeatView
from clue_terminal.ending import show_ending
from clue_terminal.verbs import COMMANDS
from tests.terminal.scripted import Game


@pytest.mark.parametrize("layer", ["classic", "lighthouse", "opera"])
def test_the_top_of_the_first_board_is_in_sight(layer):
    assert "0 2 4 6 8 10" in Game(layer).play([]).in_sight


def test_a_board_that_is_cut_says_so():
    assert "For the rest, type board." in Game().play(["roll"]).in_sight
    assert "For the rest" not in Game(size=(100, 30)).play(["roll"]).in_sight


def test_the_board_comes_before_the_first_turns_of_others_and_does_not_hide_them():
    game = Game(players="human:plum,logic,logic,logic").play([])
    assert game.text.index("» Kitchen") < game.text.index("Miss Scarlett rolled")
    assert "Turn 3: Mrs. White." in game.in_sight


def test_the_next_person_can_read_what_they_missed():
    game = Game(players="human,human,logic,logic")
    game.play(["", "roll", "lounge", "suggest plum rope", "end", "", game.look(None)])
    assert game.keyboard.prompts[-1].label == "Colonel Mustard"
    assert "Miss Scarlett suggested Professor Plum with the Rope in the Lounge." in game.seen[0]


def test_a_tall_notebook_does_not_hide_the_card_that_was_shown():
    game = Game(size=(60, 24)).play(["roll", "lounge", "suggest plum rope"])
    assert "Mrs. White showed you the card Professor Plum." in game.in_sight


def test_the_board_does_not_hide_what_a_roll_brought(write):
    plugin = """
        from clue_core import Announce, Rolled, hookimpl

        @hookimpl
        def clue_react(game, event):
            if isinstance(event, Rolled):
                return [Announce("The lights go out.")]
    """
    game = Game(plugins=[write("dark.py", dedent(plugin))]).play(["roll"])
    assert "The lights go out." in game.in_sight and "A roll of 9 reaches" in game.in_sight


def test_your_own_token_is_drawn_in_a_crowd():
    starts = [f'board.starts."{who}"="Conservatory"' for who in Game().table.ruleset.cards.suspects]
    game = Game(players="human:plum,logic", settings=starts, size=(80, 30))
    board = game.play([]).text.split("Your hand")[0]
    assert "Pl Sc" in board


@pytest.mark.parametrize("layer", ["classic", "opera"])
def test_a_tall_board_comes_a_screen_at_a_time_under_its_column_numbers(layer):
    game = Game(layer)
    game.play(["board", game.look(""), game.look(None)])
    top, bottom = game.seen
    assert top.startswith("0 2 4 6 8 10") and " 0 " in top
    assert "0 2 4 6 8 10" in bottom
    assert f" {game.table.ruleset.layout.height - 1} " in bottom


def test_a_long_look_up_waits_and_a_command_leaves_it():
    game = Game()
    game.play(["rules", game.look("roll")])
    assert game.seen[0].startswith("1 ")
    assert len(game.events("rolled")) == 1


@pytest.mark.parametrize("size", [(120, 30), (80, 36)])
def test_where_the_whole_picture_fits_its_top_stays_in_sight(size):
    game = Game(size=size)
    game.play([game.look("roll"), game.look("hint"), game.look("lounge"), game.look(None)])
    assert all(sight.startswith("0 2 4 6 8 10") and "WEAPON" in sight for sight in game.seen[:2])
    assert game.seen[3].startswith("0 2 4 6 8 10")


@pytest.mark.parametrize("typed", ["q", "Q", "back"])
def test_closing_a_long_look_up_does_not_quit_the_game(typed):
    game = Game().play(["rules", typed, "roll"])
    assert len(game.events("rolled")) == 1
    assert "Nothing has changed" not in game.text


@pytest.mark.parametrize("layer", ["classic", "french", "spanish", "german"])
def test_help_fits_one_screen(layer):
    game = Game(layer).play(["help"])
    assert [prompt.label for prompt in game.keyboard.prompts] == [game.table.question.player] * 2


@pytest.mark.parametrize(
    ("layers", "missing"),
    [
        ((), {"show", "choose", "use", "skip", "return"}),
        (("carnival", "holder-chooses"), {"choose", "skip", "return"}),
        (
            ("cards-only",),
            {"roll", "move", "passage", "board", "show", "choose", "use", "skip", "return"},
        ),
    ],
)
def test_help_leaves_out_what_this_game_has_no_use_for(layers, missing):
    game = Game(*layers, live=False, players="human,human").play(["help"])
    listed = game.shown.plain.partition("Tab completes")[0].rpartition(" help\n")[2]
    assert set(COMMANDS) - {row.split(" ")[0] for row in listed.splitlines()} == missing


def test_a_turn_that_begins_in_a_room_says_which():
    game = Game().play(["roll", "lounge", "suggest plum rope", "end"])
    assert "You are in the Lounge." in game.in_sight


def test_a_long_suggestion_in_the_notes_stays_clear_of_the_turns():
    game = Game(size=(60, 60)).play(["roll", "lounge", "suggest plum rope", "notes"])
    rows = game.shown.plain.splitlines()
    at = next(n for n, row in enumerate(rows) if row.startswith("  1 Miss Scarlett: "))
    assert rows[at + 1].startswith("    ") and rows[at + 1][4] != " "


def test_the_last_accusation_can_be_read_and_the_ending_keeps_the_hands_in_sight():
    game = Game("cards-only", players="human,logic,logic,logic", size=(80, 19))
    game.play(["end"] * 200, pace=1)
    assert game.keyboard.pauses[-1] > 2  # For who won, and with what.
    show_ending(game.screen, game.table)
    assert "You held" in game.in_sight and " wins ★" in game.in_sight


def test_the_story_beside_the_board_begins_with_a_whole_line():
    game = Game(size=(120, 30)).play(["roll", "lounge", "suggest plum rope", "end"])
    story = [row.plain.partition("▎ ")[2] for row in game.shown.split() if "▎" in row.plain]
    seat = SeatView("Miss Scarlett", game.table.seen_by("Miss Scarlett"))
    assert story[0] != "Turn 1: your turn."
    assert any(line.text.startswith(story[0]) for line in seat.story)


@pytest.mark.parametrize(("lines", "is_below"), [(40, True), (30, False)])
def test_a_reminder_goes_below_the_picture_if_there_is_room(lines, is_below):
    game = Game(size=(120, lines)).play(["roll", "lounge", "suggest plum rope", "end"])
    (row,) = [row.plain for row in game.shown.split() if "Staying in a room" in row.plain]
    assert row.startswith("Staying") == is_below
    assert game.in_sight.startswith("0 2 4 6 8 10")
