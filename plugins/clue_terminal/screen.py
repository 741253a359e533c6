"""What is on the terminal.

Where the board, the notebook and the story all fit, they are one picture that is drawn again as
the game goes. On a smaller terminal, and in a pipe, the story scrolls, and the board and the
notebook are printed when a decision needs them.
"""

import sys
from collections.abc import Iterable, Sequence
from itertools import takewhile, zip_longest

from rich.columns import Columns
from rich.console import Console, ConsoleDimensions, RenderableType
from rich.text import Text

from clue_core import Ended, Moved, Place, Question, Ruleset, Suspect, Turn, printable
from clue_drawing import board_text
from clue_terminal.sheet import SHORTEST_NAME, Sheet
from clue_terminal.story import Line
from clue_terminal.styles import GOLD, Ink
from clue_terminal.viewer import Viewer

_PROMPT_ROWS = 4  # Kept free below the picture, for the choices and the prompt.
_STORY_ROWS, _STORY_WIDTH = 5, 34  # The least that is worth having, below or beside.
_HOME, _ERASE_LINE, _ERASE_BELOW = "\x1b[H", "\x1b[K", "\x1b[J"
_ERASE_ALL = "\x1b[H\x1b[2J\x1b[3J"  # In this order: some terminals save a cleared screen.


class Screen:
    """Draws only from a `Viewer`, so it cannot show what that person has not seen."""

    def __init__(
        self, ruleset: Ruleset, live: bool = False, console: Console | None = None
    ) -> None:
        """`live` says that a person is sitting at this terminal."""
        self.ink = Ink(ruleset)
        self.console = console or Console(highlight=False, markup=False, emoji=False)
        self._live = live
        self._on_terminal = live or self.console.is_terminal
        self._fits: dict[tuple[ConsoleDimensions, Suspect | None], bool] = {}
        self._pictured = False
        self._board: list[Text] = []
        self._drawn: object = None  # What `_board` is a drawing of.
        self._introduced: set[Suspect | None] = set()

    def say(self, *parts: RenderableType) -> None:
        """Print below whatever is there. In a pipe, sentences are left unbroken."""
        for part in parts:
            self.console.print(
                part, soft_wrap=isinstance(part, str | Text) and not self._on_terminal
            )

    def clear(self) -> None:
        """Leave nothing on the screen or in its scrollback."""
        self._introduced.clear()
        if self._on_terminal:
            self._write(_ERASE_ALL)
            self._pictured = True
        else:
            self.console.rule(style="dim")

    def scroll(self, lines: Sequence[Line], you: Suspect | None = None) -> None:
        """Print some of the story."""
        rows = [row for line in lines for row in self._story_rows(line, you, self.console.width)]
        if rows:
            self.console.print(Text("\n").join(rows), soft_wrap=True)

    def tell(self, viewer: Viewer, lines: Sequence[Line]) -> None:
        """Show the latest lines of a viewer's story."""
        if not self.draw(viewer):
            self.scroll(lines, viewer.you)

    def introduce(self, viewer: Viewer) -> None:
        """Show the board and their hand to someone who is to watch the others go first."""
        if self._live and viewer.you and not self.draw(viewer):
            self._introduced.add(viewer.you)
            self.board(viewer, whole=False)
            self.say(Sheet(viewer, self.ink).hand())

    def set_scene(self, viewer: Viewer, question: Question) -> None:
        """Show what a person needs for a question."""
        lit = list(question.actions.get("move", ()))
        if self.draw(viewer, lit):
            return
        first, actions = viewer.you not in self._introduced, question.actions
        self._introduced.add(viewer.you)
        entered = "suggest" in actions and isinstance(viewer.story.lines[-1].event, Moved)
        # Nothing that was not asked for may push news off the screen before it has been read.
        if lit or (first and "roll" in actions and not (self._live and viewer.has_news)):
            self.say("")
            self.board(viewer, lit, whole=False)
        elif actions.keys() & {"suggest", "end"} and (entered or self._notes_leave_room(viewer)):
            self.say("")
            self.notes(viewer)
        if first or "suggest" in actions:
            self.say(Sheet(viewer, self.ink).hand())

    def draw(self, viewer: Viewer, lit: Iterable[Place] = ()) -> bool:
        """Draw the whole picture in place. False if this terminal is not one that it fits."""
        size = self.console.size
        if not self._live or self.console.is_dumb_terminal:
            return False
        # Decided once for each size, so that one more line under the board changes nothing.
        if not self._fits.get((size, viewer.you), True):
            return False
        rows = self.picture(viewer, lit)
        if not self._fits.setdefault((size, viewer.you), len(rows) + _PROMPT_ROWS <= size.height):
            return False
        with self.console.capture() as captured:
            self.console.print(Text("\n").join(rows), soft_wrap=True)
        # The first picture pushes what the shell had shown up, and does not paint over it.
        start = _HOME if self._pictured else "\n" * (size.height - 1) + _HOME
        lines = captured.get().splitlines()
        self._write(start + "".join(f"{_ERASE_LINE}{line}\n" for line in lines) + _ERASE_BELOW)
        self._pictured = True
        return True

    def picture(self, viewer: Viewer, lit: Iterable[Place] = ()) -> list[Text]:
        """The board with the notebook beside it, and the story beside them or below."""
        width, height = self.console.size
        left = self._board_rows(viewer, lit)
        head = [self._title(viewer)]
        if viewer.you:
            sheet = Sheet(viewer, self.ink)
            left = self._with_sheet(left, sheet, spare=_STORY_WIDTH + 3) or [
                *left,
                *sheet.tall(width),
            ]
            head.append(sheet.hand())
        beside = min(width - _width(left) - 3, 90)
        if beside >= _STORY_WIDTH:
            top = [*self._wrapped(head, beside), Text()]
            story = self._story_tail(viewer, beside, max(len(left), _STORY_ROWS * 4) - len(top))
            rows = _beside(left, [*top, *story], gap=3)
            return rows + [Text()] * (len(rows) + _PROMPT_ROWS < height)
        left = [*left, *self._wrapped(head[1:], width)]
        story = self._story_tail(viewer, width, max(height - len(left) - _PROMPT_ROWS, _STORY_ROWS))
        return [*left, *story, *[Text()] * (_STORY_ROWS - len(story))]

    def board(self, viewer: Viewer, lit: Sequence[Place] = (), *, whole: bool = True) -> None:
        """Print the board: if not `whole`, just the rows near the player that fit."""
        rows, sheet = self._board_rows(viewer, lit), Sheet(viewer, self.ink)
        height = self._free_rows(viewer) if self._live and not whole else sys.maxsize
        if len(rows) > height:
            rows = self._near(viewer, lit, rows, height)
        ways = (self._with_sheet(rows, sheet, only=only) for only in (None, "rooms"))
        rows = next((way for way in ways if way and len(way) <= height), rows)
        if rows:
            self.console.print(Text("\n").join(rows), soft_wrap=True)

    def notes(self, viewer: Viewer) -> None:
        """Print the notebook's grid, as few lines high as the width allows."""
        sheet = Sheet(viewer, self.ink)
        blocks = [Text("\n", no_wrap=True).join(block) for block in sheet.wide(self.console.width)]
        self.say(Columns(blocks, padding=(0, 2)), *sheet.key(self.console.width))

    def _free_rows(self, viewer: Viewer) -> int:
        """The height left for a board, below whatever a roll has just brought, such as an event."""
        news = takewhile(lambda line: line.turn and not line.minor, reversed(viewer.story.lines))
        told = sum(len(self._story_rows(line, viewer.you, self.console.width)) for line in news)
        return self.console.height - _PROMPT_ROWS - (told + 1 if told else 0)

    def _notes_leave_room(self, viewer: Viewer) -> bool:
        """Whether the answer to a suggestion would still be in sight above the notebook."""
        if not self._live:
            return True
        with self.console.capture() as captured:
            self.notes(viewer)
        return captured.get().count("\n") + _PROMPT_ROWS + _STORY_ROWS <= self.console.height

    def _near(
        self, viewer: Viewer, lit: Sequence[Place], board: list[Text], height: int
    ) -> list[Text]:
        """The rows of a board round a player's move, between the column numbers and a note."""
        layout = self.ink.ruleset.layout
        if not (layout and viewer.place) or 2 * layout.width + 3 > self.console.width:
            return board  # It is drawn in strips.
        near = [cell for cell in (viewer.place, *lit) if isinstance(cell, tuple)]
        near = near or list(layout.rooms[str(viewer.place)])
        count = min(max(height - 2, 5), layout.height)
        middle = (min(near)[0] + max(near)[0] + 1) // 2
        first = max(min(middle - count // 2, layout.height - count), 0)
        note = Text.assemble(("   For the rest, type board.", "dim"))
        return [board[0], *board[1 + first : 1 + first + count], note]

    def _title(self, viewer: Viewer) -> Text:
        title = Text.assemble((printable(self.ink.ruleset.name), f"bold {GOLD}"))
        if viewer.you:
            you = self.ink.sentence(f" {viewer.you}")
            title = Text.assemble(title, ("  You are ", "dim"), self.ink.token(viewer.you), you)
        return title

    def _board_rows(self, viewer: Viewer, lit: Iterable[Place]) -> list[Text]:
        # In a crowd the first tokens are drawn, and the player's own must be one of them.
        tokens = sorted(viewer.notebook.tokens.items(), key=lambda token: token[0] != viewer.you)
        weapons, lit, width = dict(viewer.notebook.weapons), list(lit), self.console.width
        if self._drawn != (position := (tokens, weapons, lit, width)):  # Most news moves nothing.
            board = board_text(self.ink.ruleset, dict(tokens), weapons, lit=lit, width=width)
            self._drawn, self._board = position, list(board.split("\n")) if board else []
        return self._board

    def _with_sheet(
        self, board: list[Text], sheet: Sheet, spare: int = 0, only: str | None = None
    ) -> list[Text] | None:
        """The notebook beside the board, leaving `spare` columns if it can; None if too wide."""
        room = self.console.width - _width(board)
        least = sheet.grid_width + SHORTEST_NAME + 1
        if room < least:
            return None
        room -= spare if room - spare >= least else 0
        gap = 0 if not board else 2 if room > least + 4 else 1
        grid = sheet.tall(room - gap, only)
        key = sheet.key(_width(grid))
        return _beside(board, [*grid, *key][: max(len(board), len(grid) + 2)], gap)

    def _story_tail(self, viewer: Viewer, width: int, height: int) -> list[Text]:
        """The newest lines that fit. Where a turn has a suggestion, its moves soon give way."""
        rows: list[Text] = []
        turn: list[Line] = []
        for line in reversed(viewer.story.lines):
            turn.insert(0, line)
            if not isinstance(line.event, Turn) and line is not viewer.story.lines[0]:
                continue
            if rows:
                turn = [told for told in turn if not told.minor] or turn[-1:]
            told = [row for each in turn for row in self._story_rows(each, viewer.you, width)]
            gap = [Text()] * (bool(rows) and height > 3 * _STORY_ROWS)
            rows, turn = [*filter(None, told), *gap, *rows], []
            if len(rows) >= height:
                break
        return rows[-max(height, 1) :]

    def _story_rows(self, line: Line, you: Suspect | None, width: int) -> list[Text]:
        """A line and its asides, beside a bar in the colour of whoever has the turn."""
        texts = [self.ink.line(line), *self.ink.asides(line, you)]
        gap = [Text()] * isinstance(line.event, Turn | Ended)
        if not self._on_terminal:
            indent = "  " * bool(line.turn and not gap)
            return [*gap, *(Text(indent + text.plain) for text in texts)]
        bar = Text.assemble(("▎ ", self.ink.style(line.turn))) if line.turn else Text()
        return [*gap, *(bar + row for row in self._wrapped(texts, width - len(bar)))]

    def _wrapped(self, texts: Iterable[Text], width: int) -> list[Text]:
        # Assembled anew, so that a text's base style stays on its own characters.
        rows = [row for text in texts for row in Text.assemble(text).wrap(self.console, width)]
        for row in rows:
            row.rstrip()
        return rows

    def _write(self, codes: str) -> None:
        self.console.file.write(codes)
        self.console.file.flush()


def _width(rows: Iterable[Text]) -> int:
    return max((row.cell_len for row in rows), default=0)


def _beside(left: Sequence[Text], right: Sequence[Text], gap: int) -> list[Text]:
    edge = _width(left) + gap
    return [
        Text.assemble(one, " " * (edge - one.cell_len) * bool(other), other)
        for one, other in zip_longest(left, right, fillvalue=Text())
    ]
