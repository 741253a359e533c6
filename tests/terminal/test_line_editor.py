import pytest
from prompt_toolkit.document import Document
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from clue_terminal.keyboard import Leave, Prompt
from clue_terminal.line_editor import LineEditor, PromptCompleter

PROMPT = Prompt(
    "you",
    commands={"roll": (), "rules": (), "suggest": ["Professor Plum", "Lead Pipe", "Rope"]},
    names=["Dining Room"],
)


@pytest.fixture
def keys():
    with create_pipe_input() as pipe:
        yield pipe


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("r", ["roll ", "rules ", "Dining Room"]),
        ("suggest pl", ["suggest Professor Plum"]),
        ("sug plum,lead p", ["sug plum,Lead Pipe"]),
        ("suggest Rope p", ["suggest Rope Professor Plum", "suggest Rope Lead Pipe"]),
        ("suggest Rope ", ["suggest Rope Professor Plum", "suggest Rope Lead Pipe"]),
        ("dining r", ["Dining Room"]),
        ("roll x", []),
    ],
)
def test_tab(typed, lines):
    found = PromptCompleter(PROMPT).get_completions(Document(typed), None)
    assert [typed[: len(typed) + it.start_position] + it.text for it in found] == lines


def test_an_enter_that_hurries_the_bots_answers_nothing(keys):
    editor = LineEditor(keys, DummyOutput())
    keys.send_text("\r\rno")
    editor.pause(600)
    editor.pause(600)
    keys.send_text("tes\r")
    assert editor.ask(Prompt("you", default="end")) == "notes"


def test_ctrl_c_in_a_pause_and_ctrl_d_at_a_prompt(keys):
    editor = LineEditor(keys, DummyOutput())
    keys.send_text("\x03")
    with pytest.raises(KeyboardInterrupt):
        editor.pause(600)
    keys.send_text("\x04")
    with pytest.raises(Leave):
        editor.ask(Prompt("you"))
