"""A game loop in this process, with a keyboard that the test holds."""

import io
from functools import cache

from rich.console import Console
from rich.text import Text

from clue_core import Lineup, Plugins, load_ruleset
from clue_terminal.board_rows import width_of
from clue_terminal.game_loop import GameLoop
from clue_terminal.keyboard import Leave
from clue_terminal.screen import Screen


@cache
def shipped(*layers):
    return load_ruleset(*layers)


class Script:
    """Types some lines and then leaves. A function among them is called with the prompt."""

    def __init__(self, lines, live=True):
        self.lines, self.live = iter(lines), live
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
        self,
        *layers,
        players="4",
        seed=4,
        settings=(),
        plugins=(),
        size=(80, 24),
        live=True,
        names=(),
    ):
        self.plugins = host = Plugins(plugins)
        if settings or plugins or any(layer.endswith(".toml") for layer in layers):
            ruleset = load_ruleset(*layers, settings=settings, plugins=host)
        else:
            ruleset = shipped(*layers)
        self.time, self.live = 0.0, live
        self.table = Lineup(ruleset, players, host, names=names).table(seed, now=lambda: self.time)
        self.seen = []
        self.file = io.StringIO()
        width, height = size
        console = Console(
            file=self.file,
            legacy_windows=False,
            width=width,
            height=height,
            force_terminal=live,
            color_system="truecolor" if live else None,
            markup=False,
            highlight=False,
            _environ={},
        )
        self.screen = Screen(ruleset, live, console)

    def play(self, lines, notes="deduced", pace=0, cover=False):
        self.keyboard = Script(lines, self.live)
        try:
            GameLoop(self.table, self.screen, self.keyboard, notes, pace, self.plugins).play(cover)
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

    @property
    def in_sight(self):
        """The text of the rows above the last prompt, and then of what is beside the board."""
        rows = [row.plain for row in self.shown.split()][1 - self.screen.height :]
        edge = width_of(self.screen.board._rows) + 2
        rows += [row[edge:] for row in rows if edge > 2 and row[edge - 2 : edge] == "  "]
        return " ".join(" ".join(rows).replace("▎", "").split())

    def look(self, line):
        """A line to type, once what is in sight has been added to `seen`."""
        return lambda _: self.seen.append(self.in_sight) or line

    def events(self, kind):
        return [event for event in self.table.events if event.kind == kind]


def by_hints():
    """Lines that play a whole game as `hint` says."""

    def next_line(prompt):
        return "yes" if "yes" in prompt.label else ""

    while True:
        yield lambda prompt: "hint" if "hint" in prompt.offers("") else next_line(prompt)
        yield next_line
