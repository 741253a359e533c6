import io
import re
from threading import Timer

import pytest
from prompt_toolkit.data_structures import Size
from prompt_toolkit.document import Document
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput
from prompt_toolkit.output.vt100 import Vt100_Output
from rich.console import Console

from clue_terminal.keyboard import Leave, Prompt
from clue_terminal.line_editor import LineEditor, NameCompleter, TerminalFile


def offers(before):
    if not before:
        return ["roll", "rules", "Dining Room"]
    return ["Professor Plum", "Lead Pipe"] if before.startswith("sug") else []


@pytest.fixture
def keys():
    with create_pipe_input() as pipe:
        yield pipe


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("r", ["roll ", "rules ", "Dining Room "]),
        ("suggest pl", ["suggest Professor Plum "]),
        ("sug plum,lead p", ["sug plum,Lead Pipe "]),
        ("suggest Rope p", ["suggest Rope Professor Plum ", "suggest Rope Lead Pipe "]),
        ("suggest Rope ", ["suggest Rope Professor Plum ", "suggest Rope Lead Pipe "]),
        ("dining r", ["Dining Room "]),
        ("dining ", ["Dining Room "]),
        ("roll x", []),
    ],
)
def test_tab(typed, lines):
    found = NameCompleter(offers).get_completions(Document(typed), None)
    assert [typed[: len(typed) + it.start_position] + it.text for it in found] == lines


def test_an_enter_that_hurries_the_bots_answers_nothing(keys):
    editor = LineEditor(keys, DummyOutput())
    Timer(0.05, keys.send_text, ["\r\rno"]).start()
    editor.pause(600)
    editor.pause(600)
    keys.send_text("tes\r")
    assert editor.ask(Prompt(label="you", default="end")) == "notes"


def test_all_that_was_typed_ahead_can_be_dropped(keys):
    editor = LineEditor(keys, DummyOutput())
    keys.send_text("end\r" * 600 + "\x1b")
    editor.forget()
    keys.send_text("roll\r")
    assert editor.ask(Prompt(label="you")) == "roll"


def test_ctrl_c_in_a_pause_and_ctrl_d_at_a_prompt(keys):
    editor = LineEditor(keys, DummyOutput())
    keys.send_text("\x03")
    with pytest.raises(KeyboardInterrupt):
        editor.pause(600)
    keys.send_text("\x04")
    with pytest.raises(Leave):
        editor.ask(Prompt(label="you"))


def test_ctrl_c_may_only_clear_a_line(keys):
    editor, prompt = LineEditor(keys, DummyOutput()), Prompt(label="", start="plum", cancels=True)
    keys.send_text("\x03undo\r")
    assert editor.ask(prompt) == "undo"
    keys.send_text("\x03\x03")
    with pytest.raises(KeyboardInterrupt):
        editor.ask(prompt)


def test_a_no_break_space_in_a_prompt_is_not_underlined(keys):
    written = io.StringIO()
    editor = LineEditor(keys, Vt100_Output(written, lambda: Size(24, 80), term="xterm"))
    keys.send_text("oui\r")
    assert editor.ask(Prompt(label="Vos cartes\xa0:")) == "oui"
    styles = re.findall(r"\x1b\[([\d;]+)m", written.getvalue())
    assert styles
    assert [it for it in styles if "4" in it.split(";")] == []


def test_escape_codes_go_through_the_output_that_switches_vt_mode_on():
    written = io.StringIO()
    file = TerminalFile(Vt100_Output(written, lambda: Size(24, 80)))
    Console(file=file, color_system="standard", _environ={}).print("Rope", style="bold")
    assert written.getvalue() == "\x1b[1mRope\x1b[0m\n"
