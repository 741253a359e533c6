import pytest

from clue_core import BadName
from clue_terminal.welcome import Welcome
from tests.terminal.scripted import Game, Script


def welcomed(lines, *layers, names=()):
    game = Game(*layers)
    seats, names = Welcome(game.screen, Script(lines)).choose(["logic", "expert"], names)
    return [str(seat) for seat in seats], names, game


def test_enter_alone_seats_one_person_against_the_usual_bots():
    seats, names, game = welcomed(["", "", "", ""])
    assert (seats, names) == (["human:Miss Scarlett", "logic", "logic", "logic"], [""])
    assert [row.plain for row in game.shown.split()][4:7] == [
        "The envelope hides one card of each kind: suspect, weapon and room.",
        "Enter a room and make a suggestion. A rival with one of its cards shows it.",
        "When you know what is in the envelope, accuse. If you are right, you win.",
    ]


def test_each_person_gives_a_name_and_takes_a_free_character():
    lines = ["7", "two", "2", "Ann", "plum", "ANN", "a,b", "Bo", "plum", "2", "exp"]
    seats, names, game = welcomed(lines)
    assert seats == ["human:Professor Plum", "human:Colonel Mustard", "expert", "expert"]
    assert names == ["Ann", "Bo"]
    for refusal in ("Type a number from 1 to 6.", "has that name already.", "and no comma."):
        assert refusal in game.text


def test_names_that_were_given_are_not_asked_for_and_a_full_table_has_no_bots():
    seats, names, game = welcomed([""] * 4, "frostbound", names=["A", "B", "C", "D"])
    assert seats == [f"human:{who}" for who in game.table.ruleset.characters[:4]]
    assert (names, "How strong" in game.text) == (["A", "B", "C", "D"], False)


def test_no_more_people_are_taken_than_the_game_seats():
    game = Game(settings=["setup.max_players=4"])
    seats, _ = Welcome(game.screen, Script(["5", "4", *[""] * 8])).choose(["logic"], ())
    assert "Type a number from 1 to 4." in game.text
    assert [seat.name for seat in seats] == ["human"] * 4


def test_too_many_names_are_refused_before_any_question():
    with pytest.raises(BadName, match="--names has 7 names: this game is for 6 at most"):
        welcomed([""] * 9, names=list("ABCDEFG"))


def test_the_opening_says_where_this_game_differs_from_the_boxed_one():
    usual, boxed = (welcomed([""] * 4, *layers)[2].text for layers in ((), ["holder-chooses"]))
    assert "as in the boxed game, add --ruleset holder-chooses" in usual
    assert "boxed game, add" not in boxed
    assert "In a window of 120 by 40" in usual
