"""The real command, on a terminal whose screen and scrollback the test can read."""

import os
import signal
import subprocess

import pexpect
import pyte
import pytest

from clue_core import Record
from tests.steady import PATIENCE


class Terminal:
    def __init__(self, flags, size=(36, 130), **environment):
        command = f"clue run --seed 4 --pace 0 --record game.jsonl {flags}"
        environment = os.environ | {"TERM": "xterm-256color", "PYTHONUTF8": "1"} | environment
        for name in ("COLUMNS", "LINES"):
            environment.pop(name, None)
        self.child = pexpect.spawn(
            command, dimensions=size, env=environment, encoding="utf-8", timeout=PATIENCE
        )
        self.screen = pyte.HistoryScreen(size[1], size[0], history=10_000)
        self.stream, self.raw = pyte.Stream(self.screen), ""

    def until(self, text):
        self.child.expect_exact(text)
        read = self.child.before + ("" if text is pexpect.EOF else text)
        self.raw += read
        self.stream.feed(read)

    def type(self, *lines):
        for line in lines:
            self.prompted()
            self.child.send(line + "\r")

    def prompted(self):
        self.until("\x1b[?2004h")  # Bracketed paste is switched on as each prompt opens.

    def finish(self):
        self.until(pexpect.EOF)
        self.child.close()
        assert "Traceback" not in self.raw
        return self.child.exitstatus

    @property
    def everything(self):
        above = ["".join(row[x].data for x in sorted(row)) for row in self.screen.history.top]
        return "\n".join([*above, *self.screen.display])


def test_a_whole_game_from_the_choice_of_a_suspect():
    terminal = Terminal("", (30, 120))
    terminal.type("", "Ann", "", "novice", "", "lounge", "suggest plum rope", "end", "passage")
    terminal.prompted()
    assert "You took the secret passage" in terminal.everything
    terminal.child.send("accuse prof\t")
    terminal.until("Plum")
    terminal.child.send("\x15end\r")
    record = Record.read("game.jsonl")
    assert list(record.seats.values()) == ["human", "novice", "novice", "novice"]
    answer = next(event.cards for event in record.events if event.kind == "sealed")
    terminal.type(f"accuse {' '.join(answer)}", "yes")
    assert terminal.finish() == 0
    assert "★ You win! ★" in terminal.everything
    assert "Play again: clue run --players 'human:Miss Scarlett,novice," in terminal.everything
    assert "--names Ann" in terminal.everything
    assert Record.read("game.jsonl").ended.winner == "Miss Scarlett"


def test_nothing_private_stays_in_the_scrollback_or_the_history():
    terminal = Terminal("--players human,human,logic,logic", (24, 80), NO_COLOR="1")
    terminal.type("", "roll", "lounge", "suggest plum rope", "mark wrench")
    terminal.prompted()
    assert "You were dealt" in terminal.everything and "showed you" in terminal.everything
    terminal.child.send("end\r\r\r")
    terminal.prompted()
    assert "Pass the keyboard to Colonel Mustard." in terminal.everything
    for secret in ("dealt", "showed", "Your hand", "✓", "wrench", "plum rope"):
        assert secret not in terminal.everything
    terminal.child.send("\r")
    terminal.type("\x1b[A\x1b[A\x1b[Aquit")
    assert terminal.finish() == 0
    assert "38;" not in terminal.raw and "48;" not in terminal.raw
    assert terminal.everything.split()[-3:] == ["clue", "resume", "game.jsonl"]
    assert "dealt" not in terminal.everything


@pytest.mark.parametrize("how", ["ctrl-c", signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_stopping_at_a_prompt_loses_nothing(clue, how):
    terminal = Terminal("--players 4")
    terminal.type("roll")
    terminal.prompted()
    terminal.child.send("\x03") if how == "ctrl-c" else terminal.child.kill(how)
    if terminal.finish() is not None or how != signal.SIGKILL:
        assert terminal.child.exitstatus == 0
        assert "To go on: clue resume game.jsonl" in terminal.everything
    assert "You entered the Lounge." in clue("resume", input="lounge\n").stdout


def test_time_runs_out_on_a_silent_pipe():
    flags = ["--players", "2", "--seed", "4", "--set", "timer.turn=1", "--record", "game.jsonl"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(["clue", "run", *flags], **pipes) as game:
        assert any("You ran out of time." in line for line in game.stdout)
        game.communicate()
    assert game.returncode == 0
    assert "timed_out" in [event.kind for event in Record.read("game.jsonl").events]
