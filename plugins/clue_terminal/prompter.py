"""The lines that one question takes: the command, any follow-ups, and the pages of a look-up."""

from collections.abc import Callable, Iterable, Sequence

from clue_core import Table, matching_names, printable
from clue_seat import SeatView
from clue_terminal.keyboard import Keyboard, Prompt, TimeUp
from clue_terminal.lookups import Lookups
from clue_terminal.screen import Screen
from clue_terminal.typed import check_length, split

_BELOW_A_PAGE = 3  # Rows for the commands and the prompt.
_SHORTEST_PAGE = 5


class BackedOut(Exception):
    """A follow-up question was left. `instead` is the command typed there, if one was."""

    def __init__(self, instead: str = "") -> None:
        self.instead = instead


class Prompter:
    """Asks one person for lines, while their clock runs. Any call may raise `Leave` or `TimeUp`."""

    def __init__(
        self, table: Table, seat: SeatView, screen: Screen, keyboard: Keyboard, lookups: Lookups
    ) -> None:
        self._table, self._seat, self._screen = table, seat, screen
        self._keyboard, self._lookups, self._styles = keyboard, lookups, screen.styles

    def ask(self, offers: Callable[[str], Iterable[str]], default: str, label: str = "") -> str:
        """One line, asked for by the person's name unless there is a label."""
        you, default = self._seat.you, default.strip()
        assert you
        prompt = Prompt(
            label=printable(f"  {label}" if label else self._seat.name_of(you)),
            colour=self._styles.style(you),
            who=you,
            offers=offers,
            aliases=self._seat.ruleset.aliases,
            default=default,
            placeholder=default and self._styles.plain("terminal.enter", command=default),
            seconds_left=self._seconds_left,
        )
        line = self._keyboard.ask(prompt)
        if self._seconds_left() == 0:
            raise TimeUp
        check_length(line, self._seat.words)
        return line.strip()

    def follow_up(self, label: str, names: Sequence[str], default: str = "") -> str:
        """Ask for a missing part of a command. Look-ups work here, and any other command leaves."""
        verbs = self._styles.verbs
        while True:
            line = self.ask(lambda _: names, default or verbs["back"], label) or default
            word, rest = split(line)
            command = verbs.meant(word)
            if line.casefold() in map(str.casefold, names):
                return line
            if not line or verbs.meant(line, ["back"]):
                raise BackedOut
            is_name = matching_names(line, names, self._seat.ruleset.aliases)
            if command is None or (command != "quit" and is_name):
                return line
            if command not in self._lookups.commands:
                raise BackedOut(line)
            self.look_up(command, rest)

    def confirm(self, question: str) -> None:
        """Raise `BackedOut` unless the person says yes."""
        verbs = self._styles.verbs
        answer = self.follow_up(self._styles.plain(question), [verbs["yes"], verbs["no"]])
        if not verbs.meant(answer, ["yes"]):
            raise BackedOut

    def look_up(self, command: str, typed: str) -> None:
        """Show a look-up a screen at a time, so that its top does not scroll out of sight."""
        pages = self._lookups.commands[command](typed)
        head, rows = pages.rows[: pages.head], pages.rows[pages.head :]
        height = max(self._screen.height - len(head), _SHORTEST_PAGE)
        start, last = 0, len(rows) - (height - _BELOW_A_PAGE)
        while self._keyboard.live and start < last:
            self._screen.show([*head, *rows[start : start + height - 1]])
            line = self.ask(lambda _: (), "", self._styles.plain("terminal.ask.more"))
            # As in any pager. Anywhere else, a "q" is short for quitting the game.
            if line.casefold() == "q" or self._styles.verbs.meant(line, ["back"]):
                return
            if line:
                raise BackedOut(line)
            # A drawing's last page is filled from above, so that it is a picture and not a scrap.
            start = min(start + height - 1, last) if head else start + height - 1
        self._screen.show([*head, *rows[start:]])

    def _seconds_left(self) -> float | None:
        countdown = self._table.countdown()
        return countdown.seconds if countdown else None
