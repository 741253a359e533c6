"""What is on the terminal.

Where the board, the notebook and the story all fit, they are one picture that is drawn again as
the game goes. On a smaller terminal, and in a pipe, the story scrolls, and the board and the
notebook are printed when a decision needs them.
"""

import sys
from collections.abc import Sequence
from itertools import dropwhile, takewhile, zip_longest

from rich.columns import Columns
from rich.console import Console, ConsoleDimensions, Group, RenderableType
from rich.panel import Panel
from rich.text import Text

from clue_core import Ended, Moved, Place, Player, Ruleset, Turn, printable
from clue_drawing import board_text
from clue_seat import Line, SeatView
from clue_terminal import menu_rows, panels
from clue_terminal.devices import open_console
from clue_terminal.notebook_grid import SHORTEST_NAME, NotebookGrid
from clue_terminal.styles import GOLD, Styles, flowed

_PROMPT_ROWS = 4  # Kept free below the picture, for the choices and the prompt.
_STORY_ROWS, _STORY_WIDTH = 5, 34  # The least that is worth having, below or beside.
_LEGEND_WIDTH = 20
_HOME, _ERASE_LINE, _ERASE_BELOW = "\x1b[H", "\x1b[K", "\x1b[J"
_ERASE_ALL = "\x1b[H\x1b[2J\x1b[3J"  # In this order: some terminals save a cleared screen.


class Screen:
    """Draws only from a `SeatView`, so it cannot show what that person has not seen."""

    def __init__(
        self, ruleset: Ruleset, live: bool = False, console: Console | None = None
    ) -> None:
        """`live` says that a person is sitting at this terminal."""
        self.styles, self.console = Styles(ruleset), console or open_console()
        self._live = live
        self._on_terminal = live or self.console.is_terminal
        self._fits: dict[tuple[ConsoleDimensions, Player | None], bool] = {}
        self._pictured = False
        self._board: list[Text] = []
        self._drawn: object = None  # What `_board` is a drawing of.
        self._introduced: set[Player | None] = set()
        self._offered: dict[tuple[Player | None, str], int] = {}  # When each power first was.

    @property
    def width(self) -> int:
        return self.console.width

    @property
    def height(self) -> int:
        return self.console.height

    def rows(self, *parts: RenderableType, width: int = 0) -> list[Text]:
        """What some things look like, a row at a time. In a pipe, sentences are left unbroken."""
        rows, options = [], self.console.options.update(width=width or self.width, height=None)
        for part in parts:
            if isinstance(part, str | Text) and not self._on_terminal:
                rows.append(Text.assemble(part))
                continue
            for segments in self.console.render_lines(part, options, pad=False):
                rows.append(Text.assemble(*((it.text, it.style or "") for it in segments)))
                rows[-1].rstrip()
        return rows

    def show(self, rows: Sequence[Text]) -> None:
        """Print some rows as they are, below whatever is there."""
        if rows:
            self.console.print(Text("\n").join(rows), soft_wrap=True)

    def say(self, *parts: RenderableType) -> None:
        """Print below whatever is there."""
        self.show(self.rows(*parts))

    def clear(self) -> None:
        """Leave nothing on the screen or in its scrollback."""
        self._introduced.clear()
        if self._on_terminal:
            self._write(_ERASE_ALL)
            self._pictured = True
        else:
            self.console.rule(style="dim")

    def cover(self) -> None:
        """Print the edition's title, and its story or else its description."""
        ruleset = self.styles.ruleset
        title = Text(printable(ruleset.name), f"bold {GOLD}", justify="center")
        told = (ruleset.theme.story or ruleset.description or "").strip().splitlines()
        about = [self.styles.sentence(line) for line in told]
        self.say(Panel(Group(title, *about), border_style=GOLD, width=min(self.width, 78)))

    def scroll(self, lines: Sequence[Line]) -> None:
        """Print some of the story."""
        self.show(self.story_rows(lines))

    def tell(self, seat: SeatView, lines: Sequence[Line]) -> None:
        """Show the latest lines of a seat's story."""
        if not self.draw(seat):
            self.scroll(lines)

    def introduce(self, seat: SeatView) -> None:
        """Show the board and their hand to someone who is to watch the others go first."""
        if self._live and seat.you and not self.draw(seat):
            self._introduced.add(seat.you)
            table = self.rows(*panels.in_sight(self.styles, seat, self.width))
            self.show([*self._board_within(seat, self.height - len(table) - 2), *table])

    def set_scene(self, seat: SeatView) -> None:
        """Show what a person needs for their question, down to the commands."""
        styles, width = self.styles, self.width
        below = self.rows(*menu_rows.options(styles, seat, width))
        below += self.rows(*menu_rows.commands(styles, seat, width))
        if not self.draw(seat, more_rows=len(below) + 1 - _PROMPT_ROWS):
            self.show(self._scene(seat, len(below) + 1))
        self.show(below)

    def draw(self, seat: SeatView, *, more_rows: int = 0, lit: Place | None = None) -> bool:
        """Draw the whole picture in place. False if this terminal is not one that it fits.

        `more_rows` are left free below it if they can be, and `lit` is the one place to light.
        """
        size, key = self.console.size, (self.console.size, seat.you)
        if not self._live or self.console.is_dumb_terminal or not self._fits.get(key, True):
            return False
        rows, least = self._picture(seat, size.height - _PROMPT_ROWS - max(more_rows, 0), lit)
        # Decided once for each size, so that one more line under the board changes nothing.
        if not self._fits.setdefault(key, least + _PROMPT_ROWS <= size.height):
            return False
        with self.console.capture() as captured:
            self.show(rows)
        # The first picture pushes what the shell had shown up, and does not paint over it.
        start = _HOME if self._pictured else "\n" * (size.height - 1) + _HOME
        lines = captured.get().splitlines()
        self._write(start + "".join(f"{_ERASE_LINE}{line}\n" for line in lines) + _ERASE_BELOW)
        self._pictured = True
        return True

    def whole_board(self, seat: SeatView, legend: Sequence[Text]) -> list[Text]:
        """The board, with a legend beside it if there is room, and otherwise below."""
        board = self._board_rows(seat)
        if (room := self.width - _width(board) - 2) < _LEGEND_WIDTH:
            return [*board, *self.rows(*flowed(legend, self.width))]
        return _beside(board, [Text(), *self.rows(*legend, width=room)], gap=2)

    def _board_within(self, seat: SeatView, height: int) -> list[Text]:
        """The rows of the board near the player that fit, with the notebook if there is room."""
        rows, grid = self._board_rows(seat), NotebookGrid(seat.grid, self.styles)
        if len(rows) > height:
            rows = self._near(seat, rows, height)
        ways = (self._with_grid(rows, grid, only=only) for only in (None, "rooms"))
        return next((way for way in ways if way and len(way) <= height), rows)

    def notes(self, seat: SeatView) -> list[Text]:
        """The notebook's grid, as few rows high as the width allows."""
        grid = NotebookGrid(seat.grid, self.styles)
        blocks = [Text("\n", no_wrap=True).join(block) for block in grid.wide(self.width)]
        return self.rows(Columns(blocks, padding=(0, 2)), *grid.key(self.width))

    def story_rows(self, lines: Sequence[Line], width: int = 0) -> list[Text]:
        """Lines and their asides, beside a bar in the colour of whoever has the turn."""
        rows = []
        for line in lines:
            heads = isinstance(line.event, Turn | Ended)
            bar = Text("  " * bool(line.player and not heads))
            if self._on_terminal and line.player:
                bar = Text.assemble(("▎ ", self.styles.style(line.player)))
            told = self.rows(*self.styles.line(line), width=(width or self.width) - len(bar))
            rows += [*[Text()] * heads, *(bar + row for row in told)]
        return rows

    def _scene(self, seat: SeatView, below: int) -> list[Text]:
        """What a scrolling screen prints before a question, above `below` rows."""
        assert seat.question
        actions, turn = seat.question.actions, seat.notebook.turns
        first = seat.you not in self._introduced
        self._introduced.add(seat.you)
        begins = isinstance(seat.story[-1].event, Turn)
        entered = "suggest" in actions and isinstance(seat.story[-1].event, Moved)
        table = panels.in_sight(self.styles, seat, self.width)
        table = self.rows(*table) if first or "suggest" in actions or (begins and table[1:]) else []

        # Nothing that was not asked for may push news off the screen before it has been read.
        rest = [*table, *self._reminders(seat, turn + 1)]
        room = self.height - below - len(rest) if self._live else sys.maxsize
        unread = first and self._has_news(seat)
        if "move" in actions or (first and "roll" in actions and not unread):
            return [Text(), *self._board_within(seat, room), *rest]
        if actions.keys() & {"suggest", "end"} and len(notes := self.notes(seat)) <= room:
            if entered:
                return [Text(), *notes, *rest]
            if len(notes) + _STORY_ROWS < room and not unread:
                return [Text(), *notes, *table, *self._reminders(seat, turn)]
        return [*table, *self._reminders(seat, turn)]

    def _reminders(self, seat: SeatView, since: int, width: int = 0) -> list[Text]:
        """A power is explained when it is first offered. A pipe loses no notice, so gets none."""
        offered = seat.question.actions.get("use", ()) if seat.question else ()
        new = [
            it for it in offered if self._offered.setdefault((seat.you, it), seat.told) == seat.told
        ]
        return self.rows(
            *menu_rows.reminders(self.styles, seat, since * self._live, new), width=width
        )

    def _has_news(self, seat: SeatView) -> bool:
        """Whether a person has been told more than moves since their last turn."""
        others = dropwhile(lambda line: line.player == seat.you, reversed(seat.story))
        since = takewhile(lambda line: line.player not in (seat.you, None), others)
        return self._live and any(line.weight != "minor" for line in since)

    def _picture(self, seat: SeatView, height: int, lit: Place | None) -> tuple[list[Text], int]:
        """The board with the notebook beside it and the story beside or below; its least height."""
        styles, left = self.styles, self._board_rows(seat, lit)
        if seat.you:
            grid = NotebookGrid(seat.grid, styles)
            both = self._with_grid(left, grid, spare=_STORY_WIDTH + 3)
            left = both or [*left, *grid.tall(self.width)]
        beside = min(self.width - _width(left) - 3, 90)
        width = beside if beside >= _STORY_WIDTH else self.width
        table = self.rows(*panels.in_sight(styles, seat, width), width=width)
        pinned = self._reminders(seat, seat.notebook.turns, width)
        if beside < _STORY_WIDTH:
            story = self._story_tail(seat, width, max(height - len(left + table + pinned), 2))
            return [*left, *table, *story, *pinned], len(left + table) + _STORY_ROWS
        top = [*self.rows(*panels.title(styles, seat, width), width=width), *table, Text()]
        pinned = [Text(), *pinned] if pinned else []
        least = max(len(left), _STORY_ROWS * 4)
        room = max(least, min(height - 1, least + _STORY_ROWS + len(pinned))) - len(top + pinned)
        story = self._story_tail(seat, width, max(room, _STORY_ROWS))
        rows = _beside(left, [*top, *story, *pinned], gap=3)
        return rows + [Text()] * (len(rows) < height), least

    def _near(self, seat: SeatView, board: list[Text], height: int) -> list[Text]:
        """The rows of a board round a player's move, between the column numbers and a note."""
        layout, here = seat.ruleset.layout, seat.places.get(seat.you or "")
        if not (layout and here) or 2 * layout.width + 3 > self.width:
            return board  # It is drawn in strips.
        lit = seat.menu.moves if seat.menu else ()
        near = [cell for cell in (here, *lit) if isinstance(cell, tuple)]
        near = near or list(layout.rooms[str(here)])
        count = min(max(height - 2, 5), layout.height)
        middle = (min(near)[0] + max(near)[0] + 1) // 2
        first = max(min(middle - count // 2, layout.height - count), 0)
        note = Text.assemble("   ", (self.styles.plain("terminal.board.cut"), "dim"))
        return [board[0], *board[1 + first : 1 + first + count], note]

    def _board_rows(self, seat: SeatView, only: Place | None = None) -> list[Text]:
        # In a crowd the first tokens are drawn, and the player's own must be one of them.
        tokens = dict(sorted(seat.notebook.tokens.items(), key=lambda it: it[0] != seat.you))
        weapons, width, shut = dict(seat.notebook.weapons), self.width, seat.shut
        lit = list(seat.menu.moves if seat.menu else ())
        lit = [only] if only in lit and only else lit
        if self._drawn != (position := (list(tokens.items()), weapons, lit, width, shut)):
            board = board_text(seat.ruleset, tokens, weapons, lit=lit, width=width, shut=shut)
            self._drawn, self._board = position, list(board.split("\n")) if board else []
        return self._board

    def _with_grid(
        self, board: list[Text], grid: NotebookGrid, spare: int = 0, only: str | None = None
    ) -> list[Text] | None:
        """The notebook beside the board, leaving `spare` columns if it can; None if too wide."""
        room = self.width - _width(board)
        least = grid.grid_width + SHORTEST_NAME + 1
        if room < least:
            return None
        room -= spare if room - spare >= least else 0
        gap = 0 if not board else 2 if room > least + 4 else 1
        rows = grid.tall(room - gap, only)
        key = grid.key(_width(rows))
        return _beside(board, [*rows, *key][: max(len(board), len(rows) + 2)], gap)

    def _story_tail(self, seat: SeatView, width: int, height: int) -> list[Text]:
        """The newest lines that fit. Where an earlier turn has news, its moves give way."""
        rows: list[Text] = []
        turn: list[Line] = []
        for line in reversed(seat.story):
            turn.insert(0, line)
            if not isinstance(line.event, Turn) and line is not seat.story[0]:
                continue
            if rows:
                news = [told for told in turn if told.weight != "minor"] or turn[-1:]
                turn = [line] * (height > 3 * _STORY_ROWS and news[0] is not line) + news
            gap = [Text()] * (bool(rows) and height > 3 * _STORY_ROWS)
            rows, turn = [*filter(None, self.story_rows(turn, width)), *gap, *rows], []
            if len(rows) >= height:
                break
        return rows[-height:]

    def _write(self, codes: str) -> None:
        self.console.file.write(codes)
        self.console.file.flush()


def _width(rows: Sequence[Text]) -> int:
    return max((row.cell_len for row in rows), default=0)


def _beside(left: Sequence[Text], right: Sequence[Text], gap: int) -> list[Text]:
    edge = _width(left) + gap
    return [
        Text.assemble(one, " " * (edge - one.cell_len) * bool(other), other)
        for one, other in zip_longest(left, right, fillvalue=Text())
    ]
