"""What is on the terminal during a game.

Where the board, the notebook and the story all fit, they are one picture that is drawn again as
the game goes. On a smaller terminal, and in a pipe, the story scrolls. The board is then printed
whenever a person is to roll or move, and the notebook when they are to name cards.
"""

import sys
from collections.abc import Sequence
from functools import partial
from itertools import dropwhile, takewhile

from rich.columns import Columns
from rich.console import Console, ConsoleDimensions
from rich.text import Text

from clue_core import Moved, Place, Player, Ruleset, Turn
from clue_seat import Line, SeatView
from clue_terminal import menu_rows, panels
from clue_terminal.board_rows import BoardRows
from clue_terminal.full_picture import STORY_ROWS, MovePicture, full_picture, move_picture
from clue_terminal.notebook_grid import NotebookGrid
from clue_terminal.printer import Printer

_PROMPT_ROWS = 4  # Kept free below the picture, for the choices and the prompt.
_CARD_ROWS = 5  # More of them, where every turn may list the whole deck.
_SPARED_ROWS = 2  # Of a small window's board, to explain a power.
_HOME, _ERASE_LINE, _ERASE_BELOW = "\x1b[H", "\x1b[K", "\x1b[J"
_ERASE_ALL = "\x1b[H\x1b[2J\x1b[3J"  # In this order: some terminals save a cleared screen.


class Screen(Printer):
    """Draws only from a `SeatView`, so it cannot show what that person has not seen."""

    def __init__(
        self, ruleset: Ruleset, live: bool = False, console: Console | None = None
    ) -> None:
        """`live` says that a person is sitting at this terminal."""
        super().__init__(ruleset, console)
        self.board = BoardRows(self)
        self._live = live
        self._on_terminal |= live
        self._fits: dict[tuple[ConsoleDimensions, Player | None], bool] = {}
        self._usual_rows = _PROMPT_ROWS + (0 if ruleset.suggestion.allowed else _CARD_ROWS)
        self._pictured = False
        self._introduced: set[Player | None] = set()
        self._offered: dict[tuple[Player | None, str], int] = {}  # When each power first was.

    def clear(self) -> None:
        """Leave nothing on the screen or in its scrollback."""
        self._introduced.clear()
        if self._on_terminal:
            self._write(_ERASE_ALL)
            self._pictured = True
        else:
            self.console.rule(style="dim")

    def tell(self, seat: SeatView, lines: Sequence[Line]) -> None:
        """Show the latest lines of a seat's story."""
        if not self.draw(seat):
            self.show(self.story_rows(lines))

    def introduce(self, seat: SeatView) -> None:
        """Show the board and their hand to someone who is to watch the others go first."""
        if self._live and seat.you and not self.draw(seat):
            self._introduced.add(seat.you)
            table = self.rows(*panels.in_sight(self.styles, seat, self.width))
            self.show([*self.board.within(seat, self.height - len(table) - 2), *table])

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
        board, reminders = self.board.whole(seat, lit), self._reminders(seat, seat.notebook.turns)
        height = size.height - _PROMPT_ROWS - max(more_rows, 0)
        rows, least = full_picture(self, seat, board, reminders, height)
        # Decided once for each size, so that one more line under the board changes nothing.
        if not self._fits.setdefault(key, least + self._usual_rows <= size.height):
            return False
        with self.console.capture() as captured:
            self.show(rows)
        # The first picture pushes what the shell had shown up, and does not paint over it.
        start = _HOME if self._pictured else "\n" * (size.height - 1) + _HOME
        lines = captured.get().splitlines()
        self._write(start + "".join(f"{_ERASE_LINE}{line}\n" for line in lines) + _ERASE_BELOW)
        self._pictured = True
        return True

    def notes(self, seat: SeatView) -> list[Text]:
        """The notebook's grid, in the one shape that it has in this window."""
        grid = NotebookGrid(seat.grid, self.styles)
        if self._fits.get((self.console.size, seat.you)):
            return [*grid.tall(self.width), *grid.key(self.width)]
        blocks = [Text("\n", no_wrap=True).join(block) for block in grid.wide(self.width)]
        return self.rows(Columns(blocks, padding=(0, 2)), *grid.key(self.width))

    def _scene(self, seat: SeatView, below: int) -> list[Text]:
        """What a scrolling screen prints before a question, above `below` rows."""
        assert seat.question
        actions, turn = seat.question.actions, seat.notebook.turns
        first = seat.you not in self._introduced
        self._introduced.add(seat.you)
        begins = isinstance(seat.story[-1].event, Turn)
        latest = next(line for line in reversed(seat.story) if not line.happening)
        entered = "suggest" in actions and isinstance(latest.event, Moved)
        names_cards = bool(seat.menu and seat.menu.cards)
        is_to_move = self._live and actions.keys() & {"roll", "move", "passage"}
        if is_to_move and (picture := self._move_picture(seat, self.height - below)):
            return [Text(), *picture]
        standing = begins and panels.standing(self.styles, seat, self.width)
        table = self.rows(*panels.in_sight(self.styles, seat, self.width))
        table = table if first or "suggest" in actions or names_cards or standing else []

        # Nothing that was not asked for may push news off the screen before it has been read.
        rest = [*table, *self.rows(*self._reminders(seat, turn + 1))]
        room = self.height - below - len(rest) if self._live else sys.maxsize
        unread = first and self._has_news(seat)

        def above_the_rest(picture: list[Text]) -> list[Text]:
            """This turn's notices are repeated only if the picture would push them out of sight."""
            lean = [Text(), *picture, *table, *self.rows(*self._reminders(seat, turn))]
            fits = self._rows_of_news(seat) + len(lean) + below <= self.height
            return lean if fits else [Text(), *picture, *rest]

        if "move" in actions or ("roll" in actions and (first or self._live)):
            return above_the_rest(self.board.within(seat, room))
        older = self.rows(*self._whereabouts(seat), *self._reminders(seat, turn))
        wants_notes = names_cards or actions.keys() & {"suggest", "end"}
        if wants_notes and len(notes := self.notes(seat)) <= room:
            if entered:
                return above_the_rest(notes)
            if len(notes) + STORY_ROWS < room and not unread:
                return [Text(), *notes, *table, *older]
        return [*table, *older]

    def _rows_of_news(self, seat: SeatView) -> int:
        """How many rows the story has taken since the first of this turn's notices."""
        notices = (line.index for line in seat.notices if line.turn == seat.notebook.turns)
        first = min(notices, default=seat.told)
        return len(self.story_rows([line for line in seat.last_turns(1) if line.index >= first]))

    def _move_picture(self, seat: SeatView, height: int) -> list[Text] | None:
        """A power waits to be explained until that costs the board little."""
        assert seat.question
        unread = "roll" in seat.question.actions and self._has_news(seat)
        board, turn = partial(self.board.within, seat), seat.notebook.turns

        def picture(reminders: list[Text]) -> MovePicture | None:
            reminders = [*self._whereabouts(seat), *reminders]
            return move_picture(self, seat, board, reminders, height, unread=unread)

        lean = picture(menu_rows.reminders(self.styles, seat, turn, ()))
        if lean is None or "use" not in seat.question.actions:
            return lean.rows if lean else None
        explained = dict(self._offered)
        full = picture(self._reminders(seat, turn))
        if full and full.board_height + _SPARED_ROWS >= lean.board_height:
            return full.rows
        self._offered = explained
        return lean.rows

    def _whereabouts(self, seat: SeatView) -> list[Text]:
        """The room that a turn begins in, for someone who has no board before them."""
        here = seat.places.get(seat.you or "")
        told = any(condition.kind == "summoned" for condition in seat.conditions)
        begins = seat.question and "roll" in seat.question.actions
        if begins and isinstance(here, str) and not told:
            return [self.styles.say("terminal.here", room=here)]
        return []

    def _reminders(self, seat: SeatView, since: int) -> list[Text]:
        """A power is explained when it is first offered. A pipe loses no notice, so gets none."""
        offered = seat.question.actions.get("use", ()) if seat.question else ()
        new = [
            it for it in offered if self._offered.setdefault((seat.you, it), seat.told) == seat.told
        ]
        new = [it for it in new if not _was_just_kept(seat, it)]
        return menu_rows.reminders(self.styles, seat, since if self._live else 0, new)

    def _has_news(self, seat: SeatView) -> bool:
        """Whether a person has been told more than moves since their last turn."""
        others = dropwhile(lambda line: line.player == seat.you, reversed(seat.story))
        since = takewhile(lambda line: line.player not in (seat.you, None), others)
        return self._live and any(line.weight != "minor" for line in since)

    def _write(self, codes: str) -> None:
        self.console.file.write(codes)
        self.console.file.flush()


def _was_just_kept(seat: SeatView, card: str) -> bool:
    """Whether this turn's story has already told what a card does."""
    turn = takewhile(lambda line: line.turn == seat.notebook.turns, reversed(seat.story))
    wholes = [line.happening for line in turn if line.happening]
    return any(it.name == card and it.does for whole in wholes for it in (whole, *whole.set_off))
