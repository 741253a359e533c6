import pytest
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from clue_terminal.keyboard import Prompt, TimeUp, clock_face
from clue_terminal.line_editor import LineEditor
from tests.terminal.scripted import Game


def after(game, seconds, line):
    def typed(_):
        game.time += seconds
        return line

    return typed


def test_a_line_that_comes_too_late_is_not_played():
    game = Game(settings=["timer.turn=30"])
    game.play([after(game, 20, "roll"), after(game, 11, "lounge")])
    assert [(it.player, it.clock) for it in game.events("timed_out")] == [("Miss Scarlett", "turn")]
    assert "Miss Scarlett" not in [event.player for event in game.events("moved")]
    assert "You ran out of time." in game.text
    assert game.keyboard.forgotten == 1


def test_the_clock_runs_on_through_a_follow_up():
    game = Game(settings=["timer.suggestion=10"])
    game.play(["roll", "lounge", "suggest", after(game, 6, "plum"), after(game, 6, "rope")])
    assert [event.clock for event in game.events("timed_out")] == ["suggestion"]
    assert "Miss Scarlett" not in [event.player for event in game.events("suggested")]


def test_a_clock_starts_once_its_person_has_the_keyboard():
    game = Game(players="human,human", settings=["timer.turn=30"])
    game.play([after(game, 500, "")])
    assert game.keyboard.prompts[-1].seconds_left() == 30


def test_the_countdown_interrupts_a_half_typed_line():
    times = iter([3, 2, 1])
    with create_pipe_input() as keys:
        editor = LineEditor(keys, DummyOutput())
        keys.send_text("sugg")
        with pytest.raises(TimeUp):
            editor.ask(Prompt(label="you", seconds_left=lambda: next(times, 0)))
        keys.send_text("est\r")
        editor.forget()
        keys.send_text("roll\r")
        assert editor.ask(Prompt(label="you")) == "roll"


def test_the_clock_face():
    assert [clock_face(seconds) for seconds in (0, 0.1, 59.5, 90)] == [
        "0:00",
        "0:01",
        "1:00",
        "1:30",
    ]
