"""A sitting in this process, with a keyboard that the test holds."""

import io
from functools import cache

from rich.console import Console
from rich.text import Text

from clue_core import Lineup, Plugins, load_ruleset
from clue_terminal.keyboard import Leave
from clue_terminal.screen import Screen
from clue_terminal.sitting import Sitting


@cache
def shipped(*layers):
    return load_ruleset(*layers)


class Script:
    """Types some lines and then leaves. A function among them is called with the prompt."""

    live = True

    def __init__(self, lines):
        self.lines = iter(lines)
        self.prompts, self.pauses, self.forgotten = [], [], 0

    def ask(self, prompt):
        self.prompts.append(prompt)
        line = next(self.lines, None)
        line = line(prompt) if callable(line) else line
        if line is None:
            raise Leave
        return line or prompt.default

    def pause(self, seconds):
        self.pauses.append(seconds)

    def forget(self):
        self.forgotten += 1


class Game:
    """With seed 4, Miss Scarlett holds Mrs. White, Reverend Green, Mrs. Peacock, the Lead Pipe and
    the Rope, and her first roll, a 9, reaches the Lounge.
    """

    def __init__(
        self, *layers, players="4", seed=4, settings=(), plugins=(), size=(80, 24), live=True
    ):
        host = Plugins(plugins)
        if settings or plugins or any(layer.endswith(".toml") for layer in layers):
            ruleset = load_ruleset(*layers, settings=settings, plugins=host)
        else:
            ruleset = shipped(*layers)
        self.time = 0.0
        self.table = Lineup(ruleset, players, host).table(seed, now=lambda: self.time)
        self.file = io.StringIO()
        width, height = size
        console = Console(
            file=self.file,
            width=width,
            height=height,
            force_terminal=live,
            color_system="truecolor" if live else None,
            markup=False,
            highlight=False,
            _environ={},
        )
        self.screen = Screen(ruleset, live, console)

    def play(self, lines, notes="deduced", pace=0):
        self.keyboard = Script(lines)
        try:
            Sitting(self.table, self.screen, self.keyboard, notes, pace).play()
        except Leave:
            assert not self.table.ended
        return self

    @property
    def shown(self):
        """All that was printed since the screen was last cleared or drawn afresh."""
        written = self.file.getvalue().split("\x1b[H")[-1]
        return Text.from_ansi(written) if "\x1b" in written else Text(written)

    @property
    def text(self):
        return " ".join(self.shown.plain.replace("▎", "").split())

    def events(self, kind):
        return [event for event in self.table.events if event.kind == kind]


def by_hints():
    """Lines that play a whole game as `hint` says."""

    def next_line(prompt):
        return "yes" if "yes" in prompt.label else ""

    while True:
        yield lambda prompt: "hint" if "hint" in prompt.offers("") else next_line(prompt)
        yield next_line
