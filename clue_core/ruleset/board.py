"""The keys of `[board]`."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeAlias

from attrs import frozen

from clue_core.reading.kinds import EMPTY, Cell, Form, Mark, Name, Place, Player, Room, option

Letter: TypeAlias = Annotated[str, Form(r"[^\W\d_v]", "a single letter other than v")]
Label: TypeAlias = Annotated[str, Form(".{1,80}", "a text of 1 to 80 characters"), Mark.SHOWN]


@frozen
class Board:
    """The board, as it is drawn. A layer with its own grid replaces the whole board."""

    grid: Annotated[str, Mark.LINES] = option(
        "",
        "The board, drawn with one sign for each square. A letter is a room, . is corridor, # is "
        "nothing. ^ v < > is a door into the room that it points at, 1 to 9 a start, and ? a mark.",
    )
    rooms: Mapping[Letter, Name] = option(EMPTY, "The room that each letter stands for.")
    passages: tuple[tuple[Room, Room], ...] = option((), "Secret passages, each used both ways.")
    starts: Mapping[Player, Annotated[Place, Mark.REMOVABLE]] = option(
        EMPTY, "A room or [row, column] for each start that the grid's digits do not give."
    )
    doors: tuple[tuple[Place, Place], ...] = option(
        (),
        "Doors that no arrow can draw, each as its two places. Two squares make a staircase.",
    )
    marks: Mapping[Label, Annotated[tuple[Cell, ...], Mark.REMOVABLE, Mark.ONE_OR_MORE]] = option(
        EMPTY, "Named marks, each with its corridor squares. A ? in the grid is the mark named ?."
    )
    labels: Mapping[Label, Annotated[Cell | tuple[Cell, ...], Mark.REMOVABLE]] = option(
        EMPTY,
        "Text to write on the board, such as a floor's name, each at a [row, column] or several.",
    )

    def placed_labels(self) -> tuple[tuple[str, Cell], ...]:
        """Each text with its cell, once for each place where it stands."""
        return tuple((text, cell) for text, at in self.labels.items() for cell in _cells(at))


def _cells(at: Any) -> tuple[Cell, ...]:
    return (at,) if at and isinstance(at[0], int) else tuple(at)
