"""The one picture of a large terminal: the board, the notebook beside it, and the story.

A small one has a picture only for moving, without the notebook.
"""

import sys
from collections.abc import Callable, Container, Sequence
from typing import NamedTuple

from rich.text import Text

from clue_core import Turn
from clue_seat import Line, SeatView
from clue_terminal import panels
from clue_terminal.board_rows import beside, width_of, with_grid
from clue_terminal.notebook_grid import NotebookGrid
from clue_terminal.printer import Printer

STORY_ROWS, _STORY_WIDTH = 5, 34  # The least that is worth having, below or beside.
_LEAST_STORY, _NARROWEST_STORY = 3, 20  # Beside the board of a small window.


def full_picture(
    printer: Printer, seat: SeatView, board: list[Text], reminders: Sequence[Text], height: int
) -> tuple[list[Text], int]:
    """Its rows, with as much of the story as a height allows, and the least height it needs."""
    styles, left = printer.styles, board
    if seat.you:
        grid = NotebookGrid(seat.grid, styles)
        both = with_grid(board, grid, printer.width, spare=_STORY_WIDTH + 3)
        left = both or [*board, *grid.tall(printer.width)]
    free = min(printer.width - width_of(left) - 3, 90)
    width = free if free >= _STORY_WIDTH else printer.width
    table = printer.rows(*panels.in_sight(styles, seat, width), width=width)
    pinned = printer.rows(*reminders, width=width)
    if free < _STORY_WIDTH:
        story = _story_tail(printer, seat, width, max(height - len(left + table + pinned), 2))
        return [*left, *table, *story, *pinned], len(left + table) + STORY_ROWS
    top = [*printer.rows(*panels.title(styles, seat, width), width=width), *table, Text()]
    least, below = max(len(left), STORY_ROWS * 4), printer.rows(*reminders)
    # At full width the reminders take few rows, and leave the narrow column to the story.
    if least + len(below) < height:
        pinned, height = [], height - len(below)
    else:
        pinned, below = [Text(), *pinned] if pinned else [], []
    room = max(least, min(height - 1, least + STORY_ROWS + len(pinned))) - len(top + pinned)
    story = _story_tail(printer, seat, width, max(room, STORY_ROWS))
    rows = beside(left, [*top, *story, *pinned], gap=3)
    spacer = [Text()] if len(rows) < height else []
    return rows + spacer + below, least


class MovePicture(NamedTuple):
    """The rows of a small window's picture, and how many of them the board has."""

    rows: list[Text]
    board_height: int


def move_picture(
    printer: Printer,
    seat: SeatView,
    board: Callable[[int], list[Text]],
    reminders: Sequence[Text],
    height: int,
    *,
    unread: bool,
) -> MovePicture | None:
    """For a small window: the board of some height, with the news beside it. None if too narrow.

    `unread` says that the others have done more than move, since the player's last turn.
    """
    width = printer.width - width_of(board(sys.maxsize)) - 2
    if width < _NARROWEST_STORY:
        return None
    table = printer.rows(*panels.in_sight(printer.styles, seat, width), width=width)
    pinned, below = printer.rows(*reminders, width=width), []
    elsewhere = [line for line in seat.notices if line.turn < seat.notebook.turns]
    # The hand gives way first: the notebook has it too.
    if len(table + pinned) + _LEAST_STORY >= height or (unread and width < _STORY_WIDTH):
        table = printer.rows(*panels.standing(printer.styles, seat, width), width=width)
    else:
        elsewhere += [line for line in seat.story[:3] if line.event.kind == "dealt"]
    if len(table + pinned) + _LEAST_STORY >= height:
        pinned, below = [], printer.rows(*reminders)
    rows, top = board(height - len(below)), [*table, Text()] if table else []
    room = max(height - len(below), len(rows)) - len(top + pinned)
    story = _story_tail(printer, seat, width, max(room, _LEAST_STORY), elsewhere)
    return MovePicture([*beside(rows, [*top, *story, *pinned], gap=2), *below], len(rows))


def _story_tail(
    printer: Printer, seat: SeatView, width: int, height: int, without: Container[Line] = ()
) -> list[Text]:
    """The newest lines that fit whole. Where an earlier turn has news, its moves give way."""
    rows: list[Text] = []
    turn: list[Line] = []
    roomy = height > 3 * STORY_ROWS
    for line in reversed(seat.story):
        if line in without:
            continue
        turn.insert(0, line)
        if not isinstance(line.event, Turn) and line is not seat.story[0]:
            continue
        if rows:
            news = [told for told in turn if told.weight != "minor"] or turn[-1:]
            turn = [line, *news] if roomy and news[0] is not line else list(news)
        gap = [Text()] if rows and roomy else []
        for told in reversed(turn):
            more = [*filter(None, printer.story_rows([told], width)), *gap]
            if len(more + rows) > height:
                more = [*filter(None, printer.story_rows([told], width, brief=True)), *gap]
            if len(more + rows) > height:
                return [*[Text()] * (height - len(rows)), *rows] if rows else more[:height]
            rows, gap = more + rows, []
        turn = []
    return rows
